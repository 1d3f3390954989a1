import type { Command } from 'commander';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { standardError } from '../io/standard-streams';
import { path } from '../usage/flag-values';
import type { HelpRow } from '../usage/help';
import { declareWindow, type WindowFlags } from '../usage/window-flags';
import type { ConsoleCommand } from './command';

interface PlayFlags extends WindowFlags {
  readonly edit?: boolean;
}

export class PlayCommand implements ConsoleCommand {
  readonly name = 'play';

  declare(parser: Command): void {
    parser
      .description(t('terminal.play.about'))
      .argument('[FILE]', t('terminal.play.file'), path('FILE'))
      .option('--edit', t('terminal.play.edit'));
    declareWindow(parser);
  }

  examples(): HelpRow[] {
    return [
      ['mazewright play level.maze', t('terminal.play.example.file')],
      ['mazewright play --browser --no-open', t('terminal.play.example.browser')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const file = parsed.args.at(0);
    if (parsed.opts<PlayFlags>().edit && file === undefined) throw new UserError('usage.editNeedsFile');
    // Installs the error handler on stderr, so that the game keeps running if the reader of stderr closes.
    standardError();
    // Imported lazily, so that the other commands need neither the database nor a recent Node.
    const { play } = await import('#main/hosts/play');
    return play({ ...parsed.opts<PlayFlags>(), file });
  }
}
