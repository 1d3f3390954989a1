import type { Direction } from '../../../../src-shared/grid/grid';
import { type Cell, Side } from '../../../../src-shared/grid/grid';
import { CARDINALS, opposite } from '../../../../src-shared/grid/square/cardinals';
import { OPEN_BITS, openBitOf } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry, OptionSpec } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CellQueue } from '../../../../src-shared/util/lists';
import { breakThrough, CARVED, entryDirection, rockAround, tunnel } from '../../carving/digger';
import { firstFloorCell, lastFloorCell } from '../../carving/floor';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { pickDirection } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';

export class MainPath implements Generator {
  readonly id = 'main-path';
  readonly title = 'Main path';
  readonly summary = 'Carves one path from entrance to exit, then side branches, some of which close into loops.';
  readonly options: readonly OptionSpec[] = [
    {
      kind: 'choice',
      id: 'goal',
      title: 'The path ends at',
      initial: 'corner',
      choices: [
        { id: 'corner', title: 'The far corner' },
        { id: 'edge', title: 'A far edge' },
      ],
    },
    { kind: 'number', id: 'branch-chance', title: 'Chance of a branch, %', min: 1, max: 100, initial: 50 },
    { kind: 'number', id: 'branch-length', title: 'Longest branch, in cells', min: 1, max: 10000, initial: 50 },
  ];
  readonly legend: readonly LegendEntry[] = [
    ROCK,
    { id: 'search', title: 'The path so far', mark: Mark.Stack },
    { id: 'main-path', title: 'Main path', mark: Mark.MainPath },
    { id: 'branch', title: 'Branch', mark: Mark.Branch },
  ];
  readonly slowAbove = 30_000_000;

  carve(site: Site): Cell {
    return new PathAndBranches(site).run();
  }
}

/** A shorter branch would only loop around a stub of wall. */
const SHORTEST_LOOPING_BRANCH = 4;
const LOOP_PERCENT = 35;

class PathAndBranches {
  /** Carved cells that may still have rock beside them, in the order in which they get their chance. */
  private readonly waiting = new CellQueue();
  private readonly start: Cell;
  private carved = 0;

  constructor(private readonly site: Site) {
    this.start = firstFloorCell(site.grid);
  }

  run(): Cell {
    this.site.recorder?.begin(this.site.grid, Mark.Rock);
    const exit = this.findMainPath();
    this.keepOnlyMainPath(exit);
    this.growBranches();
    return exit;
  }

  private findMainPath(): Cell {
    const { grid, recorder, options } = this.site;
    const { cells, offsets } = grid;
    const last = lastFloorCell(grid);
    const anyFarEdge = options.goal === 'edge';
    let cell = this.start;
    cells[cell] = CARVED;
    recorder?.mark(cell, Mark.Stack);
    while (cell !== last && !(anyFarEdge && cell !== this.start && this.isOnFarEdge(cell))) {
      const next = this.advance(cell, Mark.Stack);
      if (next !== cell) {
        cell = next;
        continue;
      }
      // Backing up fills the dead end in again. It stays marked as tried until the path is found.
      const back = opposite(entryDirection(cells, cell));
      const previous = cell + offsets[back];
      cells[grid.ownerOf(cell, back)] &= ~openBitOf(back);
      recorder?.mark(cell, Mark.Rock);
      recorder?.touch(previous);
      recorder?.step(previous);
      cell = previous;
    }
    return cell;
  }

  private isOnFarEdge(cell: Cell): boolean {
    const { grid } = this.site;
    return grid.xOf(cell) === grid.width - 1 || grid.yOf(cell) === grid.height - 1;
  }

  /** Goes back along the path, queueing its cells, and returns everything else to untouched rock. */
  private keepOnlyMainPath(exit: Cell): void {
    const { grid, recorder } = this.site;
    const { cells, offsets } = grid;
    const { start } = this;
    const onPath = 0x40;
    for (let cell = exit; ; cell -= offsets[entryDirection(cells, cell)]) {
      cells[cell] |= onPath;
      this.waiting.push(cell);
      recorder?.mark(cell, Mark.MainPath);
      if (cell === start) break;
    }
    for (let cell = start; cell < cells.length; cell++) {
      if (cells[cell] & CARVED) cells[cell] = cells[cell] & onPath ? CARVED | (cells[cell] & OPEN_BITS) : 0;
    }
    this.carved = this.waiting.length;
  }

  private growBranches(): void {
    const { waiting } = this;
    const { grid, random, options } = this.site;
    const chance = Number(options['branch-chance']);
    const longest = Number(options['branch-length']);
    while (!waiting.isEmpty) {
      const cell = waiting.shift();
      if (!rockAround(grid.cells, grid.stride, cell)) continue;
      if (random.chance(chance)) this.growBranch(cell, longest);
      waiting.push(cell);
    }
  }

  private growBranch(root: Cell, longest: number): void {
    const { grid, random, progress } = this.site;
    let cell = root;
    let length = 0;
    for (; length < longest; length++) {
      const next = this.advance(cell, Mark.Branch);
      if (next === cell) break;
      cell = next;
      this.waiting.push(cell);
      if ((++this.carved & PROGRESS_MASK) === 0) progress?.(this.carved / grid.area);
    }
    if (length >= Math.min(SHORTEST_LOOPING_BRANCH, longest) && random.chance(LOOP_PERCENT)) this.closeLoop(cell);
  }

  /** Digs one cell on: straight, clockwise or counter-clockwise, at random. Stays put when trapped. */
  private advance(cell: Cell, mark: Mark): Cell {
    const { grid, random, recorder } = this.site;
    const rock = rockAround(grid.cells, grid.stride, cell);
    if (!rock) return cell;
    const direction = pickDirection(rock, random);
    const next = cell + grid.offsets[direction];
    tunnel(grid.cells, cell, next, direction);
    recorder?.touch(cell);
    recorder?.mark(next, mark);
    recorder?.step(next);
    return next;
  }

  /** Lets the end of a branch run into a neighbouring passage. */
  private closeLoop(end: Cell): void {
    const { grid, random, recorder } = this.site;
    let candidates = 0;
    for (const direction of CARDINALS) {
      const isPassageBehind = grid.cells[grid.neighbour(end, direction)] & CARVED;
      const isWall = !(grid.passages(end) & (1 << direction));
      if (isPassageBehind && isWall && !this.wouldOpenHall(end, direction)) candidates |= 1 << direction;
    }
    if (!candidates) return;
    const direction = pickDirection(candidates, random);
    breakThrough(grid.cells, end, grid.neighbour(end, direction), direction);
    recorder?.touch(grid.ownerOf(end, direction));
  }

  /** Whether this wall is the last one at either of its posts. */
  private wouldOpenHall(cell: Cell, direction: Direction): boolean {
    return this.isOpenAround(cell, direction, 1) || this.isOpenAround(cell, direction, 3);
  }

  private isOpenAround(cell: Cell, direction: Direction, quarterTurns: number): boolean {
    const { grid } = this.site;
    const aside = (direction + quarterTurns) & 3;
    return (
      grid.side(cell, aside) === Side.Passage &&
      grid.side(grid.neighbour(cell, aside), direction) === Side.Passage &&
      grid.side(grid.neighbour(cell, direction), aside) === Side.Passage
    );
  }
}
