import { wholeOf } from '../grid/area';
import { type Build, type GridKind, radiusOfSide } from '../grid/build';
import type { Spot } from '../grid/geometry';
import { type Cell, directionsOf, type Grid, Hazard, isCrossing, type Point, Side, sideId } from '../grid/grid';
import { SquareGrid } from '../grid/square/square-grid';
import { TiledGrid } from '../grid/tiled/tiled-grid';
import { MIN_SIDE } from '../maze/limits';
import { checkSize, type MazeGrid } from '../maze/maze';
import { Pieces } from '../pieces/pieces';
import { UserError } from '../text/user-error';
import { Builder } from './builder';
import { Draft } from './draft';
import { GridEdit } from './edits';
import type { History } from './history';
import { Lettering } from './lettering';
import { followsPassages, walkable, wayThrough } from './paths';

/** The longest side of a maze that can be edited. Other grids have their own, lower limit on cells. */
export const MAX_EDITED_SIDE = 1000;

export interface SheetSize {
  readonly width: number;
  readonly height: number;
  readonly floors: number;
}

/** Stairs and crossings as points, because a change of size renumbers the cells. */
interface Fixtures {
  readonly stairs: readonly Point[];
  readonly bridges: readonly (readonly Point[])[];
}

export function checkEditable({ width, height }: { width: number; height: number }): void {
  if (Math.max(width, height) > MAX_EDITED_SIDE)
    throw new UserError('editor.tooLarge', { width, height, limit: MAX_EDITED_SIDE });
}

/** One open room on each floor. The stairs lie at opposite ends in turn, so that the way crosses every floor. */
export function blankDraft(kind: GridKind, size: SheetSize): Draft {
  checkSize(size.width, size.height, Number.POSITIVE_INFINITY, MIN_SIDE);
  const bare = walledGrid(kind, size);
  const last = bare instanceof SquareGrid ? bare.bottomRight : bare.size - 1;
  const [x, y] = bare.pointOf(last);
  const endOf = (floor: number): Point => (floor % 2 === 0 ? [x, y, floor] : [0, 0, floor]);
  const stairs = Array.from({ length: size.floors - 1 }, (_, floor) => endOf(floor));
  const grid = walledGrid(kind, size, { stairs, bridges: [[], []] }).emptied();
  return new Draft(grid, {
    start: grid.cellOf([0, 0]) as Cell,
    exits: [grid.cellOf(endOf(size.floors - 1)) as Cell],
    pieces: Pieces.NONE,
    name: '',
    way: [],
    isOutlined: false,
  });
}

/** The changes that replace the draft's grid. They keep whatever still fits, and throw if they are not possible. */
export class Sheet {
  constructor(private readonly history: History) {}

  get size(): SheetSize {
    const { width, height, geometry } = this.history.draft.grid;
    return { width, height, floors: geometry.floors.length };
  }

  /** Grows or shrinks at the right and the bottom, or at the rim of a round maze. */
  resize(size: SheetSize): void {
    this.rebuild(size, this.fixtures);
  }

  /** On every floor, cells outside become solid and cells inside walkable. Spots count from a floor's corner. */
  outline(isInside: (spot: Spot) => boolean): void {
    this.rebuild(this.size, this.fixtures, isInside);
    this.history.setContents({ isOutlined: true });
  }

  /** Removes the stairs in a cell, or builds them. New stairs lead up, except on the top floor. */
  toggleStairs(cell: Cell): void {
    const { grid } = this.history.draft;
    const [x, y, floor = 0] = grid.pointOf(cell);
    const isHead = grid.fixtureAt(cell) === 'stairsDown' || (!grid.fixtureAt(cell) && floor === this.size.floors - 1);
    const foot: Point = [x, y, isHead ? floor - 1 : floor];
    const { stairs, bridges } = this.fixtures;
    const others = stairs.filter((point) => point.join() !== foot.join());
    this.rebuildWith(
      { stairs: others.length < stairs.length ? others : [...stairs, foot], bridges },
      cell,
      'grid.badStairs',
    );
  }

  /** Cycles a cell through no crossing, a bridge from north to south, and a bridge from west to east. */
  turnCrossing(cell: Cell): void {
    const point = this.history.draft.grid.pointOf(cell);
    const { stairs, bridges } = this.fixtures;
    const next = bridges.findIndex((points) => points.some((other) => other.join() === point.join())) + 1;
    const turned = bridges.map((points, way) => [
      ...points.filter((other) => other.join() !== point.join()),
      ...(way === next ? [point] : []),
    ]);
    this.rebuildWith({ stairs, bridges: turned }, cell, 'grid.badCrossing');
  }

