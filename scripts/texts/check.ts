import { READERS } from '#main/convert/readers';
import { WRITERS } from '#main/convert/writers';
import { GENERATORS } from '#main/engine/generators/registry';
import { OUTLINES } from '#main/engine/making/outlines';
import { SOLVERS } from '#main/engine/solvers/registry';
import { RELICS } from '#shared/expedition/relics/registry';
import { TOOLS } from '#shared/hunt/tools';
import type { AlgorithmInfo, OptionSpec } from '#shared/ipc/catalogue';
import type { Titled } from '#shared/text/format';
import type { Language } from '#shared/text/languages';
import { TABLES } from '#shared/text/tables';
import { clashes, compare, flatten, type Text } from './compare';

export { TABLES };

/** Returns one line for each problem in the text tables. */
export function textProblems(tables: Readonly<Record<Language, object>> = TABLES): string[] {
  const own = flatten(tables.en);
  const all = [...own, ...registryTexts()];
  return [
    ...clashes(all),
    ...Object.entries(tables).flatMap(([language, table]) => compare(language === 'en' ? own : all, language, table)),
  ];
}

/** The English texts of the registries, under the keys that text/format.ts looks up. */
function registryTexts(): Text[] {
  const algorithms: AlgorithmInfo[] = [...GENERATORS.entries, ...SOLVERS.entries];
  const options: OptionSpec[] = GENERATORS.entries.flatMap((generator) => generator.options);
  const legends = algorithms.flatMap(({ legend }) => legend ?? []);
  const titled: Titled[] = [...algorithms, ...options, ...legends, ...OUTLINES.entries, ...RELICS, ...TOOLS];
  return [
    ...titled.map(({ id, title }): Text => [`titles.${id}`, title]),
    ...options.flatMap((option) =>
      option.kind === 'choice'
        ? option.choices.map(({ id, title }): Text => [`choices.${option.id}.${id}`, title])
        : [],
    ),
    ...[...algorithms, ...RELICS, ...TOOLS].map(({ id, summary }): Text => [`summaries.${id}`, summary]),
    ...READERS.entries.map(({ id, summary }): Text => [`readers.${id}`, summary]),
    ...WRITERS.entries.map(({ id, summary }): Text => [`writers.${id}`, summary]),
  ];
}
