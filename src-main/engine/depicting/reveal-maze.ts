import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze, type SquareMaze } from '#shared/maze/maze';
import { Random } from '../random/random';
import { Blocks } from './blocks';
import { camouflage } from './camouflage';
import type { CellPicture } from './cell-picture';
import { type CoveredBlocks, FigureRoute, HALF } from './figure-route';

/** Below this `FigureRoute.overlap`, the figure is hard to make out. */
const LEAST_OVERLAP = 0.8;
/** From this overlap on, ends at the border are worth more than a closer fit. */
const GOOD_OVERLAP = 0.85;
/** The search for a better route ends at this overlap, or when the routes so far have this many cells in all. */
const ENOUGH = { overlap: 0.92, cells: 8000 } as const;
/** A smaller figure cannot be recognised, and its route would be no puzzle. */
const FEWEST_CELLS = 20;
/** How often each way to lay the blocks is tried. */
const TRIES = 4;
/** A cell of the route is a mere link if the figure covers less of it than this. */
const LINK_COVER = 0.3;

/** A perfect maze whose solution fills a figure. Undefined if the figure is too fine for so few cells. */
export function makeRevealMaze(
  { width, height, shares }: CellPicture,
  seed: string,
  leastOverlap = LEAST_OVERLAP,
): SquareMaze | undefined {
  const walled = SquareGrid.walled(width, height);
  const cover = new Float32Array(walled.size);
  for (let y = 0; y < height; y++) cover.set(shares.subarray(y * width, (y + 1) * width), walled.cellAt(0, y));
  const random = new Random(seed, 'carving');
  const figures = coverings(walled, cover);
  const fromBorder = bestRoute(walled, figures, true, random);
  // The paths from the border to a small figure can cost too much of the overlap.
  const isGood = fromBorder && fromBorder.overlap >= GOOD_OVERLAP;
  const inner = isGood ? undefined : bestRoute(walled, figures, false, random);
  const route = inner && inner.overlap > (fromBorder?.overlap ?? 0) ? inner : fromBorder;
  if (!route || route.overlap < leastOverlap) return undefined;
  const { grid, cells, figure } = route;
  camouflage(grid, cells, figure.blocks, random);
  const links = cells.filter((cell) => cover[cell] < LINK_COVER).map((cell) => grid.yOf(cell) * width + grid.xOf(cell));
  const depiction = { kind: 'reveal', links } as const;
  return Maze.of(grid, { start: cells[0], exits: cells.slice(-1), recipe: { seed }, depiction });
}

/** The four ways to lay blocks over the figure. None if it is too fine for the cells. */
function coverings(walled: SquareGrid, cover: Float32Array): CoveredBlocks[] {
  const area = cover.reduce((count, share) => count + Number(share >= HALF), 0);
  // Lines that are thinner than half a cell are in no cell of `area`, so a route could fill that and still lack them.
  const exactArea = cover.reduce((sum, share) => sum + share, 0);
  if (area < Math.max(FEWEST_CELLS, LEAST_OVERLAP * exactArea)) return [];
  return [0, 1, 2, 3].flatMap((shift) => {
    const blocks = new Blocks(walled, shift & 1, shift >> 1);
    const taken = blocks.covering(cover);
    return taken ? [{ blocks, taken, cover, area }] : [];
  });
}

function bestRoute(
  walled: SquareGrid,
  figures: readonly CoveredBlocks[],
  isAtBorder: boolean,
  random: Random,
): FigureRoute | undefined {
  // A missed part, such as an eye, looks worse than as many cells along the edge, so it is counted three times.
  const scoreOf = ({ overlap, missed, figure }: FigureRoute): number => overlap - (2 * missed) / figure.area;
  let best: FigureRoute | undefined;
  let cells = 0;
  for (let round = 0; round < TRIES; round++) {
    for (const [at, figure] of figures.entries()) {
      const heading = (at + round) % 2 ? Cardinal.South : Cardinal.East;
      const route = new FigureRoute(walled.clone(), figure, { isAtBorder, heading }, random);
      if (route.overlap >= LEAST_OVERLAP && (!best || scoreOf(route) > scoreOf(best))) best = route;
      cells += route.cells.length;
      if (best && scoreOf(best) >= ENOUGH.overlap) return best;
      if (cells >= (best ? 1 : TRIES) * ENOUGH.cells) return best;
    }
  }
  return best;
}
