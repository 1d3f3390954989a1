import type { Observers } from '../recording/observers';
import type { Problem, SearchResult, Solver } from '../search/solver';
import { BreadthFirst } from './breadth-first';

export interface SolverOutcome extends SearchResult {
  /** The solver failed although a route through passages exists. For the autopilot, that route is deadly. */
  readonly gaveUp: boolean;
}

/** Runs a solver, and tells a maze without a route from a solver that did not find it. */
export function explore(solver: Solver, problem: Problem, observers: Observers): SolverOutcome {
  const { solution, visited } = solver.search(problem, observers);
  // The failure of any other solver already proves that there is no route.
  // Passages to the exit do not make a route where it needs keys, or where pieces can stand in the way.
  const pieces = problem.amongPieces?.conditions.maze.pieces;
  const inDoubt = !solution && (solver.mayGiveUp || (solver.mindsHealth && !pieces?.keys.length && !pieces?.interact));
  const gaveUp = inDoubt && new BreadthFirst().solve(problem, { progress: observers.progress }) !== undefined;
  return { solution, visited, gaveUp };
}
