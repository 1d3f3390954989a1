import type { ParsedMaze } from '#main/formats/reader';
import type { ReadContext, TextParser } from '../drawn/drawn-reader';
import { isMark } from '../drawn/marks';
import {
  findBlock,
  looksLikeTable,
  type MazeTextLines,
  SAMPLE_LENGTH,
  singleSpaced,
  type TextFile,
  type TextLine,
  widestOf,
  withoutTabs,
} from '../drawn/text-file';
import { FEW_NUMBERS, isLabelled, readCaptions } from './captions';
import { parseTable } from './parse-table';
import { USUAL_WALLS } from './symbol-meanings';
import { narrowed, rectangleOf, unfoldHalfBlocks, withoutMargins } from './tile-rows';
import { Alphabet, TileTable } from './tile-table';
import { roleOf } from './vocabulary';

interface TileBlock extends MazeTextLines {
  /** The surrounding lines that give a size, ends or a legend. */
  readonly captions: readonly TextLine[];
  readonly separator?: string;
  readonly numbering: { header: number; index: number };
}

const SAMPLE_ROWS = 20;
/** In a maze the three commonest symbols take at least this share. In prose and data they take far less. */
const MIN_REPEATED = 0.7;
const MAX_LETTERS = 10;
/** The most characters that a tile takes, as `1.000000000000000000e+00,` does. */
const WIDEST_TILE = 26;
const BLANK = /^[\s,;"]*$/;

/** Reads tiles given as characters or as fields of a matrix. `matrix` accepts fewer files; `single` never narrows. */
export class TileText implements TextParser<TileBlock> {
  constructor(private readonly kind: 'any' | 'matrix' | 'single' = 'any') {}

  find(file: TextFile): TileBlock | undefined {
    const lines = file.lines.flatMap(unnested).filter(({ text }) => !/^\s*[[\]{}]{1,3}[\s,;)]*$/.test(text));
    const typical = typicalRowOf(lines);
    const found = findBlock({ lines }, (text) => !isCaption(text, typical), Boolean);
    if (!found) return undefined;
    const sample = found.rows.slice(0, SAMPLE_ROWS).flatMap((line) => (BLANK.test(line.text) ? [] : [headOf(line)]));
    const separator = separatorOf(sample[0], typical);
    const fields = sample.map((text) => (separator ? splitFields(text, separator) : [...text.trim()]));
    const numbering = separator ? numberingOf(fields) : { header: 0, index: 0 };
    const tiles = fields.slice(numbering.header).map((row) => row.slice(numbering.index));
    // Named columns, or words inside a frame, indicate a table of data and not a maze.
    const names = separator?.trim() ? splitFields(found.above.at(-1)?.text ?? '', separator) : [];
    const hasNames = names.length === fields[0].length && names.every((name) => /\p{L}/u.test(name));
    const isOtherTable = hasNames || (!separator && /[|│]/.test(sample.join('')) && looksLikeTable(found));
    const isMatrix = separator !== undefined || /^\W*\d\w*\W*$/.test(sample[0]);
    const isHint = ({ text }: TextLine): boolean =>
      text.length <= SAMPLE_LENGTH && (isLabelled(text) || FEW_NUMBERS.test(text));
    return {
      rows: numbering.header ? found.rows : withBlankRows(found.rows, lines),
      above: found.above.filter((line) => !isHint(line)),
      below: found.below.filter((line) => !isHint(line)),
      captions: [...found.above, ...found.below].filter(isHint),
      isMain: found.isMain && (isMatrix || this.kind !== 'matrix') && !isOtherTable && isMazelike(tiles),
      separator,
      numbering,
    };
  }

  read(block: TileBlock, context: ReadContext): ParsedMaze {
    const { separator, numbering } = block;
    const lines = singleSpaced(block.rows).slice(numbering.header);
    // The tile width is not known yet, so this loose check only avoids splitting a huge line.
    context.checkTiles(Math.ceil(widestOf(lines) / WIDEST_TILE), lines.length);
    if (numbering.header + numbering.index > 0) context.note('drawn.numbered');
    const alphabet = new Alphabet();
    const encoded = separator ? encodeFields(lines, block, alphabet) : encodeCharacters(lines, alphabet);
    if (encoded.every(({ text }) => text === '')) throw context.error('drawn.noTable');
    let rows: readonly TextLine[] = withoutMargins(encoded, context);
    if (!separator && this.kind !== 'single') rows = narrowed(rows, context);
    // If the floor is written as 0 or a dot, an empty field is a missing value.
    const lost = separator && rows.some(({ text }) => /[0.]/.test(text)) && rows.find(({ text }) => text.includes(' '));
    if (lost) throw context.error('drawn.emptyField', { line: lost.number, field: lost.text.indexOf(' ') + 1 });
    const table = new TileTable(rectangleOf(rows, context), alphabet);
    return parseTable(table, { ...readCaptions(block.captions, table, context), lines }, context);
  }
}

