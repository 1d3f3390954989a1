import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { GOAL, newSearchFlags, retrace, SEEN, WAY_BACK } from '../search/flags';
import { BACK_LEGEND, type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '../search/solver';

/** A search flag: the cell was reached by the search from the goals. */
const BACK = 32;

class Front {
  readonly waiting = new CellQueue();

  constructor(
    readonly cellFlags: number,
    readonly frontMark: Mark,
    readonly doneMark: Mark,
  ) {}
}

export class Bidirectional extends Solver {
  readonly id = 'bidirectional';
  readonly title = 'Bidirectional';
  readonly summary = 'Spreads one wave from the start and one from the exits, which meet on a shortest route.';
  readonly legend: readonly LegendEntry[] = [...SEARCH_LEGEND, ...BACK_LEGEND];

  protected run(problem: Problem, observers: Observers): SearchResult {
    const { from, goals } = problem;
    const forward = new Front(SEEN, Mark.Frontier, Mark.Visited);
    const backward = new Front(SEEN | BACK, Mark.FrontierBack, Mark.VisitedBack);
    const search = new TwoWaySearch(problem, observers);
    search.reach(forward, from, 0);
    if (goals.includes(from)) return { solution: { route: new Route(from, new Uint8Array()) }, visited: 1 };
    for (const goal of new Set(goals)) search.reach(backward, goal, 0);
    // If either search runs out of cells, there is no route.
    for (let front = forward; !front.waiting.isEmpty; front = front === forward ? backward : forward) {
      const route = search.advance(front);
      if (route) return { solution: { route }, visited: search.visited };
    }
    return { solution: undefined, visited: search.visited };
  }
}

class TwoWaySearch {
  visited = 0;
  private readonly flags: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly observers: Observers,
  ) {
    this.flags = newSearchFlags(problem);
  }

  reach(front: Front, cell: Cell, back: Direction): void {
    this.flags[cell] |= front.cellFlags | back;
    front.waiting.push(cell);
    this.observers.recorder?.mark(cell, front.frontMark);
    if ((++this.visited & PROGRESS_MASK) === 0) this.observers.progress?.(this.visited / this.problem.grid.area);
  }

  /** Expands one whole level at a time, which guarantees that the first meeting lies on a shortest route. */
  advance(front: Front): Route | undefined {
    const { flags } = this;
    const { grid } = this.problem;
    const { recorder } = this.observers;
    for (let left = front.waiting.length; left > 0; left--) {
      const cell = front.waiting.shift();
      recorder?.mark(cell, front.doneMark);
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        const back = grid.back(cell, direction);
        if (!(flags[next] & SEEN)) this.reach(front, next, back);
        else if ((flags[next] ^ front.cellFlags) & BACK) {
          recorder?.step(cell);
          return front.cellFlags & BACK ? this.join(cell, direction) : this.join(next, back);
        }
      }
      recorder?.step(cell);
    }
    return undefined;
  }

  /** Reverses the directions between the meeting point and the goal, so that all of them lead back to the start. */
  private join(meeting: Cell, towardsStart: Direction): Route {
    const { flags } = this;
    const { grid, from } = this.problem;
    for (let cell = meeting, back = towardsStart; ; ) {
      const cellFlags = flags[cell];
      flags[cell] = SEEN | back;
      if (cellFlags & GOAL) return retrace(grid, flags, from, cell);
      back = grid.back(cell, cellFlags & WAY_BACK);
      cell = grid.neighbour(cell, cellFlags & WAY_BACK);
    }
  }
}
