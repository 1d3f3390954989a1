import type { Command } from 'commander';
import { GRID_KINDS, MAX_FLOORS } from '#shared/grid/build';
import { MAX_CONSOLE_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { oneOf, wholeNumber } from './flag-values';

/** Adds the size and grid flags that the commands which generate mazes share. */
export function declareGrid(parser: Command): Command {
  const sides = { min: MIN_SIDE, max: MAX_CONSOLE_SIDE };
  return parser
    .option('-W, --width <N>', t('terminal.generate.width', sides), wholeNumber('-W', sides.min, sides.max))
    .option('-H, --height <N>', t('terminal.generate.height', sides), wholeNumber('-H', sides.min, sides.max))
    .option('--grid <KIND>', t('terminal.generate.grid', { known: GRID_KINDS.join(', ') }), oneOf('--grid', GRID_KINDS))
    .option('--radius <N>', t('terminal.generate.radius'), wholeNumber('--radius', 1, MAX_CONSOLE_SIDE / 2 - 1))
    .option('--weave <PERCENT>', t('terminal.generate.weave'), wholeNumber('--weave', 0, 100))
    .option('--floors <N>', t('terminal.generate.floors', { max: MAX_FLOORS }), wholeNumber('--floors', 1, MAX_FLOORS));
}
