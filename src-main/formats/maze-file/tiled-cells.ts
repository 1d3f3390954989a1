import { type Build, GRID_KINDS } from '#shared/grid/build';
import { type Cell, pointValues, Side } from '#shared/grid/grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { UserError } from '#shared/text/user-error';
import { printable } from '../printable';
import type { Fields } from './fields';

/*
 * Reads and writes `grid` and `cells` for every maze except one floor of plain squares. A cell is one base-27 digit:
 * the `Side` values of its own sides, weighted 1, 3 and 9. For squares this equals the digit of format version 1.
 */

const SOLID = '#';
const BASE = 27;
const BRIDGE_FIELDS = ['bridgesDown', 'bridgesAcross'] as const;

/** The members of `grid`, with cells in place of points. */
export function gridFields({ build }: TiledGrid): [string, string | number | readonly Cell[] | undefined][] {
  const { kind, floors, stairs, bridges } = build;
  return [
    ['kind', kind],
    ['floors', floors],
    ['stairs', stairs],
    ...BRIDGE_FIELDS.map((name, way): [string, readonly Cell[] | undefined] => [name, bridges?.[way]]),
  ];
}

/** Yields the rows of the first floor, then those of the next. */
export function* tiledRows(grid: TiledGrid): Iterable<string> {
  const { tiling } = grid;
  const characterOf = (cell: Cell): string => {
    const sideOf = (way: number): number =>
      grid.fixtureAt(cell) === 'bridge' ? Side.Passage : Math.min(Side.Strong, grid.side(cell, way));
    return grid.isSolid(cell)
      ? SOLID
      : tiling.ownSides
          .reduceRight((sum, way) => 3 * sum + (owns(grid, cell, way) ? sideOf(way) : Side.Strong), 0)
          .toString(BASE);
  };
  for (let floor = 0; floor < grid.geometry.floors.length; floor++) {
    for (let y = 0; y < tiling.rows; y++)
      yield Array.from({ length: tiling.lengthOf(y) }, (_, x) => characterOf(grid.cellOf([x, y, floor]) as Cell)).join(
        '',
      );
  }
}

/** Undefined if the file holds one floor of plain squares. */
export function readTiledGrid(fields: Fields, width: number, height: number): TiledGrid | undefined {
  const build = fields.optional('grid') === undefined ? undefined : readBuild(fields.within('grid'), width, height);
  if (!build) return undefined;
  const grid = TiledGrid.walled(width, height, build);
  const { tiling } = grid;
  const rows = Array.from(fields.required('cells', 'list'), (value, row) => fields.check(value, 'row', { row }));
  const wanted = tiling.rows * grid.geometry.floors.length;
  if (rows.length !== wanted) throw fields.error('file.gridRows', { found: rows.length, wanted });
  const characters = rows.flatMap((text, row) => {
    const [found, wanted] = [[...text], tiling.lengthOf(row % tiling.rows)];
    if (found.length !== wanted) throw fields.error('file.gridRowLength', { row, found: found.length, wanted });
    const last = (3 ** tiling.ownSides.length - 1).toString(BASE);
    const column = found.findIndex(
      (character) => character !== SOLID && !(Number.parseInt(character, BASE) <= Number.parseInt(last, BASE)),
    );
    if (column >= 0) throw fields.error('file.gridCell', { row, column, found: `'${printable(found[column])}'`, last });
    return found;
  });
  for (const [at, character] of characters.entries()) {
    if (character !== SOLID) continue;
    if (grid.fixedWays(at + 1)) throw fields.error('file.solidFixture', pointValues(grid.pointOf(at + 1)));
    grid.makeSolid(at + 1);
  }
  for (const [at, character] of characters.entries()) {
    const digit = Number.parseInt(character, BASE);
    for (const [place, way] of tiling.ownSides.entries())
      if (owns(grid, at + 1, way)) grid.setSide(at + 1, way, (Math.floor(digit / 3 ** place) % 3) as Side);
  }
  return grid;
}

function owns(grid: TiledGrid, cell: Cell, way: number): boolean {
  const [x, y] = grid.pointOf(cell);
  return grid.tiling.owns(x, y, way);
}

function readBuild(fields: Fields, width: number, height: number): Build | undefined {
  const named = String(fields.optional('kind')).toLowerCase();
  const kind = GRID_KINDS.find((known) => known === named);
  if (!kind) throw fields.error('file.otherGrid', { known: GRID_KINDS.join(', ') });
  const floors = fields.given('floors', 'count') ?? 1;
  fields.hasFloors = floors > 1;
  const bare: Build = { kind, ...(floors > 1 && { floors }) };
  const isBare = ['stairs', ...BRIDGE_FIELDS].every((field) => fields.optional(field) === undefined);
  if (isBare) return kind === 'square' && floors === 1 ? undefined : bare;
  const plain = TiledGrid.walled(width, height, bare);
  const cellsOf = (field: string, code: 'grid.badStairs' | 'grid.badCrossing'): Cell[] =>
    Array.from(fields.optional(field) === undefined ? [] : fields.points(field), (point) => {
      const cell = plain.cellOf(point);
      if (cell === undefined) throw new UserError(code, { place: point.join() });
      return cell;
    }).sort((a, b) => a - b);
  const stairs = cellsOf('stairs', 'grid.badStairs');
  const [down, across] = BRIDGE_FIELDS.map((field) => cellsOf(field, 'grid.badCrossing'));
  const build: Build = {
    ...bare,
    ...(stairs.length > 0 && { stairs }),
    ...(down.length + across.length > 0 && { bridges: [down, across] }),
  };
  return kind === 'square' && Object.keys(build).length === 1 ? undefined : build;
}
