import type { Command } from 'commander';
import { analyse } from '#main/engine/analysis/analyse';
import { GENERATORS } from '#main/engine/generators/registry';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { aimAt } from '#main/engine/making/difficulty-search';
import { makeMaze } from '#main/engine/making/make-maze';
import { layFloor } from '#main/engine/making/mask';
import { OUTLINES } from '#main/engine/making/outlines';
import { DEFAULT_GENERATOR } from '#main/engine/making/recipe-request';
import { Workload } from '#main/engine/making/workload';
import type { DepictionRequest } from '#main/pictures/figure/depict';
import type { Pixels } from '#shared/drawing/pixels';
import { FLOORS } from '#shared/expedition/plan';
import { LEVELS, MONSTER_DENSITIES } from '#shared/game/levels';
import { CAMPAIGN_LENGTH, type PuzzleId } from '#shared/game/puzzles';
import { HUNT_FLOORS } from '#shared/hunt/plan';
import type { OptionSpec } from '#shared/ipc/catalogue';
import { DIFFICULTIES, type Difficulty } from '#shared/maze/analysis';
import { THRESHOLDS } from '#shared/maze/depiction';
import { Maze } from '#shared/maze/maze';
import { asksForPlainSquares, EXIT_PLACES, type Recipe } from '#shared/maze/recipe';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { formatListing, MazeOutput, type OutputFlags } from '../io/maze-output';
import { withProgress } from '../io/progress';
import { printMessage } from '../io/standard-streams';
import { addAssignment, levelName, oneOf, parseLevel, path, wholeNumber } from '../usage/flag-values';
import { declareGrid } from '../usage/grid-flags';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';
import {
  MAX_PICTURE_BYTES,
  type RecipeFlags,
  type RequestedFloor,
  requestedDepiction,
  requestedFloor,
  requestedMaze,
  requestedPuzzle,
} from './requested-maze';

export class GenerateCommand implements ConsoleCommand {
  readonly name = 'generate';

  declare(parser: Command): void {
    declareGrid(parser)
      .description(t('terminal.generate.about'))
      .option('-S, --seed <SEED>', t('terminal.generate.seed'))
      .option('-A, --generator <NAME>', t('terminal.generate.generator', { initial: DEFAULT_GENERATOR }))
      .option('--option <NAME=VALUE>', t('terminal.generate.option'), addAssignment)
      .option('--level <LEVEL>', t('terminal.generate.level'), parseLevel)
      .option('--loops <PERCENT>', t('terminal.generate.loops'), wholeNumber('--loops', 0, 100))
      .option('--exit <PLACE>', t('terminal.generate.exit'), oneOf('--exit', EXIT_PLACES))
      .option('--mask <NAME|FILE>', t('terminal.generate.mask'), path('--mask'))
      .option('--shape <PICTURE>', t('terminal.generate.shape'), path('--shape'))
      .option('--shade <PICTURE>', t('terminal.generate.shade'), path('--shade'))
      .option('--reveal <PICTURE>', t('terminal.generate.reveal'), path('--reveal'))
      .option(
        '--threshold <PERCENT>',
        t('terminal.generate.threshold'),
        wholeNumber('--threshold', THRESHOLDS.min, THRESHOLDS.max),
      )
      .option('--text <WORD>', t('terminal.generate.text'))
      .option(
        '--hazards <AMOUNT>',
        t('terminal.generate.hazards', { known: MONSTER_DENSITIES.join(', ') }),
        oneOf('--hazards', MONSTER_DENSITIES),
      )
      .option(
        '--difficulty <BAND>',
        t('terminal.generate.difficulty', { known: DIFFICULTIES.join(', ') }),
        oneOf('--difficulty', DIFFICULTIES),
      )
      .option('--code <CODE>', t('terminal.generate.code'))
      .option('--daily [DATE]', t('terminal.generate.daily'))
      .option('--puzzle <N>', t('terminal.generate.puzzle', { last: CAMPAIGN_LENGTH }))
      .option(
        '--expedition <FLOOR>',
        t('terminal.generate.expedition', { last: FLOORS }),
        wholeNumber('--expedition', 1, FLOORS),
      )
      .option(
        '--hunt <FLOOR>',
        t('terminal.generate.hunt', { last: HUNT_FLOORS }),
        wholeNumber('--hunt', 1, HUNT_FLOORS),
      );
    MazeOutput.declare(parser);
  }

