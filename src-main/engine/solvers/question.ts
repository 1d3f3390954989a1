import type { Cell } from '#shared/grid/grid';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { Observers } from '../recording/observers';
import { problemOf } from '../search/problem';
import { type Problem, type Solver, tollOf } from '../search/solver';
import { explore, type SolverOutcome } from './explore';
import { SOLVERS } from './registry';

/** What the console or the library asks of a solver. Omitted fields take their values from the maze. */
export interface SolveQuestion {
  readonly solver?: Solver;
  readonly from?: Cell;
  readonly to?: Cell;
  readonly health?: number;
  readonly monsters?: boolean;
}

export interface SolveAnswer {
  readonly solver: Solver;
  readonly problem: Problem<MazeGrid>;
  readonly exploration: SolverOutcome;
}

/**
 * If no solver is named, it returns the shortest walk when the player survives that, and otherwise the autopilot's
 * route. `grid` is the maze's own or a copy. Hazards that do not apply are removed from it.
 */
export function answerQuestion(
  maze: Maze,
  grid: MazeGrid,
  question: SolveQuestion,
  observers: Observers = {},
): SolveAnswer {
  const answerBy = (solver: Solver): SolveAnswer => {
    const problem = poseProblem(maze, grid, solver, question);
    return { solver, problem, exploration: explore(solver, problem, observers) };
  };
  if (question.solver) return answerBy(question.solver);
  if (!needsAutopilot(maze)) {
    const walk = answerBy(SOLVERS.get('bfs'));
    const { solution } = walk.exploration;
    if (!solution || tollOf(walk.problem, solution).healthLeft > 0) return walk;
  }
  return answerBy(SOLVERS.get('optimal'));
}

/** Whether the maze has its own health, or pieces that a plain walk takes no account of. */
export function needsAutopilot({ pieces }: Maze): boolean {
  return pieces.affectRoute || pieces.health !== FULL_HEALTH;
}

function poseProblem(maze: Maze, grid: MazeGrid, solver: Solver, question: SolveQuestion): Problem<MazeGrid> {
  const { pieces } = maze;
  const { from = maze.start, to, health = pieces.health, monsters = true } = question;
  const goals = to === undefined ? maze.exits : [to];
  // Keys are needed only when the goal is an exit.
  const asked = { grid, exits: goals, pieces: maze.isExit(goals[0]) ? pieces : pieces.with({ keys: [] }) };
  const problem = problemOf(asked, { rules: 'adventure', monsters, from, health, spent: [from] });
  return { ...problem, grid, wallsPassable: solver.mindsHealth };
}