  /** Draws the solution as letters, on squares. The sheet takes the size `least`, or more to hold them. */
  spell(text: string, least: Pick<SheetSize, 'width' | 'height'> = this.size): void {
    const { history, size } = this;
    const lettering = new Lettering(text);
    history.expectToLose(['solution']);
    const [width, height] = [Math.max(least.width, lettering.width), Math.max(least.height, lettering.height)];
    if (width !== size.width || height !== size.height) this.resize({ ...size, width, height });
    const way = lettering.lineOn({ width, height }).map((point) => history.draft.grid.cellOf(point) as Cell);
    const builder = new Builder(history);
    // An outline may cut off the line's ends, but nothing between them.
    const [first, last] = [
      way.findIndex((cell) => builder.hasRoom(cell)),
      way.findLastIndex((cell) => builder.hasRoom(cell)),
    ];
    const kept = way.slice(first, last + 1);
    if (first < 0 || !kept.every((cell) => builder.hasRoom(cell))) throw new UserError('editor.noRoomForText');
    history.setContents({ way: kept });
  }

  /** Takes a grid with the same cells and new walls. With `movesEnds`, the start and the exit go to the ends of the drawn solution. */
  takeCarving(grid: MazeGrid, movesEnds: boolean): void {
    const { history } = this;
    const drawn = history.draft.contents.way;
    const way = drawn.filter((cell) => !isCrossing(grid, cell));
    const [start, exit] = [way[0], way[way.length - 1]];
    if (movesEnds && !followsPassages(grid, drawn)) throw new UserError('editor.shortCut');
    history.make(new GridEdit(grid));
    if (movesEnds && way.length > 1) {
      for (const end of [start, exit]) grid.setHazard(end, Hazard.None);
      history.setContents({ start, exits: [exit], pieces: history.draft.contents.pieces.without([start, exit]) });
    }
    new Builder(history).trimPaths();
  }

  private get kind(): GridKind {
    return this.history.draft.grid.build?.kind ?? 'square';
  }

  private get fixtures(): Fixtures {
    const { grid } = this.history.draft;
    const pointsOf = (cells: readonly Cell[] = []): Point[] => cells.map((cell) => grid.pointOf(cell));
    return { stairs: pointsOf(grid.build?.stairs), bridges: [0, 1].map((way) => pointsOf(grid.build?.bridges?.[way])) };
  }

  private rebuildWith(fixtures: Fixtures, cell: Cell, code: 'grid.badStairs' | 'grid.badCrossing'): void {
    const { grid } = this.history.draft;
    const trial = walledGrid(this.kind, this.size, fixtures);
    for (let at = 1; at < trial.size; at++) {
      const isNeeded = trial.fixedWays(at) !== 0;
      if (isNeeded && grid.isSolid(grid.cellOf(trial.pointOf(at)) as Cell))
        throw new UserError(code, { place: grid.pointOf(cell).join() });
    }
    this.rebuild(this.size, fixtures);
  }

  private rebuild(size: SheetSize, fixtures: Fixtures, isInside?: (spot: Spot) => boolean): void {
    const { history, kind } = this;
    const { grid: old } = history.draft;
    // A round maze's rows count from the rim.
    const shift = kind === 'polar' ? radiusOfSide(size.width) - radiusOfSide(old.width) : 0;
    const bare = walledGrid(kind, size);
    const isFloorAt = ([x, y, floor]: Point): boolean => {
      const cell = bare.cellOf([x, y, floor]);
      if (cell === undefined) return false;
      if (isInside) return isInside(bare.geometry.centre(bare.cellOf([x, y]) as Cell));
      const source = old.cellOf([x, y - shift, floor]);
      return source === undefined || !old.isSolid(source);
    };
    const moved = ([x, y, floor]: Point): Point => [x, y + shift, floor];
    const grid = walledGrid(kind, size, {
      stairs: fixtures.stairs
        .map(moved)
        .filter(([x, y, floor = 0]) => isFloorAt([x, y, floor]) && isFloorAt([x, y, floor + 1])),
      bridges: fixtures.bridges.map((points) =>
        points.filter(([x, y, floor]) =>
          [
            [0, 0],
            [0, 1],
            [1, 0],
            [0, -1],
            [-1, 0],
          ].every(([right, down]) => isFloorAt([x + right, y + down, floor])),
        ),
      ),
    });
    const cells = [...grid.geometry.cellsIn(wholeOf(grid.geometry))];
    for (const cell of cells) if (!isFloorAt(grid.pointOf(cell))) grid.makeSolid(cell);
    const floor = cells.filter((cell) => !grid.isSolid(cell) && !isCrossing(grid, cell));
    if (floor.length < 2) throw new UserError('editor.noRoom');
    copyCells(old, grid, floor, shift);
    this.carryOver(grid, floor, (cell) => moved(old.pointOf(cell)));
  }

