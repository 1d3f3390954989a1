import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, GOAL, retrace, SEEN, WAY_BACK } from '../search/footprints';
import { BACK_LEGEND, type Outcome, type Problem, SEARCH_LEGEND, Solver } from '../search/solver';

/** In a footprint: it was left by the wave from the goals. */
const BACK = 32;

interface Front {
  readonly waiting: CellQueue;
  readonly footprint: number;
  readonly frontMark: Mark;
  readonly doneMark: Mark;
}

export class Bidirectional extends Solver {
  readonly id = 'bidirectional';
  readonly title = 'Bidirectional';
  readonly summary = 'Spreads one wave from the start and one from the exits, which meet on a shortest route.';
  readonly legend: readonly LegendEntry[] = [...SEARCH_LEGEND, ...BACK_LEGEND];

  protected run(problem: Problem, observers: Observers): Outcome {
    const { from, goals } = problem;
    const forward: Front = {
      waiting: new CellQueue(),
      footprint: SEEN,
      frontMark: Mark.Frontier,
      doneMark: Mark.Visited,
    };
    const backward: Front = {
      waiting: new CellQueue(),
      footprint: SEEN | BACK,
      frontMark: Mark.FrontierBack,
      doneMark: Mark.VisitedBack,
    };
    const search = new TwoWaves(problem, observers);
    search.reach(forward, from, 0);
    if (goals.includes(from)) return { solution: { route: new Route(from, new Uint8Array()) }, visited: 1 };
    for (const goal of new Set(goals)) search.reach(backward, goal, 0);
    // A wave that runs dry has proved that there is no route.
    for (let wave = forward; !wave.waiting.isEmpty; wave = wave === forward ? backward : forward) {
      const route = search.advance(wave);
      if (route) return { solution: { route }, visited: search.visited };
    }
    return { solution: undefined, visited: search.visited };
  }
}

class TwoWaves {
  visited = 0;
  private readonly footprints: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly observers: Observers,
  ) {
    this.footprints = blankFootprints(problem);
  }

  reach(wave: Front, cell: Cell, back: Direction): void {
    this.footprints[cell] |= wave.footprint | back;
    wave.waiting.push(cell);
    this.observers.recorder?.mark(cell, wave.frontMark);
    if ((++this.visited & PROGRESS_MASK) === 0) this.observers.progress?.(this.visited / this.problem.grid.area);
  }

  /** Moves the whole front one step on. Only then is the first meeting sure to lie on a shortest route. */
  advance(wave: Front): Route | undefined {
    const { footprints } = this;
    const { grid } = this.problem;
    const { recorder } = this.observers;
    for (let left = wave.waiting.length; left > 0; left--) {
      const cell = wave.waiting.shift();
      recorder?.mark(cell, wave.doneMark);
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        const back = grid.back(cell, direction);
        if (!(footprints[next] & SEEN)) this.reach(wave, next, back);
        else if ((footprints[next] ^ wave.footprint) & BACK) {
          recorder?.step(cell);
          return wave.footprint & BACK ? this.join(cell, direction) : this.join(next, back);
        }
      }
      recorder?.step(cell);
    }
    return undefined;
  }

  /** Turns round the footprints between the meeting and the goal, so that all of them lead back to the start. */
  private join(meeting: Cell, towardsStart: Direction): Route {
    const { footprints } = this;
    const { grid, from } = this.problem;
    for (let cell = meeting, back = towardsStart; ; ) {
      const footprint = footprints[cell];
      footprints[cell] = SEEN | back;
      if (footprint & GOAL) return retrace(grid, footprints, from, cell);
      back = grid.back(cell, footprint & WAY_BACK);
      cell = grid.neighbour(cell, footprint & WAY_BACK);
    }
  }
}
