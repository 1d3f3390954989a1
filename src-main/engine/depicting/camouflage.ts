import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { DisjointSets } from '../carving/disjoint-sets';
import type { Random } from '../random/random';
import type { Blocks } from './blocks';
import { Strands } from './strands';

/** In cells. A straight wall along the route gets an opening when it is about this long, or it would show the outline. */
const LONGEST_WALL = 9;
/** One in this many walls is opened at random. That makes forks far from the route too, and cuts the long loops up. */
const FORK_ODDS = 160;
/** The background is then rewoven about as often as the route was. */
const ROUNDS = 5;
/** About this share of the background's cells stop being bends, because they become forks or dead ends. */
const BENDS_LOST = 0.02;

/** A cell's east or south side, as four times the cell plus the direction. */
type Wall = number;

/**
 * Makes a perfect maze round a route that has been laid. The other cells are filled just as the route fills its figure,
 * with long winding passages and few dead ends, so that the figure does not show.
 */
export function camouflage(grid: SquareGrid, route: readonly Cell[], blocks: Blocks, random: Random): void {
  const isOnRoute = new Uint8Array(grid.size);
  for (const cell of route) isOnRoute[cell] = 1;
  fillWithLoops(grid, route, isOnRoute, blocks, random);
  const [inLoops, closed]: Wall[][] = [[], []];
  for (let cell = grid.topLeft; cell <= grid.bottomRight; cell++) {
    for (const way of [Cardinal.East, Cardinal.South]) {
      const side = grid.side(cell, way);
      if (side === Side.Sealed || (isOnRoute[cell] && isOnRoute[grid.neighbour(cell, way)])) continue;
      (side === Side.Passage ? inLoops : closed).push(4 * cell + way);
    }
  }
  const openings = [...breaksInOutline(grid, isOnRoute, random), ...closed.filter(() => random.below(FORK_ODDS) === 0)];
  // Kruskal's algorithm, with the route already joined. Each loop loses the passages that would close a cycle.
  const joined = new DisjointSets(grid.size);
  for (const cell of route) joined.unite(route[0], cell);
  for (const wall of inLoops) grid.setSide(wall >> 2, wall & 3, Side.Strong);
  for (const wall of [openings, inLoops, closed].flatMap((walls) => random.shuffled(walls))) {
    const [cell, way] = [wall >> 2, wall & 3];
    if (joined.unite(cell, grid.neighbour(cell, way))) grid.open(cell, way);
  }
}

function fillWithLoops(
  grid: SquareGrid,
  route: readonly Cell[],
  isOnRoute: Uint8Array,
  blocks: Blocks,
  random: Random,
): void {
  const strands = new Strands(grid);
  const free = blocks.all.filter((block) => CARDINALS.every((corner) => !isOnRoute[blocks.corner(block, corner)]));
  strands.layLoops(blocks, free);
  strands.joinLoops(blocks, free, new DisjointSets(blocks.grid.size), random);
  const laid = (): Cell[] => strands.laidCells().filter((cell) => !isOnRoute[cell]);
  const bendShareOf = (cells: readonly Cell[]): number => strands.bendsIn(cells) / cells.length;
  const wantedBends = bendShareOf(route) + BENDS_LOST;
  // Cells that no loop passes through become dead ends. Moving corners scatters them, and lets loops grow through pairs.
  for (let round = 0; round < ROUNDS; round++) {
    strands.grow(laid(), () => true);
    const cells = laid();
    strands.reweave(cells, 2, random, bendShareOf(cells) < wantedBends);
    if (round < ROUNDS - 1) strands.moveCorners(laid(), () => random.chance(50));
  }
}

/** Sides between the route and the rest that, once opened, leave no long straight wall there. */
function breaksInOutline(grid: SquareGrid, isOnRoute: Uint8Array, random: Random): Wall[] {
  const breaks: Wall[] = [];
  const follow = (first: Cell, along: Direction, way: Direction): void => {
    let length = 0;
    for (let cell = first; !grid.isSolid(cell); cell = grid.neighbour(cell, along)) {
      length = grid.side(cell, way) === Side.Strong ? length + 1 : 0;
      const isOutline = isOnRoute[cell] !== isOnRoute[grid.neighbour(cell, way)];
      if (!isOutline || length + random.below(LONGEST_WALL / 2) < LONGEST_WALL) continue;
      breaks.push(4 * cell + way);
      length = 0;
    }
  };
  for (let x = 0; x < grid.width; x++) follow(grid.cellAt(x, 0), Cardinal.South, Cardinal.East);
  for (let y = 0; y < grid.height; y++) follow(grid.cellAt(0, y), Cardinal.East, Cardinal.South);
  return breaks;
}
