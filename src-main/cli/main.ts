import { CommandLine, commandNameOf } from './command-line';
import type { ConsoleCommand } from './commands/command';
import { GenerateCommand } from './commands/generate';
import { consoleLanguage, loadLanguage } from './console-language';

/**
 * Each command but the default is loaded only when it is named. Every run pays for what `generate` imports statically,
 * so that must not include the readers, zod, other languages or Node's streams.
 */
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
  // The general help and the suggestion for a misspelt command need all commands.
  const commands = await Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()));
  // Not `process.exit`, which would cut off output that is not yet written.
  process.exitCode = await new CommandLine(commands).run(args);
}

void main(process.argv.slice(2));
