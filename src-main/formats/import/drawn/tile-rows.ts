import { singleSpaced } from './block';
import { filledSpanOf } from './open-field';
import { indentOf, type Line, widestOf, withoutTabs } from './page';
import type { Reading } from './reading';
import type { TileLegend } from './tile-legend';

/** A line without its indentation, with one element for each character. */
export interface TileRow {
  readonly line: Line;
  readonly characters: ArrayLike<string>;
}

/** How many characters a tile takes, and whether those after the first only keep tiles apart. */
export interface TileWidth {
  readonly columns: number;
  readonly spaced: boolean;
}

export const SINGLE: TileWidth = { columns: 1, spaced: false };
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;
const WIDEST_TILE = 4;

/** Makes two lines of each that is drawn in half blocks. */
export function unfoldHalfBlocks(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => /[▀▄]/.test(text))) return lines;
  const halves = lines.flatMap(({ number, text }) => [
    { number, text: text.replaceAll('▀', '█').replaceAll('▄', ' ').trimEnd() },
    { number, text: text.replaceAll('▄', '█').replace(/[^█]/g, ' ').trimEnd() },
  ]);
  return halves.slice(halves[0].text ? 0 : 1, halves[halves.length - 1].text ? undefined : -1);
}

export function tileRowsOf(block: readonly Line[], reading: Reading): TileRow[] {
  const tabbed = block.every(({ text }) => text === '' || /^\s*\S+\t\S/.test(text.slice(0, 100)));
  const lines = singleSpaced(block).map((line) =>
    tabbed ? { ...line, text: line.text.replaceAll('\t', ' ') } : withoutTabs(line),
  );
  const span = filledSpanOf(lines);
  const indent = span?.left ?? indentOf(lines);
  if (indent > 0) reading.note('drawn.indented');
  // Generous, since the width of a tile is not known yet; it only keeps a huge line from being taken apart.
  reading.checkTiles(Math.ceil(((span?.right ?? widestOf(lines)) - indent) / (2 * WIDEST_TILE)), lines.length);
  const wide =
    lines.every(({ text }) => !/\S (?: {2})*\S/.test(text)) && lines.some(({ text }) => /[🧱⬛🟫🌲🌳] {2}/u.test(text));
  return lines.map((line) => {
    const drawn = line.text.padEnd(span?.right ?? 0).slice(indent);
    // An emoji is as wide as two spaces.
    const text = wide ? drawn.replaceAll('  ', ' ') : drawn;
    return { line, characters: ASTRAL.test(text) ? [...text] : text };
  });
}

export function tileWidthOf(rows: readonly TileRow[], legend: TileLegend): TileWidth {
  if (rows.every(({ characters }) => characters.length < 3)) return SINGLE;
  for (const columns of [3, 4, 2]) {
    const spaced = rows.every(({ characters }) =>
      everyAt(characters, (at) => at % columns === 0 || characters[at] === ' '),
    );
    if (spaced) return { columns, spaced };
  }
  if (rows.length < 3 || rows.every(({ characters }) => characters.length < 6)) return SINGLE;
  const doubled = rows.every(({ characters }) =>
    everyAt(characters, (at) => (characters[at] === legend.wall) === (characters[at ^ 1] === legend.wall)),
  );
  // Rows that come in pairs too are those of a maze with wide corridors.
  const paired = rows.every(({ characters }, y) =>
    everyAt(characters, (at) => (characters[at] === legend.wall) === (rows[y ^ 1]?.characters[at] === legend.wall)),
  );
  // Rows of wall alone and of floor alone fit any width.
  const mixed = rows.some(({ characters }) => !everyAt(characters, (at) => characters[at] === characters[0]));
  return doubled && mixed && !paired ? { columns: 2, spaced: false } : SINGLE;
}

function everyAt(characters: ArrayLike<string>, test: (at: number) => boolean): boolean {
  for (let at = 0; at < characters.length; at++) if (!test(at)) return false;
  return true;
}
