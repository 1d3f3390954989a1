import { type Cell, directionsOf, firstDirection, type Grid, isCrossing } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { countCells } from '../analysis/cell-counts';
import { firstWalkableCell, lastWalkableCell, walkableCells } from '../carving/floor';
import type { Random } from '../random/random';
import { Wave } from '../search/wave';

export interface StartAndExit {
  readonly start: Cell;
  readonly exit: Cell;
}

/** The first and last walkable cells in reading order. In a rectangle they are opposite corners. */
export function endsInCorners(grid: Grid): StartAndExit {
  return { start: firstWalkableCell(grid), exit: lastWalkableCell(grid) };
}

/** A micromouse contest starts at the bottom left, and ends in the one to four middle cells. They may be solid. */
export function contestCells(grid: SquareGrid): { start: Cell; centre: Cell[] } {
  const middle = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  const centre = middle(grid.height).flatMap((y) => middle(grid.width).map((x) => grid.cellAt(x, y)));
  return { start: grid.cellAt(0, grid.height - 1), centre };
}

/** For a maze shaped like a word: the top one of the leftmost cells, and the bottom one of the rightmost. */
export function endsAcross(grid: Grid): StartAndExit {
  const ends = { ...endsInCorners(grid) };
  const across = (cell: Cell): number => grid.geometry.centre(cell).x;
  for (let cell = 1; cell < grid.size; cell++) {
    if (grid.isSolid(cell)) continue;
    if (across(cell) < across(ends.start)) ends.start = cell;
    if (across(cell) >= across(ends.exit)) ends.exit = cell;
  }
  return ends;
}

/** A cell on the outer edge, in the half that is farther from the start, so that the exit is never next door. */
export function randomEdgeCell(grid: Grid, start: Cell, random: Random): Cell {
  const edge = grid instanceof SquareGrid ? edgeOfSquares(grid) : edgeOfLastFloor(grid);
  const reach = edge.reduce((most, cell) => Math.max(most, grid.distance(start, cell)), 0);
  const far = edge.filter((cell) => 2 * grid.distance(start, cell) >= reach);
  return far[random.below(far.length)];
}

function edgeOfLastFloor(grid: Grid): Cell[] {
  const { geometry } = grid;
  const isOnEdge = (cell: Cell): boolean =>
    directionsOf(grid).some((way) => grid.isSolid(grid.neighbour(cell, way)) && geometry.sidesOf(cell) & (1 << way));
  const last = geometry.floors.length - 1;
  return walkableCells(grid).filter(
    (cell) => geometry.floorOf(cell) === last && !isCrossing(grid, cell) && isOnEdge(cell),
  );
}

/** The first walkable cell from each end of every row and column. Released seeds depend on their order. */
function edgeOfSquares(grid: SquareGrid): Cell[] {
  const { width, height, stride } = grid;
  const edge = new Set<Cell>();
  for (let y = 0; y < height; y++) {
    edge
      .add(walkableFrom(grid, grid.cellAt(0, y), 1, width))
      .add(walkableFrom(grid, grid.cellAt(width - 1, y), -1, width));
  }
  for (let x = 0; x < width; x++) {
    edge.add(walkableFrom(grid, grid.cellAt(x, 0), stride, height));
    edge.add(walkableFrom(grid, grid.cellAt(x, height - 1), -stride, height));
  }
  edge.delete(NO_CELL);
  return [...edge];
}

const NO_CELL = 0;

function walkableFrom(grid: SquareGrid, first: Cell, step: number, count: number): Cell {
  for (let cell = first, left = count; left > 0; cell += step, left--) if (!grid.isSolid(cell)) return cell;
  return NO_CELL;
}

/** The most cells that the search for the farthest pair may visit among loops. Released seeds depend on it. */
const CELL_VISITS = 2 ** 22;
const LEAST_USEFUL_SWEEPS = 8;

/** How many flood fills the search for the farthest pair may add to the first two. */
export function sweepsForFarthest(cells: number): number {
  const sweeps = Math.floor(CELL_VISITS / cells);
  return sweeps >= LEAST_USEFUL_SWEEPS ? sweeps : 0;
}

interface Span {
  readonly from: Cell;
  readonly to: Cell;
  readonly steps: number;
}

/** The two cells with the longest walk between them. The one that comes first in reading order is the start. */
export function farthestEnds(grid: Grid, anywhere: Cell): StartAndExit {
  // Two flood fills give the exact answer in a maze without loops.
  let span = longestFrom(grid, longestFrom(grid, anywhere).to);
  const sweeps = sweepsForFarthest(grid.area);
  if (sweeps > 0) {
    const { cells, passages } = countCells(grid);
    if (passages >= cells) span = improve(grid, span, sweeps);
  }
  // With loops the farthest cell can be in a crossing, where an end could not be marked.
  const [from, to] = [span.from, span.to].map((end) =>
    isCrossing(grid, end) ? grid.neighbour(end, firstDirection(grid.passages(end))) : end,
  );
  return { start: Math.min(from, to), exit: Math.max(from, to) };
}

function longestFrom(grid: Grid, from: Cell, visit?: (cell: Cell, steps: number) => void): Span {
  const flood = new Wave(grid);
  const { last } = flood.spread([from], { visit });
  return { from, to: last, steps: flood.stepsToSource(last) };
}

/** Each flood fill narrows the bounds on every cell's longest walk, until no cell can beat the best pair. */
function improve(grid: Grid, known: Span, sweeps: number): Span {
  const { size } = grid;
  const distances = new Int32Array(size);
  const atLeast = new Int32Array(size);
  const atMost = new Int32Array(size).fill(size);
  let best = known;
  for (let sweep = 0, from = known.to; sweep < sweeps; sweep++) {
    const span = longestFrom(grid, from, (cell, steps) => {
      distances[cell] = steps;
    });
    if (span.steps > best.steps) best = span;
    let outermost = 0;
    let innermost = 0;
    for (let cell = 0; cell < size; cell++) {
      if (grid.isSolid(cell)) continue;
      atLeast[cell] = Math.max(atLeast[cell], distances[cell], span.steps - distances[cell]);
      atMost[cell] = Math.min(atMost[cell], span.steps + distances[cell]);
      if (atMost[cell] > best.steps && (!outermost || atMost[cell] > atMost[outermost])) outermost = cell;
      if (atLeast[cell] < atMost[cell] && (!innermost || atLeast[cell] < atLeast[innermost])) innermost = cell;
    }
    if (!outermost) break;
    // Alternate between a central cell, which rules out many others, and an outer cell, which may be the best.
    from = sweep % 2 === 0 ? innermost : outermost;
  }
  return best;
}
