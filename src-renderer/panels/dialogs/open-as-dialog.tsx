import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOfReader } from '#renderer/activities/import/import-card.tsx';
import { type Naming, SymbolFields } from '#renderer/activities/import/symbol-fields.tsx';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, SelectField } from '#renderer/widgets/fields.tsx';
import { SYMBOL_FORMATS } from '#shared/ipc/exchange';
import { formatNameOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

const BY_CONTENT = 'detect';

/** For a file whose content does not tell what it is. */
export function OpenAsDialog(): VNode {
  const { catalogue, files, panels } = useApp();
  const [format, setFormat] = useState(BY_CONTENT);
  const [naming, setNaming] = useState<Naming>({});
  const [invert, setInvert] = useState(false);
  const chosen = catalogue.readers.find(({ id }) => id === format);
  const hasSymbols = !chosen || SYMBOL_FORMATS.test(chosen.id);
  const options = { format: chosen?.id, invert: invert || undefined, ...(hasSymbols && naming) };
  return (
    <Dialog title={t('preview.openAs')}>
      <SelectField
        label={t('exporting.format')}
        choices={[
          { id: BY_CONTENT, title: t('drawn.naming.detect') },
          ...catalogue.readers.map(({ id }) => ({ id, title: nameOfReader(id) })),
        ]}
        value={format}
        onChange={setFormat}
      />
      {chosen && <p class="muted">{formatNameOf('readers', chosen)}</p>}
      <CheckField label={t('preview.invert')} value={invert} onChange={setInvert} />
      {hasSymbols && <SymbolFields value={naming} onChange={setNaming} />}
      <Button
        label={t('preview.open')}
        kind="primary"
        onClick={() => files.reopen(panels.subjects.openAs ?? 0, options)}
      />
    </Dialog>
  );
}
