import { type Cell, type Direction, type Grid, Side } from '#shared/grid/grid';
import type { MazeGrid } from '#shared/maze/maze';
import { checkRecipe } from '../making/check-recipe';
import { carveLayout } from '../making/layout';
import { layFloor } from '../making/mask';
import { rankedSides, SpanningTree } from '../making/spanning-tree';
import { Random } from '../random/random';

export interface Recarving {
  readonly generator: string;
  readonly seed: string;
  /** A path of neighbouring cells. Its passages are opened first, so it becomes the only route between its ends. */
  readonly way: ArrayLike<Cell>;
  /** The paths of pieces are opened next, except where that would make a loop. */
  readonly paths?: readonly (readonly Cell[])[];
  /** The cells to carve again. Defaults to all. */
  readonly area?: ArrayLike<Cell>;
}

/** Sides are opened in this order, unless they would make a loop. A doorway is an existing passage out of the area. */
const Rank = { Kept: 0, Way: 1, Path: 2, Pattern: 3, Inside: 4, Doorway: 5, Border: 6, Untouched: 7 } as const;

/**
 * Carves an area again, in place. The generator carves a separate blank grid, and the area copies as many of its
 * passages as it can without making a loop. That way every generator works on an area of any shape.
 */
export function recarve(grid: MazeGrid, { generator, seed, way, paths = [], area }: Recarving): void {
  const isIn = new Uint8Array(grid.size).fill(area ? 0 : 1);
  const placeOnWay = new Int32Array(grid.size).fill(-2);
  for (let at = 0; at < (area?.length ?? 0); at++) isIn[area?.[at] ?? 0] = 1;
  for (let at = 0; at < way.length; at++) placeOnWay[way[at]] = at + 1;
  const sideKey = (a: Cell, b: Cell): number => Math.min(a, b) * grid.size + Math.max(a, b);
  const onPaths = new Set(paths.flatMap((path) => path.slice(1).map((cell, at) => sideKey(path[at], cell))));
  const isInPattern = patternFor(grid, isIn, generator, seed);
  const ranks = rankedSides(grid, (cell, direction) => {
    const next = grid.neighbour(cell, direction);
    const [inside, isOpen] = [isIn[cell] + isIn[next], grid.side(cell, direction) === Side.Passage];
    if (grid.fixedWays(cell) & (1 << direction) || (inside === 0 && isOpen)) return Rank.Kept;
    if (inside === 0) return Rank.Untouched;
    if (Math.abs(placeOnWay[cell] - placeOnWay[next]) === 1) return Rank.Way;
    if (onPaths.has(sideKey(cell, next))) return Rank.Path;
    if (inside === 1) return isOpen ? Rank.Doorway : Rank.Border;
    return isInPattern(cell, direction) ? Rank.Pattern : Rank.Inside;
  });
  const random = new Random(seed, 'structure');
  const tree = new SpanningTree(grid);
  tree.keep(ranks[Rank.Kept]);
  for (const sides of ranks.slice(Rank.Way, Rank.Untouched)) tree.offer(random.shuffled(sides));
}

type SideTest = (cell: Cell, way: Direction) => boolean;

/** On square grids the pattern has the size of the area, so that a generator's large features fit into it. */
function patternFor(grid: Grid, isIn: Uint8Array, generator: string, seed: string): SideTest {
  const kind = grid.build?.kind ?? 'square';
  let [left, top, right, bottom] =
    kind === 'square' ? [grid.width, grid.height, 0, 0] : [0, 0, grid.width - 1, grid.height - 1];
  for (let cell = 1; kind === 'square' && cell < grid.size; cell++) {
    if (!isIn[cell] || grid.isSolid(cell)) continue;
    const [x, y] = grid.pointOf(cell);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const size = { grid: kind, width: Math.max(2, right - left + 1), height: Math.max(2, bottom - top + 1) };
  const patterns = grid.geometry.floors.map((_, floor) => {
    const recipe = checkRecipe({ ...size, generator, seed: `${floor}:${seed}` });
    return carveLayout(layFloor(recipe), recipe, {}).grid;
  });
  return (cell, way) => {
    const [x, y, floor = 0] = grid.pointOf(cell);
    return patterns[floor].side(patterns[floor].cellOf([x - left, y - top]) ?? 0, way) === Side.Passage;
  };
}
