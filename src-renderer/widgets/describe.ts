import type { Run } from '#shared/game/run';
import { catcherIn } from '#shared/game/step';
import type { MazeSummary } from '#shared/ipc/records';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import type { ScoreTableId } from '#shared/modes/maze/scores';
import { MODES, type Terms } from '#shared/modes/registry';
import type { PieceKind } from '#shared/pieces/kind';
import { TRAP } from '#shared/pieces/trap';
import { t } from '#shared/text/translate';

/** The name that the game's mode gives it, or else that of its maze. */
export function nameOfGame({ terms, name, day: date }: { terms?: Terms; name?: string; day?: string }): string {
  return (terms && MODES[terms.mode].nameOf(terms)) || name || (date ? t('daily.name', { date }) : t('hud.ownMaze'));
}

export function sizeOfSummary({ width, height, thumbnail, floors }: MazeSummary): string {
  return sizeInWords({ ...sizeOfMaze({ width, height, build: thumbnail.build }), floors });
}

/** The kind of piece that ended the run. Undefined if no piece was to blame. */
export function killerOf({ lastStep }: Run): PieceKind | undefined {
  return (lastStep && catcherIn(lastStep)) ?? lastStep?.events.find(({ hurts }) => hurts)?.kind;
}

export function wasKilledByHiddenTrap(run: Run): boolean {
  return killerOf(run) === TRAP && !run.maze.pieces.trapsVisible;
}

export function causeOfDeath(run: Run): string | undefined {
  const text = wasKilledByHiddenTrap(run) ? 'pieces.trap.hiddenDeath' : killerOf(run)?.deathText;
  return text && t(text);
}

export function describeConditions({ rules, control, monsters, fog }: Omit<ScoreTableId, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  const terms = [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : hazards];
  return [...terms, ...(fog ? [t('fog.inFog')] : [])].join(' · ');
}