  helpSections(): HelpSection[] {
    return [generatorListing(), outlineListing(), levelListing(), formatListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright -W 20 -H 10 -S 42', t('terminal.generate.example.plain')],
      ['mazewright -W 20 -H 10 -S 42 --encoding cp866', t('terminal.generate.example.oldConsole')],
      ['mazewright -W 20 -H 10 -A division --option walls=two', t('terminal.generate.example.option')],
      ['mazewright --level F4 -o level.maze', t('terminal.generate.example.level')],
      ['mazewright -W 25 -H 22 --mask heart --loops 20 --exit farthest', t('terminal.generate.example.shape')],
      [
        'mazewright -W 40 -H 30 --difficulty hard --hazards few -o hard.maze',
        t('terminal.generate.example.difficulty'),
      ],
      ['mazewright --grid polar --radius 8 -o round.svg', t('terminal.generate.example.round')],
      ['mazewright --daily -o today.maze', t('terminal.generate.example.daily')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const flags = parsed.opts<RecipeFlags & OutputFlags>();
    const depiction = requestedDepiction(flags);
    if (depiction) return writeDepiction(depiction, flags);
    const floor = requestedFloor(flags);
    if (floor) return writeFloor(floor, await MazeOutput.plan(flags));
    const puzzle = requestedPuzzle(flags);
    if (puzzle !== undefined) return writePuzzle(puzzle, await MazeOutput.plan(flags));
    const { difficulty } = flags;
    const { recipe: request, picture: png, hasFreshSeed } = await requestedMaze(flags);
    const output = await MazeOutput.plan(flags);
    const checked = checkRecipe(request);
    const { grid = 'square', floors } = checked;
    output.check(checked, asksForPlainSquares(checked) ? undefined : { kind: grid, floors });
    const pixels = await decodeOnDemand(png);
    warnIfSlow(checked, difficulty, pixels);
    const picture = pixels();
    const recipe = difficulty
      ? withProgress(t('terminal.generate.aiming'), (observers) => aimAt(request, difficulty, observers, picture))
      : request;
    const maze = withProgress(t('terminal.generate.working'), (observers) => makeMaze(recipe, observers, picture));
    if (hasFreshSeed) printMessage(t('terminal.generate.freshSeed', { seed: request.seed }));
    if (difficulty) reportAim(maze, recipe, difficulty);
    await output.write(maze);
    return ExitStatus.Done;
  }
}

async function writeDepiction(
  { path: name, ...request }: DepictionRequest & { path: string },
  flags: RecipeFlags & OutputFlags,
): Promise<number> {
  const bytes = await (await import('#main/files/read-file')).readLimited(name, MAX_PICTURE_BYTES);
  const output = await MazeOutput.plan(flags);
  const { decodePicture } = await import('#main/pictures/codecs/decode-picture');
  const { depict } = await import('#main/pictures/figure/depict');
  const maze = depict(await decodePicture(bytes, name), request);
  if (flags.seed === undefined) printMessage(t('terminal.generate.freshSeed', { seed: request.seed }));
  await output.write(maze);
  return ExitStatus.Done;
}

async function writePuzzle(id: PuzzleId, output: MazeOutput): Promise<number> {
  const { puzzleCalled } = await import('#main/engine/puzzles/puzzles');
  const { nameOfPuzzle, placeOfPuzzle } = await import('#shared/modes/puzzle/mode');
  const challenge = { title: nameOfPuzzle(id), place: placeOfPuzzle(id), puzzle: id };
  await output.write(puzzleCalled(id).maze, { challenge });
  return ExitStatus.Done;
}

async function writeFloor(
  { isOfHunt, depth, seed, hasFreshSeed }: RequestedFloor,
  output: MazeOutput,
): Promise<number> {
  const makeFloor = isOfHunt
    ? (await import('#main/engine/hunt/hunt')).makeHuntFloor
    : (await import('#main/engine/expedition/expedition')).makeFloor;
  const { maze } = makeFloor(seed, depth).floor;
  if (hasFreshSeed) printMessage(t('terminal.generate.freshSeed', { seed }));
  await output.write(Maze.from(maze));
  return ExitStatus.Done;
}

/** Returns a function that decodes on its first call, so that a warning about a slow size can be shown first. */
async function decodeOnDemand(png?: Uint8Array): Promise<() => Pixels | undefined> {
  if (!png) return () => undefined;
  const { decodePng } = await import('#main/pictures/png/decode');
  let picture: Pixels | undefined;
  return () => {
    picture ??= decodePng(png);
    return picture;
  };
}

function warnIfSlow(recipe: Recipe, aim: Difficulty | undefined, picture: () => Pixels | undefined): void {
  const slowness = new Workload(recipe, () => layFloor(recipe, picture())).slowness(aim);
  if (!slowness) return;
  const { generator, width, height } = recipe;
  const limit = GENERATORS.get(generator).slowAbove ?? 0;
  printMessage(t(`terminal.generate.slow.${slowness}`, { generator, limit, cells: width * height }));
}

function reportAim(maze: Maze, { seed, loops = 0, exit = 'corner' }: Recipe, wanted: Difficulty): void {
  const { difficulty } = analyse(maze);
  if (!difficulty) return;
  const { band, score } = difficulty;
  if (band !== wanted) printMessage(t('terminal.generate.missed', { band: t(`terminal.info.band.${wanted}`) }));
  const flags = `-S ${seed} --loops ${loops} --exit ${exit}`;
  printMessage(t('terminal.generate.aimed', { band: t(`terminal.info.band.${band}`), score, flags }));
}

export function generatorListing(): HelpSection {
  const rows = GENERATORS.entries.flatMap((generator): HelpRow[] => [
    [generator.id, summaryOf(generator)],
    ...generator.options.map((option): HelpRow => [`  ${option.id}=`, describeOption(option)]),
  ]);
  return { heading: t('terminal.help.heading.generators'), rows };
}

function describeOption(option: OptionSpec): string {
  const title = titleOf(option);
  if (option.kind === 'number') return t('terminal.help.numberOption', { ...option, title });
  const choices = option.choices.map((choice) => choice.id).join(', ');
  return t('terminal.help.choiceOption', { title, choices, initial: option.initial });
}

function outlineListing(): HelpSection {
  const rows = OUTLINES.entries.map((outline): HelpRow => [outline.id, titleOf(outline)]);
  return { heading: t('terminal.help.heading.outlines'), rows };
}

function levelListing(): HelpSection {
  const rows = LEVELS.map((level): HelpRow => {
    const monsters = t(`terminal.help.monsters.${level.monsters}`);
    return [levelName(level), t('terminal.help.level', { ...level, monsters })];
  });
  return { heading: t('terminal.help.heading.levels'), rows };
}
