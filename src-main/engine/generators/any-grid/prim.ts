import { type Cell, firstDirection } from '../../../../src-shared/grid/grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CARVED, Digger, OUTSIDE, openWall } from '../../carving/digger';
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
    const { grid, recorder } = site;
    const digger = new Digger(site);
    const frontier = new Frontier(site, digger.notes, Math.ceil((digger.floor * grid.degree) / 2));
    let cell = digger.begin(Mark.Plain);
    // Released seeds draw anew for each wall of the first cell, and once more.
    frontier.addWalls(cell, 1);
    site.random.bits();
    recorder?.step(cell);
    for (let left = digger.floor - 1; left > 0; left--, digger.count()) {
      cell = frontier.carveLightest();
      frontier.addWalls(cell, WEIGHTS_PER_DRAW);
      recorder?.step(cell);
    }
  }
}

/** The walls between the maze and the rock. */
class Frontier {
  /** A wall is the cell behind it, times 8, plus the direction back. */
  private readonly walls: BucketQueue;

  constructor(
    private readonly site: Site,
    private readonly notes: Uint8Array,
    mostWalls: number,
  ) {
    this.walls = new BucketQueue(mostWalls);
  }

  addWalls(cell: Cell, weightsPerDraw: number): void {
    const { grid, random, recorder } = this.site;
    let rock = grid.neighboursWithout(this.notes, cell, CARVED | OUTSIDE);
    do {
      let weights = random.bits();
      for (let left = weightsPerDraw; rock && left > 0; rock &= rock - 1, left--, weights <<= WEIGHT_BITS) {
        const direction = firstDirection(rock);
        const next = grid.neighbour(cell, direction);
        this.walls.push((next << 3) | grid.back(cell, direction), weights >>> (32 - WEIGHT_BITS));
        recorder?.mark(next, Mark.Frontier);
      }
    } while (rock);
  }

  /** Returns the cell that it has added to the maze. */
  carveLightest(): Cell {
    const { notes, site } = this;
    let wall: number;
    do wall = this.walls.pop();
    while (notes[wall >> 3]);
    const cell = wall >> 3;
    notes[cell] = CARVED;
    openWall(site, cell, wall & 7);
    site.recorder?.mark(cell, Mark.Plain);
    return cell;
  }
}
