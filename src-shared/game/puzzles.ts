import type { PieceName } from '../pieces/kind';
import { codeInText } from '../util/codes';
import { isDay } from './daily';
import { stepsNearPar } from './rules';

/**
 * A puzzle's permanent id: a number of the campaign, a day as YYYY-MM-DD, or an endless kind and a seed, as `hard-k3f9`.
 * With `PUZZLE-` in front, it is the puzzle's share code.
 */
export type PuzzleId = string;

export const FIRST_CHAPTERS = ['walls', 'hazards', 'potions', 'keys', 'patrols', 'all', 'bonus'] as const;
/** The second campaign, whose pieces act on each other. Its numbers follow those of the first. */
export const SECOND_CHAPTERS = ['hunters', 'boulders', 'gates', 'together'] as const;
export const CHAPTERS = [...FIRST_CHAPTERS, ...SECOND_CHAPTERS] as const;
export type FirstChapter = (typeof FIRST_CHAPTERS)[number];
export type SecondChapter = (typeof SECOND_CHAPTERS)[number];
export type Chapter = FirstChapter | SecondChapter;

const CHAPTER_OF_EACH: readonly Chapter[] = [
  ...FIRST_CHAPTERS.flatMap((chapter) => Array(10).fill(chapter)),
  ...SECOND_CHAPTERS.flatMap((chapter) => Array(12).fill(chapter)),
];
export const CAMPAIGN_LENGTH = CHAPTER_OF_EACH.length;
/** The first puzzles of the campaign, which teach the game. */
export const TUTORIAL_PUZZLES: readonly PuzzleId[] = ['1', '2', '3', '4', '5'];
/** The puzzles of the second campaign that teach something new about a piece. */
export const TAUGHT_PIECES: Readonly<Partial<Record<PuzzleId, PieceName>>> = {
  71: 'hunter',
  72: 'hunter',
  73: 'hunter',
  76: 'trap',
  83: 'boulder',
  84: 'boulder',
  85: 'boulder',
  86: 'boulder',
  95: 'gate',
  96: 'plate',
  97: 'plate',
};

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
/** Each grade has the pieces of the first campaign. Each other kind has those of the chapter with its name. */
export const ENDLESS_KINDS = [...GRADES, ...SECOND_CHAPTERS] as const;
export type EndlessKind = (typeof ENDLESS_KINDS)[number];

export function isGrade(kind: EndlessKind): kind is Grade {
  return GRADES.some((grade) => grade === kind);
}

export type PuzzleSource =
  | { readonly kind: 'campaign'; readonly number: number }
  | { readonly kind: 'daily'; readonly day: string }
  | { readonly kind: 'endless'; readonly grade: EndlessKind };

const CODE_PREFIX = 'PUZZLE-';

/** Returns undefined if the id names no puzzle. */
export function sourceOf(id: PuzzleId): PuzzleSource | undefined {
  if (/^[1-9]\d*$/.test(id))
    return Number(id) <= CAMPAIGN_LENGTH ? { kind: 'campaign', number: Number(id) } : undefined;
  if (isDay(id)) return { kind: 'daily', day: id };
  const grade = ENDLESS_KINDS.find((known) => new RegExp(`^${known}-[a-z\\d]{1,20}$`).test(id));
  return grade && { kind: 'endless', grade };
}

export function chapterOf(number: number): Chapter {
  return CHAPTER_OF_EACH[number - 1];
}

export function numbersOf(chapter: Chapter): number[] {
  return CHAPTER_OF_EACH.flatMap((own, at) => (own === chapter ? at + 1 : []));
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

/** The id that a program's argument stands for: an id, a code or a name. It may name no puzzle. */
export function puzzleInArgument(text: string): PuzzleId {
  return puzzleInText(text) ?? text.toLowerCase().replace(/^0+(?=\d+$)/, '');
}

export const MOST_STARS = 3;

export function starsFor(moves: number, par: number, hinted: boolean): number {
  if (moves <= par && !hinted) return MOST_STARS;
  return moves <= stepsNearPar(par) ? 2 : 1;
}
