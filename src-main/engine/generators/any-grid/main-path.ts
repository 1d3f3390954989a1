import { ARROW, CARVED, Digger, OUTSIDE, openWall } from '#main/engine/carving/digger';
import { firstFloorCell, lastFloorCell, wallsWorthOpening } from '#main/engine/carving/floor';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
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
/** In a note. */
const ON_PATH = 32;

class PathAndBranches {
  /** Carved cells that may still have rock beside them, in the order in which they get their chance. */
  private readonly waiting = new CellQueue();
  private readonly digger: Digger;

  constructor(private readonly site: Site) {
    this.digger = new Digger(site);
  }

  run(): Cell {
    const start = this.digger.begin(Mark.Stack, firstFloorCell(this.site.grid));
    const exit = this.findMainPath(start);
    this.keepOnlyMainPath(start, exit);
    this.growBranches();
    return exit;
  }

  private findMainPath(start: Cell): Cell {
    const { grid, recorder, options } = this.site;
    const last = lastFloorCell(grid);
    const anyFarEdge = options.goal === 'edge';
    let cell = start;
    while (cell !== last && !(anyFarEdge && cell !== start && this.isOnFarEdge(cell))) {
      const next = this.advance(cell, Mark.Stack);
      if (next !== cell) {
        cell = next;
        continue;
      }
      // Backing up fills the dead end in again. It stays noted as carved until the path is found.
      const back = this.digger.notes[cell] & ARROW;
      grid.setSide(cell, back, Side.Strong);
      recorder?.side(cell, back);
      recorder?.mark(cell, Mark.Rock);
      cell = grid.neighbour(cell, back);
      recorder?.step(cell);
    }
    return cell;
  }

  private isOnFarEdge(cell: Cell): boolean {
    const { geometry } = this.site.grid;
    const { x, y } = geometry.centre(cell);
    return x + 1 > geometry.width || y + 1 > geometry.height;
  }

  /** Goes back along the path, queueing its cells, and returns everything else to rock. */
  private keepOnlyMainPath(start: Cell, exit: Cell): void {
    const { digger, waiting } = this;
    const { notes } = digger;
    for (let cell = exit; ; cell = digger.followArrow(cell)) {
      notes[cell] |= ON_PATH;
      waiting.push(cell);
      this.site.recorder?.mark(cell, Mark.MainPath);
      if (cell === start) break;
    }
    for (let cell = start; cell < notes.length; cell++) if (!(notes[cell] & ON_PATH)) notes[cell] &= OUTSIDE;
    digger.carved = waiting.length;
  }

  private growBranches(): void {
    const { digger, waiting } = this;
    const { random, options } = this.site;
    const chance = Number(options['branch-chance']);
    const longest = Number(options['branch-length']);
    while (!waiting.isEmpty) {
      const cell = waiting.shift();
      if (!digger.rockAround(cell)) continue;
      if (random.chance(chance)) this.growBranch(cell, longest);
      waiting.push(cell);
    }
  }

  private growBranch(root: Cell, longest: number): void {
    const { random } = this.site;
    let cell = root;
    let length = 0;
    for (; length < longest; length++) {
      const next = this.advance(cell, Mark.Branch);
      if (next === cell) break;
      cell = next;
      this.waiting.push(cell);
      this.digger.count();
    }
    if (length >= Math.min(SHORTEST_LOOPING_BRANCH, longest) && random.chance(LOOP_PERCENT)) this.closeLoop(cell);
  }

  /** Digs one cell on, in a random direction. Stays put when trapped. */
  private advance(cell: Cell, mark: Mark): Cell {
    const rock = this.digger.rockAround(cell);
    if (!rock) return cell;
    const next = this.digger.dig(cell, this.site.random.direction(rock), mark);
    this.site.recorder?.step(next);
    return next;
  }

  /** Lets the end of a branch run into a neighbouring passage. */
  private closeLoop(end: Cell): void {
    const { grid, random } = this.site;
    const notCarved = grid.neighboursWithout(this.digger.notes, end, CARVED);
    const walls = wallsWorthOpening(grid, end, allDirections(grid) & ~notCarved & ~grid.passages(end));
    if (walls) openWall(this.site, end, random.direction(walls));
  }
}
