import { markWalkable } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type SquareGenerator, setMark, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import type { Recorder } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { isMasked, joinRegions } from './regions';

export class Eller implements SquareGenerator {
  readonly id = 'eller';
  readonly title = 'Eller';
  readonly summary =
    'Works one row at a time, joining neighbouring sets at random and carrying every set down to the next row.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'set', title: 'Cells joined into one set', mark: Mark.Set },
  ];
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { grid, recorder, progress } = context;
    const masked = isMasked(context);
    const row = new RowOfSets(context);
    recorder?.begin(grid, Mark.Rock);
    for (let y = 0; y < grid.height; y++) {
      const first = grid.cellAt(0, y);
      row.joinAcross(first, y === grid.height - 1);
      row.chooseDrops(first);
      row.carryDown(first);
      markWalkable(context, first, first + grid.width, Mark.Plain);
      if ((y & 63) === 63) progress?.(y / grid.height);
    }
    if (masked) joinRegions(context);
  }
}

/** A wider row is painted before and after its joins only, since painting at each join takes quadratic time. */
const WIDEST_LIVE_ROW = 128;
/** One third of 2 ** 12. A cell whose 12 random bits are below this gets an optional passage down. */
const EXTRA_DROP = 1365;

/** The sets of one row. Each set is identified by one of its columns. */
class RowOfSets {
  private readonly parents: Int32Array;
  /** Each set's highest random key: 16 random bits, then the column. That column must get a passage down. */
  private readonly bestKeys: Int32Array;
  /** For each column, 1 if it gets an optional passage down. */
  private readonly extraDrops: Uint8Array;
  private readonly colours: Uint8Array;
  private nextColour = 0;

  constructor(private readonly context: CarvingContext<SquareGrid>) {
    const { width } = context.grid;
    this.parents = new Int32Array(width).map((_, x) => x);
    this.bestKeys = new Int32Array(width);
    this.extraDrops = new Uint8Array(width);
    this.colours = new Uint8Array(width).map(() => this.nextColour++);
  }

  joinAcross(first: Cell, isLast: boolean): void {
    const { parents } = this;
    const { grid, random, recorder } = this.context;
    const { cells, width } = grid;
    if (recorder) this.paint(first, recorder);
    for (let x = 0, coins = 0, left = this.rootOf(0); x < width - 1; x++, coins >>= 1) {
      if ((x & 31) === 0) coins = isLast ? -1 : random.bits();
      const right = this.rootOf(x + 1);
      // Bit masks replace branches here, because a branch on a random bit is mispredicted half the time.
      const joins = coins & +(left !== right) & (~(cells[first + x] | cells[first + x + 1]) >> 4);
      left = right ^ ((left ^ right) & -joins);
      parents[right] = left;
      cells[first + x] |= joins;
      if (recorder) {
        if (joins && width <= WIDEST_LIVE_ROW) this.paint(first, recorder);
        recorder.side(first + x, Cardinal.East);
        recorder.step(first + x);
      }
    }
    if (recorder) this.paint(first, recorder);
  }

  /** Chooses the passages down, and points every column directly at its set's root. */
  chooseDrops(first: Cell): void {
    const { parents, bestKeys, extraDrops } = this;
    const { grid, random } = this.context;
    const { cells, width, stride } = grid;
    bestKeys.fill(-1);
    for (let x = 0; x < width; x++) {
      const set = this.rootOf(x);
      parents[x] = set;
      extraDrops[x] = 0;
      if ((cells[first + x] | cells[first + x + stride]) & SOLID) continue;
      const bits = random.bits();
      extraDrops[x] = ((bits & 0xfff) - EXTRA_DROP) >>> 31;
      const lead = (((bits >>> 16) << 14) | x) - bestKeys[set];
      bestKeys[set] += lead & ~(lead >> 31);
    }
  }

  /** Columns with a passage down stay in one set, rooted at its chosen column. Each other column starts a new set. */
  carryDown(first: Cell): void {
    const { parents, bestKeys, extraDrops, colours } = this;
    const { grid, recorder } = this.context;
    const { cells, width, stride } = grid;
    const coloursAbove = recorder && colours.slice();
    for (let x = 0; x < width; x++) {
      const set = parents[x];
      const chosen = bestKeys[set] & 0x3fff;
      const drops = extraDrops[x] | +(chosen === x);
      cells[first + x] |= drops << 1;
      parents[x] = x ^ ((x ^ chosen) & -drops);
      if (!coloursAbove) continue;
      colours[x] = drops ? coloursAbove[set] : this.nextColour++;
      if (!drops) continue;
      recorder.side(first + x, Cardinal.South);
      recorder.mark(first + x + stride, setMark(colours[x]));
      recorder.step(first + x + stride);
    }
  }

  private rootOf(column: number): number {
    const { parents } = this;
    // Two hops reach nearly every root, so the loop's test is predictable.
    let root = parents[parents[column]];
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  private paint(first: Cell, recorder: Recorder): void {
    const { grid } = this.context;
    for (let x = 0; x < grid.width; x++) {
      if (!grid.isSolid(first + x)) recorder.mark(first + x, setMark(this.colours[this.rootOf(x)]));
    }
  }
}
