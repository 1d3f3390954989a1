import type { JobId, OpenMaze, SessionId } from '#shared/game/ids';
import type { Mode } from '#shared/game/mode';
import { PLACES, type Place, placeOfDay } from '#shared/game/places';
import {
  CHAPTER_LENGTH,
  CHAPTERS,
  chapterOf,
  codeOfPuzzle,
  type Grade,
  LESSONS,
  MOST_STARS,
  type PuzzleId,
  sourceOf,
} from '#shared/game/puzzles';
import { t } from '#shared/text/translate';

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
  /** Replays a puzzle that was saved as won, and keeps its stars. Repeating it changes nothing. */
  'puzzle.submit': { request: { session: SessionId }; reply: null };
}

const GRADE_PLACES: Readonly<Record<Grade, Place>> = { easy: 'hedge', medium: 'temple', hard: 'forge' };

export const PUZZLE: Mode<PuzzleTerms> = {
  isTimed: false,
  undo: 'free',
  noProgress: { puzzles: [] } satisfies PuzzleProgress,
  nameOf: ({ id }) => (LESSONS.includes(id) ? t('puzzle.lesson', { id, all: LESSONS.length }) : nameOfPuzzle(id)),
  placeOf({ id }) {
    const source = sourceOf(id);
    if (source?.kind !== 'campaign')
      return source?.kind === 'endless' ? GRADE_PLACES[source.grade] : placeOfDay(source?.day);
    // The bonus chapter visits one place for each of its five grids.
    return PLACES[CHAPTERS.indexOf(chapterOf(source.number))] ?? PLACES[((source.number - 1) % CHAPTER_LENGTH) >> 1];
  },
};

export function nameOfPuzzle(id: PuzzleId): string {
  const source = sourceOf(id);
  return source?.kind === 'endless' ? t(`puzzle.endlessName.${source.grade}`) : t('puzzle.name', { id });
}

/** A result to paste into a message. It tells nothing of the way, and pasted into the game it opens the puzzle. */
export function shareOfPuzzle({ puzzle, stars, moves, par }: Omit<PuzzleResult, 'zone'>): string {
  const row = '★'.repeat(stars).padEnd(MOST_STARS, '☆');
  return `${t('host.title')} ${row} ${t('puzzle.movesAndPar', { moves, par })} ${codeOfPuzzle(puzzle)}`;
}
