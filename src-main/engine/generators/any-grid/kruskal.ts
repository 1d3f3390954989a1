import { type Cell, firstDirection, type Grid } from '../../../../src-shared/grid/grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { WordList } from '../../../../src-shared/util/lists';
import { openWall } from '../../carving/digger';
import { markFloor } from '../../carving/floor';
import { type Generator, ROCK, type Site, setMark } from '../../carving/generator';
import type { Random } from '../../random/random';
import { PROGRESS_MASK, type Recorder } from '../../recording/observers';

const BATCH = 256;
/** Up to this size, the sets stay in the processor's cache. */
const CACHED_CELLS = 2 ** 21;

export class Kruskal implements Generator {
  readonly id = 'kruskal';
  readonly title = 'Kruskal';
  readonly summary = 'Takes the walls in random order and opens each one that separates two sets of cells.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'set', title: 'Cells joined into one set', mark: Mark.Set }];
  readonly slowAbove = 8_000_000;
  readonly maxCells = 80_000_000;

  carve(site: Site): undefined {
    const { grid, random, recorder, progress } = site;
    const walls = innerWalls(grid);
    shuffle(walls, random);
    const sets = new DisjointSets(grid.size);
    const painter = recorder && new SetPainter(grid, recorder);
    recorder?.begin(grid, Mark.Rock);

    for (let done = 0; done < walls.length; done += BATCH) {
      const batch = walls.subarray(done, done + BATCH);
      if (grid.size > CACHED_CELLS) prefetch(grid, batch, sets);
      openBetweenSets(site, batch, sets, painter);
      if (((done + BATCH) & PROGRESS_MASK) === 0) progress?.(done / walls.length);
    }
    markFloor(site, 0, grid.size, Mark.Plain);
  }
}

/** With no branch in the way, the processor waits for many cache misses at once. They are most of a large maze's time. */
function prefetch(grid: Grid, walls: Int32Array, sets: DisjointSets): void {
  for (let at = 0; at < walls.length; at++) {
    sets.prefetch(walls[at] >> 3);
    sets.prefetch(grid.neighbour(walls[at] >> 3, walls[at] & 7));
  }
}

function openBetweenSets(site: Site, walls: Int32Array, sets: DisjointSets, painter?: SetPainter): void {
  const { grid, recorder } = site;
  for (let at = 0; at < walls.length; at++) {
    const cell = walls[at] >> 3;
    const direction = walls[at] & 7;
    const next = grid.neighbour(cell, direction);
    const here = sets.rootOf(cell);
    const there = sets.rootOf(next);
    if (here === there) continue;
    const root = sets.merge(here, there);
    painter?.paint(root === here ? next : cell, root);
    openWall(site, cell, direction);
    recorder?.step(cell);
  }
}

/** Each wall between two floor cells, as the earlier of them times 8, plus its direction. */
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
    // A loop of its own, so that the processor can wait for the cache misses of many swaps at once.
    for (let at = 0; at < count; at++) {
      const item = items[others[at]];
      items[others[at]] = items[last - at];
      items[last - at] = item;
    }
  }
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

/** Union-find over the numbers below a limit. */
class DisjointSets {
  /** A member's parent or, for a root, minus the size of its set: one array means one cache miss. */
  private readonly links: Int32Array;
  /** Written only so that a read is not optimised away. */
  private readonly lastRead = new Int32Array(1);

  constructor(limit: number) {
    this.links = new Int32Array(limit).fill(-1);
  }

  prefetch(member: number): void {
    this.lastRead[0] = this.links[member];
  }

  rootOf(member: number): number {
    const { links } = this;
    let at = member;
    for (let parent = links[at]; parent >= 0; parent = links[at]) {
      const grandparent = links[parent];
      if (grandparent < 0) return parent;
      links[at] = grandparent;
      at = grandparent;
    }
    return at;
  }

  /** Merges the sets of two different roots. Returns the root that remains, which is the larger set's. */
  merge(a: number, b: number): number {
    const { links } = this;
    // Arithmetic, since a branch on the sizes mispredicts.
    const smaller = a ^ ((a ^ b) & ((links[a] - links[b]) >> 31));
    const larger = a ^ b ^ smaller;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return larger;
  }
}
