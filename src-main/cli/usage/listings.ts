import { LEVELS, type Level } from '../../../src-shared/game/levels';
import type { OptionSpec } from '../../../src-shared/ipc/catalogue';
import { formatNameOf, summaryOf, titleOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { GENERATORS } from '../../engine/generators/registry';
import { OUTLINES } from '../../engine/making/outlines';
import { SOLVERS } from '../../engine/solvers/registry';
import { WRITERS } from '../../formats/export/writers';
import type { HelpRow, HelpSection } from './help';

/* Help sections drawn from the registries, so that a new entry shows up by itself. */

export function generatorListing(): HelpSection {
  const rows = GENERATORS.entries.flatMap((generator): HelpRow[] => [
    [generator.id, summaryOf(generator)],
    ...generator.options.map((option): HelpRow => [`  ${option.id}=`, describeOption(option)]),
  ]);
  return { heading: t('terminal.help.heading.generators'), rows };
}

export function solverListing(): HelpSection {
  const rows = SOLVERS.entries.map((solver): HelpRow => [solver.id, summaryOf(solver)]);
  return { heading: t('terminal.help.heading.solvers'), rows };
}

export function outlineListing(): HelpSection {
  const rows = OUTLINES.entries.map((outline): HelpRow => [outline.id, titleOf(outline)]);
  return { heading: t('terminal.help.heading.outlines'), rows };
}

export function formatListing(): HelpSection {
  const rows = WRITERS.entries.map(({ id, summary, extensions }): HelpRow => {
    const values = { summary: formatNameOf('writers', { id, summary }), extensions: extensions.join(', ') };
    return [id, t('terminal.help.format', values)];
  });
  return { heading: t('terminal.help.heading.formats'), rows };
}

export function levelListing(): HelpSection {
  const rows = LEVELS.map((level): HelpRow => {
    const monsters = t(`terminal.help.monsters.${level.monsters}`);
    return [levelName(level), t('terminal.help.level', { ...level, monsters })];
  });
  return { heading: t('terminal.help.heading.levels'), rows };
}

export function levelName(level: Level): string {
  return `F${level.number}`;
}

function describeOption(option: OptionSpec): string {
  const title = titleOf(option);
  if (option.kind === 'number') return t('terminal.help.numberOption', { ...option, title });
  const choices = option.choices.map((choice) => choice.id).join(', ');
  return t('terminal.help.choiceOption', { title, choices, initial: option.initial });
}
