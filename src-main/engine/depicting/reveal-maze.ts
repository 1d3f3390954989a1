import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze, type SquareMaze } from '#shared/maze/maze';
import { Random } from '../random/random';
import { Blocks } from './blocks';
import { camouflage } from './camouflage';
import type { CellPicture } from './cell-picture';
import { type CoveredBlocks, FigureRoute, type RouteEnds } from './figure-route';

/** The cells that a solution and its figure share, divided by the cells that either has. */
export const LEAST_OVERLAP = 0.8;
/** Ends at the borders are worth this much overlap, and ends that lie apart this much. */
const BONUS = { borders: 0.12, figure: 0.07, together: 0 } as const;
/** A route is not searched for any further once it is this good. */
const GOOD_OVERLAP = 0.9;
/** A missed part of the figure, such as an eye, looks worse than as many cells along its edge. */
const COST_OF_MISSING = 2;
const TRIES = 4;

interface Attempt {
  readonly route: FigureRoute;
  readonly blocks: Blocks;
  readonly overlap: number;
  readonly score: number;
}

/** A perfect maze whose solution fills a figure. Undefined if the figure is too fine for so few cells. */
export function makeRevealMaze({ width, height, shares }: CellPicture, seed: string): SquareMaze | undefined {
  const walled = SquareGrid.walled(width, height);
  const cover = new Float32Array(walled.size);
  for (let y = 0; y < height; y++) cover.set(shares.subarray(y * width, (y + 1) * width), walled.cellAt(0, y));
  const random = new Random(seed, 'carving');
  const best = bestAttempt(walled, cover, random);
  if (!best) return undefined;
  const { grid, cells } = best.route;
  camouflage(grid, cells, best.blocks, random);
  return Maze.of(grid, { start: cells[0], exits: cells.slice(-1), recipe: { seed }, depiction: { kind: 'reveal' } });
}

/** Tries the four ways to lay blocks over the figure, and then ends that are easier to fit but less pleasing. */
function bestAttempt(walled: SquareGrid, cover: Float32Array, random: Random): Attempt | undefined {
  const figures = [0, 1, 2, 3].flatMap((shift): CoveredBlocks[] => {
    const blocks = new Blocks(walled, shift & 1, shift >> 1);
    const taken = blocks.covering(cover);
    return taken ? [{ blocks, taken, cover }] : [];
  });
  const area = cover.reduce((count, share) => count + Number(share >= 0.5), 0);
  const attempt = (figure: CoveredBlocks, ends: RouteEnds): Attempt => {
    const route = new FigureRoute(walled.clone(), figure, ends, random);
    const shared = route.cells.reduce((count, cell) => count + Number(cover[cell] >= 0.5), 0);
    const overlap = shared / (area + route.cells.length - shared);
    const score = overlap + BONUS[ends.places] - (COST_OF_MISSING * route.missed) / area;
    return { route, blocks: figure.blocks, overlap, score };
  };
  let best: Attempt | undefined;
  for (const places of ['borders', 'figure', 'together'] as const) {
    for (let round = 0; round < TRIES; round++) {
      for (const [at, figure] of figures.entries()) {
        const next = attempt(figure, { places, heading: (at + round) % 2 ? Cardinal.East : Cardinal.South });
        if (next.overlap >= LEAST_OVERLAP && (!best || next.score > best.score)) best = next;
      }
      if (best && best.score >= GOOD_OVERLAP + BONUS.borders) return best;
    }
  }
  return best;
}
