import { MAX_TITLE_LINES } from '../coded/lines';
import { singleSpaced } from '../drawn/block';
import { unnest } from '../drawn/matrix-fields';
import { indentOf, type Line, type Page, widestOf } from '../drawn/page';
import { legendIn } from './captions';
import { symbolOf, Table } from './table';

/** A table of any symbols, and the lines around it. */
export interface TextTable {
  readonly table: Table;
  readonly captions: readonly Line[];
  /** Whether numbers of its rows or columns were left out. */
  readonly isNumbered: boolean;
}

type Rows = readonly (readonly string[])[];

const SEPARATORS = [';', '\t', ','];
const WRAPPING = /[[\](){}"']/g;
const FEW_NUMBERS = /^\W{0,20}\d{1,4}(?:[\s,;x×()]{1,5}\d{1,4}){0,5}\W{0,20}$/;
/** What spaces may part: anything longer is a run of tiles. */
const SPACED_FIELD = /^(.|-?[1-9]\d{0,2}|-?\d+\.\d+(e[+-]?\d+)?|(?!(.)\3)\p{L}{3,12})$/iu;
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;
const MAX_TILES = 2 ** 24;

/** A page is asked whether it holds a table, and then for the table. */
const tables = new WeakMap<Page, TextTable | undefined>();

export function textTableOf(page: Page): TextTable | undefined {
  if (!tables.has(page)) tables.set(page, findTable(page));
  return tables.get(page);
}

function findTable({ lines }: Page): TextTable | undefined {
  // A spreadsheet pads its titles and empty rows with separators.
  const written = lines.filter(({ text }) => /[^,;]/.test(text));
  const all = written.length > MAX_TITLE_LINES ? written : written.flatMap(unnested);
  const filled = all.filter(({ text }) => !/^\s*[[\]{}][,;\s]*$/.test(text));
  if (filled.length < 2 || widestOf(filled) * filled.length > 4 * MAX_TILES) return undefined;
  const sample = filled.toSorted((a, b) => a.text.length - b.text.length)[Math.floor(filled.length * 0.7)];
  const isRow = ({ text }: Line): boolean => !isCaption(text, sample.text);
  const [first, last] = [filled.findIndex(isRow), filled.map(isRow).lastIndexOf(true)];
  const captions = [...filled.slice(0, first), ...filled.slice(last + 1)];
  const body = filled.slice(first, last + 1);
  if (body.length < 2 || captions.length > 2 * MAX_TITLE_LINES) return undefined;
  // An empty line parts two mazes, or is a row whose floor was trimmed away. Only numbered rows tell that it is neither.
  const spanned = singleSpaced(lines.slice(body[0].number - 1, body[body.length - 1].number));
  const fields = separated(body) ?? spaced(body);
  const bare = fields && withoutNumbering(fields);
  if (!bare && spanned.some(({ text }) => !/[^,;]/.test(text))) return undefined;
  const names = filled[first - 1]?.text.split(/[,;\t]/) ?? [];
  // Named columns make it a table of something else.
  if (fields && names.length === fields[0].length && names.length > 2 && /\p{L}/u.test(names[1])) return undefined;
  const table = Table.of(bare ?? fields ?? characters(body));
  return table && table.width > 1 ? { table, captions, isNumbered: bare !== undefined } : undefined;
}

function unnested(line: Line): Line[] {
  return /^[^[{]{0,80}[[{]\s*[[{]/.test(line.text) ? unnest(line) : [line];
}

/** Words, a legend or a few numbers, unless the rows look just like that. */
function isCaption(text: string, row: string): boolean {
  if (text.length > 400) return false;
  if (/^[^,;]*\p{L}{3}[^,;]*[,;]{2,}$/u.test(text)) return true;
  const shapeOf = (line: string): number => {
    const { length } = line.trim().split(/[\s,;]+/);
    return length > 1 ? length : -line.trim().length;
  };
  if (legendIn(text)) return true;
  if (FEW_NUMBERS.test(text) && !/[^\d\s,;x×()]/.test(text)) return shapeOf(text) !== shapeOf(row);
  if (/^[a-z]\s*[:=]\s*\(?\d/i.test(text)) return true;
  const hasWord = (line: string): boolean =>
    (line.match(/\p{L}{3,}/gu) ?? []).some((word) => new Set(word.toLowerCase()).size >= 3 && /\p{Ll}/u.test(word));
  if (!hasWord(text) || /[[{]\s*["'\d-]/.test(text.replace(/^.{0,20}\[\d+, ?\d+\]$/, ''))) return false;
  // Rows may be made of words, or of letters that look like one, and a word in a row is damage to point at.
  const strange = [...text].filter((character) => !row.includes(character)).length;
  return 3 * strange > text.length || (shapeOf(text) !== shapeOf(row) && text.length < 0.8 * row.length);
}

function separated(body: readonly Line[]): Rows | undefined {
  const separator = SEPARATORS.find((candidate) => body.every(({ text }) => text.includes(candidate)));
  if (!separator) return undefined;
  const isList = /^\s*([^[{]{0,80}=[\w\s.(]{0,30})?[[{(]/.test(body[0].text);
  const rows = body.map(({ text }) => {
    const bare = isList ? text.replace(/^[^[{(]*=[\w\s.]*|[,;]$/g, '').replace(WRAPPING, '') : text;
    return bare.split(separator).map((field) => symbolOf(field.replaceAll('"', '').trim() || (field && ' ')));
  });
  const isTrailed = rows.every((row) => row[row.length - 1] === '');
  return isTrailed ? rows.map((row) => row.slice(0, -1)) : rows;
}

function spaced(body: readonly Line[]): Rows | undefined {
  const rows: string[][] = [];
  for (const { text } of body) {
    const fields = text.replace(/[[\]]/g, '').trim().split(/ +/);
    // A printed data frame has nothing above its index.
    if (rows.length === 1 && fields.length === rows[0].length + 1 && isCounting(rows[0])) rows[0].unshift('');
    if (fields.length < 2 || fields.length !== (rows[0] ?? fields).length) return undefined;
    if (!fields.every((field) => SPACED_FIELD.test(field))) return undefined;
    rows.push(fields.map(symbolOf));
  }
  return rows;
}

/** Short rows have lost their last spaces, if spaces are tiles at all. */
function characters(body: readonly Line[]): ArrayLike<string>[] {
  const indent = indentOf(body);
  const rows = body.map(({ text }) => text.slice(indent)).map((row) => (ASTRAL.test(row) ? [...row] : row));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (!rows.some((row) => row.includes(' '))) return rows;
  return rows.map((row) =>
    typeof row === 'string' ? row.padEnd(width) : row.concat(Array(width - row.length).fill(' ')),
  );
}

/** Without the header and the index that pandas or a spreadsheet adds, if it has either. */
function withoutNumbering(rows: Rows): Rows | undefined {
  const [top, ...others] = rows;
  const hasIndex = (some: Rows): boolean => isCounting(some.map(([first]) => first));
  // In a small matrix, 0 and 1 count by chance.
  const hasCorner = top.length > 5 || !/^\d$/.test(top[0]);
  if (hasCorner && isCounting(top.slice(1)) && hasIndex(others)) return others.map((row) => row.slice(1));
  // Alone, 0 1 2 3 could still be floor, wall, start and exit.
  if (top.length > 4 && isCounting(top)) return others;
  return rows.length > 4 && hasIndex(rows) ? rows.map((row) => row.slice(1)) : undefined;
}

function isCounting(fields: readonly string[]): boolean {
  const first = fields[0] === '1' ? 1 : 0;
  return fields.length > 1 && fields.every((field, at) => field === String(first + at));
}
