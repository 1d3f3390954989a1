import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { SelectField, TextField } from '#renderer/widgets/fields.tsx';
import { AXES, type ImportOptions, MAX_SYMBOL_NAME, SYMBOL_ROLES } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';

export type Naming = Pick<ImportOptions, 'symbols' | 'axes'>;

interface Props {
  readonly value: Naming;
  onChange(value: Naming): void;
  /** Where the fields have no button of a dialog to confirm them. */
  onApply?(): void;
}

/** What the characters of a file stand for. Few files need it, so it is folded away. */
export function SymbolFields({ value, onChange, onApply }: Props): VNode {
  const { symbols = {}, axes } = value;
  return (
    <details class="naming">
      <summary>{t('drawn.naming.title')}</summary>
      <div class="naming-fields">
        {SYMBOL_ROLES.map((role) => (
          <TextField
            key={role}
            label={t(`drawn.naming.${role}`)}
            maxLength={MAX_SYMBOL_NAME}
            value={symbols[role] ?? ''}
            onChange={(name) => onChange({ axes, symbols: { ...symbols, [role]: name } })}
          />
        ))}
      </div>
      <SelectField
        label={t('drawn.naming.axes')}
        choices={(['detect', ...AXES] as const).map((id) => ({ id, title: t(`drawn.naming.${id}`) }))}
        value={axes ?? 'detect'}
        onChange={(id) => onChange({ symbols, axes: id === 'detect' ? undefined : id })}
      />
      {onApply && <Button label={t('drawn.naming.apply')} kind="outlined" onClick={onApply} />}
    </details>
  );
}

/** Keeps what is typed until it is applied, since half a legend is seldom one that can be read. */
export function SymbolForm({ first, onApply }: { first: Naming; onApply(value: Naming): void }): VNode {
  const [value, setValue] = useState<Naming>({ symbols: first.symbols, axes: first.axes });
  return <SymbolFields value={value} onChange={setValue} onApply={() => onApply(value)} />;
}
