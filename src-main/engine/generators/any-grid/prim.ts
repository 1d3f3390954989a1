import { firstDirection } from '../../../../src-shared/grid/grid';
import { cellsAroundWithout, EAST_OPEN, SOLID } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CARVED, randomFloorCell } from '../../carving/digger';
import { countFloor } from '../../carving/floor';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { PROGRESS_MASK } from '../../recording/observers';
import { BucketQueue, WEIGHT_BITS } from './bucket-queue';

/** Prim's algorithm proper, on random wall weights. Each weight is drawn when its wall joins the frontier. */
export class Prim implements Generator {
  readonly id = 'prim';
  readonly title = 'Prim';
  readonly summary =
    'Gives every wall a random weight and grows from one cell, always through the lightest wall on its frontier.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'growth-frontier', title: 'Frontier', mark: Mark.Frontier }];
  readonly slowAbove = 12_000_000;

  carve({ grid, random, recorder, progress }: Site): undefined {
    const { cells, stride, offsets } = grid;
    const floor = countFloor(grid);
    // A wall is twice the cell that owns it, plus 1 for a south side.
    const wallOffsets = Int32Array.of(1 - 2 * stride, 0, 1, -2);
    const frontier = new BucketQueue(2 * cells.length);
    let cell = randomFloorCell(grid, random);
    recorder?.begin(grid, Mark.Rock);

    for (let carved = 1; ; carved++) {
      cells[cell] |= CARVED;
      // One draw holds the weights of three walls. Only the first cell has a fourth.
      let weights = random.bits();
      for (let rock = cellsAroundWithout(cells, stride, cell, CARVED | SOLID); rock; rock &= rock - 1) {
        const direction = firstDirection(rock);
        frontier.push(2 * cell + wallOffsets[direction], weights >>> (32 - WEIGHT_BITS));
        weights = carved === 1 ? random.bits() : weights << WEIGHT_BITS;
        recorder?.mark(cell + offsets[direction], Mark.Frontier);
      }
      recorder?.mark(cell, Mark.Plain);
      recorder?.step(cell);
      if (carved === floor) return;
      if ((carved & PROGRESS_MASK) === 0) progress?.(carved / floor);

      for (;;) {
        const wall = frontier.pop();
        const owner = wall >> 1;
        const across = 1 + (wall & 1) * (stride - 1);
        if (cells[owner] & cells[owner + across] & CARVED) continue;
        // CARVED is the top bit, so this picks the side that is still rock without a branch.
        cell = owner + (cells[owner] >> 7) * across;
        cells[owner] |= EAST_OPEN << (wall & 1);
        recorder?.touch(owner);
        break;
      }
    }
  }
}
