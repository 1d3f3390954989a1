import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { choicesOf, SelectField } from '#renderer/widgets/fields.tsx';
import { PAPERS, type Paper, PRINT_AS, type PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';

/** New books and single pages share it, since both go to the same printer. */
export const chosenPaper = signal<Paper>(/-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4');

export function paperTitle(paper: Paper): string {
  // A key of the texts cannot hold a full stop.
  return t(`booklet.papers.${paper === '8.5x8.5' ? 'square' : paper}`);
}

export function PaperField({
  value = chosenPaper.value,
  onChange,
}: {
  value?: Paper;
  onChange?: (paper: Paper) => void;
}): VNode {
  return (
    <SelectField
      label={t('booklet.paper')}
      choices={PAPERS.map((id) => ({ id, title: paperTitle(id) }))}
      value={value}
      onChange={(paper) => {
        onChange?.(paper);
        chosenPaper.value = paper;
      }}
    />
  );
}

interface PrintAsProps {
  /** Undefined leaves the choice to each maze of a book. */
  readonly value: PrintAs | undefined;
  readonly forBook?: boolean;
  readonly onChange: (printAs: PrintAs | undefined) => void;
}

/** The choice between a maze for paper, a health puzzle and bare walls, with a line on what the chosen one means. */
export function PrintAsField({ value, forBook, onChange }: PrintAsProps): VNode {
  const choices = choicesOf(PRINT_AS, 'exporting.printAs');
  return (
    <>
      <SelectField<PrintAs | ''>
        label={t('exporting.printAs.label')}
        choices={forBook ? [{ id: '', title: t('exporting.printAs.automatic') }, ...choices] : choices}
        value={value ?? ''}
        onChange={(id) => onChange(id || undefined)}
      />
      {value && <p class="muted">{t(`exporting.printAsMeans.${value}`)}</p>}
    </>
  );
}
