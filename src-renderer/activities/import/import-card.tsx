import { ImageDown, ImagePlus, Pencil, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inGameWords } from '#renderer/shell/notices';
import { Button } from '#renderer/widgets/button.tsx';
import { CheckField, choicesOf, SwitchField } from '#renderer/widgets/fields.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { SideCard } from '#renderer/widgets/side-card.tsx';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import type { RuleSet } from '#shared/game/rules';
import { SYMBOL_FORMATS } from '#shared/ipc/exchange';
import { textOf } from '#shared/text/remark';
import { t, translateOr } from '#shared/text/translate';
import { type Fault, UserError } from '#shared/text/user-error';
import { hasBothEnds } from './file-reading';
import type { ImportPreview } from './import-preview';
import { PictureControls } from './picture-controls';
import { ENDS, type End } from './picture-tools';
import { SymbolForm } from './symbol-fields';
import './import-card.css';

interface Props {
  readonly preview: ImportPreview;
}

export function nameOfReader(id: string): string {
  return translateOr(`preview.formats.${id}`, id);
}

export function ImportCard({ preview }: Props): VNode {
  const { director, panels } = useShell();
  const { reading } = preview;
  const { provenance, fileName, data, picture, question } = reading.latest.value;
  const { options, isBusy } = reading;
  const doubt = preview.doubt.value;
  /** While a picture has an open question, its maze may be a one-cell placeholder. */
  const hasMaze = !(picture && question);
  return (
    <SideCard label={t('preview.title')} size="medium" onClose={() => director.closeViewer()}>
      <h2 class="one-line">{fileName}</h2>
      <p class="muted" data-testid="import-facts">
        {hasMaze && `${t('size', { width: data.width, height: data.height })} · `}
        <button
          type="button"
          class="link"
          title={t('preview.openAs')}
          onClick={() => panels.open('openAs', { openAs: reading.file })}
        >
          {nameOfReader(provenance.format)}
        </button>
      </p>
      {question?.code.endsWith('.noMaze') && (
        <Button
          icon={ImagePlus}
          label={t('fromPicture.offer')}
          kind="primary"
          onClick={() => panels.open('fromPicture', { fromPicture: reading.file })}
        />
      )}
      {picture && <PictureControls preview={preview} />}
      {question && <Question question={question} foundNoWay={hasBothEnds(options)} isBusy={isBusy} />}
      {doubt && (
        <p class="caution" role="alert">
          {t(`preview.${doubt}`)}
        </p>
      )}
      {picture && !question && <PictureAnswer preview={preview} />}
      {!question && (
        <ul class="remarks muted">
          {provenance.remarks
            .map(textOf)
            .map(inGameWords)
            .map((text) => (
              <li key={text}>{text}</li>
            ))}
        </ul>
      )}
      {provenance.canThin && hasMaze && (
        <CheckField
          label={t('preview.thin')}
          value={isBusy ? Boolean(options.thin) : provenance.thinned}
          onChange={(thin) => preview.reshape({ thin: thin && 'ifRegular' })}
        />
      )}
      {provenance.canInvert && (
        <CheckField
          label={t('preview.invert')}
          value={options.invert ?? provenance.inverted}
          onChange={(invert) => preview.reshape({ invert })}
        />
      )}
      {SYMBOL_FORMATS.test(provenance.format) && (
        <SymbolForm
          key={reading.file}
          first={options}
          onApply={(naming) => preview.reshape({ ...naming, invert: undefined })}
        />
      )}
      {preview.asks !== 'wallOrFloor' && <EndFields preview={preview} />}
      {!question && (
        <SwitchField
          label={t('preview.hazards')}
          choices={choicesOf(['none', ...MONSTER_DENSITIES], 'density')}
          value={options.hazards ?? 'none'}
          onChange={(id) => reading.change({ hazards: id === 'none' ? undefined : id })}
        />
      )}
      <div class="pinned more-below">{!question && <OpenButtons preview={preview} />}</div>
    </SideCard>
  );
}

/** Explains why the game asks. The reader's own message mentions console flags, so it is only a fallback. */
function Question(props: { question: Fault; foundNoWay: boolean; isBusy: boolean }): VNode | null {
  const { question, foundNoWay, isBusy } = props;
  if (foundNoWay) {
    return isBusy ? null : (
      <p class="caution" data-testid="question">
        {t('preview.ask.noWay')}
      </p>
    );
  }
  const message = inGameWords(UserError.fromFault(question).message);
  return <p data-testid="question">{translateOr(question.code.replace('import.', 'preview.'), message)}</p>;
}

function PictureAnswer({ preview }: Props): VNode {
  const { files } = useShell();
  const { reading, answer, showing } = preview;
  return (
    <>
      <Button
        icon={ImageDown}
        label={t('preview.saveRoute')}
        kind="outlined"
        disabled={!answer || answer.picture?.line?.length === 0}
        onClick={() => files.exportRoute(reading.file, reading.options)}
      />
      <SwitchField
        label={t('preview.show')}
        choices={choicesOf(['picture', 'maze'], 'preview')}
        value={showing.value}
        onChange={(shown) => {
          showing.value = shown;
          if (preview.tools.draws) preview.tools.choose('start');
        }}
      />
    </>
  );
}

function EndFields({ preview }: Props): VNode {
  return (
    <>
      {!preview.reading.latest.value.picture && (
        <SwitchField
          label={t('preview.clickPlaces')}
          choices={choicesOf(ENDS, 'preview')}
          value={preview.placing.value}
          onChange={(end) => {
            preview.placing.value = end;
          }}
        />
      )}
      <div class="field-pair">
        {ENDS.map((end) => (
          <PointBox key={end} preview={preview} end={end} />
        ))}
      </div>
    </>
  );
}

function OpenButtons({ preview: { answer } }: Props): VNode {
  const { director, editing, notices } = useShell();
  const play = (rules: RuleSet): void => {
    notices.clear();
    if (answer) director.playOpened(answer, rules);
  };
  return (
    <div class="choices">
      {(['adventure', 'classic'] as const).map((rules) => (
        <Button
          key={rules}
          icon={Play}
          label={t(`rules.${rules}`)}
          kind={rules === 'adventure' ? 'primary' : 'outlined'}
          disabled={!answer}
          onClick={() => play(rules)}
        />
      ))}
      <Button
        icon={Pencil}
        label={t('editor.edit')}
        kind="outlined"
        disabled={!answer}
        onClick={() => answer && editing.edit(answer)}
      />
    </div>
  );
}

/** An x, y field for placing an end without a mouse. New results do not overwrite what is being typed. */
function PointBox({ preview, end }: Props & { end: End }): VNode {
  const { reading } = preview;
  const [typed, setTyped] = useState<string>();
  const isPixel = reading.latest.value.picture !== undefined;
  const cell = preview.cellsOf(end)?.[0];
  const point = isPixel ? reading.ends[`${end}Pixel`] : cell === undefined ? cell : reading.maze.grid.pointOf(cell);
  const label = t(isPixel ? `preview.${end}AtPixel` : `preview.${end}At`);
  return (
    <label class="field point-field">
      <span>{label}</span>
      <input
        type="text"
        placeholder="x, y"
        pattern="\s*\d{1,5}\s*,\s*\d{1,5}\s*"
        value={typed ?? point?.join(', ') ?? ''}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={async ({ currentTarget: { value, validity } }) => {
          const [x, y] = value.split(',').map(Number);
          if (!validity.valid) return;
          if (value) await preview.place(end, [x, y]);
          setTyped((latest) => (latest === value ? undefined : latest));
        }}
      />
    </label>
  );
}
