import { Command, CommanderError } from 'commander';
import { t } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import { version } from '../../package.json';
import { type ConsoleCommand, ExitStatus } from './commands/command';
import { printMessage, printText } from './io/standard-streams';
import { formatHelp, optionsSection, translateHeading } from './usage/help';

const PROGRAM = 'mazewright';
const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];
const USAGE_ERRORS: Readonly<Record<string, ErrorCode | undefined>> = {
  'commander.unknownCommand': 'usage.unknownCommand',
  'commander.unknownOption': 'usage.unknownOption',
  'commander.optionMissingArgument': 'usage.missingValue',
  'commander.missingArgument': 'usage.missingArgument',
  'commander.excessArguments': 'usage.tooManyArguments',
};

/** Commander's own default command is not used, because it would treat a misspelt command as an extra argument. */
export function commandNameOf([first = '-']: readonly string[]): string {
  return first.startsWith('-') && !PROGRAM_FLAGS.includes(first) ? 'generate' : first;
}

/** Runs the command that the arguments name, and turns every outcome into an exit status. */
export class CommandLine {
  private readonly program = new Command(PROGRAM);
  private status: number = ExitStatus.Done;
  /** The help or the version, which Commander outputs before it stops parsing. */
  private helpText = '';

  /** The program's help lists the options of the first command as its own. */
  constructor(private readonly commands: readonly ConsoleCommand[]) {
    this.program
      .description(t('terminal.help.about'))
      .usage(t('terminal.help.usage'))
      .helpOption('-h, --help', t('terminal.help.help'))
      .helpCommand('help [command]', t('terminal.help.helpCommand'))
      .version(version, '-V, --version', t('terminal.help.version'))
      // Without this, the seed in `-S -V` would be read as the program's version flag.
      .enablePositionalOptions()
      .configureHelp({ styleTitle: translateHeading })
      .configureOutput({ writeOut: (text) => (this.helpText += text), writeErr: () => {} })
      .exitOverride();
    const parsers = commands.map((command) => this.register(command));
    this.program.addHelpText('after', () => {
      // Several commands share a listing.
      const listings = new Map(
        commands.flatMap((command) => command.helpSections?.() ?? []).map((one) => [one.heading, one]),
      );
      const examples = commands.flatMap((command) => command.examples());
      return formatHelp([optionsSection(parsers[0]), ...listings.values()], examples);
    });
  }

  async run(args: readonly string[]): Promise<number> {
    try {
      const name = commandNameOf(args);
      await this.dispatch(name === args[0] ? args : [name, ...args]);
      return this.status;
    } catch (error) {
      return this.fail(error, args);
    }
  }

  private register(command: ConsoleCommand): Command {
    const parser = this.program.command(command.name);
    command.declare(parser);
    parser.addHelpText('after', () => formatHelp(command.helpSections?.() ?? [], command.examples()));
    return parser.action(async () => {
      this.status = await command.run(parser);
    });
  }

  private async dispatch(args: readonly string[]): Promise<void> {
    try {
      await this.program.parseAsync(args, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
      await printText([this.helpText]);
    }
  }

  private fail(error: unknown, args: readonly string[]): number {
    const failure = UserError.wrap(error);
    if (failure.code === 'file.write.closedPipe') return ExitStatus.Done;
    const isUsageError = error instanceof CommanderError;
    printMessage(t('terminal.error', { message: isUsageError ? describeUsageError(error, args) : failure.message }));
    if (isUsageError || failure.code === 'usage.noSize') {
      const named = this.commands.some((command) => command.name === args[0]);
      printMessage(t('terminal.helpHint', { command: named ? `${PROGRAM} ${args[0]}` : PROGRAM }));
    }
    return ExitStatus.BadInput;
  }
}

/** Translates a commander error. The details are available only in its English message, so they are parsed out. */
function describeUsageError({ code, message }: CommanderError, args: readonly string[]): string {
  // Commander answers `help NONSENSE` with the general help, and does not say why.
  if (code === 'commander.help') return t('error.usage.unknownCommand', { subject: `"${args[1]}"` });
  const subject = /'(.*)'/s.exec(message)?.[1];
  const suggestion = /\n\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  const problem = t(`error.${USAGE_ERRORS[code] ?? 'usage.other'}`, { subject: `"${subject}"`, detail: message });
  return suggestion ? `${problem} ${t('terminal.suggestion', { suggestion })}` : problem;
}
