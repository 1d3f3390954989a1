import type { Maze } from '#shared/maze/maze';
import { analyse } from '../analysis/analyse';
import type { Solver } from '../search/solver';

export const MAZE_FIGURES = ['deadEnds', 'junctions', 'solutionLength', 'decisions', 'difficulty'] as const;
export type MazeFigure = (typeof MAZE_FIGURES)[number];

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

  add(maze: Maze): void {
    const analysis = analyse(maze);
    const values = { ...analysis, difficulty: analysis.difficulty?.score };
    for (const figure of MAZE_FIGURES) this.figures[figure].add(values[figure]);
    for (const solver of this.solvers) solver.add(maze);
  }
}

/** The mean and standard deviation of a series, without storing its values (Welford's method). */
export class Sample {
  count = 0;
  private average = 0;
  private squares = 0;

  get mean(): number | undefined {
    return this.count > 0 ? this.average : undefined;
  }

  /** The sample standard deviation, which needs at least two values. */
  get deviation(): number | undefined {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : undefined;
  }

  add(value: number | undefined): void {
    if (value === undefined) return;
    const gap = value - this.average;
    this.average += gap / ++this.count;
    this.squares += gap * (value - this.average);
  }
}
