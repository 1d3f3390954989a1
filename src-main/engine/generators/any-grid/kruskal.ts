import { markWalkable, openWall } from '#main/engine/carving/cell-carver';
import { DisjointSets } from '#main/engine/carving/disjoint-sets';
import { countFloor } from '#main/engine/carving/floor';
import { type CarvingContext, type Generator, setMark, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import type { Random } from '#main/engine/random/random';
import { PROGRESS_MASK, type Recorder, type Structure, type Tracer } from '#main/engine/recording/observers';
import { type Cell, firstDirection, type Grid } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf } from '#shared/recording/trace';
import { WordList } from '#shared/util/lists';

const BATCH = 256;
/** The walls are taken in at least this many stages, which keeps the memory for sorting one of them small. */
const STAGES = 4;
const LONGEST_STAGE = 2 ** 22;
/** A band is 2 ** BAND_BITS consecutive cells, few enough for their sets to fit in the processor's cache. */
const BAND_BITS = 16;

export class Kruskal implements Generator {
  readonly id = 'kruskal';
  readonly title = 'Kruskal';
  readonly summary = 'Takes the walls in random order and opens each one that separates two sets of cells.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'set', title: 'Cells joined into one set', mark: Mark.Set },
  ];
  readonly slowAbove = 8_000_000;
  readonly maxCells = 80_000_000;

  carve(context: CarvingContext): undefined {
    const { grid, random, recorder, progress } = context;
    const walls = innerWalls(grid);
    const sets = new DisjointSets(grid.size);
    // A recording must show the walls in their shuffled order, so it cannot use bands.
    const stage = recorder ? PROGRESS_MASK + 1 : Math.min(Math.ceil(walls.length / STAGES), LONGEST_STAGE);
    const bands = recorder ? undefined : new Bands(grid, sets, walls, stage);
    shuffle(walls, random);
    const painter = recorder && new SetPainter(grid, recorder);
    recorder?.begin(grid, Mark.Rock);
    const trace = recorder?.tracer && new KruskalTrace(recorder.tracer, grid, walls, sets);

    for (let done = 0; done < walls.length; done += stage) {
      const next = walls.subarray(done, done + stage);
      openBetweenSets(context, bands?.settle(next) ?? next, sets, painter, trace);
      progress?.((done + next.length) / walls.length);
    }
    markWalkable(context, 0, grid.size, Mark.Plain);
    recorder?.tracer?.ran('done');
  }
}

function openBetweenSets(
  context: CarvingContext,
  walls: Int32Array,
  sets: DisjointSets,
  painter?: SetPainter,
  trace?: KruskalTrace,
): void {
  const { grid, recorder } = context;
  for (let at = 0; at < walls.length; at++) {
    const cell = walls[at] >> 3;
    const direction = walls[at] & 7;
    const next = grid.neighbour(cell, direction);
    const here = sets.rootOf(cell);
    const there = sets.rootOf(next);
    trace?.took(cell, next, here === there);
    if (here === there) continue;
    const root = sets.merge(here, there);
    painter?.paint(root === here ? next : cell, root);
    openWall(context, cell, direction);
    trace?.joined(cell, next, root);
    recorder?.step(cell);
  }
}

/** The walls that are left, in their shuffled order, and the sets that grew last. */
class KruskalTrace implements Structure {
  private taken = 0;
  private readonly grown: { length: number; roots: Cell[] } & Structure;

  constructor(
    private readonly tracer: Tracer,
    private readonly grid: Grid,
    private readonly walls: Int32Array,
    private readonly sets: DisjointSets,
  ) {
    const entries = (): Entry[] => this.grown.roots.map((root) => entryOf(root, 0, sets.sizeOf(root)));
    this.grown = { length: countFloor(grid), roots: [], entries };
    tracer.watch('kruskal', this, this.grown);
    tracer.ran('start');
  }

  get length(): number {
    return this.walls.length - this.taken;
  }

  took(cell: Cell, next: Cell, isInsideSet: boolean): void {
    this.taken++;
    this.tracer.ran('take', cell, next);
    if (isInsideSet) this.tracer.ran('skip', cell, next);
  }

  joined(cell: Cell, next: Cell, root: Cell): void {
    const { grown, sets, tracer } = this;
    const others = grown.roots.filter((other) => sets.rootOf(other) !== root);
    grown.roots = [root, ...others.slice(0, tracer.mostEntries - 1)];
    grown.length--;
    tracer.ran('open', cell, next);
  }

  *entries(): Iterable<Entry> {
    for (const wall of this.walls.subarray(this.taken))
      yield entryOf(wall >> 3, this.grid.neighbour(wall >> 3, wall & 7));
  }
}

