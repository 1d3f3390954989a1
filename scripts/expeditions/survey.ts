import { planOf } from '#main/engine/expedition/expedition';
import type { Journey } from '#shared/expedition/journey';
import { RELICS } from '#shared/expedition/relics/registry';
import { simulate } from './simulate';
import { PLAY_STYLES } from './simulated-player';

/** Everyone plays the same seeds: 1, 2, 3 and so on. */
export function printSurvey(runs: number, parts: readonly string[]): void {
  const plans = Array.from({ length: runs }, (_, at) => planOf(String(at + 1)));
  if (parts.includes('players')) {
    printHead('Player');
    for (const [name, style] of Object.entries(PLAY_STYLES))
      printRow(
        name,
        plans.map((plan) => simulate(plan, style)),
      );
  }
  if (parts.includes('relics')) {
    printHead('Only relic');
    for (const only of [[], ...RELICS.map((relic) => [relic])])
      printRow(
        only[0]?.title ?? 'none',
        plans.map((plan) => simulate(plan, PLAY_STYLES.careful, only)),
      );
  }
}

function printHead(name: string): void {
  console.log(
    `\n| ${name} | Wins | Floors cleared | Gems | Walls | Moves | In the dark |\n|---|--:|--:|--:|--:|--:|--:|`,
  );
}

function printRow(name: string, journeys: readonly Journey[]): void {
  const mean = (figure: (journey: Journey) => number): number =>
    journeys.reduce((sum, journey) => sum + figure(journey), 0) / journeys.length;
  const overFloors = (figure: (run: Journey['run']) => number): number =>
    mean(({ runs }) => runs.reduce((sum, run) => sum + figure(run), 0));
  const moves = overFloors(({ steps }) => steps);
  const cells = [
    `${(100 * mean(({ status }) => Number(status === 'won'))).toFixed(1)}%`,
    mean(({ score }) => score.cleared).toFixed(1),
    mean(({ score }) => score.gems).toFixed(0),
    overFloors(({ wallsPassed }) => wallsPassed).toFixed(0),
    moves.toFixed(0),
    `${((100 * overFloors(({ steps, laws }) => Math.max(0, steps - laws.torch))) / moves).toFixed(0)}%`,
  ];
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
