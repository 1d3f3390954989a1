import type { Cell } from '../../../src-shared/grid/grid';
import { cellAfter, type Route } from '../../../src-shared/grid/route';
import { lettersOf } from '../../../src-shared/grid/square/cardinals';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { t } from '../../../src-shared/text/translate';
import { type Problem, type Solver, tollOf } from '../../engine/search/solver';
import type { Exploration } from '../../engine/solvers/explore';
import { CHUNK_BYTES } from '../../formats/chunks';

/** The answer of `solve`. It comes in pieces, since a route can have tens of millions of moves. */
export class SolveReport {
  constructor(
    private readonly solver: Solver,
    private readonly problem: Problem<SquareGrid>,
    private readonly exploration: Exploration,
  ) {}

  *json(): Iterable<string> {
    const { solver } = this;
    const { solution, visited, gaveUp } = this.exploration;
    yield `{"solver": ${JSON.stringify(solver.id)}, "found": ${solution !== undefined}, "visited": ${visited}`;
    if (gaveUp) yield ', "gaveUp": true';
    if (solution) {
      yield `, "steps": ${solution.route.steps}, "moves": "`;
      yield* letters(solution.route);
      yield '"';
      if (solver.mindsHealth) yield `, "health": ${tollOf(this.problem, solution).healthLeft}`;
      if (solution.approximate) yield ', "approximate": true';
    }
    yield '}\n';
  }

  *prose(): Iterable<string> {
    const { solver, problem } = this;
    const { solution, gaveUp } = this.exploration;
    const values = { solver: solver.id, from: this.place(problem.from), health: problem.health };
    if (!solution) {
      const to = problem.goals.length === 1 ? this.place(problem.goals[0]) : t('terminal.solve.anExit');
      if (solver.mindsHealth) yield `${t('terminal.solve.noSurvivableRoute', { ...values, to })}\n`;
      else yield `${t(gaveUp ? 'solving.gaveUp' : 'terminal.solve.noRoute', { ...values, to })}\n`;
      return;
    }
    const { route } = solution;
    yield `${t('terminal.solve.found', { ...values, to: this.place(this.endOf(route)), count: route.steps })}\n`;
    if (solver.mindsHealth) {
      const left = tollOf(problem, solution).healthLeft;
      yield `${t('terminal.solve.healthLeft', { ...values, left })}\n`;
    }
    if (solution.approximate) yield `${t('terminal.solve.approximate')}\n`;
    if (route.steps === 0) return;
    yield t('terminal.solve.moves');
    yield* letters(route);
    yield '\n';
  }

  private endOf({ from, moves }: Route): Cell {
    return moves.reduce((cell, move) => cellAfter(this.problem.grid, cell, move), from);
  }

  private place(cell: Cell): string {
    return this.problem.grid.pointOf(cell).join(',');
  }
}

function* letters({ moves }: Route): Iterable<string> {
  for (let at = 0; at < moves.length; at += CHUNK_BYTES) {
    yield lettersOf(moves.subarray(at, at + CHUNK_BYTES));
  }
}
