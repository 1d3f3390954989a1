import { type Cell, Hazard } from '../../../src-shared/grid/grid';
import type { Maze, MazeGrid } from '../../../src-shared/maze/maze';
import type { Problem, Solver } from '../search/solver';

export const DEFAULT_SOLVER = 'bfs';

/** What the console and the library may ask of a solver. What is left out is as the maze has it. */
export interface Question {
  readonly from?: Cell;
  readonly to?: Cell;
  readonly health?: number;
  readonly monsters?: boolean;
}

/** `grid` is the maze's own or a copy. The hazards that do not count are taken out of it. */
export function poseProblem(maze: Maze, grid: MazeGrid, solver: Solver, question: Question): Problem<MazeGrid> {
  const { pieces } = maze;
  const { from = maze.start, to, health = pieces.health, monsters = true } = question;
  const goals = to === undefined ? maze.exits : [to];
  grid.setHazard(from, Hazard.None);
  if (!monsters) grid.clearHazards(Hazard.Monster);
  // Keys open exits. Any other cell needs none.
  const keys = maze.isExit(goals[0]) ? pieces.keys : [];
  const inPlay = pieces.with({ keys, patrols: monsters ? pieces.patrols : [] }).without([from]);
  return { grid, from, goals, health, wallsPassable: solver.mindsHealth, pieces: inPlay };
}

/** The game from its start under the Adventure rules, which is what par is measured on. */
export function adventureIn({ grid, start, exits, pieces }: Maze): Problem {
  return { grid, from: start, goals: exits, pieces, health: pieces.health, wallsPassable: true };
}
