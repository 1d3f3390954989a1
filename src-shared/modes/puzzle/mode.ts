import type { JobId, OpenMaze, SessionId } from '#shared/game/ids';
import type { Mode } from '#shared/game/mode';
import { PLACES, type Place, placeOfDay } from '#shared/game/places';
import {
  type Chapter,
  chapterOf,
  codeOfPuzzle,
  type EndlessKind,
  MOST_STARS,
  numbersOf,
  type PuzzleId,
  sourceOf,
  TUTORIAL_PUZZLES,
} from '#shared/game/puzzles';
import type { Miniature } from '#shared/maze/thumbnail';
import { t, translateOr } from '#shared/text/translate';

/** A small board with no clock, on which a solve earns stars. */
export interface PuzzleTerms {
  readonly mode: 'puzzle';
  readonly id: PuzzleId;
  readonly par: number;
}

export interface OpenPuzzle {
  readonly maze: OpenMaze;
  readonly par: number;
}

/** A player's best solve: the most stars, and among those the fewest moves. */
export interface PuzzleResult {
  readonly puzzle: PuzzleId;
  readonly stars: number;
  readonly moves: number;
  readonly par: number;
  /** The machine's offset from UTC at the first solve, in minutes. */
  readonly zone: number;
}

export interface PuzzleProgress {
  readonly puzzles: readonly PuzzleResult[];
}

export interface PuzzleChannels {
  'puzzle.open': { request: { job: JobId; puzzle: PuzzleId }; reply: OpenPuzzle };
  /** Finds it now, so that opening it later takes no time. */
  'puzzle.prepare': { request: { puzzle: PuzzleId }; reply: null };
  /** The boards of the campaign, in order. */
  'puzzle.miniatures': { request: Record<string, never>; reply: readonly Miniature[] };
  /** Replays a puzzle that was saved as won, and keeps its stars. Repeating it changes nothing. */
  'puzzle.submit': { request: { session: SessionId }; reply: null };
}

export const PLACE_OF: Readonly<Record<Exclude<Chapter, 'bonus'> | EndlessKind, Place>> = {
  walls: 'hedge',
  hazards: 'dungeon',
  potions: 'cave',
  keys: 'ice',
  patrols: 'temple',
  all: 'forge',
  hunters: 'hedge',
  boulders: 'cave',
  gates: 'dungeon',
  together: 'temple',
  easy: 'hedge',
  medium: 'temple',
  hard: 'forge',
};

export const PUZZLE: Mode<PuzzleTerms> = {
  isTimed: false,
  undo: 'free',
  noProgress: { puzzles: [] } satisfies PuzzleProgress,
  nameOf: ({ id }) =>
    TUTORIAL_PUZZLES.includes(id) ? t('puzzle.tutorial', { id, all: TUTORIAL_PUZZLES.length }) : nameOfPuzzle(id),
  placeOf: ({ id }) => placeOfPuzzle(id),
};

export function placeOfPuzzle(id: PuzzleId): Place | undefined {
  const source = sourceOf(id);
  if (source?.kind !== 'campaign') return source?.kind === 'endless' ? PLACE_OF[source.grade] : placeOfDay(source?.day);
  const chapter = chapterOf(source.number);
  // The bonus chapter visits one place for each of its five grids.
  return chapter === 'bonus' ? PLACES[numbersOf(chapter).indexOf(source.number) >> 1] : PLACE_OF[chapter];
}

export function nameOfPuzzle(id: PuzzleId): string {
  const source = sourceOf(id);
  if (source?.kind === 'endless') return t(`puzzle.endlessName.${source.grade}`);
  const title = titleOfPuzzle(id);
  return title ? `${id}. ${title}` : t('puzzle.name', { id });
}

/** The name that hints at a puzzle's idea, in the player's language. Only the second campaign has them. */
export function titleOfPuzzle(id: PuzzleId): string | undefined {
  return translateOr(`puzzleTitles.${id}`, '') || undefined;
}

/** A result to paste into a message. It tells nothing of the way, and pasted into the game it opens the puzzle. */
export function shareOfPuzzle({ puzzle, stars, moves, par }: Omit<PuzzleResult, 'zone'>): string {
  const row = '★'.repeat(stars).padEnd(MOST_STARS, '☆');
  return `${t('host.title')} ${row} ${t('puzzle.movesAndPar', { moves, par })} ${codeOfPuzzle(puzzle)}`;
}
