import { Hazard } from '../../../src-shared/grid/grid';
import { EAST_BITS, SOLID, SOUTH_BITS, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { checkSize } from '../../../src-shared/maze/maze';
import { printable } from '../printable';
import { BITS_OF_CHARACTER, NOT_A_CELL } from './cell-codes';
import type { Fields } from './fields';
import type { JsonValue } from './json-value';
import { BACKSLASH } from './scanner';

/** The walls, solid cells and hazards of a `.maze` file. */
export function readGrid(fields: Fields, maxSide: number): SquareGrid {
  const width = fields.count('width');
  const height = fields.count('height');
  checkSize(width, height, maxSide);
  const rows = collectRows(fields, height);
  const grid = SquareGrid.walled(width, height);
  for (let y = 0; y < height; y++) fillRow(fields, grid, y, charactersOf(fields, rows[y], y));
  sealSides(grid);
  placeHazards(fields, grid, 'monsters', Hazard.Monster);
  placeHazards(fields, grid, 'traps', Hazard.Trap);
  return grid;
}

function collectRows(fields: Fields, height: number): JsonValue[] {
  const rows: JsonValue[] = [];
  let count = 0;
  for (const row of fields.list('cells')) if (count++ < height) rows.push(row);
  if (count !== height) throw fields.error('file.rowCount', { count, height });
  return rows;
}

/** A view of the file's own bytes, unless the row is spelled with escapes. */
function charactersOf(fields: Fields, value: JsonValue, row: number): Buffer {
  if (!value.isString) throw fields.error('file.expected.row', { row, found: value.excerpt });
  const { bytes } = value;
  return bytes.includes(BACKSLASH) ? Buffer.from(value.asString() ?? '') : bytes.subarray(1, -1);
}

function fillRow(fields: Fields, grid: SquareGrid, row: number, characters: Buffer): void {
  const { cells, width } = grid;
  const first = grid.cellAt(0, row);
  const { length } = characters;
  // A bad character is reported before a wrong length, since one of several bytes would make the length wrong too.
  for (let column = 0; column < length; column++) {
    const bits = BITS_OF_CHARACTER[characters[column]];
    if (bits === NOT_A_CELL) {
      const [character] = characters.toString('utf8', column, column + 4);
      throw fields.error('file.badCell', { row, column, found: `'${printable(character)}'` });
    }
    if (column < width) cells[first + column] = bits;
  }
  if (length !== width) throw fields.error('file.rowLength', { row, length, width });
}

/** Whatever the file says, no side leads into a solid cell or the frame. */
function sealSides({ cells, stride }: SquareGrid): void {
  for (let cell = stride; cell < cells.length; cell++) {
    if (cells[cell] !== SOLID) continue;
    cells[cell - 1] &= ~EAST_BITS;
    cells[cell - stride] &= ~SOUTH_BITS;
  }
}

function placeHazards(fields: Fields, grid: SquareGrid, field: 'monsters' | 'traps', hazard: Hazard): void {
  if (!fields.optional(field)) return;
  const { width, height } = grid;
  for (const [x, y] of fields.points(field)) {
    if (!grid.contains(x, y)) throw fields.error('file.hazardOutside', { field, x, y, width, height });
    const cell = grid.cellAt(x, y);
    if (grid.isSolid(cell)) throw fields.error('file.hazardOnSolid', { field, x, y });
    if (grid.hazardAt(cell) !== Hazard.None) throw fields.error('file.twoHazards', { x, y });
    grid.setHazard(cell, hazard);
  }
}
