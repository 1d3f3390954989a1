import { ARROW, CARVED, CellCarver, OUTSIDE, openWall } from '#main/engine/carving/cell-carver';
import { firstWalkableCell, lastWalkableCell, wallsWorthOpening } from '#main/engine/carving/floor';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { allDirections, type Cell, Side } from '#shared/grid/grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { CellQueue } from '#shared/util/lists';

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
    UNVISITED_LEGEND,
    { id: 'search', title: 'The path so far', mark: Mark.Stack },
    { id: 'main-path', title: 'Main path', mark: Mark.MainPath },
    { id: 'branch', title: 'Branch', mark: Mark.Branch },
  ];
  readonly slowAbove = 30_000_000;

  carve(context: CarvingContext): Cell {
    return new PathAndBranches(context).run();
  }
}

/** A shorter branch would only loop around a stub of wall. */
const SHORTEST_LOOPING_BRANCH = 4;
const LOOP_PERCENT = 35;
/** A cell flag. */
const ON_PATH = 32;

class PathAndBranches {
  /** Carved cells that may still have unvisited neighbours, queued for a chance to grow a branch. */
  private readonly waiting = new CellQueue();
  private readonly carver: CellCarver;

  constructor(private readonly context: CarvingContext) {
    this.carver = new CellCarver(context);
  }

  run(): Cell {
    const start = this.carver.begin(Mark.Stack, firstWalkableCell(this.context.grid));
    const exit = this.findMainPath(start);
    this.keepOnlyMainPath(start, exit);
    this.growBranches();
    return exit;
  }

  private findMainPath(start: Cell): Cell {
    const { grid, recorder, options } = this.context;
    const last = lastWalkableCell(grid);
    const anyFarEdge = options.goal === 'edge';
    let cell = start;
    while (cell !== last && !(anyFarEdge && cell !== start && this.isOnFarEdge(cell))) {
      const next = this.advance(cell, Mark.Stack);
      if (next !== cell) {
        cell = next;
        continue;
      }
      // Backtracking closes the dead end again. Its cells stay flagged as carved until the path is found.
      const back = this.carver.flags[cell] & ARROW;
      grid.setSide(cell, back, Side.Strong);
      recorder?.side(cell, back);
      recorder?.mark(cell, Mark.Rock);
      cell = grid.neighbour(cell, back);
      recorder?.step(cell);
    }
    return cell;
  }

  private isOnFarEdge(cell: Cell): boolean {
    const { geometry } = this.context.grid;
    const { x, y } = geometry.centre(cell);
    return x + 1 > geometry.width || y + 1 > geometry.height;
  }

  /** Queues the cells of the main path, and flags all other cells as unvisited again. */
  private keepOnlyMainPath(start: Cell, exit: Cell): void {
    const { carver, waiting } = this;
    const { flags } = carver;
    for (let cell = exit; ; cell = carver.followArrow(cell)) {
      flags[cell] |= ON_PATH;
      waiting.push(cell);
      this.context.recorder?.mark(cell, Mark.MainPath);
      if (cell === start) break;
    }
    for (let cell = start; cell < flags.length; cell++) if (!(flags[cell] & ON_PATH)) flags[cell] &= OUTSIDE;
    carver.carved = waiting.length;
  }

  private growBranches(): void {
    const { carver, waiting } = this;
    const { random, options } = this.context;
    const chance = Number(options['branch-chance']);
    const longest = Number(options['branch-length']);
    while (!waiting.isEmpty) {
      const cell = waiting.shift();
      if (!carver.unvisitedAround(cell)) continue;
      if (random.chance(chance)) this.growBranch(cell, longest);
      waiting.push(cell);
    }
  }

  private growBranch(root: Cell, longest: number): void {
    const { random } = this.context;
    let cell = root;
    let length = 0;
    for (; length < longest; length++) {
      const next = this.advance(cell, Mark.Branch);
      if (next === cell) break;
      cell = next;
      this.waiting.push(cell);
      this.carver.count();
    }
    if (length >= Math.min(SHORTEST_LOOPING_BRANCH, longest) && random.chance(LOOP_PERCENT)) this.closeLoop(cell);
  }

  /** Carves one step in a random direction. Returns the same cell if it has no unvisited neighbour. */
  private advance(cell: Cell, mark: Mark): Cell {
    const unvisited = this.carver.unvisitedAround(cell);
    if (!unvisited) return cell;
    const next = this.carver.carveInto(cell, this.context.random.direction(unvisited), mark);
    this.context.recorder?.step(next);
    return next;
  }

  /** Lets the end of a branch run into a neighbouring passage. */
  private closeLoop(end: Cell): void {
    const { grid, random } = this.context;
    const notCarved = grid.neighboursWithout(this.carver.flags, end, CARVED);
    const walls = wallsWorthOpening(grid, end, allDirections(grid) & ~notCarved & ~grid.passages(end));
    if (walls) openWall(this.context, end, random.direction(walls));
  }
}
