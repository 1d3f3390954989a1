import type { MazeData } from '../maze/maze';
import type { Language } from '../text/languages';
import { t } from '../text/translate';
import type { Place } from './places';
import type { PuzzleId } from './puzzles';
import type { RuleSet } from './rules';

/* What main writes into the HTML file that plays one maze, and that file's script reads. */

/** The name of the `meta` element that holds a `SentGame` as JSON, a line end and the cells: deflated, in base64. */
export const GAME_ELEMENT = 'mazewright-game';

/** A player's fewest steps on a maze. */
export interface BestWin {
  readonly steps: number;
  readonly hadHelp: boolean;
}

/** What the game adds to a page, and the console to that of a puzzle. */
export interface Challenge {
  /** Replaces the maze's name. */
  readonly title: string;
  readonly place?: Place;
  /** The page then names the puzzle in its reader's language, and gives stars. */
  readonly puzzle?: PuzzleId;
  /** `name` is empty for a player who has given none. */
  readonly toBeat?: BestWin & { readonly name: string };
}

export interface SentGame extends Partial<Challenge> {
  readonly maze: Omit<MazeData, 'cells'>;
  readonly rules: RuleSet;
  /** `unknown` if the search could prove neither the fewest steps nor that there is no way. */
  readonly par: number | 'unwinnable' | 'unknown';
  /** For a reader who has none of our languages. */
  readonly language: Language;
}

export function pageTitleOf(name: string | undefined): string {
  return [...(name ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, 200).join('');
}

export function resultInWords({ steps, hadHelp }: BestWin): string {
  const counted = t('steps', { count: steps });
  return hadHelp ? t('sent.withHelp', { steps: counted }) : counted;
}
