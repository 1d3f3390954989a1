import type { Command } from 'commander';
import type { HelpRow, HelpSection } from '../usage/help';

export const ExitStatus = { Done: 0, NoRoute: 1, BadInput: 2 } as const;

/** One subcommand of `mazewright`. */
export interface ConsoleCommand {
  readonly name: string;
  /** Adds the description, the arguments and the options to the command's parser. */
  declare(parser: Command): void;
  /** Extra help sections that list the values its options accept. */
  helpSections?(): HelpSection[];
  /** Example command lines, each with a description. */
  examples(): HelpRow[];
  /** Resolves to the exit status. A failure is thrown as a `UserError`. */
  run(parsed: Command): Promise<number>;
}
