import type { CommanderError } from 'commander';
import { t } from '../../../src-shared/text/translate';
import type { ErrorCode } from '../../../src-shared/text/user-error';

const CAUSES: Readonly<Record<string, ErrorCode | undefined>> = {
  'commander.unknownCommand': 'usage.unknownCommand',
  'commander.unknownOption': 'usage.unknownOption',
  'commander.optionMissingArgument': 'usage.missingValue',
  'commander.missingArgument': 'usage.missingArgument',
  'commander.excessArguments': 'usage.tooManyArguments',
};

/** Rewords a complaint of the parser through the translation table. Its English message alone holds the details. */
export function describeUsageError({ code, message }: CommanderError, args: readonly string[]): string {
  // The parser answers `help NONSENSE` with the help, and no word on why.
  if (code === 'commander.help') return t('error.usage.unknownCommand', { subject: `"${args[1]}"` });
  const subject = /'(.*)'/s.exec(message)?.[1];
  const suggestion = /\n\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  const complaint = t(`error.${CAUSES[code] ?? 'usage.other'}`, { subject: `"${subject}"`, detail: message });
  return suggestion ? `${complaint} ${t('terminal.suggestion', { suggestion })}` : complaint;
}
