import type { Command } from 'commander';
import { type Info, infoOf } from '#main/engine/analysis/info';
import { needsAutopilot } from '#main/engine/solvers/question';
import { AmbiguityError } from '#main/formats/import/resolve/resolve-import';
import { isSlowToRebuild, shareCodeOf } from '#main/formats/share-code/share-code';
import type { Maze } from '#shared/maze/maze';
import type { PieceKind } from '#shared/pieces/kind';
import { HAZARD_KINDS, LISTED_KINDS } from '#shared/pieces/pieces';
import { type TextKey, t } from '#shared/text/translate';
import { declareInput, type InputFlags, loadMaze, readerListing } from '../io/maze-input';
import { withProgress, withStatus } from '../io/progress';
import { printMessage, printText } from '../io/standard-streams';
import { path } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';

const CODE_LABEL: TextKey = 'terminal.info.label.shareCode';

const GRID_FIELDS = ['grid', 'floors', 'stairs', 'crossings'] as const;

type Row = readonly [label: TextKey, value: string | number | undefined];

interface InfoFlags extends InputFlags {
  readonly json?: boolean;
  readonly shareCode?: boolean;
}

export class InfoCommand implements ConsoleCommand {
  readonly name = 'info';

  declare(parser: Command): void {
    parser
      .description(t('terminal.info.about'))
      .argument('<FILE>', t('terminal.mazeFile'), path('FILE'))
      .option('--json', t('terminal.info.json'))
      .option('--share-code', t('terminal.info.shareCode'));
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
    const flags = parsed.opts<InfoFlags>();
    const { maze, endsKnown } = await loadWalls(parsed.args[0], flags);
    const all = withStatus(t('terminal.analysing'), maze.grid.area, () => infoOf(maze));
    const info = endsKnown ? all : { ...all, solutionLength: undefined, decisions: undefined, difficulty: undefined };
    if (flags.json) {
      const more = { shareCode: findShareCode(maze, flags), ...(!endsKnown && { endsKnown }) };
      await printText([`${JSON.stringify({ ...info, ...more })}\n`]);
    } else {
      const rowOf = (name: (typeof GRID_FIELDS)[number] | 'health'): Row => [`terminal.info.label.${name}`, info[name]];
      const countOf = ({ name, field }: PieceKind): Row => [`pieces.${name}.label`, info[field]];
      const rows = [
        ...rowsOf(info, maze, endsKnown),
        ...HAZARD_KINDS.map(countOf),
        ...(maze.grid.build ? GRID_FIELDS.map(rowOf) : []),
        ...(maze.data.pieces ? [rowOf('health'), ...LISTED_KINDS.map(countOf)] : []),
      ];
      const labelWidth = Math.max(...[...rows.map(([label]) => label), CODE_LABEL].map((label) => t(label).length));
      // Print the figures first, because checking the share code can be slow.
      await printText(table(rows, labelWidth));
      await printText(table([[CODE_LABEL, findShareCode(maze, flags)]], labelWidth));
    }
    return ExitStatus.Done;
  }
}

/** Most figures do not depend on the start and exit, so a file with unknown ends is still described. */
async function loadWalls(file: string, flags: InputFlags): Promise<{ maze: Maze; endsKnown: boolean }> {
  try {
    return { maze: await loadMaze(file, flags), endsKnown: true };
  } catch (error) {
    if (!(error instanceof AmbiguityError && error.code === 'import.ask.ends')) throw error;
    printMessage(error.message);
    return { maze: error.standIn.maze, endsKnown: false };
  }
}

/** A code is shown only after checking that it generates this maze. */
function findShareCode(maze: Maze, { shareCode: isRequired }: InfoFlags): string | undefined {
  if (!isRequired && isSlowToRebuild(maze)) {
    printMessage(t('terminal.info.codeSkipped'));
    return undefined;
  }
  return withProgress(t('terminal.info.checkingCode'), (observers) => shareCodeOf(maze, observers));
}

function rowsOf(info: Info, maze: Maze, endsKnown: boolean): Row[] {
  const { width, height, solutionLength: count, difficulty } = info;
  const walk = count === undefined ? t('terminal.info.noSolution') : t('steps', { count });
  const rating =
    difficulty && t('terminal.info.rating', { ...difficulty, band: t(`terminal.info.band.${difficulty.band}`) });
  return [
    ['terminal.info.label.size', t('terminal.info.size', { width, height })],
    ['terminal.info.label.cells', info.cells],
    ['terminal.info.label.deadEnds', info.deadEnds],
    ['terminal.info.label.junctions', info.junctions],
    ['terminal.info.label.loops', info.loops],
    [needsAutopilot(maze) ? 'terminal.info.label.walk' : 'terminal.info.label.solution', endsKnown ? walk : undefined],
    ['terminal.info.label.decisions', info.decisions],
    ['terminal.info.label.difficulty', rating],
  ];
}

function table(rows: readonly Row[], labelWidth: number): string[] {
  return rows.flatMap(([label, value]) => (value === undefined ? [] : [`${t(label).padEnd(labelWidth)} ${value}\n`]));
}
