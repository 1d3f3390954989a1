import { codeInText } from '../util/codes';
import { isDay } from './daily';
import { stepsNearPar } from './rules';

/**
 * A puzzle's permanent id: a number of the campaign, a day as YYYY-MM-DD, or a difficulty and a seed, as `hard-k3f9`.
 * With `PUZZLE-` in front, it is the puzzle's share code.
 */
export type PuzzleId = string;

export const CHAPTERS = ['walls', 'hazards', 'potions', 'keys', 'patrols', 'all', 'bonus'] as const;
export type Chapter = (typeof CHAPTERS)[number];
export const CHAPTER_LENGTH = 10;
export const CAMPAIGN_LENGTH = CHAPTERS.length * CHAPTER_LENGTH;
/** The first puzzles of the campaign, which teach the game. */
export const LESSONS: readonly PuzzleId[] = ['1', '2', '3', '4', '5'];

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export type PuzzleSource =
  | { readonly kind: 'campaign'; readonly number: number }
  | { readonly kind: 'daily'; readonly day: string }
  | { readonly kind: 'endless'; readonly grade: Grade };

const CODE_PREFIX = 'PUZZLE-';

/** Returns undefined if the id names no puzzle. */
export function sourceOf(id: PuzzleId): PuzzleSource | undefined {
  if (/^[1-9]\d?$/.test(id))
    return Number(id) <= CAMPAIGN_LENGTH ? { kind: 'campaign', number: Number(id) } : undefined;
  if (isDay(id)) return { kind: 'daily', day: id };
  const grade = GRADES.find((known) => new RegExp(`^${known}-[a-z\\d]{1,20}$`).test(id));
  return grade && { kind: 'endless', grade };
}

export function chapterOf(number: number): Chapter {
  return CHAPTERS[Math.floor((number - 1) / CHAPTER_LENGTH)];
}

export function codeOfPuzzle(id: PuzzleId): string {
  return CODE_PREFIX + id.toUpperCase();
}

/** A puzzle's name in any language of the game. It must be the whole text, since a text maze may have it as a title. */
const NAME = /^\s*(?:puzzle|головоломка)\s*[#№]?\s*(\d+(?:-\d+)*)[.!]?\s*$/iu;

/** The id in a text that holds a puzzle's code or is its name, in any letter case. It may name no puzzle. */
export function puzzleInText(text: string): PuzzleId | undefined {
  return codeInText('puzzle', text) ?? NAME.exec(text.replace(/\p{Pd}/gu, '-'))?.[1];
}

export const MOST_STARS = 3;

export function starsFor(moves: number, par: number, hinted: boolean): number {
  if (moves <= par && !hinted) return MOST_STARS;
  return moves <= stepsNearPar(par) ? 2 : 1;
}
