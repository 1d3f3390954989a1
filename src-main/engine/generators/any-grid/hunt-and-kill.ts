import type { Cell, Direction } from '../../../../src-shared/grid/grid';
import { firstDirection } from '../../../../src-shared/grid/grid';
import { opposite } from '../../../../src-shared/grid/square/cardinals';
import { cellsAroundWithout } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry, OptionSpec } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { WordList } from '../../../../src-shared/util/lists';
import { CARVED, randomFloorCell, rockAround, tunnel } from '../../carving/digger';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { pickDirection } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';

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
    new Hunter(site).run();
  }
}

const NONE = 0;

class Hunter {
  /** For the hunt by rows: no carved cell before this one has rock beside it. */
  private scanFrom: Cell;
  private readonly frontier: RockFrontier | undefined;
  private shownRow = -1;
  private carved = 1;

  constructor(private readonly site: Site) {
    this.scanFrom = randomFloorCell(site.grid, site.random);
    this.frontier = site.options.hunt === 'random' ? new RockFrontier(site) : undefined;
  }

  run(): void {
    const { frontier, scanFrom: root } = this;
    const { grid, recorder } = this.site;
    grid.cells[root] = CARVED;
    frontier?.addAround(root);
    recorder?.begin(grid, Mark.Rock);
    recorder?.mark(root, Mark.Plain);
    for (let cell = root; cell !== NONE; cell = frontier ? this.huntAtRandom(frontier) : this.huntByRows())
      this.walk(cell);
    this.paintRow(false);
  }

  private walk(first: Cell): void {
    const { grid, random } = this.site;
    const { cells, stride } = grid;
    let cell = first;
    for (let rock = rockAround(cells, stride, cell); rock; rock = rockAround(cells, stride, cell)) {
      cell = this.dig(cell, pickDirection(rock, random));
    }
  }

  private dig(cell: Cell, direction: Direction): Cell {
    const { grid, recorder, progress } = this.site;
    const next = grid.neighbour(cell, direction);
    tunnel(grid.cells, cell, next, direction);
    recorder?.touch(cell);
    recorder?.mark(next, grid.yOf(next) === this.shownRow ? Mark.Scan : Mark.Plain);
    recorder?.step(next);
    this.frontier?.addAround(next);
    if (next < this.scanFrom) this.scanFrom = next;
    if ((++this.carved & PROGRESS_MASK) === 0) progress?.(this.carved / grid.area);
    return next;
  }

  private huntByRows(): Cell {
    const { grid, recorder } = this.site;
    const { cells, stride, bottomRight } = grid;
    for (let cell = this.scanFrom; cell <= bottomRight; cell++) {
      if (recorder && grid.yOf(cell) !== this.shownRow) {
        this.paintRow(false);
        this.shownRow = grid.yOf(cell);
        this.paintRow(true);
        recorder.step();
      }
      if (cells[cell] & CARVED && rockAround(cells, stride, cell)) {
        this.scanFrom = cell;
        recorder?.step(cell);
        if (recorder && grid.width <= WIDEST_REPAINTED) this.hideRow();
        return cell;
      }
    }
    return NONE;
  }

  private huntAtRandom(frontier: RockFrontier): Cell {
    const { grid, random } = this.site;
    const cell = frontier.take();
    if (cell === undefined) return NONE;
    const carvedAround = ~cellsAroundWithout(grid.cells, grid.stride, cell, CARVED) & 15;
    const direction = pickDirection(carvedAround, random);
    return this.dig(grid.neighbour(cell, direction), opposite(direction));
  }

  private hideRow(): void {
    this.paintRow(false);
    this.shownRow = -1;
  }

  private paintRow(isScanned: boolean): void {
    const { grid, recorder } = this.site;
    for (let x = 0; recorder && x < grid.width; x++) {
      const cell = grid.cellAt(x, this.shownRow);
      if (!grid.isSolid(cell)) recorder.mark(cell, isScanned ? Mark.Scan : grid.cells[cell] ? Mark.Plain : Mark.Rock);
    }
  }
}

/** The untouched cells beside the maze. Those carved in the meantime are dropped when they are drawn. */
export class RockFrontier {
  private readonly waiting = new WordList();
  /** Apart from the grid, where a scratch bit would stop a cell from being rock. */
  private readonly listed: Uint8Array;

  constructor(private readonly site: Site) {
    this.listed = new Uint8Array(site.grid.cells.length);
  }

  addAround(cell: Cell): void {
    const { grid } = this.site;
    for (let rock = rockAround(grid.cells, grid.stride, cell); rock; rock &= rock - 1) {
      const next = grid.neighbour(cell, firstDirection(rock));
      if (!this.listed[next]) this.waiting.push(next);
      this.listed[next] = 1;
    }
  }

  /** Each is equally likely. */
  take(): Cell | undefined {
    const { waiting } = this;
    const { grid, random } = this.site;
    while (waiting.length > 0) {
      const at = random.below(waiting.length);
      const cell = waiting.items[at];
      waiting.items[at] = waiting.pop();
      if (grid.cells[cell] === 0) return cell;
    }
    return undefined;
  }
}
