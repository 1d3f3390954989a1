import { CARVED, Digger, OUTSIDE } from '#main/engine/carving/digger';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
import { allDirections, type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** In a wider maze the row stays lit between hunts: painting it for each would cost more than the maze. */
const WIDEST_REPAINTED = 100;

export class HuntAndKill implements Generator {
  readonly id = 'hunt-and-kill';
  readonly title = 'Hunt and kill';
  readonly summary = 'Tunnels at random until trapped, then hunts for a place beside the maze to go on from.';
  readonly options: readonly OptionSpec[] = [
    {
      kind: 'choice',
      id: 'hunt',
      title: 'The hunt goes',
      initial: 'rows',
      choices: [
        { id: 'rows', title: 'Row by row' },
        { id: 'random', title: 'At random' },
      ],
    },
  ];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'scan', title: 'The row being searched', mark: Mark.Scan }];

  carve(site: Site): undefined {
    const digger = new Digger(site);
    const root = digger.begin(Mark.Plain);
    const hunt = site.options.hunt === 'random' ? new RandomHunt(site, digger, root) : new RowHunt(site, digger, root);
    for (let cell = root; cell !== NONE; cell = hunt.next()) {
      for (let rock = digger.rockAround(cell); rock; rock = digger.rockAround(cell)) {
        cell = hunt.dig(cell, site.random.direction(rock));
      }
    }
  }
}

const NONE = 0;

/** Finds the place to go on from. All digging passes through it, so that it knows where to look. */
abstract class Hunt {
  constructor(
    protected readonly site: Site,
    protected readonly digger: Digger,
  ) {}

  /** A carved cell, or `NONE` when no rock is left. */
  abstract next(): Cell;

  /** Takes note of a cell that has just been carved. */
  protected abstract learn(cell: Cell): void;

  dig(cell: Cell, direction: Direction): Cell {
    const next = this.digger.dig(cell, direction, Mark.Plain);
    this.learn(next);
    this.site.recorder?.step(next);
    this.digger.count();
    return next;
  }
}

/** Takes the first carved cell with rock beside it. */
class RowHunt extends Hunt {
  private litRow = -1;

  /** No carved cell before `scanFrom` has rock beside it. */
  constructor(
    site: Site,
    digger: Digger,
    private scanFrom: Cell,
  ) {
    super(site, digger);
  }

  next(): Cell {
    const { digger } = this;
    const { notes } = digger;
    const { grid, recorder } = this.site;
    for (let cell = this.scanFrom; cell < notes.length; cell++) {
      if (recorder && this.rowOf(cell) !== this.litRow && this.rowOf(cell) < grid.height) {
        this.light(this.rowOf(cell));
        recorder.step();
      }
      if (notes[cell] & CARVED && digger.rockAround(cell)) {
        this.scanFrom = cell;
        recorder?.step(cell);
        if (recorder && grid.width <= WIDEST_REPAINTED) this.light(-1);
        return cell;
      }
    }
    if (recorder) this.light(-1);
    return NONE;
  }

  protected learn(cell: Cell): void {
    const { recorder } = this.site;
    if (cell < this.scanFrom) this.scanFrom = cell;
    if (recorder && this.rowOf(cell) === this.litRow) recorder.mark(cell, Mark.Scan);
  }

  private rowOf(cell: Cell): number {
    return this.site.grid.pointOf(cell)[1];
  }

  private light(row: number): void {
    this.paint(this.litRow, (cell) => (this.digger.notes[cell] ? Mark.Plain : Mark.Rock));
    this.paint(row, () => Mark.Scan);
    this.litRow = row;
  }

  private paint(row: number, markOf: (cell: Cell) => Mark): void {
    const { grid, recorder } = this.site;
    for (let x = 0, cell = grid.cellOf([0, row]); cell !== undefined; cell = grid.cellOf([++x, row])) {
      if (!grid.isSolid(cell)) recorder?.mark(cell, markOf(cell));
    }
  }
}

/** In a note: the cell has been put on the list. */
const LISTED = 32;

/** Digs into any of the rock beside the maze, with equal chance. */
class RandomHunt extends Hunt {
  /** Cells that have been carved in the meantime are dropped when they are drawn. */
  private readonly listed = new WordList();

  constructor(site: Site, digger: Digger, root: Cell) {
    super(site, digger);
    this.learn(root);
  }

  next(): Cell {
    const { listed } = this;
    const { grid, random } = this.site;
    const { notes } = this.digger;
    while (listed.length > 0) {
      const at = random.below(listed.length);
      const cell = listed.items[at];
      listed.items[at] = listed.pop();
      if (notes[cell] & CARVED) continue;
      const direction = random.direction(allDirections(grid) & ~grid.neighboursWithout(notes, cell, CARVED));
      return this.dig(grid.neighbour(cell, direction), grid.back(cell, direction));
    }
    return NONE;
  }

  protected learn(cell: Cell): void {
    const { grid } = this.site;
    const { notes } = this.digger;
    for (let fresh = grid.neighboursWithout(notes, cell, CARVED | OUTSIDE | LISTED); fresh; fresh &= fresh - 1) {
      const next = grid.neighbour(cell, firstDirection(fresh));
      notes[next] = LISTED;
      this.listed.push(next);
    }
  }
}
