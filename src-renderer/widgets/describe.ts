import type { Run } from '#shared/game/run';
import { Hazard } from '#shared/grid/grid';
import type { MazeSummary } from '#shared/ipc/records';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import type { Table } from '#shared/modes/maze/scores';
import type { Terms } from '#shared/modes/registry';
import { MODES } from '#shared/modes/registry';
import { t } from '#shared/text/translate';

/** The name that the game's mode gives it, or else that of its maze. */
export function nameOfGame({ terms, name, day: date }: { terms?: Terms; name?: string; day?: string }): string {
  return (terms && MODES[terms.mode].nameOf(terms)) || name || (date ? t('daily.name', { date }) : t('hud.ownMaze'));
}

export function sizeOfSummary({ width, height, thumbnail, floors }: MazeSummary): string {
  return sizeInWords({ ...sizeOfMaze({ width, height, build: thumbnail.build }), floors });
}

export type Killer = 'monster' | 'patrol' | 'trap' | 'seenTrap';

export function killerOf(run: Run): Killer {
  const { cell, spent, beaten } = run.position;
  const met = spent.at(-1) === cell ? run.maze.grid.hazardAt(cell) : Hazard.None;
  if (met === Hazard.None && beaten.length > 0) return 'patrol';
  if (met !== Hazard.Trap) return 'monster';
  return run.maze.pieces.trapsVisible ? 'seenTrap' : 'trap';
}

export function causeOfDeath(run: Run): string {
  return t(`result.killedBy.${killerOf(run)}`);
}

export function describeTerms({ rules, control, monsters, fog }: Omit<Table, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  const terms = [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : hazards];
  return [...terms, ...(fog ? [t('fog.inFog')] : [])].join(' · ');
}