function encodeFields(lines: readonly TextLine[], block: TileBlock, alphabet: Alphabet): TextLine[] {
  const { separator = '', numbering } = block;
  return lines.map(({ number, text, fullLength = 0 }) => {
    // Restore trailing tabs, which were trimmed as blanks.
    const whole = unwrapped(text).padEnd(separator === '\t' ? fullLength : 0, '\t');
    const tiles = alphabet.encode(splitFields(whole, separator).slice(numbering.index));
    return { number, text: tiles.trimEnd(), fullLength: tiles.length };
  });
}

function encodeCharacters(lines: readonly TextLine[], alphabet: Alphabet): TextLine[] {
  // An emoji is as wide as two spaces.
  const isWide =
    lines.some(({ text }) => /[🧱⬛🟫🌲🌳] {2}/u.test(text)) && lines.every(({ text }) => !/\S (?: {2})*\S/.test(text));
  return unfoldHalfBlocks(lines.map(withoutTabs)).map((line) => {
    const text = isWide ? line.text.replaceAll('  ', ' ') : unwrapped(line.text);
    return { ...line, text: /[\ud800-\udfff]/.test(text) ? alphabet.encode([...text]) : text };
  });
}

function headOf({ text }: TextLine): string {
  return unwrapped(text.slice(0, SAMPLE_LENGTH));
}

/** Picks one of the longer lines without words, since lines that give sizes and ends are short. */
function typicalRowOf(lines: readonly TextLine[]): string {
  const heads = lines.map(headOf).filter((text) => !BLANK.test(text));
  const wordless = heads.filter((text) => !hasWord(text));
  const rows = (wordless.length > 0 ? wordless : heads).sort((a, b) => a.length - b.length);
  return rows[Math.floor(rows.length * 0.7)] ?? '';
}

function hasWord(text: string): boolean {
  const isWord = (run: string): boolean => new Set(run.toLowerCase().replace(/[xow]/g, '')).size >= 3;
  return (text.match(/\p{L}{3,}/gu) ?? []).some((run) => isWord(run) && !isValue(run.toLowerCase()));
}

function isValue(word: string): boolean {
  return word === 'true' || word === 'false' || roleOf(word) !== undefined;
}

/** Whether a line is a title, underline, legend or a few numbers, and differs from the typical `row`. */
function isCaption(line: string, row: string): boolean {
  const text = unwrapped(line).trim();
  if (BLANK.test(text) || isLabelled(line)) return true;
  const shapeOf = (some: string): number => (/[,;]|\d\s+\d/.test(row) ? some.split(/[\s,;]+/) : some).length;
  const isAlike = shapeOf(text) === shapeOf(row.trim());
  if (FEW_NUMBERS.test(line)) return !/\d/.test(row) || (!isAlike && !/[,;]{2}/.test(row));
  // Keep a row whose tiles happen to spell a word, and a row damaged by a word, so that the error can point at it.
  const visible = [...text.replace(/[\s,;]/g, '')];
  const strange = visible.filter((character) => !row.includes(character) && !USUAL_WALLS.includes(character));
  if (hasWord(text)) return 3 * strange.length > visible.length || (!isAlike && text.length < 0.8 * row.length);
  return !isAlike && 2 * strange.length > visible.length && !strange.every(isMark);
}

/** Adds the adjacent rows of empty fields or spaces, which may be floor. */
function withBlankRows(rows: readonly TextLine[], lines: readonly TextLine[]): readonly TextLine[] {
  const reach = (edge: TextLine, step: number): number => {
    const isRow = (line?: TextLine): boolean =>
      line !== undefined && BLANK.test(line.text) && (line.text !== '' || line.fullLength === edge.fullLength);
    let at = lines.indexOf(edge);
    while (isRow(lines[at + step])) at += step;
    return at;
  };
  return lines.slice(reach(rows[0], -1), reach(rows[rows.length - 1], 1) + 1);
}

