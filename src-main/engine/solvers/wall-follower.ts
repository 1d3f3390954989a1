import { allDirections, type Cell, type Direction, firstDirection, type Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { GOAL, newSearchFlags, SEEN } from '../search/flags';
import { type Problem, type SearchResult, Solver } from '../search/solver';

/** The direction in which each hand scans a cell's sides for the next passage: 1 is clockwise. */
const TURNS = { left: 1, right: -1 } as const;

export class WallFollower extends Solver {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly legend: readonly LegendEntry[] = [
    { id: 'walked', title: 'Walked', mark: Mark.Visited },
    { id: 'walked-back', title: 'Walked, and left by a known way', mark: Mark.Erased },
  ];
  override readonly mayGiveUp = true;
  private readonly turn: number;

  constructor(hand: keyof typeof TURNS) {
    super();
    this.id = `${hand}-hand`;
    this.title = hand === 'left' ? 'Left hand' : 'Right hand';
    this.summary = `Walks with its ${hand} hand on the wall, and gives up if that only leads it round in a circle.`;
    this.turn = TURNS[hand];
  }

  protected run(problem: Problem, { recorder, progress }: Observers): SearchResult {
    const { grid, from } = problem;
    const flags = newSearchFlags(problem);
    const walker = new Walker(grid, from, this.turn);
    let visited = 1;
    let steps = 0;
    recorder?.mark(from, Mark.Visited);
    for (; !(flags[walker.cell] & GOAL); steps++) {
      const before = walker.cell;
      if (!walker.advance()) return { solution: undefined, visited };
      const { cell } = walker;
      if (flags[cell] & SEEN) recorder?.mark(before, Mark.Erased);
      else {
        flags[cell] |= SEEN;
        recorder?.mark(cell, Mark.Visited);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      }
      recorder?.step(cell);
    }
    return { solution: { route: this.walkAgain(problem, steps) }, visited };
  }

  /** A route can be twice as long as the maze has cells, so it is allocated once, when its length is known. */
  private walkAgain({ grid, from }: Problem, steps: number): Route {
    const walker = new Walker(grid, from, this.turn);
    const moves = new Uint8Array(steps);
    for (let step = 0; step < steps; step++) {
      walker.advance();
      moves[step] = walker.heading;
    }
    return new Route(from, moves);
  }
}

class Walker {
  heading: Direction = 0;
  private back: Direction = 0;
  /** The first move along the wall, as cell times 8 plus heading. A walk round a wall must come back to it. */
  private firstMove = 0;

  constructor(
    private readonly grid: Grid,
    public cell: Cell,
    private readonly turn: number,
  ) {}

  /** Takes one step. Returns false if the cell has no passage, or the walk has come back to its first move. */
  advance(): boolean {
    const { grid, cell, turn } = this;
    const { degree } = grid;
    const ways = grid.passages(cell);
    if (ways === 0) return false;
    const walls = allDirections(grid) & ~ways;
    // With no wall to touch it would spin on the spot, so it first walks in direction 0 until there is one.
    if (this.firstMove || walls) {
      let way = this.firstMove ? this.back : firstDirection(walls);
      do way = (way + turn + degree) % degree;
      while (!(ways & (1 << way)));
      const move = cell * 8 + way;
      if (move === this.firstMove) return false;
      this.firstMove ||= move;
      this.heading = way;
    }
    this.back = grid.back(cell, this.heading);
    this.cell = grid.neighbour(cell, this.heading);
    return true;
  }
}
