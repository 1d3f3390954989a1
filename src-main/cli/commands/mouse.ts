import { constants } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { contestCells } from '#main/engine/making/ends';
import { MOUSE_RUN_EXTENSION, writeMouseRun } from '#main/formats/maze-file/mouse-run';
import { prepareDataDir, writableFolder } from '#main/hosts/launch/folders';
import type { PlayOptions } from '#main/hosts/play';
import { Dialogue } from '#main/mouse/dialogue';
import { ALLOWANCE_PER_CELL, DEFAULT_IDLE, DEFAULT_TIME, limitsFor, MIN_MOVE_LIMIT } from '#main/mouse/limits';
import { Supervisor } from '#main/mouse/supervisor';
import { Hazard } from '#shared/grid/grid';
import { MAX_GAME_SIDE } from '#shared/maze/limits';
import { isSquareMaze, Maze, type SquareMaze } from '#shared/maze/maze';
import { MouseCourse } from '#shared/mouse/course';
import type { Script } from '#shared/mouse/script';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { isNewEnough } from '../../hosts/launch/node-runtime.mjs';
import { declareInput, type InputFlags, loadMaze, readerListing } from '../io/maze-input';
import { writeOutput } from '../io/maze-output';
import { printMessage, printText, standardError } from '../io/standard-streams';
import { path, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { declareWindow, type WindowFlags } from '../usage/window-flags';
import { type ConsoleCommand, ExitStatus } from './command';
import { MouseReport } from './mouse-report';

const MAX_MOVES = 2_000_000_000;
const MAX_SECONDS = 86_400;
/** A shell reports a signal as this plus its number. */
const SIGNALLED = 128;

interface MouseFlags extends InputFlags, WindowFlags {
  readonly json?: boolean;
  readonly untilGoal?: boolean;
  readonly watch?: boolean;
  readonly contest?: boolean;
  readonly maxMoves?: number;
  readonly maxIdle?: number;
  readonly maxTime?: number;
}

export class MouseCommand implements ConsoleCommand {
  readonly name = 'mouse';

  declare(parser: Command): void {
    const moves = t('mouse.flag.maxMoves', { least: MIN_MOVE_LIMIT, each: ALLOWANCE_PER_CELL });
    const seconds = (flag: string) => wholeNumber(flag, 1, MAX_SECONDS);
    parser
      .description(t('mouse.about'))
      .usage('FILE [options] -- COMMAND [ARG]...')
      .argument('<FILE>', t('terminal.mazeFile'), path('FILE'))
      .argument('<COMMAND...>', t('mouse.flag.command'))
      .option('--json', t('terminal.solve.json'))
      .option('--until-goal', t('mouse.flag.untilGoal'))
      .option('--contest', t('mouse.flag.contest'))
      .option('--max-moves <N>', moves, wholeNumber('--max-moves', 1, MAX_MOVES))
      .option('--max-idle <SECONDS>', t('mouse.flag.maxIdle', { initial: DEFAULT_IDLE }), seconds('--max-idle'))
      .option('--max-time <SECONDS>', t('mouse.flag.maxTime', { initial: DEFAULT_TIME }), seconds('--max-time'))
      .option('--watch', t('mouse.flag.watch'));
    declareWindow(parser);
    declareInput(parser);
  }

  helpSections(): HelpSection[] {
    return [readerListing()];
  }

  examples(): HelpRow[] {
    return [['mazewright mouse level.maze --contest --watch -- python3 solver.py', t('mouse.example')]];
  }

  async run(parsed: Command): Promise<number> {
    const flags = parsed.opts<MouseFlags>();
    const [file, command, ...args] = parsed.args;
    // On an old Node, `play` reruns this whole command on a newer one. Do that now, so that the program runs only once.
    if (flags.watch && !isNewEnough(process.version)) return play({});
    const maze = await loadCourse(file, flags);
    const limits = limitsFor(maze.grid.area, { moves: flags.maxMoves, idle: flags.maxIdle, time: flags.maxTime });
    const dialogue = new Dialogue(new MouseCourse(maze), limits, flags.untilGoal ?? false);
    const ending = await new Supervisor(dialogue, standardError()).run(path('COMMAND')(command), args);
    const report = new MouseReport(dialogue, ending);
    for (const warning of report.warnings()) printMessage(warning);
    await printText([flags.json ? report.json() : report.prose()]);
    if (ending.cause === 'interrupted') return SIGNALLED + constants.signals[ending.detail as NodeJS.Signals];
    const shown = flags.watch ? await watch(maze, dialogue.script, flags) : ExitStatus.Done;
    return shown || (dialogue.mouse.hasArrived ? ExitStatus.Done : ExitStatus.NoRoute);
  }
}

async function loadCourse(file: string, flags: MouseFlags): Promise<SquareMaze> {
  const maze = await loadMaze(file, flags, flags.contest ? { start: true, exit: true } : {});
  if (!isSquareMaze(maze)) {
    const { kind = 'square', floors = 1 } = maze.grid.build ?? {};
    throw new UserError(`mouse.${kind !== 'square' ? 'grid' : floors > 1 ? 'floors' : 'weave'}`, { kind, floors });
  }
  if (flags.watch && Math.max(maze.grid.width, maze.grid.height) > MAX_GAME_SIDE)
    throw new UserError('mouse.tooBigToWatch', { limit: MAX_GAME_SIDE });
  const { grid, start, exits, pieces, data } = maze;
  if (pieces.interact) printMessage(t('mouse.piecesLeftOut'));
  if (flags.contest) return withContestEnds(maze);
  return pieces.interact ? Maze.of(grid, { name: data.name, start, exits }) : maze;
}

/** The protocol does not reveal the start or the goal, so most programs assume the positions used in contests. */
function withContestEnds({ grid, data }: SquareMaze): SquareMaze {
  const { start, centre } = contestCells(grid);
  const exits = centre.filter((cell) => cell !== start && !grid.isSolid(cell));
  if (centre.every((cell) => grid.isSolid(cell))) throw new UserError('mouse.solidCentre');
  if (grid.isSolid(start)) throw new UserError('mouse.solidCorner');
  for (const cell of [start, ...exits]) grid.setHazard(cell, Hazard.None);
  return Maze.of(grid, { name: data.name, start, exits });
}

async function watch(maze: Maze, script: Script, { browser, open, port, dataDir }: WindowFlags): Promise<number> {
  const folder = writableFolder(prepareDataDir(dataDir));
  if (folder === undefined) throw new UserError('mouse.noRoom');
  const file = join(folder, `last${MOUSE_RUN_EXTENSION}`);
  await writeOutput(file, writeMouseRun(maze, script.text));
  if (script.isCut) printMessage(t('mouse.scriptCut'));
  return play({ browser, open, port, dataDir, file });
}

async function play(options: PlayOptions): Promise<number> {
  return (await import('#main/hosts/play')).play(options);
}
