import { CARDINALS } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { shadeOf } from '#shared/maze/depiction';
import { Maze, type SquareMaze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { blurred } from '#shared/util/blur';
import { WordList } from '#shared/util/lists';
import { clamp } from '#shared/util/numbers';
import { Random } from '../random/random';
import type { CellPicture } from './cell-picture';

/** This share of the cells becomes pure white, and as many pure black, so that a few specks do not set the contrast. */
const CLIPPED = 0.01;
/** A picture whose tones differ by less than this is blank. */
const LEAST_CONTRAST = 0.04;
/** That many passes of blurring reach about three cells. */
const SHARPENING = { passes: 16, gain: 0.5 } as const;
/** A change of darkness from one cell to the next that is much less than this is not an edge. */
const FAINT_EDGE = 0.025;
/** At a clear edge, a step along it is this many times as likely as a step across it. */
const PREFERENCE = 16;

/** A perfect maze from corner to corner, which carries the picture's tones and whose passages follow its edges. */
export function makeShadedMaze({ width, height, shares }: CellPicture, seed: string): SquareMaze {
  const darkness = sharpened(stretched(shares), width);
  const grid = SquareGrid.walled(width, height);
  carveAlong(grid, flowOf(darkness, width), new Random(seed, 'carving'));
  const ends = { start: grid.topLeft, exits: [grid.bottomRight] };
  return Maze.of(grid, { ...ends, recipe: { seed }, depiction: shadeOf(darkness) });
}

/** Walls have far less contrast than a photograph, so the picture gets all that there is. */
function stretched(darkness: Float32Array): Float32Array {
  const sorted = darkness.toSorted();
  const span = (clipped: number): [number, number] => [sorted[clipped], sorted[sorted.length - 1 - clipped]];
  const [whole, inner] = [span(0), span(Math.floor(CLIPPED * sorted.length))];
  // In a sparse drawing, the few dark cells are the picture.
  const [light, dark] = inner[1] - inner[0] > (whole[1] - whole[0]) / 2 ? inner : whole;
  if (dark - light < LEAST_CONTRAST) throw new UserError('depiction.blank');
  return darkness.map((share) => clamp((share - light) / (dark - light), 0, 1));
}

/** Sets each cell off from its surroundings. Otherwise small things, such as eyes, drown among the walls. */
function sharpened(darkness: Float32Array, width: number): Float32Array {
  let around = darkness;
  for (let pass = 0; pass < SHARPENING.passes; pass++) around = blurred(around, width);
  return darkness.map((share, at) => clamp(share + SHARPENING.gain * (share - around[at]), 0, 1));
}

/** For each cell, which way the edges near it run: from -1 for up and down to 1 for sideways. */
function flowOf(darkness: Float32Array, width: number): Float32Array {
  const squaredSlopes = (step: number, isInside: (at: number) => boolean): Float32Array =>
    blurred(
      darkness.map((_, at) => (isInside(at) ? ((darkness[at + step] - darkness[at - step]) / 2) ** 2 : 0)),
      width,
    );
  const across = squaredSlopes(1, (at) => at % width > 0 && at % width < width - 1);
  const down = squaredSlopes(width, (at) => at >= width && at + width < darkness.length);
  return down.map((slope, at) => (slope - across[at]) / (slope + across[at] + FAINT_EDGE * FAINT_EDGE));
}

/** A backtracker that prefers to step with the flow. A wall along an edge draws it sharply, and one across blurs it. */
function carveAlong(grid: SquareGrid, flow: Float32Array, random: Random): void {
  const isCarved = grid.cells.slice();
  const stack = new WordList();
  stack.push(grid.randomCell(random));
  isCarved[stack.items[0]] = 1;
  while (stack.length > 0) {
    const cell = stack.items[stack.length - 1];
    const sideways = flow[grid.yOf(cell) * grid.width + grid.xOf(cell)];
    let [chosen, total] = [-1, 0];
    for (const way of CARDINALS) {
      if (isCarved[grid.neighbour(cell, way)]) continue;
      const agreement = Math.max(0, way & 1 ? sideways : -sideways);
      const weight = Math.round(16 * (1 + (PREFERENCE - 1) * agreement * agreement));
      total += weight;
      if (random.below(total) < weight) chosen = way;
    }
    if (chosen < 0) stack.pop();
    else {
      grid.open(cell, chosen);
      isCarved[grid.neighbour(cell, chosen)] = 1;
      stack.push(grid.neighbour(cell, chosen));
    }
  }
}
