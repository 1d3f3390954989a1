import { type Command, Help } from 'commander';
import { type TextKey, t } from '#shared/text/translate';

export type HelpRow = readonly [term: string, description: string];

export interface HelpSection {
  readonly heading: string;
  readonly rows: readonly HelpRow[];
}

const PARSER_HEADINGS: Readonly<Record<string, TextKey | undefined>> = {
  'Usage:': 'terminal.help.heading.usage',
  'Arguments:': 'terminal.help.heading.arguments',
  'Options:': 'terminal.help.heading.options',
  'Commands:': 'terminal.help.heading.commands',
};

export function translateHeading(english: string): string {
  const key = PARSER_HEADINGS[english];
  return key ? t(key) : english;
}

/** The options of the default command, which the program's own help lists too. */
export function optionsSection(parser: Command): HelpSection {
  return {
    heading: t('terminal.help.defaultOptions', { command: parser.name() }),
    rows: parser.options.map((option) => [option.flags, option.description]),
  };
}

/** Formats the sections and examples that follow Commander's own help text. */
export function formatHelp(sections: readonly HelpSection[], examples: readonly HelpRow[]): string {
  const exampleLines = examples.map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  const blocks = [
    ...sections.map(formatSection),
    [t('terminal.help.heading.examples'), ...exampleLines].join('\n'),
    t('terminal.help.exitStatus'),
  ];
  return `\n${blocks.join('\n\n')}`;
}

function formatSection({ heading, rows }: HelpSection): string {
  const layout = new Help();
  layout.prepareContext({ helpWidth: process.stdout.columns });
  const termWidth = Math.max(...rows.map(([term]) => term.length));
  return [heading, ...rows.map(([term, text]) => layout.formatItem(term, termWidth, text, layout))].join('\n');
}