/** A maze repeats a few symbols, or holds only small numbers (step costs or side bits). */
function isMazelike(rows: readonly string[][]): boolean {
  const sample = TileTable.of([rows.flat()]);
  const { symbols } = sample;
  const letters = symbols.filter((symbol) => /\p{L}/u.test(symbol));
  const words = letters.filter((symbol) => symbol.length > 1 && sample.count(symbol) === 1 && !isValue(symbol));
  const isWordy = letters.length > MAX_LETTERS || 4 * words.length > rows.length;
  // One or two lines need more evidence, or any short note would count as a maze.
  const hasEvidence =
    sample.share(USUAL_WALLS) > 0 && (symbols.some(isMark) || (rows.length > 1 && sample.count('0') > 0));
  if (isWordy || rows.every((row) => row.length < 2) || (rows.length < 3 && !hasEvidence)) return false;
  const small = symbols.filter((symbol) => /^(#|\d|1[0-5])$/.test(symbol) || isMark(symbol));
  return sample.share(symbols.slice(0, 3)) >= MIN_REPEATED || sample.share(small) > 0.9;
}

/** `maze = np.array(` or `"grid":` before the first bracket. */
const ASSIGNMENT = /^[^=:]{1,60}[=:][\w\s.(]{0,30}(?=[[{])/;
/** Brackets are list syntax only around numbers, commas or quotes. Otherwise they may be tiles. */
const LIST = /^\s*([[{(].*[\d,"']|["'“])/;
const WRAPPING = /[[\](){}"'“”‘’]/g;
/** A value that may appear in a row separated by spaces. Anything longer is a run of tiles. */
const SPACED = /^(.|-?[1-9]\d{0,2}|-?\d+\.\d*(e[+-]?\d+)?|\de[+-]?\d+|(?!(.)\3)\p{L}{3,12})$/iu;
/** Only the beginning of a long row is looked at, so its last field may be cut short. */
const SAMPLE_FIELDS = 15;

/** Splits nested lists on one line into a line per row. */
function unnested(line: TextLine): TextLine[] {
  if (!/^[^[{]{0,80}[[{]\s*[[{]|=\s*\{\s*\{/.test(line.text.slice(0, 200))) return [line];
  const rows = line.text.replace(ASSIGNMENT, '').split(/(?<=[\]}]),? ?(?=[[{])/);
  return rows.map((text) => ({ number: line.number, text }));
}

/** Removes the brackets and quotes of a programming language from a row. */
function unwrapped(text: string): string {
  const list = text.replace(ASSIGNMENT, '');
  if (!LIST.test(list)) return text;
  const row = list.replace(/(?<=[\])}"'])[,;]$/, '');
  // Replace them with spaces, so that error messages give the right column.
  return row.replace(WRAPPING, ' ').trimEnd();
}

/** The field separator that two rows share. Undefined if each character is a tile. */
function separatorOf(first: string, other: string): string | undefined {
  const marked = [';', '\t', ','].find((mark) => [first, other].every((row) => row.trim().includes(mark)));
  if (marked) return marked;
  if (/\d ?\| ?\d/.test(first)) return '|';
  const [above, below] = [first, other].map((row) => splitFields(row, ' ').slice(0, SAMPLE_FIELDS));
  // The header of a printed data frame is one field short, since the index column has no heading.
  const isAlike = above.length === below.length || isCounting(above);
  const areValues = /\d|\p{L}{3}/u.test(first + other) && [...above, ...below].every((field) => SPACED.test(field));
  return above.length > 1 && isAlike && areValues ? ' ' : undefined;
}

function splitFields(text: string, separator: string): string[] {
  if (separator === ' ') return text.trim().split(/\s+/);
  return text.replace(separator === '|' ? /^\s*\||\|$/g : /["']/g, '').split(separator);
}

/** Detects the header row and index column that pandas or a spreadsheet adds. Each count is 0 or 1. */
function numberingOf(rows: readonly string[][]): { header: number; index: number } {
  const [top, ...others] = rows;
  const hasIndex = (some: readonly string[][]): boolean => isCounting(some.map(([first]) => first));
  // In a small matrix, 0 and 1 can look like numbering by chance.
  const hasCorner = top.length > 5 || !/^\d$/.test(top[0]);
  const labels = top.length < (others[0]?.length ?? 0) ? top : top.slice(1);
  if (hasCorner && isCounting(labels) && hasIndex(others)) return { header: 1, index: 1 };
  // Require more than four fields, since 0 1 2 3 could be floor, wall, start and exit.
  if (top.length > 4 && isCounting(top)) return { header: 1, index: 0 };
  return { header: 0, index: Number(rows.length > 4 && hasIndex(rows)) };
}

function isCounting(fields: readonly string[]): boolean {
  const numbers = fields.slice(0, SAMPLE_FIELDS).map((field) => Number.parseFloat(field));
  // A separator at the end of the row leaves an empty field.
  if (fields.at(-1) === '') numbers.pop();
  return numbers.length > 1 && [0, 1].includes(numbers[0]) && numbers.every((number, at) => number === numbers[0] + at);
}
