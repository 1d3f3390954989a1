import type { Command } from 'commander';
import { MAX_HEALTH } from '#main/engine/search/solver';
import { answerQuestion, type SolveAnswer, type SolveQuestion } from '#main/engine/solvers/question';
import { SOLVERS } from '#main/engine/solvers/registry';
import { SolveReport } from '#main/formats/solve-report';
import { type Cell, type Point, pointValues } from '#shared/grid/grid';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { declareInput, type InputFlags, loadFile, readerListing } from '../io/maze-input';
import { checkTarget, writeOutput } from '../io/maze-output';
import { withProgress } from '../io/progress';
import { printMessage, printText } from '../io/standard-streams';
import { path, point, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';

interface SolveFlags extends InputFlags {
  readonly solver?: string;
  readonly from?: Point;
  readonly to?: Point;
  readonly health?: number;
  readonly monsters: boolean;
  readonly json?: boolean;
  readonly path?: boolean;
  readonly draw?: string;
}

export class SolveCommand implements ConsoleCommand {
  readonly name = 'solve';

  declare(parser: Command): void {
    const health = { max: MAX_HEALTH, initial: FULL_HEALTH, solvers: healthAwareSolvers() };
    parser
      .description(t('terminal.solve.about'))
      .argument('<FILE>', t('terminal.mazeFile'), path('FILE'))
      .option('--solver <NAME>', t('terminal.solve.solver'))
      .option('--from <X,Y>', t('terminal.solve.from'), point('--from'))
      .option('--to <X,Y>', t('terminal.solve.to'), point('--to'))
      .option('--health <N>', t('terminal.solve.health', health), wholeNumber('--health', 1, MAX_HEALTH))
      .option('--no-monsters', t('terminal.solve.noMonsters'))
      .option('--json', t('terminal.solve.json'))
      .option('--path', t('terminal.solve.path'))
      .option('--draw <FILE>', t('importing.flag.draw'), path('--draw'));
    declareInput(parser);
  }

  helpSections(): HelpSection[] {
    return [solverListing(), readerListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright solve level.maze', t('terminal.solve.example.shortest')],
      ['mazewright solve level.maze --solver optimal --health 60', t('terminal.solve.example.autopilot')],
      ['mazewright solve level.maze --from 3,4 --to 10,2 --json', t('terminal.solve.example.between')],
      ['mazewright solve round.svg --draw route.png', t('importing.drawExample')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const flags = parsed.opts<SolveFlags>();
    const solver = flags.solver === undefined ? undefined : SOLVERS.get(flags.solver.toLowerCase());
    const [input] = parsed.args;
    if (flags.draw !== undefined) await checkDrawing(flags.draw);
    const { maze, picture } = await loadFile(input, flags, { start: flags.from, exit: flags.to });
    if (flags.draw !== undefined && !picture) throw new UserError('import.noPicture', { name: input });
    // Only now is it known which files were read, and so must not be overwritten.
    if (flags.draw !== undefined) await checkTarget(flags.draw);
    const from = flags.from && floorAt(maze.grid, flags.from, '--from');
    const to = flags.to && floorAt(maze.grid, flags.to, '--to');
    const answer = answerWithProgress(maze, { ...flags, solver, from, to });
    if (solver && !solver.mindsHealth) warnOfIgnoredInput(answer, flags);
    const { solution } = answer.exploration;
    if (flags.draw !== undefined && picture && solution) {
      const { drawRoute } = await import('#main/pictures/recognition/route-picture');
      await writeOutput(flags.draw, [drawRoute(picture, maze.grid, solution.route)]);
    }
    const needsLine = flags.json && picture && solution;
    const line = needsLine
      ? (await import('#main/pictures/recognition/route-picture')).pointsOf(solution.route, maze.grid, picture)
      : undefined;
    const report = new SolveReport(answer, flags.path, line);
    await printText(flags.json ? report.json() : report.prose());
    return solution ? ExitStatus.Done : ExitStatus.NoRoute;
  }
}

function answerWithProgress(maze: Maze, question: SolveQuestion): SolveAnswer {
  try {
    // The solver may change the maze's own grid, because nothing else uses it and a copy could take 100 MB.
    return withProgress(t('terminal.solve.working'), (observers) =>
      answerQuestion(maze, maze.grid, question, observers),
    );
  } catch (error) {
    if (question.solver || !(error instanceof UserError && error.code === 'noProof')) throw error;
    throw new UserError('usage.noProofByDefault', { reason: error.message });
  }
}

function warnOfIgnoredInput({ solver, problem }: SolveAnswer, { health }: SolveFlags): void {
  const values = { solver: solver.id, solvers: healthAwareSolvers() };
  if (health !== undefined) printMessage(t('terminal.solve.healthIgnored', values));
  const pieces = problem.amongPieces?.conditions.maze.pieces;
  if (pieces?.keys.length) printMessage(t('terminal.solve.keysIgnored', values));
  if (pieces?.interact) printMessage(t('terminal.solve.piecesIgnored', values));
}

/** Runs before solving, so that a bad name fails at once. `-` is not allowed, because the report goes to stdout. */
async function checkDrawing(target: string): Promise<void> {
  if (!/\.png$/i.test(target)) throw new UserError('import.drawsPng', { name: target });
  await checkTarget(target);
}

function floorAt(grid: MazeGrid, point: Point, flag: string): Cell {
  const cell = grid.cellOf(point);
  const place = { flag, ...pointValues(point) };
  if (cell === undefined) {
    if (grid.build) throw new UserError('usage.pointNotInGrid', place);
    throw new UserError('usage.pointOutside', { ...place, maxX: grid.width - 1, maxY: grid.height - 1 });
  }
  if (grid.isSolid(cell)) throw new UserError('usage.pointSolid', place);
  return cell;
}

function healthAwareSolvers(): string {
  return SOLVERS.entries.flatMap((solver) => (solver.mindsHealth ? [solver.id] : [])).join(', ');
}

export function solverListing(): HelpSection {
  const rows = SOLVERS.entries.map((solver): HelpRow => [solver.id, summaryOf(solver)]);
  return { heading: t('terminal.help.heading.solvers'), rows };
}
