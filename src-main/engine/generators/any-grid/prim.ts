import { CARVED, CellCarver, OUTSIDE } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { PROGRESS_MASK, type Structure, type Tracer } from '#main/engine/recording/observers';
import { type Cell, countDirections, firstDirection, type Grid } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf, type Line } from '#shared/recording/trace';
import { BucketQueue, WEIGHT_BITS } from './bucket-queue';

const WEIGHTS_PER_DRAW = 3;

/** Prim's algorithm proper, on random wall weights. Each weight is drawn when its wall joins the frontier. */
export class Prim implements Generator {
  readonly id = 'prim';
  readonly title = 'Prim';
  readonly summary =
    'Gives every wall a random weight and grows from one cell, always through the lightest wall on its frontier.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'growth-frontier', title: 'Frontier', mark: Mark.Frontier },
  ];
  readonly slowAbove = 12_000_000;

  carve(context: CarvingContext): undefined {
    const { grid, random, recorder, progress } = context;
    const carver = new CellCarver(context);
    const { flags, cellCount } = carver;
    // A wall is encoded as the unvisited cell behind it times 8, plus the direction back.
    const frontier = new BucketQueue(Math.ceil((cellCount * grid.degree) / 2));
    const root = carver.begin(Mark.Plain);
    const heap = recorder?.tracer && new WallHeapTrace(recorder.tracer, grid, frontier, root);

    for (let cell = root, carved = 1; ; carved++) {
      let weights = random.bits();
      let unvisited = grid.neighboursWithout(flags, cell, CARVED | OUTSIDE);
      // The first cell takes a new random number for each wall. Released seeds depend on that.
      const drawsEach = carved === 1 || (grid.degree > 4 && countDirections(unvisited) > WEIGHTS_PER_DRAW);
      for (; unvisited; unvisited &= unvisited - 1) {
        const direction = firstDirection(unvisited);
        const next = grid.neighbour(cell, direction);
        frontier.push((next << 3) | grid.back(cell, direction), weights >>> (32 - WEIGHT_BITS));
        weights = drawsEach ? random.bits() : weights << WEIGHT_BITS;
        recorder?.mark(next, Mark.Frontier);
      }
      heap?.added(cell, countDirections(carver.unvisitedAround(cell)));
      recorder?.step(cell);
      if (carved === cellCount) return void recorder?.tracer?.ran('done');
      if ((carved & PROGRESS_MASK) === 0) progress?.(carved / cellCount);

      let wall: number;
      do {
        wall = frontier.pop();
        heap?.took(wall, flags[wall >> 3] !== 0);
      } while (flags[wall >> 3]);
      cell = wall >> 3;
      flags[cell] = CARVED;
      grid.open(cell, wall & 7);
      recorder?.side(cell, wall & 7);
      recorder?.mark(cell, Mark.Plain);
      heap?.ran('open', wall);
    }
  }
}

/** The frontier's walls with their weights. An entry's `cell` is the one that the wall would add to the maze. */
class WallHeapTrace implements Structure {
  length = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly grid: Grid,
    private readonly frontier: BucketQueue,
    root: Cell,
  ) {
    tracer.watch('prim', this);
    tracer.ran('start', root);
  }

  added(cell: Cell, walls: number): void {
    this.length += walls;
    this.tracer.ran('add', cell);
  }

  took(wall: number, isUseless: boolean): void {
    this.length--;
    this.ran('take', wall);
    if (isUseless) this.ran('skip', wall);
  }

  ran(line: Line, wall: number): void {
    this.tracer.ran(line, wall >> 3, this.grid.neighbour(wall >> 3, wall & 7));
  }

  *entries(): Iterable<Entry> {
    for (const [wall, weight] of this.frontier.inOrder())
      yield entryOf(wall >> 3, this.grid.neighbour(wall >> 3, wall & 7), weight);
  }
}