  /** Moves the draft to a new grid. A start or exit whose cell is gone moves to the nearest one. */
  private carryOver(grid: MazeGrid, floor: readonly Cell[], newPointOf: (cell: Cell) => Point): void {
    const { history } = this;
    const { grid: old, contents } = history.draft;
    const newCellOf = (cell: Cell): Cell | undefined => grid.cellOf(newPointOf(cell));
    const kept = (cells: readonly Cell[]): Cell[] =>
      cells
        .map(newCellOf)
        .filter((cell): cell is Cell => cell !== undefined && !grid.isSolid(cell) && !isCrossing(grid, cell));
    const nearest = (lost: Cell, taken: readonly Cell[]): Cell => {
      const [x, y, level = 0] = old.pointOf(lost);
      const gaps = floor.map((cell) => {
        const [otherX, otherY, other = 0] = grid.pointOf(cell);
        return taken.includes(cell)
          ? Number.POSITIVE_INFINITY
          : Math.hypot(x - otherX, y - otherY, 100 * (level - other));
      });
      return floor[gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)))];
    };
    const exits = kept(contents.exits);
    const [start = nearest(contents.start, exits.slice(0, 1))] = kept([contents.start]);
    const ends = [start, ...exits.filter((exit) => exit !== start)];
    if (ends.length === 1) ends.push(nearest(contents.exits[0], ends));
    for (const end of ends) grid.setHazard(end, Hazard.None);
    const pieces = contents.pieces
      .map((piece) =>
        typeof piece === 'number'
          ? kept([piece]).at(0)
          : walkable(
              grid,
              piece.map((cell) => newCellOf(cell) ?? 0),
            ),
      )
      .without(ends);
    const way = wayThrough(grid, contents.way.map(newPointOf));
    history.make(new GridEdit(grid));
    history.setContents({ start, exits: ends.slice(1), way });
    new Builder(history).setPieces(pieces);
  }
}

/** New cells are open floor. The old border becomes a wall, unless the draft has no walls at all. */
function copyCells(old: Grid, grid: Grid, floor: readonly Cell[], shift: number): void {
  const borders: number[] = [];
  let hasWalls = false;
  for (const cell of floor) {
    const [x, y, level] = grid.pointOf(cell);
    const source = old.cellOf([x, y - shift, level]) ?? 0;
    grid.setHazard(cell, old.hazardAt(source));
    for (const way of directionsOf(grid)) {
      const isOld = !old.isSolid(source) && !isCrossing(old, source) && way < old.degree;
      const side = isOld ? old.side(source, way) : Side.Passage;
      hasWalls ||= side === Side.Weak || side === Side.Strong;
      if (side === Side.Sealed) borders.push(sideId(cell, way));
      else grid.setSide(cell, way, side);
    }
  }
  for (const id of borders) grid.setSide(id >> 3, id & 7, hasWalls ? Side.Strong : Side.Passage);
}

/** One floor of squares without crossings is always a `SquareGrid`. */
function walledGrid(kind: GridKind, { width, height, floors }: SheetSize, fixtures?: Fixtures): MazeGrid {
  checkEditable({ width, height });
  checkSize(width, height, MAX_EDITED_SIDE);
  const hasBridges = fixtures?.bridges.some(({ length }) => length > 0);
  if (kind === 'square' && floors === 1 && !hasBridges) return SquareGrid.walled(width, height);
  const bare: Build = { kind, ...(floors > 1 && { floors }) };
  const plain = TiledGrid.walled(width, height, bare);
  if (!fixtures) return plain;
  const cellsOf = (points: readonly Point[]): Cell[] =>
    points.map((point) => plain.cellOf(point) as Cell).sort((a, b) => a - b);
  const [down, across] = fixtures.bridges.map(cellsOf);
  const stairs = cellsOf(fixtures.stairs);
  return TiledGrid.walled(width, height, {
    ...bare,
    ...(stairs.length > 0 && { stairs }),
    ...(hasBridges && { bridges: [down, across] }),
  });
}
