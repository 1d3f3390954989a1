import { SOLID } from '../../../../src-shared/grid/square/square-grid';
import { commonest } from '../../../../src-shared/util/numbers';
import { printable } from '../../printable';
import type { Draft } from '../../reader';
import { type Block, findBlock } from './block';
import type { Family } from './drawn-reader';
import { isMark, Marks } from './marks';
import { isFilledOut, withBlankRows } from './open-field';
import type { Page } from './page';
import type { Reading } from './reading';
import { checkSizeLine, sizeIn } from './size-line';
import { isTileRow, type Tile, TileLegend } from './tile-legend';
import { SINGLE, type TileRow, tileRowsOf, tileWidthOf, unfoldHalfBlocks } from './tile-rows';

/** A character, or a fixed number of them, for each tile. */
export class TileText implements Family {
  constructor(private readonly tileWidth: 'any' | 'single' = 'any') {}

  find(page: Page): Block | undefined {
    const found = findBlock(page, isTileRow);
    if (!found) return undefined;
    const block = withBlankRows(page, found);
    const rows = block.rows.filter(({ text }) => text !== '').map(({ text }) => text.trim());
    // Comment signs and banners are made of wall alone, and a list of them has no second column.
    const drawn =
      (isFilledOut(block.rows) && block.above.length + block.below.length === 0) ||
      rows.some((text) => /[^#%*@.]/.test(text) || /[#%@]\.|\.[#%@]/.test(text));
    const walled = rows.some((text) => /[#%XxWw█@▓▒■▀▄*░]|\p{Extended_Pictographic}/u.test(text));
    const sizeable =
      rows.length > 2 || (block.above.length + block.below.length <= 1 && /[SsPpA🚩]/u.test(rows.join('')));
    const sizeLine = sizeIn(block.above.at(-1)) && block.above.at(-1);
    return { ...block, sizeLine, dominant: block.dominant && drawn && walled && sizeable };
  }

  read(block: Block, reading: Reading): Draft {
    const lines = unfoldHalfBlocks(block.rows);
    const rows = tileRowsOf(lines, reading);
    const legend = new TileLegend(lines);
    const { columns, spaced } = this.tileWidth === 'single' ? SINGLE : tileWidthOf(rows, legend);
    if (columns > 1) reading.note('drawn.wide', { columns });
    if (legend.wall) reading.note('drawn.wall', { wall: printable(legend.wall) });
    if (legend.isPacMan) reading.note('drawn.pacMan');
    const lengths = rows.map(({ characters }) => Math.ceil(characters.length / columns));
    const spaceIsFloor = !legend.hasVisibleFloor || rows.some((row) => hasSpaceTile(row, spaced ? columns : 1));
    const width = widthOf(rows, lengths, spaceIsFloor, sizeIn(block.sizeLine), reading);
    const grid = reading.tiles(width, rows.length);
    const marks = new Marks();
    const tiles = new Map<string, Tile>();
    for (const [y, { line, characters }] of rows.entries()) {
      const first = grid.cellAt(0, y);
      const end = Math.min(characters.length, width * columns);
      for (let at = 0; at < end; at++) {
        const character = characters[at];
        let tile = tiles.get(character);
        if (!tile) {
          tile = legend.tileOf(character);
          tiles.set(character, tile);
        }
        const cell = first + Math.floor(at / columns);
        if (tile === 'wall') grid.cells[cell] = SOLID;
        else if (tile === 'mark') marks.add(character, cell);
        else if (tile === 'strange') throw reading.errorAt('drawn.character', line, line.text.indexOf(character));
      }
    }
    checkSizeLine(block.sizeLine, width, rows.length, reading);
    grid.openFloor();
    return { grid, unit: 'tiles', ...marks.ends(reading, legend.isPacMan ? ['.'] : undefined), usualEnds: 'corners' };
  }
}

function hasSpaceTile({ characters }: TileRow, step: number): boolean {
  for (let at = 0; at < characters.length; at += step) if (characters[at] === ' ') return true;
  return false;
}

/** Short rows have lost their spaces, unless the floor is drawn otherwise. One row that sticks out is a slip. */
function widthOf(
  rows: readonly TileRow[],
  lengths: readonly number[],
  spaceIsFloor: boolean,
  size: readonly number[] | undefined,
  reading: Reading,
): number {
  const usual = commonest(lengths);
  let width = lengths.reduce((most, length) => Math.max(most, length));
  const stated = size?.includes(rows.length) ? size[0] + size[1] - rows.length : 0;
  const longer = rows.filter((_, y) => lengths[y] > usual);
  const alike = lengths.filter((length) => length === usual).length;
  if (width === usual + 1 && longer.length === 1 && alike >= Math.max(3, rows.length / 2) && stated !== width) {
    const { line, characters } = longer[0];
    const extra = characters[characters.length - 1];
    if (!isMark(extra) || /x/i.test(extra)) {
      reading.note('drawn.longRow', { line: line.number });
      width = usual;
    }
  }
  // The last column may be all floor, and so be trimmed from every row.
  if (spaceIsFloor && stated === width + 1) width = stated;
  const short = lengths.findIndex((length) => length < width);
  if (short < 0) return width;
  if (spaceIsFloor) {
    reading.note('drawn.padded', { line: rows[short].line.number });
    return width;
  }
  const odd = lengths.findIndex((length) => length !== usual);
  const line = rows[odd].line.number;
  throw reading.error(lengths[odd] === 0 ? 'drawn.split' : 'drawn.rowLength', {
    line,
    length: lengths[odd],
    width: usual,
  });
}
