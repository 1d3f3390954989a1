import { setLanguage } from '../../src-shared/text/translate';
import { CommandLine } from './command-line';
import { BookCommand } from './commands/book';
import { ConvertCommand } from './commands/convert';
import { GenerateCommand } from './commands/generate';
import { InfoCommand } from './commands/info';
import { PlayCommand } from './commands/play';
import { SolveCommand } from './commands/solve';
import { consoleLanguage } from './console-language';

// First, since the commands word their help as they are declared.
setLanguage(consoleLanguage(process.env));

const commandLine = new CommandLine([
  new GenerateCommand(),
  new SolveCommand(),
  new InfoCommand(),
  new ConvertCommand(),
  new BookCommand(),
  new PlayCommand(),
]);

// Not `process.exit`, which would cut off output that is still on its way.
void commandLine.run(process.argv.slice(2)).then((status: number) => {
  process.exitCode = status;
});
