import type { Cell, Point } from '#shared/grid/grid';
import { cellAfter, type Route } from '#shared/grid/route';
import { lettersOf } from '#shared/grid/square/cardinals';
import { t } from '#shared/text/translate';
import { tollOf } from '../engine/search/solver';
import type { SolveAnswer } from '../engine/solvers/question';
import { CHUNK_BYTES } from './chunks';

/** Formats the result of `solve`. The text is yielded in chunks, because a route can have tens of millions of moves. */
export class SolveReport {
  constructor(
    private readonly answer: SolveAnswer,
    private readonly withPath = false,
    /** The route on the picture that the maze was read from. */
    private readonly line?: readonly Point[],
  ) {}

  *json(): Iterable<string> {
    const { solver } = this.answer;
    const { solution, visited, gaveUp } = this.answer.exploration;
    yield `{"solver": ${JSON.stringify(solver.id)}, "found": ${solution !== undefined}, "visited": ${visited}`;
    if (gaveUp) yield ', "gaveUp": true';
    if (solution) {
      yield `, "steps": ${solution.route.steps}`;
      if (this.hasCompassMoves) yield* between(', "moves": "', letters(solution.route), '"');
      if (this.withPath) yield* between(', "path": [', this.cellsOf(solution.route, String, ', '), ']');
      if (this.line) yield `, "line": ${JSON.stringify(this.line)}`;
      if (solver.mindsHealth) yield `, "health": ${tollOf(this.answer.problem, solution).healthLeft}`;
      if (solution.approximate) yield ', "approximate": true';
    }
    yield '}\n';
  }

  *prose(): Iterable<string> {
    const { solver, problem } = this.answer;
    const { solution, gaveUp } = this.answer.exploration;
    const values = { solver: solver.id, from: this.place(problem.from), health: problem.health };
    if (!solution) {
      const to = problem.goals.length === 1 ? this.place(problem.goals[0]) : t('terminal.solve.anExit');
      if (solver.mindsHealth) yield `${t('terminal.solve.noSurvivableRoute', { ...values, to })}\n`;
      else yield `${t(gaveUp ? 'terminal.solve.gaveUp' : 'terminal.solve.noRoute', { ...values, to })}\n`;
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
    if (this.hasCompassMoves) yield* between(t('terminal.solve.moves'), letters(route), '\n');
    if (this.withPath || !this.hasCompassMoves)
      yield* between(
        t('terminal.solve.cells'),
        this.cellsOf(route, (cell) => this.place(cell), ' '),
        '\n',
      );
  }

  /** Whether N, E, S and W name every move: on one floor of squares, woven or not. */
  private get hasCompassMoves(): boolean {
    const { build } = this.answer.problem.grid;
    return !build || (build.kind === 'square' && !build.floors);
  }

  /** A wait repeats its cell. */
  private *cellsOf({ from, moves }: Route, format: (cell: Cell) => string, gap: string): Iterable<string> {
    let cell = from;
    yield format(cell);
    for (const move of moves) {
      cell = cellAfter(this.answer.problem.grid, cell, move);
      yield gap + format(cell);
    }
  }

  private endOf({ from, moves }: Route): Cell {
    return moves.reduce((cell, move) => cellAfter(this.answer.problem.grid, cell, move), from);
  }

  private place(cell: Cell): string {
    return this.answer.problem.grid.pointOf(cell).join(',');
  }
}

function* letters({ moves }: Route): Iterable<string> {
  for (let at = 0; at < moves.length; at += CHUNK_BYTES) {
    yield lettersOf(moves.subarray(at, at + CHUNK_BYTES));
  }
}

function* between(before: string, pieces: Iterable<string>, after: string): Iterable<string> {
  yield before;
  yield* pieces;
  yield after;
}
