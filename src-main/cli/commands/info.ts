import type { Command } from 'commander';
import type { Analysis } from '../../../src-shared/maze/analysis';
import { type Grid, Hazard } from '../../../src-shared/maze/grid';
import type { Maze } from '../../../src-shared/maze/maze';
import { type TextKey, t } from '../../../src-shared/text/translate';
import { analyse } from '../../analysis/analyse';
import { GENERATORS } from '../../generators/registry';
import { shareCodeOf } from '../../sharing/share-code';
import { type ConsoleCommand, ExitStatus } from '../console-command';
import { path } from '../flag-values';
import type { HelpRow, HelpSection } from '../help';
import { declareInput, type InputFlags, loadMaze, readerListing } from '../io/maze-input';
import { withStatus } from '../io/progress';
import { printText } from '../io/standard-streams';

/** A share code is only shown once the maze has been made again from it. */
const MOST_CELLS_TO_REBUILD = 4_000_000;

interface Info extends Analysis {
  readonly monsters: number;
  readonly traps: number;
  readonly shareCode?: string;
}

export class InfoCommand implements ConsoleCommand {
  readonly name = 'info';

  declare(parser: Command): void {
    parser
      .description(t('terminal.info.about'))
      .argument('<FILE>', t('terminal.info.file'), path('FILE'))
      .option('--json', t('terminal.info.json'));
    declareInput(parser);
  }

  helpSections(): HelpSection[] {
    return [readerListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright info level.maze', t('terminal.info.example.file')],
      ['mazewright info level.maze --json', t('terminal.info.example.json')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const maze = await loadMaze(parsed.args[0], parsed.opts<InputFlags>());
    const info: Info = {
      ...withStatus(t('terminal.analysing'), maze.grid.area, () => analyse(maze)),
      monsters: countHazards(maze.grid, Hazard.Monster),
      traps: countHazards(maze.grid, Hazard.Trap),
      shareCode: isQuickToRebuild(maze) ? shareCodeOf(maze) : undefined,
    };
    await printText(parsed.opts<{ json?: boolean }>().json ? [`${JSON.stringify(info)}\n`] : table(info));
    return ExitStatus.Done;
  }
}

function countHazards({ cells }: Grid, hazard: Hazard): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & hazard) count++;
  return count;
}

function isQuickToRebuild({ grid, data }: Maze): boolean {
  const generator = GENERATORS.entries.find(({ id }) => id === data.recipe?.generator);
  return grid.area <= Math.min(MOST_CELLS_TO_REBUILD, generator?.slowAbove ?? MOST_CELLS_TO_REBUILD);
}

function table(info: Info): string[] {
  const { width, height, solutionLength: count, difficulty } = info;
  const rating =
    difficulty && t('terminal.info.rating', { ...difficulty, band: t(`terminal.info.band.${difficulty.band}`) });
  const rows: [TextKey, string | number | undefined][] = [
    ['terminal.info.label.size', t('terminal.info.size', { width, height })],
    ['terminal.info.label.cells', info.cells],
    ['terminal.info.label.deadEnds', info.deadEnds],
    ['terminal.info.label.junctions', info.junctions],
    ['terminal.info.label.loops', info.loops],
    [
      'terminal.info.label.solution',
      count === undefined ? t('terminal.info.noSolution') : t('terminal.info.steps', { count }),
    ],
    ['terminal.info.label.decisions', info.decisions],
    ['terminal.info.label.difficulty', rating],
    ['terminal.info.label.monsters', info.monsters],
    ['terminal.info.label.traps', info.traps],
    ['terminal.info.label.shareCode', info.shareCode],
  ];
  const labelWidth = Math.max(...rows.map(([label]) => t(label).length));
  return rows.flatMap(([label, value]) => (value === undefined ? [] : [`${t(label).padEnd(labelWidth)} ${value}\n`]));
}
