import type { Score } from '#shared/expedition/journey';
import { codeOfExpedition, FLOORS } from '#shared/expedition/plan';
import { codeOfPuzzle, MOST_STARS, type PuzzleId, sourceOf } from '#shared/game/puzzles';
import type { Run } from '#shared/game/run';
import { Hazard } from '#shared/grid/grid';
import type { ExpeditionResult, PuzzleResult } from '#shared/ipc/progress';
import type { MazeSummary, Table } from '#shared/ipc/records';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import { t } from '#shared/text/translate';

/** Whatever a game can be known by. */
interface Names {
  readonly level?: number;
  readonly puzzle?: { readonly id: PuzzleId };
  readonly expedition?: { readonly depth: number };
  readonly name?: string;
  readonly day?: string;
}

export function nameOfGame({ level, puzzle, expedition, name, day: date }: Names): string {
  if (level) return t('level', { level });
  if (puzzle) return nameOfPuzzle(puzzle.id);
  if (expedition) return t('expedition.floor', { depth: expedition.depth });
  return name || (date ? t('daily.name', { date }) : t('hud.ownMaze'));
}

export function sizeOfSummary({ width, height, thumbnail, floors }: MazeSummary): string {
  return sizeInWords({ ...sizeOfMaze({ width, height, build: thumbnail.build }), floors });
}

export function nameOfPuzzle(id: PuzzleId): string {
  const source = sourceOf(id);
  return source?.kind === 'endless' ? t(`puzzle.endlessName.${source.grade}`) : t('puzzle.name', { id });
}

/** A result to paste into a message. It tells nothing of the way, and pasted into the game it opens the puzzle. */
export function shareOfPuzzle({ puzzle, stars, moves, par }: Omit<PuzzleResult, 'zone'>): string {
  const row = '★'.repeat(stars).padEnd(MOST_STARS, '☆');
  return `${t('host.title')} ${row} ${t('puzzle.movesAndPar', { moves, par })} ${codeOfPuzzle(puzzle)}`;
}

export function shareOfExpedition({
  seed,
  cleared,
  gems,
  health,
  isFirst,
}: Score & Pick<ExpeditionResult, 'seed' | 'isFirst'>): string {
  const row = '■'.repeat(cleared).padEnd(FLOORS, '□');
  const rank = isFirst ? '' : ` · ${t('expedition.unranked')}`;
  return `${t('host.title')} ${row} ${t('expedition.gemsAndHealth', { gems, health })}${rank} ${codeOfExpedition(seed)}`;
}

export function causeOfDeath(run: Run): string {
  const { cell, spent, beaten } = run.position;
  const met = spent.at(-1) === cell ? run.maze.grid.hazardAt(cell) : Hazard.None;
  if (met === Hazard.None && beaten.length > 0) return t('result.killedBy.patrol');
  const isTrap = met === Hazard.Trap;
  return t(`result.killedBy.${isTrap ? (run.maze.pieces.trapsVisible ? 'seenTrap' : 'trap') : 'monster'}`);
}

export function describeTerms({ rules, control, monsters, fog }: Omit<Table, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  const terms = [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : hazards];
  return [...terms, ...(fog ? [t('fog.inFog')] : [])].join(' · ');
}
