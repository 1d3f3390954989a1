import type { Command } from 'commander';
import { t } from '#shared/text/translate';
import { path, wholeNumber } from './flag-values';

const MAX_PORT = 65535;

/** The flags of the commands that open the game. */
export interface WindowFlags {
  readonly browser?: boolean;
  readonly open: boolean;
  readonly port?: number;
  readonly dataDir?: string;
}

export function declareWindow(parser: Command): void {
  parser
    .option('--browser', t('terminal.play.browser'))
    .option('--no-open', t('terminal.play.noOpen'))
    .option('--port <N>', t('terminal.play.port'), wholeNumber('--port', 0, MAX_PORT))
    .option('--data-dir <DIR>', t('terminal.play.dataDir'), path('--data-dir'));
}
