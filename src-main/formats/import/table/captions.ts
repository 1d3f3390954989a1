import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { Axes, SymbolNames } from '#shared/ipc/exchange';
import type { ReadContext } from '../drawn/drawn-reader';
import type { TextLine } from '../drawn/text-file';
import type { FileHints } from './parse-table';
import type { TileTable } from './tile-table';
import { roleOf } from './vocabulary';

/** Up to six numbers (a size and two ends), perhaps with a spreadsheet's padding. */
export const FEW_NUMBERS = /^[\s("']{0,20}\d{1,6}(?:[\s,;x×()"']{1,5}\d{1,5}){0,5}[\s,;)"']*$/;
/** As in `13x17* +12`: rows, columns, and the characters for wall, floor, route, start and exit. */
const SIZE_AND_LEGEND = /^(\d{1,5})x(\d{1,5})(\D)(.)(.)(.)(.)$/u;
const LABELLED_PAIR =
  /(\p{L}[\p{L}_]{0,19})(?: (?:at|point|position|cell))?[\s:=([]{1,6}(\d{1,5})[\s,;]{1,4}(\d{1,5})(?![\s,;]+\d)/giu;
const SYMBOL_FIRST = /(?:^|[\s,;])["']?([^\s"']| (?=["']))["']? ?(?:=|:| - | is ) ?(\p{L}{3,12})/gu;
const WORD_FIRST = /(\p{L}{3,12}) ?[=:] ?["']?([^\s"']| (?=["']))["']?(?=$|[,;]? *\p{L})/gu;

export function isLabelled(text: string): boolean {
  return legendIn(text) !== undefined || endsIn(text).length > 0;
}

/** Reads the size, ends and symbol meanings from the lines around a table. A stated size must match. */
export function readCaptions(lines: readonly TextLine[], table: TileTable, context: ReadContext): FileHints {
  const labelled = lines.flatMap(({ text }) => endsIn(text));
  const [starts, exits] = ['start', 'exit'].map((role) =>
    labelled.flatMap((end) => (end.role === role ? [end.at] : [])),
  );
  const symbols: SymbolNames = Object.assign({}, ...lines.map(({ text }) => legendIn(text)));
  const numbered = lines.filter(({ text }) => FEW_NUMBERS.test(text) || SIZE_AND_LEGEND.test(text));
  const numbers = numbered.flatMap(({ text }) => SIZE_AND_LEGEND.exec(text)?.slice(1, 3) ?? text.match(/\d+/g) ?? []);
  const { axes, rest } = afterSize(numbers.map(Number), table);
  const place = { line: numbered[0]?.number, width: table.width, height: table.height };
  if (rest.length < numbers.length) context.note('drawn.sizeLine', place);
  // A size that does not match suggests lost rows. A single number may just be a title.
  if (numbers.length === 2 && rest.length === 2)
    throw context.error('drawn.sizeLine', { ...place, size: rest.join(' × ') });
  if (rest.length === 1) context.note('drawn.skipped', { count: 1, line: numbered[numbered.length - 1].number });
  else if (![0, 2, 4].includes(rest.length)) throw context.error('drawn.numbers', place);
  if (rest.length >= 2) starts.push([rest[0], rest[1]]);
  if (rest.length === 4) exits.push([rest[2], rest[3]]);
  return { ends: { starts, exits, axes }, symbols };
}

/** The symbols that a line names, as in `# = wall`, `wall: #` or `13x17* +12`. */
function legendIn(text: string): SymbolNames | undefined {
  const packed = SIZE_AND_LEGEND.exec(text);
  if (packed) return { wall: packed[3], floor: packed[4] + packed[5], start: packed[6], exit: packed[7] };
  const pairs = [
    ...[...text.matchAll(SYMBOL_FIRST)].map(([, symbol, word]) => [roleOf(word), symbol]),
    ...[...text.matchAll(WORD_FIRST)].map(([, word, symbol]) => [roleOf(word), symbol]),
  ].filter(([role]) => role);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** Matches `Start: (9, 3)`. A one-letter label needs punctuation, since `S 0 1` may be a row of tiles. */
function endsIn(text: string): { role: string; at: SquarePoint }[] {
  return [...text.matchAll(LABELLED_PAIR)].flatMap(([all, label, a, b]) => {
    const role = /^s ?[:=(]/i.test(all) ? 'start' : /^[eg] ?[:=(]/i.test(all) ? 'exit' : roleOf(label);
    return role === 'start' || role === 'exit' ? [{ role, at: [Number(a), Number(b)] }] : [];
  });
}

/** Removes a leading size from the numbers. A file that gives the width first is assumed to give x first too. */
function afterSize(numbers: readonly number[], table: TileTable): { axes?: Axes; rest: readonly number[] } {
  const { width, height } = table;
  const [a, b] = numbers;
  // The size may exclude the border, or count rooms, each of which takes two tiles.
  const sizes = [
    [width, height],
    [width - 2, height - 2],
    ...(numbers.length === 2 ? [[(width - 1) / 2, (height - 1) / 2]] : []),
  ];
  const size = sizes.find(([across, down]) => (a === across && b === down) || (a === down && b === across));
  if (size) return { axes: a === b ? undefined : a === size[0] ? 'xy' : 'yx', rest: numbers.slice(2) };
  // Programming contest files begin with the number of mazes.
  if (a === 1 && numbers.length === 3) return afterSize(numbers.slice(1), table);
  return { rest: numbers.length % 2 === 1 && a === height ? numbers.slice(1) : numbers };
}
