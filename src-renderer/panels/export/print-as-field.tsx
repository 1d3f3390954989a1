import type { VNode } from 'preact';
import { SelectField } from '#renderer/widgets/fields.tsx';
import { PRINT_AS, type PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';

interface Props {
  /** Undefined leaves the choice to each maze of a book. */
  readonly value: PrintAs | undefined;
  readonly forBook?: boolean;
  readonly onChange: (printAs: PrintAs | undefined) => void;
}

/** The choice between a maze for paper, a health puzzle and bare walls, with a line on what the chosen one means. */
export function PrintAsField({ value, forBook, onChange }: Props): VNode {
  const choices = PRINT_AS.map((id) => ({ id, title: t(`exporting.printAs.${id}`) }));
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
