import type { Point } from '../../../../src-shared/grid/square/square-grid';
import type { Axes, SymbolNames } from '../../../../src-shared/ipc/exchange';
import type { Line } from '../drawn/page';
import { sizeFits } from '../drawn/size-line';
import type { Table } from './table';
import type { Notes } from './table-draft';
import { roleOf } from './vocabulary';

/** What the lines around a table say about it. */
export interface Captions extends Notes {
  /** The lines that say nothing of use. */
  readonly skipped: readonly Line[];
  /** A line of numbers that are neither the table's size nor its ends. */
  readonly misfit?: Line;
}

/** Rows, columns, and the characters of wall, floor, route, start and exit. */
const SIZE_AND_LEGEND = /^(\d{1,5})x(\d{1,5})(\D)(.)(.)(.)(.)$/u;
const LABELLED_PAIR =
  /(\p{L}[\p{L}_]{0,19})(?: (?:at|point|position|cell))?[\s:=([]{1,6}(\d{1,5})[\s,;]{1,4}(\d{1,5})/giu;
const SYMBOL_FIRST = /(?:^|[\s,;])["']?([^\s"']| (?=["']))["']? ?(?:=|:| - | is ) ?(\p{L}{3,12})/gu;
const WORD_FIRST = /(\p{L}{3,12}) ?[=:] ?["']?([^\s"']| (?=["']))["']?(?=$|[,;]? *\p{L})/gu;

/** The symbols that a line names, as in `# = wall`, `wall: #` or `13x17* +12`. */
export function legendIn(text: string): SymbolNames | undefined {
  const packed = SIZE_AND_LEGEND.exec(text);
  if (packed) return { wall: packed[3], floor: packed[4] + packed[5], start: packed[6], exit: packed[7] };
  const pairs = [
    ...[...text.matchAll(SYMBOL_FIRST)].map(([, symbol, word]) => [roleOf(word), symbol]),
    ...[...text.matchAll(WORD_FIRST)].map(([, word, symbol]) => [roleOf(word), symbol]),
  ].filter(([role]) => role);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

export function readCaptions(lines: readonly Line[], table: Table): Captions {
  const ends = { start: [] as Point[], exit: [] as Point[] };
  const [skipped, numbered]: Line[][] = [[], []];
  let symbols: SymbolNames = {};
  let misfit: Line | undefined;
  for (const line of lines) {
    const { text } = line;
    const labelled = [...text.matchAll(LABELLED_PAIR)].filter(([, label, a, b]) => {
      const role = /^s$/i.test(label) ? 'start' : /^[eg]$/i.test(label) ? 'exit' : roleOf(label);
      return (role === 'start' || role === 'exit') && ends[role].push([Number(a), Number(b)]);
    });
    if (labelled.length > 0) continue;
    const legend = legendIn(text);
    const size = SIZE_AND_LEGEND.exec(text)?.slice(1, 3).map(Number);
    if (size && !sizeFits(size, table.width, table.height)) misfit = line;
    if (legend) symbols = { ...symbols, ...legend };
    else (/^[\d\s,;x×()]+$/.test(text) ? numbered : skipped).push(line);
  }
  const { axes, rest } = afterSize(numbered, table);
  const pairs = [0, 2].filter((at) => at + 1 < rest.length).map((at): Point => [rest[at], rest[at + 1]]);
  // Two numbers alone are a size that does not fit, and one is a title.
  const isSized = rest.length < numbersIn(numbered).length;
  if (rest.length === 4 || (rest.length === 2 && isSized)) {
    ends.start.push(pairs[0]);
    ends.exit.push(...pairs.slice(1));
  } else if (rest.length > 1) misfit ??= numbered[0];
  else if (rest.length === 1) skipped.push(numbered[numbered.length - 1]);
  return { ends: { starts: ends.start, exits: ends.exit, axes }, symbols, skipped, misfit };
}

function numbersIn(lines: readonly Line[]): number[] {
  return lines.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number);
}

/** Whoever writes the width first writes x first. */
function afterSize(lines: readonly Line[], { width, height }: Table): { axes?: Axes; rest: number[] } {
  const numbers = numbersIn(lines);
  // The size may leave out the border.
  const inset = [0, 2].find((border) => sizeFits(numbers, width - border, height - border));
  if (inset !== undefined) {
    return { axes: width === height ? undefined : numbers[0] === width - inset ? 'xy' : 'yx', rest: numbers.slice(2) };
  }
  if (sizeFits(numbers, (width - 1) / 2, (height - 1) / 2) && numbers.length === 2) return { rest: [] };
  return { rest: numbers.length % 2 === 1 && numbers[0] === height ? numbers.slice(1) : numbers };
}
