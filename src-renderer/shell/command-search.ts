import { inLanguage } from '#shared/text/tables';
import { translateOr } from '#shared/text/translate';
import type { Command } from './commands';

/** A shorter word is too common to match with an ending added, or to find a command without the other words. */
const MIN_STEM = 4;
const LABEL_WEIGHT = 1.5;

interface Entry {
  readonly command: Command;
  readonly labelWords: readonly string[];
  readonly otherWords: readonly string[];
}

/** Finds commands by their labels and by other words for them, in the current language and in English. */
export class CommandSearch {
  private readonly entries: readonly Entry[];

  constructor(commands: readonly Command[]) {
    const inBoth = (textOf: (command: Command) => string): string[][] => {
      const english = inLanguage('en', () => commands.map(textOf));
      return commands.map((command, at) => wordsIn(`${textOf(command)} ${english[at]}`));
    };
    const labels = inBoth(({ label }) => label());
    const others = inBoth(({ id }) => translateOr(`search.words.${id}`, ''));
    this.entries = commands.map((command, at) => ({ command, labelWords: labels[at], otherWords: others[at] }));
  }

  /** The best first. These are the commands that fit every word or, if there are none, those that fit some. */
  find(query: string): Command[] {
    const typed = wordsIn(query);
    const fits = typed.map((word) => this.entries.map((entry) => fitOf(word, entry)));
    // A word that fits many commands says little about which one is meant.
    const counts = fits.map((row) => row.filter(Boolean).length || 1);
    const rated = this.entries.map(({ command }, at) => ({
      command,
      score: fits.reduce((sum, row, word) => sum + row[at] / counts[word], 0),
      fitsAll: fits.every((row) => row[at] > 0),
      fitsSome: fits.some((row, word) => row[at] > 0 && typed[word].length >= MIN_STEM),
    }));
    const whole = rated.filter(({ fitsAll }) => fitsAll);
    const found = whole.length > 0 ? whole : rated.filter(({ fitsSome }) => fitsSome);
    return found.sort((a, b) => b.score - a.score).map(({ command }) => command);
  }
}

/** The star is kept for A*. People often leave out an apostrophe, and type е for ё. */
function wordsIn(text: string): string[] {
  const plain = text.toLowerCase().replaceAll('ё', 'е').replace(/['’ʼ]/g, '');
  return plain.match(/[\p{L}\p{N}*]+/gu) ?? [];
}

/** Zero if the word does not fit at all. */
function fitOf(typed: string, { labelWords, otherWords }: Entry): number {
  const best = (words: readonly string[]): number => Math.max(0, ...words.map((word) => likeness(typed, word)));
  // Of two labels with the same word, the shorter is the closer fit.
  const inLabel = best(labelWords) * (LABEL_WEIGHT + 1 / labelWords.length);
  return Math.max(inLabel, best(otherWords));
}

function likeness(typed: string, word: string): number {
  if (typed === word) return 4;
  if (word.startsWith(typed)) return 2;
  // The last letter may be an ending too, as in "saving" for "save".
  const stem = word.slice(0, Math.max(MIN_STEM - 1, word.length - 1));
  return word.length >= MIN_STEM && typed.length >= MIN_STEM && typed.startsWith(stem) ? 1 : 0;
}
