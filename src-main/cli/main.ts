import { CommandLine, commandNameOf } from './command-line';
import type { ConsoleCommand } from './commands/command';
import { GenerateCommand } from './commands/generate';
import { consoleLanguage, loadLanguage } from './console-language';

/** All but the default are chunks of their own, loaded only by a run that names them. */
const COMMANDS = new Map<string, () => Promise<ConsoleCommand>>([
  ['generate', async () => new GenerateCommand()],
  ['solve', async () => new (await import('./commands/solve')).SolveCommand()],
  ['info', async () => new (await import('./commands/info')).InfoCommand()],
  ['compare', async () => new (await import('./commands/compare')).CompareCommand()],
  ['convert', async () => new (await import('./commands/convert')).ConvertCommand()],
  ['book', async () => new (await import('./commands/book')).BookCommand()],
  ['mouse', async () => new (await import('./commands/mouse')).MouseCommand()],
  ['play', async () => new (await import('./commands/play')).PlayCommand()],
]);

async function main(args: readonly string[]): Promise<void> {
  // The language is loaded first, because commands translate their help while they are declared.
  await loadLanguage(consoleLanguage(process.env));
  const named = COMMANDS.get(commandNameOf(args));
  // The program's own help, and the guess at a misspelt command, need them all.
  const commands = await Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()));
  // Not `process.exit`, which would cut off output that is still on its way.
  process.exitCode = await new CommandLine(commands).run(args);
}

void main(process.argv.slice(2));
