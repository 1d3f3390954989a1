import { ImageDown, Pencil, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MONSTER_DENSITIES } from '../../../src-shared/game/levels';
import type { RuleSet } from '../../../src-shared/game/rules';
import { SYMBOL_FORMATS } from '../../../src-shared/ipc/exchange';
import type { Maze } from '../../../src-shared/maze/maze';
import { textOf } from '../../../src-shared/text/remark';
import { t, translateOr } from '../../../src-shared/text/translate';
import { inGameWords } from '../../shell/notices';
import { Button } from '../../widgets/button';
import { CheckField, SwitchField } from '../../widgets/fields';
import { useShell } from '../../widgets/shell-context';
import { SideCard } from '../../widgets/side-card';
import type { End, ImportPreview } from './import-preview';
import { SymbolForm } from './symbol-fields';

const ENDS: readonly End[] = ['start', 'exit'];

export function nameOfReader(id: string): string {
  return translateOr(`preview.formats.${id}`, id);
}

export function ImportCard({ preview }: { preview: ImportPreview }): VNode {
  const { director, files, panels, notices } = useShell();
  const read = preview.read.value;
  const { provenance, fileName, data } = read;
  const { isBusy } = preview;
  const options = preview.options.value;
  const doubt = preview.doubt.value;
  const play = (rules: RuleSet): void => {
    notices.clear();
    director.playOpened(read, rules);
  };
  const placing = (
    <SwitchField
      label={t('preview.clickPlaces')}
      choices={ENDS.map((id) => ({ id, title: t(`preview.${id}`) }))}
      value={preview.placing.value}
      onChange={(end) => {
        preview.placing.value = end;
      }}
    />
  );
  return (
    <SideCard label={t('preview.title')} size="medium" onClose={() => director.closeViewer()}>
      <h2 class="one-line">{fileName}</h2>
      <p class="muted" data-testid="import-facts">
        {t('size', { width: data.width, height: data.height })} ·{' '}
        <button
          type="button"
          class="link"
          title={t('preview.openAs')}
          onClick={() => panels.open('openAs', { openAs: preview.file })}
        >
          {nameOfReader(provenance.format)}
        </button>
      </p>
      {read.picture && (
        <div class="picture-tools">
          <SwitchField
            label={t('preview.show')}
            choices={(['picture', 'maze'] as const).map((id) => ({ id, title: t(`preview.${id}`) }))}
            value={preview.showing.value}
            onChange={(shown) => {
              preview.showing.value = shown;
            }}
          />
          {placing}
          <Button
            icon={ImageDown}
            label={t('preview.saveRoute')}
            kind="outlined"
            disabled={isBusy || read.picture.line.length === 0}
            onClick={() => files.exportRoute(preview.file, options)}
          />
        </div>
      )}
      {doubt && (
        <p class="caution" role="alert">
          {t(`preview.${doubt}`)}
        </p>
      )}
      <ul class="remarks muted">
        {provenance.remarks
          .map(textOf)
          .map(inGameWords)
          .map((text) => (
            <li key={text}>{text}</li>
          ))}
      </ul>
      {provenance.canThin && (
        <CheckField
          label={t('preview.thin')}
          value={isBusy ? Boolean(options.thin) : provenance.thinned}
          onChange={(thin) => preview.reshape({ thin: thin && 'ifRegular' })}
        />
      )}
      {provenance.canInvert && (
        <CheckField
          label={t('preview.invert')}
          value={provenance.inverted}
          onChange={(invert) => preview.reshape({ invert })}
        />
      )}
      {SYMBOL_FORMATS.test(provenance.format) && (
        <SymbolForm
          key={preview.file}
          first={options}
          onApply={(naming) => preview.reshape({ ...naming, invert: undefined })}
        />
      )}
      {!read.picture && placing}
      <div class="row">
        {ENDS.map((end) => (
          <PointBox key={end} preview={preview} end={end} maze={preview.maze} />
        ))}
      </div>
      <SwitchField
        label={t('preview.hazards')}
        choices={(['none', ...MONSTER_DENSITIES] as const).map((id) => ({ id, title: t(`density.${id}`) }))}
        value={options.hazards ?? 'none'}
        onChange={(id) => preview.reread({ hazards: id === 'none' ? undefined : id })}
      />
      <div class="choices pinned">
        <Button
          icon={Play}
          label={t('rules.adventure')}
          kind="primary"
          disabled={isBusy}
          onClick={() => play('adventure')}
        />
        <Button
          icon={Play}
          label={t('rules.classic')}
          kind="outlined"
          disabled={isBusy}
          onClick={() => play('classic')}
        />
        <Button
          icon={Pencil}
          label={t('editor.edit')}
          kind="outlined"
          disabled={isBusy}
          onClick={() => director.workshop.edit(read)}
        />
      </div>
    </SideCard>
  );
}

/** An end as x,y, for placing it without a mouse. What is being typed stays, whatever arrives meanwhile. */
function PointBox({ preview, end, maze }: { preview: ImportPreview; end: End; maze: Maze }): VNode {
  const { grid, start, exits } = maze;
  const [draft, setDraft] = useState<string>();
  return (
    <input
      type="text"
      aria-label={t(`preview.${end}At`)}
      title={t(`preview.${end}At`)}
      pattern="\s*\d{1,5}\s*,\s*\d{1,5}\s*"
      required
      value={draft ?? grid.pointOf(end === 'start' ? start : exits[0]).join(', ')}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={async ({ currentTarget: { value, validity } }) => {
        const [x, y] = value.split(',').map(Number);
        if (!validity.valid) return;
        await preview.place(end, [x, y]);
        setDraft((latest) => (latest === value ? undefined : latest));
      }}
    />
  );
}
