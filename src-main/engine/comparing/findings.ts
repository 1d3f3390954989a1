import { MAZE_FIGURES, type MazeFigure, type Measurement, SOLVER_FIGURES } from '#shared/ipc/studio';
import type { Maze } from '#shared/maze/maze';
import { analyse } from '../analysis/analyse';
import type { Solver } from '../search/solver';
import { Sample } from './sample';

/** How one solver did on the mazes of one generator. */
export class SolverFindings {
  readonly visited = new Sample();
  /** Only routes that were found are added, so the count says how many mazes were solved. */
  readonly steps = new Sample();

  constructor(readonly solver: Solver) {}

  add({ grid, start, exits, pieces }: Maze): void {
    const { solver } = this;
    const problem = { grid, from: start, goals: exits, health: pieces.health, wallsPassable: solver.mindsHealth };
    const { visited, solution } = solver.search(problem, {});
    this.visited.add(visited);
    this.steps.add(solution?.route.steps);
  }
}

/** What the mazes of one generator were like. */
export class GeneratorFindings {
  readonly figures: Readonly<Record<MazeFigure, Sample>> = {
    deadEnds: new Sample(),
    junctions: new Sample(),
    solutionLength: new Sample(),
    decisions: new Sample(),
    difficulty: new Sample(),
  };
  readonly solvers: readonly SolverFindings[];

  constructor(
    readonly name: string,
    solvers: readonly Solver[],
  ) {
    this.solvers = solvers.map((solver) => new SolverFindings(solver));
  }

  /** The same as plain data. */
  get measurements(): Measurement[] {
    const summary = ({ mean, deviation }: Sample) => ({ generator: this.name, mean, deviation });
    return [
      ...MAZE_FIGURES.map((figure) => ({ figure, ...summary(this.figures[figure]) })),
      ...this.solvers.flatMap((one) =>
        SOLVER_FIGURES.map((figure) => ({ figure, solver: one.solver.id, ...summary(one[figure]) })),
      ),
    ];
  }

  add(maze: Maze): void {
    const analysis = analyse(maze);
    const values = { ...analysis, difficulty: analysis.difficulty?.score };
    for (const figure of MAZE_FIGURES) this.figures[figure].add(values[figure]);
    for (const solver of this.solvers) solver.add(maze);
  }
}
