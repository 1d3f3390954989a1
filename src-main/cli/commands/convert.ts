import type { Command } from 'commander';
import { t } from '#shared/text/translate';
import { declareInput, type InputFlags, loadFile, readerListing } from '../io/maze-input';
import { formatListing, MazeOutput, type OutputFlags } from '../io/maze-output';
import { path } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';

export class ConvertCommand implements ConsoleCommand {
  readonly name = 'convert';

  declare(parser: Command): void {
    parser.description(t('importing.convert.about')).argument('<FILE>', t('terminal.mazeFile'), path('FILE'));
    declareInput(parser);
    MazeOutput.declare(parser);
  }

  helpSections(): HelpSection[] {
    return [readerListing(), formatListing()];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright convert level.maze -o level.png', t('importing.convert.example.picture')],
      ['mazewright convert level.png --thin --hazards few -o copy.maze', t('importing.convert.example.game')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const flags = parsed.opts<InputFlags & OutputFlags>();
    const output = await MazeOutput.plan(flags);
    const { maze, bytes } = await loadFile(parsed.args[0], flags);
    await output.write(maze, { original: bytes });
    return ExitStatus.Done;
  }
}
