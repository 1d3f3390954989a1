import type { Command } from 'commander';
import { type Level, levelRecipe } from '../../../src-shared/game/levels';
import { MAX_CONSOLE_SIDE, MIN_SIDE } from '../../../src-shared/maze/limits';
import type { OptionValues, Recipe } from '../../../src-shared/maze/recipe';
import { freshSeed } from '../../../src-shared/maze/seed';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { makeMaze } from '../../making/make-maze';
import { type ConsoleCommand, ExitStatus } from '../console-command';
import { addAssignment, parseLevel, wholeNumber } from '../flag-values';
import type { HelpRow, HelpSection } from '../help';
import { MazeOutput, type OutputFlags } from '../io/maze-output';
import { withProgress } from '../io/progress';
import { tell } from '../io/standard-streams';
import { formatListing, generatorListing, levelListing } from '../listings';

const DEFAULT_GENERATOR = 'backtracker';

interface GenerateFlags extends OutputFlags {
  readonly width?: number;
  readonly height?: number;
  readonly seed?: string;
  readonly generator?: string;
  readonly option?: OptionValues;
  readonly level?: Level;
}

export class GenerateCommand implements ConsoleCommand {
  readonly name = 'generate';

  declare(parser: Command): void {
    const sides = { min: MIN_SIDE, max: MAX_CONSOLE_SIDE };
    parser
      .description(t('terminal.generate.about'))
      .option('-W, --width <N>', t('terminal.generate.width', sides), wholeNumber('-W', sides.min, sides.max))
      .option('-H, --height <N>', t('terminal.generate.height', sides), wholeNumber('-H', sides.min, sides.max))
      .option('-S, --seed <SEED>', t('terminal.generate.seed'))
      .option('-A, --generator <NAME>', t('terminal.generate.generator', { initial: DEFAULT_GENERATOR }))
      .option('--option <NAME=VALUE>', t('terminal.generate.option'), addAssignment)
      .option('--level <LEVEL>', t('terminal.generate.level'), parseLevel);
    MazeOutput.declare(parser);
  }

  helpSections(): HelpSection[] {
    return [generatorListing(), levelListing(), formatListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright -W 20 -H 10 -S 42', t('terminal.generate.example.plain')],
      ['mazewright -W 20 -H 10 -S 42 --encoding cp866', t('terminal.generate.example.oldConsole')],
      ['mazewright -W 20 -H 10 -A division --option walls=two', t('terminal.generate.example.option')],
      ['mazewright --level F4 -o level.maze', t('terminal.generate.example.level')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const flags = parsed.opts<GenerateFlags>();
    const seed = flags.seed ?? freshSeed();
    const recipe = flags.level ? recipeOfLevel(flags.level, flags, seed) : plainRecipe(flags, seed);
    const output = await MazeOutput.plan(flags);
    const maze = withProgress(t('terminal.generate.working'), (observers) => makeMaze(recipe, observers));
    if (flags.seed === undefined) tell(t('terminal.generate.freshSeed', { seed }));
    if (recipe.hazards && !output.writer.keepsHazards) {
      tell(t('terminal.generate.dropsHazards', { format: output.writer.id }));
    }
    await output.write(maze);
    return ExitStatus.Done;
  }
}

function recipeOfLevel(level: Level, flags: GenerateFlags, seed: string): Recipe {
  const settledByLevel = { '-W': flags.width, '-H': flags.height, '-A': flags.generator, '--option': flags.option };
  for (const [flag, value] of Object.entries(settledByLevel)) {
    if (value !== undefined) throw new UserError('usage.levelConflict', { flag });
  }
  return levelRecipe(level, seed);
}

function plainRecipe({ width, height, generator = DEFAULT_GENERATOR, option }: GenerateFlags, seed: string): Recipe {
  if (width === undefined && height === undefined) throw new UserError('usage.noSize');
  if (width === undefined) throw new UserError('usage.halfSize', { given: '-H', missing: '-W' });
  if (height === undefined) throw new UserError('usage.halfSize', { given: '-W', missing: '-H' });
  return { generator: generator.toLowerCase(), seed, width, height, options: option };
}
