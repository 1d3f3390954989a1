import { type Cell, Hazard } from '#shared/grid/grid';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/maze/pieces';
import type { Observers } from '../recording/observers';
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
  return pieces.shapeTheRoute || pieces.health !== FULL_HEALTH;
}

function poseProblem(maze: Maze, grid: MazeGrid, solver: Solver, question: SolveQuestion): Problem<MazeGrid> {
  const { pieces } = maze;
  const { from = maze.start, to, health = pieces.health, monsters = true } = question;
  const goals = to === undefined ? maze.exits : [to];
  grid.setHazard(from, Hazard.None);
  if (!monsters) grid.clearHazards(Hazard.Monster);
  // Keys are needed only when the goal is an exit.
  const keys = maze.isExit(goals[0]) ? pieces.keys : [];
  const inPlay = pieces.with({ keys, patrols: monsters ? pieces.patrols : [] }).without([from]);
  return { grid, from, goals, health, wallsPassable: solver.mindsHealth, pieces: inPlay };
}

/** The game from its start under the Adventure rules, which is what par is measured on. */
export function adventureIn({ grid, start, exits, pieces }: Maze): Problem {
  return { grid, from: start, goals: exits, pieces, health: pieces.health, wallsPassable: true };
}
