import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { SelectField } from '#renderer/widgets/fields.tsx';
import { PAPERS, type Paper } from '#shared/print/export-options';
import { t } from '#shared/text/translate';

/** Books and single pages share it, since both go to the same printer. */
export const chosenPaper = signal<Paper>(/-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4');

export function PaperField(): VNode {
  // A key of the texts cannot hold a full stop.
  const titleOf = (id: Paper): string => t(`booklet.papers.${id === '8.5x8.5' ? 'square' : id}`);
  return (
    <SelectField
      label={t('booklet.paper')}
      choices={PAPERS.map((id) => ({ id, title: titleOf(id) }))}
      value={chosenPaper.value}
      onChange={(paper) => {
        chosenPaper.value = paper;
      }}
    />
  );
}
