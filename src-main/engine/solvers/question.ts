import type { Cell } from '#shared/grid/grid';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { isPushed } from '#shared/pieces/kind';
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
  const standing = { rules: 'adventure', monsters, from, health, spent: [from] } as const;
  // Like a hazard, a hunter or a boulder in the player's cell is left out.
  const others = pieces.filter((piece, kind) => !kind.blocks || piece !== from);
  // Keys are needed only when the goal is an exit. But keys and exits stop a boulder, so there both must stay as they are.
  const asked = pieces.kinds.some(isPushed)
    ? { grid, exits: maze.exits, pieces: others }
    : { grid, exits: goals, pieces: maze.isExit(goals[0]) ? others : others.with({ keys: [] }) };
  const problem = problemOf(asked, standing);
  const amongPieces = problem.amongPieces && { ...problem.amongPieces, goal: to };
  return { ...problem, grid, goals, amongPieces, wallsPassable: solver.mindsHealth };
}
