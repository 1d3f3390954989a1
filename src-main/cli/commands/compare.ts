import type { Command } from 'commander';
import { type ComparedGenerator, Comparison } from '#main/engine/comparing/comparison';
import { GENERATORS } from '#main/engine/generators/registry';
import { SOLVERS } from '#main/engine/solvers/registry';
import { EXIT_PLACES, type OptionValues, type Recipe } from '#shared/maze/recipe';
import { sizeInWords, sizeOfRecipe } from '#shared/maze/size';
import { t } from '#shared/text/translate';
import { withProgress } from '../io/progress';
import { printMessage, printText } from '../io/standard-streams';
import { addAssignment, oneOf, wholeNumber } from '../usage/flag-values';
import { declareGrid } from '../usage/grid-flags';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';
import { CompareReport } from './compare-report';
import { generatorListing } from './generate';
import { type RecipeFlags, requestedMaze } from './requested-maze';
import { solverListing } from './solve';

const DEFAULTS = { side: 20, runs: 100, solvers: ['bfs', 'dfs', 'a-star', 'greedy'] } as const;
const MAX_RUNS = 1_000_000;

interface CompareFlags extends Omit<RecipeFlags, 'generator'> {
  readonly generator?: readonly string[];
  readonly solver?: readonly string[];
  readonly runs?: number;
  readonly csv?: boolean;
}

export class CompareCommand implements ConsoleCommand {
  readonly name = 'compare';

  declare(parser: Command): void {
    parser
      .description(t('compare.about'))
      .option('-A, --generator <NAMES>', t('compare.flag.generator'), addNames)
      .option('--solver <NAMES>', t('compare.flag.solver', { initial: DEFAULTS.solvers.join(',') }), addNames)
      .option(
        '--runs <N>',
        t('compare.flag.runs', { initial: DEFAULTS.runs, side: DEFAULTS.side }),
        wholeNumber('--runs', 1, MAX_RUNS),
      )
      .option('-S, --seed <SEED>', t('compare.flag.seed'));
    declareGrid(parser)
      .option('--loops <PERCENT>', t('terminal.generate.loops'), wholeNumber('--loops', 0, 100))
      .option('--exit <PLACE>', t('terminal.generate.exit'), oneOf('--exit', EXIT_PLACES))
      .option('--csv', t('compare.flag.csv'));
  }

  helpSections(): HelpSection[] {
    return [generatorListing(), solverListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright compare -A backtracker,prim,wilson --solver bfs,a-star', t('compare.example.table')],
      ['mazewright compare -W 40 -H 30 --loops 20 --solver all --runs 10 --csv', t('compare.example.csv')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const {
      generator = ['all'],
      solver = DEFAULTS.solvers,
      runs = DEFAULTS.runs,
      csv,
      ...flags
    } = parsed.opts<CompareFlags>();
    const { recipe, hasFreshSeed } = await requestedMaze(withDefaultSize(flags));
    const usableGenerators = GENERATORS.entries.filter(
      ({ needsSquares }) => !needsSquares || (recipe.grid ?? 'square') === 'square',
    );
    const generators = expandAll(
      generator,
      usableGenerators.map(({ id }) => id),
    ).map((name) => parseGenerator(name, recipe));
    const solvers = expandAll(
      solver.filter((name) => name !== 'none'),
      SOLVERS.ids,
    ).map((id) => SOLVERS.get(id));
    const comparison = new Comparison(generators, solvers, runs);
    if (hasFreshSeed) printMessage(t('terminal.generate.freshSeed', { seed: recipe.seed }));
    const findings = withProgress(t('compare.working'), (observers) => comparison.run(observers));
    const report = new CompareReport(findings, runs);
    await printText(csv ? report.csv() : report.tables(sizeInWords(sizeOfRecipe(recipe))));
    return ExitStatus.Done;
  }
}

/** Appends a comma-separated list to the names from earlier uses of the flag. */
function addNames(list: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...list.split(',').map((name) => name.trim().toLowerCase())];
}

function expandAll(names: readonly string[], all: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => (name === 'all' ? all : name)))];
}

function withDefaultSize(flags: RecipeFlags): RecipeFlags {
  if (flags.width ?? flags.height ?? flags.radius) return flags;
  return flags.grid === 'polar'
    ? { ...flags, radius: DEFAULTS.side / 2 }
    : { ...flags, width: DEFAULTS.side, height: DEFAULTS.side };
}

/** Options follow the name, as in `division:walls=two`, so that a generator can be compared with itself. */
function parseGenerator(name: string, recipe: Recipe): ComparedGenerator {
  const [generator, ...assignments] = name.split(':');
  const options = assignments.reduce<OptionValues>((earlier, text) => addAssignment(text, earlier), {});
  return { name, recipe: { ...recipe, generator, options } };
}
