import { markFloor } from '#main/engine/carving/floor';
import { ROCK, type Site, type SquareGenerator, setMark } from '#main/engine/carving/generator';
import type { Recorder } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { isMasked, joinPieces } from './pieces';

export class Eller implements SquareGenerator {
  readonly id = 'eller';
  readonly title = 'Eller';
  readonly summary =
    'Works one row at a time, joining neighbouring sets at random and carrying every set down to the next row.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'set', title: 'Cells joined into one set', mark: Mark.Set }];
  readonly needsSquares = true;

  carve(site: Site<SquareGrid>): undefined {
    const { grid, recorder, progress } = site;
    const masked = isMasked(grid);
    const row = new RowOfSets(site);
    recorder?.begin(grid, Mark.Rock);
    for (let y = 0; y < grid.height; y++) {
      const first = grid.cellAt(0, y);
      row.joinAcross(first, y === grid.height - 1);
      row.chooseDrops(first);
      row.carryDown(first);
      markFloor(site, first, first + grid.width, Mark.Plain);
      if ((y & 63) === 63) progress?.(y / grid.height);
    }
    if (masked) joinPieces(site);
  }
}

/** A wider row is painted before and after its joins only, since painting at each join takes quadratic time. */
const WIDEST_LIVE_ROW = 128;
/** A third of the range of a ticket's low 12 bits. */
const EXTRA_DROP = 1365;

/** The sets of one row. Each is named after one of its columns. */
class RowOfSets {
  private readonly parents: Int32Array;
  /** By set, the highest ticket drawn: 16 random bits, then the column. The winner must go down. */
  private readonly winners: Int32Array;
  /** By column, 1 if it goes down without having to. */
  private readonly volunteers: Uint8Array;
  private readonly colours: Uint8Array;
  private nextColour = 0;

  constructor(private readonly site: Site<SquareGrid>) {
    const { width } = site.grid;
    this.parents = new Int32Array(width).map((_, x) => x);
    this.winners = new Int32Array(width);
    this.volunteers = new Uint8Array(width);
    this.colours = new Uint8Array(width).map(() => this.nextColour++);
  }

  joinAcross(first: Cell, isLast: boolean): void {
    const { parents } = this;
    const { grid, random, recorder } = this.site;
    const { cells, width } = grid;
    if (recorder) this.paint(first, recorder);
    for (let x = 0, coins = 0, left = this.rootOf(0); x < width - 1; x++, coins >>= 1) {
      if ((x & 31) === 0) coins = isLast ? -1 : random.bits();
      const right = this.rootOf(x + 1);
      // Arithmetic from here on, since a branch on a coin mispredicts half the time.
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

  /** Also points every column straight at its set. */
  chooseDrops(first: Cell): void {
    const { parents, winners, volunteers } = this;
    const { grid, random } = this.site;
    const { cells, width, stride } = grid;
    winners.fill(-1);
    for (let x = 0; x < width; x++) {
      const set = this.rootOf(x);
      parents[x] = set;
      volunteers[x] = 0;
      if ((cells[first + x] | cells[first + x + stride]) & SOLID) continue;
      const bits = random.bits();
      volunteers[x] = ((bits & 0xfff) - EXTRA_DROP) >>> 31;
      const lead = (((bits >>> 16) << 14) | x) - winners[set];
      winners[set] += lead & ~(lead >> 31);
    }
  }

  /** Columns that go down stay together, under the name of their winner. Each of the others starts a new set. */
  carryDown(first: Cell): void {
    const { parents, winners, volunteers, colours } = this;
    const { grid, recorder } = this.site;
    const { cells, width, stride } = grid;
    const coloursAbove = recorder && colours.slice();
    for (let x = 0; x < width; x++) {
      const set = parents[x];
      const winner = winners[set] & 0x3fff;
      const drops = volunteers[x] | +(winner === x);
      cells[first + x] |= drops << 1;
      parents[x] = x ^ ((x ^ winner) & -drops);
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
    const { grid } = this.site;
    for (let x = 0; x < grid.width; x++) {
      if (!grid.isSolid(first + x)) recorder.mark(first + x, setMark(this.colours[this.rootOf(x)]));
    }
  }
}
