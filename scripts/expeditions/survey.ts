import { planOf } from '#main/engine/expedition/expedition';
import { huntPlanOf } from '#main/engine/hunt/hunt';
import type { Descent } from '#shared/expedition/descent';
import { RELICS } from '#shared/expedition/relics/registry';
import { TOOLS } from '#shared/hunt/tools';
import { HUNT_STYLES } from './hunt-player';
import { simulate } from './simulate';
import { simulateHunt } from './simulate-hunt';
import { PLAY_STYLES } from './simulated-player';

/** Everyone plays the same seeds: 1, 2, 3 and so on. */
export function printSurvey(runs: number, parts: readonly string[]): void {
  const seeds = Array.from({ length: runs }, (_, at) => String(at + 1));
  // The Hunt was tuned on the first seeds, so it is measured on others.
  if (parts.includes('hunts')) printHunts(seeds.map((seed) => String(1000 + Number(seed))));
  const plans = parts.some((part) => part !== 'hunts') ? seeds.map(planOf) : [];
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

function printHunts(seeds: readonly string[]): void {
  const plans = seeds.map(huntPlanOf);
  const used: string[] = [];
  printHead('Player on a hunt');
  for (const [name, style] of Object.entries(HUNT_STYLES)) {
    const hunts = plans.map((plan) => simulateHunt(plan, style));
    printRow(name, hunts);
    used.push(...hunts.flatMap(({ uses }) => uses.map(({ tool }) => tool.id)));
  }
  const perHunt = (id: string): string => (used.filter((each) => each === id).length / seeds.length).toFixed(1);
  console.log(`\nUses in a hunt: ${TOOLS.map(({ id }) => `${id} ${perHunt(id)}`).join(', ')}`);
}

function printHead(name: string): void {
  console.log(
    `\n| ${name} | Wins | Floors cleared | Gems | Walls | Moves | In the dark |\n|---|--:|--:|--:|--:|--:|--:|`,
  );
}

function printRow(name: string, descents: readonly Descent[]): void {
  const mean = (figure: (descent: Descent) => number): number =>
    descents.reduce((sum, descent) => sum + figure(descent), 0) / descents.length;
  const overFloors = (figure: (run: Descent['run']) => number): number =>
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
