import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNameOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { nameOfReader } from '../../activities/import/import-card';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { CheckField, SelectField } from '../../widgets/fields';
import { useApp } from '../app-context';

/** For a file whose content does not tell what it is. */
export function OpenAsDialog(): VNode {
  const { catalogue, files, panels } = useApp();
  const [format, setFormat] = useState(catalogue.readers[0].id);
  const [invert, setInvert] = useState(false);
  const chosen = catalogue.readers.find(({ id }) => id === format);
  return (
    <Dialog title={t('preview.openAs')}>
      <SelectField
        label={t('exporting.format')}
        choices={catalogue.readers.map(({ id }) => ({ id, title: nameOfReader(id) }))}
        value={format}
        onChange={setFormat}
      />
      <p class="muted">{chosen && formatNameOf('readers', chosen)}</p>
      <CheckField label={t('preview.invert')} value={invert} onChange={setInvert} />
      <Button
        label={t('preview.open')}
        kind="primary"
        onClick={() => files.reopen(panels.subjects.openAs ?? 0, { format, invert: invert || undefined })}
      />
    </Dialog>
  );
}
