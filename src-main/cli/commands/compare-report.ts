import type { GeneratorFindings, Sample, SolverFindings } from '#main/engine/comparing/comparison';
import { MAZE_STATISTICS, SOLVER_STATISTICS } from '#shared/ipc/algorithms';
import { t } from '#shared/text/translate';

type Row = readonly string[];

/** Formats the results of `compare` as text tables or CSV. */
export class CompareReport {
  constructor(
    private readonly findings: readonly GeneratorFindings[],
    private readonly runs: number,
  ) {}

  /** The tables of route lengths and solved mazes appear only if some solver took a longer route or failed. */
  tables(size: string): string[] {
    const { findings, runs } = this;
    const someSolver = (test: (solver: SolverFindings, of: GeneratorFindings) => boolean): boolean =>
      findings.some((one) => one.solvers.some((solver) => test(solver, one)));
    const someRouteIsLonger = someSolver(({ steps }, { statistics }) => steps.mean !== statistics.solutionLength.mean);
    const someSolverFails = someSolver(({ steps }) => steps.count < runs);
    const mazes = this.table(
      MAZE_STATISTICS.map((statistic) => t(`compare.statistic.${statistic}`)),
      ({ statistics }) => MAZE_STATISTICS.map((statistic) => formatSample(statistics[statistic])),
    );
    return [
      `${t('compare.heading', { runs, size })}\n\n${mazes}`,
      findings[0].solvers.length > 0 ? this.bySolver(t('compare.visited'), ({ visited }) => formatSample(visited)) : '',
      someRouteIsLonger ? this.bySolver(t('compare.steps'), ({ steps }) => formatSample(steps)) : '',
      someSolverFails ? this.bySolver(t('compare.solved'), ({ steps }) => String(steps.count)) : '',
    ];
  }

  /** One row for each generator and solver. The names are known ids, so none needs quoting. */
  csv(): string[] {
    const columns = (names: Row): Row => names.flatMap((name) => [`${name}Mean`, `${name}Sd`]);
    const solverColumns =
      this.findings[0].solvers.length > 0 ? ['solver', 'solved', ...columns(SOLVER_STATISTICS)] : [];
    const rows = this.findings.flatMap(({ name, statistics, solvers }) => {
      const mazeFields = [name, this.runs, ...MAZE_STATISTICS.flatMap((statistic) => csvFields(statistics[statistic]))];
      if (solvers.length === 0) return [mazeFields];
      return solvers.map((one) => [
        ...mazeFields,
        one.solver.id,
        one.steps.count,
        ...SOLVER_STATISTICS.flatMap((statistic) => csvFields(one[statistic])),
      ]);
    });
    return [['generator', 'runs', ...columns(MAZE_STATISTICS), ...solverColumns], ...rows].map(
      (row) => `${row.join(',')}\n`,
    );
  }

  private bySolver(title: string, cell: (solver: SolverFindings) => string): string {
    const names = this.findings[0].solvers.map(({ solver }) => solver.id);
    return `\n${title}\n${this.table(names, ({ solvers }) => solvers.map(cell))}`;
  }

  private table(headings: Row, cells: (findings: GeneratorFindings) => Row): string {
    const body = this.findings.map(cells);
    const columns = [
      padded([t('compare.generator'), ...this.findings.map(({ name }) => name)], 'padEnd'),
      ...headings.map((heading, at) => padded([heading, ...alignMeans(body.map((row) => row[at]))], 'padStart')),
    ];
    return columns[0].map((_, line) => `${columns.map((column) => column[line]).join('  ')}\n`).join('');
  }
}

function formatSample({ mean, deviation }: Sample): string {
  if (mean === undefined) return '-';
  return deviation === undefined ? String(mean) : `${mean.toFixed(1)} (${deviation.toFixed(1)})`;
}

function csvFields({ mean, deviation }: Sample): Row {
  return [mean, deviation].map((value) => (value === undefined ? '' : String(Number(value.toFixed(3)))));
}

/** Pads the bracketed deviations to one width, so that the means line up. */
function alignMeans(cells: Row): Row {
  const parts = cells.map((cell) => cell.split(' '));
  const brackets = padded(
    parts.map(([, bracket = '']) => bracket),
    'padStart',
  );
  return parts.map(([mean], at) => (brackets[at] ? `${mean} ${brackets[at]}` : mean));
}

function padded(cells: Row, pad: 'padStart' | 'padEnd'): Row {
  const width = Math.max(...cells.map((cell) => cell.length));
  return cells.map((cell) => cell[pad](width));
}
