import type { Recipe } from '../maze/recipe';
import { dailyDateOf, weekdayOf } from './daily';
import { CHAPTER_LENGTH, CHAPTERS, chapterOf, type Grade, type PuzzleId, sourceOf } from './puzzles';

/** Where a maze seems to lie. A place changes how it is drawn, and no rule. */
export const PLACES = ['hedge', 'dungeon', 'cave', 'ice', 'temple', 'forge'] as const;
export type Place = (typeof PLACES)[number];

const BY_LEVEL: readonly Place[] = ['hedge', 'dungeon', 'temple', 'cave', 'ice', 'forge', 'temple', 'dungeon', 'hedge'];
const BY_GRADE: Readonly<Record<Grade, Place>> = { easy: 'hedge', medium: 'temple', hard: 'forge' };

/** What is known of a maze's origin. */
export interface Origin {
  readonly level?: number;
  readonly puzzle?: { readonly id: PuzzleId };
  readonly recipe?: Partial<Recipe>;
}

/** Undefined for an opened file or a custom maze, which stay plain. */
export function placeOf({ level, puzzle, recipe }: Origin): Place | undefined {
  if (level) return BY_LEVEL[level - 1];
  const source = puzzle && sourceOf(puzzle.id);
  // The bonus chapter visits one place for each of its five grids.
  if (source?.kind === 'campaign')
    return PLACES[CHAPTERS.indexOf(chapterOf(source.number))] ?? PLACES[((source.number - 1) % CHAPTER_LENGTH) >> 1];
  if (source?.kind === 'endless') return BY_GRADE[source.grade];
  const day = source ? source.day : dailyDateOf(recipe);
  // Sunday's puzzle is the hardest, and shares the last place with Saturday's.
  return day ? PLACES[Math.min(weekdayOf(day), PLACES.length - 1)] : undefined;
}