/** Lists each wall between two walkable cells, encoded as the lower cell number times 8, plus the direction. */
function innerWalls(grid: Grid): Int32Array {
  const { size, degree } = grid;
  const walls = new Int32Array(Math.ceil((grid.area * degree) / 2));
  let count = 0;
  for (let cell = 0; cell < size; cell++) {
    if (grid.isSolid(cell)) continue;
    for (let sides = grid.laterNeighbours(cell); sides; sides &= sides - 1) {
      const direction = firstDirection(sides);
      if (!grid.isSolid(grid.neighbour(cell, direction))) walls[count++] = (cell << 3) | direction;
    }
  }
  return walls.subarray(0, count);
}

function shuffle(items: Int32Array, random: Random): void {
  const others = new Int32Array(BATCH);
  for (let last = items.length - 1; last > 0; last -= BATCH) {
    const count = Math.min(BATCH, last);
    for (let at = 0; at < count; at++) others[at] = random.below(last + 1 - at);
    // The swaps have their own loop, so that the processor can overlap their cache misses.
    for (let at = 0; at < count; at++) {
      const item = items[others[at]];
      items[others[at]] = items[last - at];
      items[last - at] = item;
    }
  }
}

/**
 * In a large maze, walls in random order miss the cache nearly every time. This handles most of them one band at a
 * time, and gives the same maze: a set with no cell on its band's border can be joined only by walls inside the band,
 * so its first wall opens whatever happens in other bands.
 */
class Bands {
  private readonly sorted: Int32Array;

  /** Pins the cells on the borders. */
  constructor(
    private readonly grid: Grid,
    private readonly sets: DisjointSets,
    walls: Int32Array,
    stage: number,
  ) {
    this.sorted = new Int32Array(stage);
    for (let at = 0; at < walls.length; at++) {
      const cell = walls[at] >> 3;
      const next = grid.neighbour(cell, walls[at] & 7);
      if ((cell ^ next) >> BAND_BITS === 0) continue;
      sets.pin(cell);
      sets.pin(next);
    }
  }

  /** Returns the walls between two pinned sets, which must wait, in their original order. It overwrites `walls`. */
  settle(walls: Int32Array): Int32Array {
    const starts = this.sort(walls);
    this.openInside(this.sorted.subarray(0, walls.length));
    return this.unsettled(walls, starts);
  }

  /** A counting sort, which keeps the order within a band. Returns where each band starts. */
  private sort(walls: Int32Array): Int32Array {
    const { sorted } = this;
    const starts = new Int32Array((this.grid.size >> BAND_BITS) + 1);
    for (let at = 0; at < walls.length; at++) starts[bandOf(walls[at])]++;
    for (let band = 1; band < starts.length; band++) starts[band] += starts[band - 1];
    for (let at = walls.length - 1; at >= 0; at--) sorted[--starts[bandOf(walls[at])]] = walls[at];
    return starts;
  }

  /** Puts 0 in the place of each wall that it settles. */
  private openInside(walls: Int32Array): void {
    const { grid, sets } = this;
    for (let at = 0; at < walls.length; at++) {
      const cell = walls[at] >> 3;
      const direction = walls[at] & 7;
      const here = sets.rootOf(cell);
      const there = sets.rootOf(grid.neighbour(cell, direction));
      if (here !== there) {
        if (sets.areBothPinned(here, there)) continue;
        sets.merge(here, there);
        grid.open(cell, direction);
      }
      walls[at] = 0;
    }
  }

  private unsettled(walls: Int32Array, starts: Int32Array): Int32Array {
    const { sorted } = this;
    let count = 0;
    for (let at = 0; at < walls.length; at++) {
      const wall = sorted[starts[bandOf(walls[at])]++];
      walls[count] = wall;
      count += (0 - wall) >>> 31;
    }
    return walls.subarray(0, count);
  }
}

function bandOf(wall: number): number {
  return wall >> (3 + BAND_BITS);
}

/** Only the smaller of two sets changes colour, so no cell is painted more than log n times. */
class SetPainter {
  /** Pairs of a cell and the cell that it was reached from. */
  private readonly stack = new WordList();

  constructor(
    private readonly grid: Grid,
    private readonly recorder: Recorder,
  ) {}

  /** Gives the root's colour to all that is connected to `first`. */
  paint(first: Cell, root: Cell): void {
    const { grid, recorder, stack } = this;
    const mark = setMark(Math.imul(root, 0x9e3779b1) >>> 28);
    recorder.mark(root, mark);
    stack.push(first);
    stack.push(0);
    while (stack.length > 0) {
      const previous = stack.pop();
      const cell = stack.pop();
      recorder.mark(cell, mark);
      for (let rest = grid.passages(cell); rest; rest &= rest - 1) {
        const next = grid.neighbour(cell, firstDirection(rest));
        if (next === previous) continue;
        stack.push(next);
        stack.push(cell);
      }
    }
  }
}
