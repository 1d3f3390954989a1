import type { Cell, Direction } from '../../src-shared/grid/grid';
import type { Route } from '../../src-shared/grid/route';
import { Cardinal } from '../../src-shared/grid/square/cardinals';
import type { Point, SquareGrid } from '../../src-shared/grid/square/square-grid';
import type { Maze } from '../../src-shared/maze/maze';

/** From one corner of a cell to another. The top-left corner of the maze is 0,0. */
export type Run = readonly [x: number, y: number, toX: number, toY: number];

/** The cells around a shape stay blank. Other solid cells, as of a tile map, would look like rooms if they did. */
export function isShape({ data }: Maze): boolean {
  return data.recipe?.mask !== undefined;
}

/** The walls, joined into the longest straight lines. `isWall` is asked only about cells within the maze. */
export function* wallRuns(grid: SquareGrid, isWall: (cell: Cell, side: Direction) => boolean): Iterable<Run> {
  const { width, height } = grid;
  for (let y = 0; y <= height; y++) {
    const [row, side] = y < height ? [y, Cardinal.North] : [y - 1, Cardinal.South];
    for (const [from, to] of stretches(width, (x) => isWall(grid.cellAt(x, row), side))) yield [from, y, to, y];
  }
  for (let x = 0; x <= width; x++) {
    const [column, side] = x < width ? [x, Cardinal.West] : [x - 1, Cardinal.East];
    for (const [from, to] of stretches(height, (y) => isWall(grid.cellAt(column, y), side))) yield [x, from, x, to];
  }
}

/** The solid cells, as rectangles one cell high. */
export function* solidRuns(grid: SquareGrid): Iterable<Run> {
  for (let y = 0; y < grid.height; y++) {
    for (const [from, to] of stretches(grid.width, (x) => grid.isSolid(grid.cellAt(x, y)))) yield [from, y, to, y + 1];
  }
}

/** The cells in which a route begins, turns and ends. */
export function* turningPoints(grid: SquareGrid, route: Route): Iterable<Point> {
  let cell = route.from;
  for (let step = 0; step < route.steps; step++) {
    if (step === 0 || route.moves[step] !== route.moves[step - 1]) yield grid.pointOf(cell);
    cell = grid.neighbour(cell, route.directionAt(step));
  }
  yield grid.pointOf(cell);
}

function* stretches(length: number, holds: (at: number) => boolean): Iterable<readonly [from: number, to: number]> {
  for (let at = 0; at < length; at++) {
    const from = at;
    while (at < length && holds(at)) at++;
    if (at > from) yield [from, at];
  }
}
