import { CARVED, Digger, OUTSIDE } from '#main/engine/carving/digger';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import { countDirections, firstDirection } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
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
    const { grid, random, recorder, progress } = site;
    const digger = new Digger(site);
    const { notes, floor } = digger;
    // A wall is the cell behind it, times 8, plus the direction back.
    const frontier = new BucketQueue(Math.ceil((floor * grid.degree) / 2));

    for (let cell = digger.begin(Mark.Plain), carved = 1; ; carved++) {
      let weights = random.bits();
      let rock = grid.neighboursWithout(notes, cell, CARVED | OUTSIDE);
      // Released seeds draw anew after each wall of the first cell.
      const drawsEach = carved === 1 || (grid.degree > 4 && countDirections(rock) > WEIGHTS_PER_DRAW);
      for (; rock; rock &= rock - 1) {
        const direction = firstDirection(rock);
        const next = grid.neighbour(cell, direction);
        frontier.push((next << 3) | grid.back(cell, direction), weights >>> (32 - WEIGHT_BITS));
        weights = drawsEach ? random.bits() : weights << WEIGHT_BITS;
        recorder?.mark(next, Mark.Frontier);
      }
      recorder?.step(cell);
      if (carved === floor) return;
      if ((carved & PROGRESS_MASK) === 0) progress?.(carved / floor);

      let wall: number;
      do wall = frontier.pop();
      while (notes[wall >> 3]);
      cell = wall >> 3;
      notes[cell] = CARVED;
      grid.open(cell, wall & 7);
      recorder?.side(cell, wall & 7);
      recorder?.mark(cell, Mark.Plain);
    }
  }
}
