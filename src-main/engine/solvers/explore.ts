import type { Observers } from '../recording/observers';
import type { Outcome, Problem, Solver } from '../search/solver';
import { BreadthFirst } from './breadth-first';

export interface Exploration extends Outcome {
  /** The solver failed though a route without walls exists. For one that minds health, that route is deadly. */
  readonly gaveUp: boolean;
}

/** Runs a solver, and tells a maze without a route from a solver that did not find it. */
export function explore(solver: Solver, problem: Problem, observers: Observers): Exploration {
  const { solution, visited } = solver.search(problem, observers);
  // Any other solver has proved by failing that there is no route.
  const inDoubt = !solution && (solver.mayGiveUp || (solver.mindsHealth && !problem.pieces?.keys.length));
  const gaveUp = inDoubt && new BreadthFirst().solve(problem, { progress: observers.progress }) !== undefined;
  return { solution, visited, gaveUp };
}
