import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { choicesOf, SelectField, TextField } from '#renderer/widgets/fields.tsx';
import { AXES, type ImportOptions, MAX_SYMBOL_NAME, SYMBOL_ROLES } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';

export type Naming = Pick<ImportOptions, 'symbols' | 'axes'>;

interface Props {
  readonly value: Naming;
  onChange(value: Naming): void;
  /** Adds an Apply button, for use outside a dialog. */
  onApply?(): void;
}

/** Fields for the meaning of a file's characters. Few files need them, so they start collapsed. */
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
        choices={choicesOf(['detect', ...AXES], 'drawn.naming')}
        value={axes ?? 'detect'}
        onChange={(id) => onChange({ symbols, axes: id === 'detect' ? undefined : id })}
      />
      {onApply && <Button label={t('drawn.naming.apply')} kind="outlined" onClick={onApply} />}
    </details>
  );
}

/** Holds the input until Apply is pressed, since a half-typed legend usually cannot be read. */
export function SymbolForm({ first, onApply }: { first: Naming; onApply(value: Naming): void }): VNode {
  const [value, setValue] = useState<Naming>({ symbols: first.symbols, axes: first.axes });
  return <SymbolFields value={value} onChange={setValue} onApply={() => onApply(value)} />;
}
