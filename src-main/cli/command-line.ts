import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { t } from '../../src-shared/text/translate';
import { UserError } from '../../src-shared/text/user-error';
import { type ConsoleCommand, ExitStatus } from './commands/command';
import { printText, tell } from './io/standard-streams';
import { formatHelp, optionsSection, translateHeading } from './usage/help';
import { describeUsageError } from './usage/usage-error';

const PROGRAM = 'mazewright';
const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

/** Runs the command that the arguments name, and turns every outcome into an exit status. */
export class CommandLine {
  private readonly program = new Command(PROGRAM);
  private status: number = ExitStatus.Done;
  /** The help or the version, which the parser hands over before it stops. */
  private answer = '';

  /** The first command is the default. */
  constructor(private readonly commands: readonly ConsoleCommand[]) {
    this.program
      .description(t('terminal.help.about'))
      .usage(t('terminal.help.usage'))
      .helpOption('-h, --help', t('terminal.help.help'))
      .helpCommand('help [command]', t('terminal.help.helpCommand'))
      .version(version, '-V, --version', t('terminal.help.version'))
      // Or else the seed in `-S -V` would be taken for the program's own flag.
      .enablePositionalOptions()
      .configureHelp({ styleTitle: translateHeading })
      .configureOutput({ writeOut: (text) => this.addToAnswer(text), writeErr: () => {} })
      .exitOverride();
    const parsers = commands.map((command) => this.register(command));
    const listings = commands.flatMap((command) => command.helpSections());
    // Several commands share a listing.
    const sections = [optionsSection(parsers[0]), ...new Map(listings.map((one) => [one.heading, one])).values()];
    const examples = commands.flatMap((command) => command.examples());
    this.program.addHelpText('after', () => formatHelp(sections, examples));
  }

  async run(args: readonly string[]): Promise<number> {
    try {
      await this.dispatch(this.withCommand(args));
      return this.status;
    } catch (error) {
      return this.fail(error, args);
    }
  }

  private register(command: ConsoleCommand): Command {
    const parser = this.program.command(command.name);
    command.declare(parser);
    parser.addHelpText('after', () => formatHelp(command.helpSections(), command.examples()));
    return parser.action(async () => {
      this.status = await command.run(parser);
    });
  }

  /** The parser's own default command would take a misspelt command for a surplus argument. */
  private withCommand(args: readonly string[]): readonly string[] {
    const omitted = args.length === 0 || (args[0].startsWith('-') && !PROGRAM_FLAGS.includes(args[0]));
    return omitted ? [this.commands[0].name, ...args] : args;
  }

  private async dispatch(args: readonly string[]): Promise<void> {
    try {
      await this.program.parseAsync(args, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
      await printText([this.answer]);
    }
  }

  private addToAnswer(text: string): void {
    this.answer += text;
  }

  private fail(error: unknown, args: readonly string[]): number {
    const failure = UserError.wrap(error);
    if (failure.code === 'file.write.closedPipe') return ExitStatus.Done;
    const misused = error instanceof CommanderError;
    tell(t('terminal.error', { message: misused ? describeUsageError(error, args) : failure.message }));
    if (misused || failure.code === 'usage.noSize') {
      const named = this.commands.some((command) => command.name === args[0]);
      tell(t('terminal.helpHint', { command: named ? `${PROGRAM} ${args[0]}` : PROGRAM }));
    }
    return ExitStatus.BadInput;
  }
}
