import { firstDirection } from '../../../../src-shared/grid/grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { Digger } from '../../carving/digger';
import { type Generator, ROCK, type Site } from '../../carving/generator';
import { BucketQueue, WEIGHT_BITS } from './bucket-queue';

const WEIGHTS_PER_DRAW = 3;

/** Prim's algorithm proper, on random wall weights. Each weight is drawn when its wall joins the frontier. */
export class Prim implements Generator {
  readonly id = 'prim';
  readonly title = 'Prim';
  readonly summary =
    'Gives every wall a random weight and grows from one cell, always through the lightest wall on its frontier.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'growth-frontier', title: 'Frontier', mark: Mark.Frontier }];
  readonly slowAbove = 12_000_000;

  carve(site: Site): undefined {
    const { grid, random, recorder } = site;
    const digger = new Digger(site);
    const { notes, floor } = digger;
    // A wall is the cell that it was seen from, times 8, plus its direction.
    const frontier = new BucketQueue(Math.ceil((floor * grid.degree) / 2));
    const root = digger.begin(Mark.Plain);

    for (let cell = root; ; digger.count()) {
      let weights = random.bits();
      for (let rock = digger.rockAround(cell), left = WEIGHTS_PER_DRAW; rock; rock &= rock - 1) {
        const direction = firstDirection(rock);
        frontier.push((cell << 3) | direction, weights >>> (32 - WEIGHT_BITS));
        recorder?.mark(grid.neighbour(cell, direction), Mark.Frontier);
        weights <<= WEIGHT_BITS;
        // Released seeds draw anew after each wall of the first cell.
        if (cell === root || (--left | +(rock >> direction === 1)) === 0) {
          weights = random.bits();
          left = WEIGHTS_PER_DRAW;
        }
      }
      recorder?.step(cell);
      if (digger.carved === floor) return;

      let wall = frontier.pop();
      while (notes[grid.neighbour(wall >> 3, wall & 7)]) wall = frontier.pop();
      cell = digger.dig(wall >> 3, wall & 7, Mark.Plain);
    }
  }
}
