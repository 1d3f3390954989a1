import { CARVED, CellCarver, OUTSIDE } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { allDirections, type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** In a wider maze the searched row stays highlighted between hunts, because repainting it would be too slow. */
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
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'scan', title: 'The row being searched', mark: Mark.Scan },
  ];

  carve(context: CarvingContext): undefined {
    const carver = new CellCarver(context);
    const root = carver.begin(Mark.Plain);
    const hunt =
      context.options.hunt === 'random' ? new RandomHunt(context, carver, root) : new RowHunt(context, carver, root);
    for (let cell = root; cell !== NONE; cell = hunt.next()) {
      for (let unvisited = carver.unvisitedAround(cell); unvisited; unvisited = carver.unvisitedAround(cell)) {
        cell = hunt.carveInto(cell, context.random.direction(unvisited));
      }
    }
  }
}

const NONE = 0;

/** Finds the cell to continue from. All carving goes through it, so that it can track the candidates. */
abstract class Hunt {
  constructor(
    protected readonly context: CarvingContext,
    protected readonly carver: CellCarver,
  ) {}

  /** Returns a carved cell, or `NONE` when every cell has been visited. */
  abstract next(): Cell;

  /** Called for each cell that has just been carved. */
  protected abstract onCarved(cell: Cell): void;

  carveInto(cell: Cell, direction: Direction): Cell {
    const next = this.carver.carveInto(cell, direction, Mark.Plain);
    this.onCarved(next);
    this.context.recorder?.step(next);
    this.carver.count();
    return next;
  }
}

/** Takes the first carved cell that has an unvisited neighbour. */
class RowHunt extends Hunt {
  private highlightedRow = -1;

  /** No carved cell before `scanFrom` has an unvisited neighbour. */
  constructor(
    context: CarvingContext,
    carver: CellCarver,
    private scanFrom: Cell,
  ) {
    super(context, carver);
  }

  next(): Cell {
    const { carver } = this;
    const { flags } = carver;
    const { grid, recorder } = this.context;
    for (let cell = this.scanFrom; cell < flags.length; cell++) {
      if (recorder && this.rowOf(cell) !== this.highlightedRow && this.rowOf(cell) < grid.height) {
        this.highlight(this.rowOf(cell));
        recorder.step();
      }
      if (flags[cell] & CARVED && carver.unvisitedAround(cell)) {
        this.scanFrom = cell;
        recorder?.step(cell);
        if (recorder && grid.width <= WIDEST_REPAINTED) this.highlight(-1);
        return cell;
      }
    }
    if (recorder) this.highlight(-1);
    return NONE;
  }

  protected onCarved(cell: Cell): void {
    const { recorder } = this.context;
    if (cell < this.scanFrom) this.scanFrom = cell;
    if (recorder && this.rowOf(cell) === this.highlightedRow) recorder.mark(cell, Mark.Scan);
  }

  private rowOf(cell: Cell): number {
    return this.context.grid.pointOf(cell)[1];
  }

  private highlight(row: number): void {
    this.paint(this.highlightedRow, (cell) => (this.carver.flags[cell] ? Mark.Plain : Mark.Rock));
    this.paint(row, () => Mark.Scan);
    this.highlightedRow = row;
  }

  private paint(row: number, markOf: (cell: Cell) => Mark): void {
    const { grid, recorder } = this.context;
    for (let x = 0, cell = grid.cellOf([0, row]); cell !== undefined; cell = grid.cellOf([++x, row])) {
      if (!grid.isSolid(cell)) recorder?.mark(cell, markOf(cell));
    }
  }
}

/** A cell flag: the cell is on the list of candidates. */
const LISTED = 32;

/** Picks any unvisited cell next to the carved area, with equal chance. */
class RandomHunt extends Hunt {
  /** Cells that have been carved in the meantime are dropped when they are drawn. */
  private readonly listed = new WordList();

  constructor(context: CarvingContext, carver: CellCarver, root: Cell) {
    super(context, carver);
    this.onCarved(root);
  }

  next(): Cell {
    const { listed } = this;
    const { grid, random } = this.context;
    const { flags } = this.carver;
    while (listed.length > 0) {
      const at = random.below(listed.length);
      const cell = listed.items[at];
      listed.items[at] = listed.pop();
      if (flags[cell] & CARVED) continue;
      const direction = random.direction(allDirections(grid) & ~grid.neighboursWithout(flags, cell, CARVED));
      return this.carveInto(grid.neighbour(cell, direction), grid.back(cell, direction));
    }
    return NONE;
  }

  protected onCarved(cell: Cell): void {
    const { grid } = this.context;
    const { flags } = this.carver;
    for (let fresh = grid.neighboursWithout(flags, cell, CARVED | OUTSIDE | LISTED); fresh; fresh &= fresh - 1) {
      const next = grid.neighbour(cell, firstDirection(fresh));
      flags[next] = LISTED;
      this.listed.push(next);
    }
  }
}
