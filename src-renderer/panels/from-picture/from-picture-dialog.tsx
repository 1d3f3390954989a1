import { Dices, Play, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DEPICTION_PICTURES } from '#renderer/illustrations/depiction-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { pictureRequest } from '#renderer/navigation/orders';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, RangeField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { PictureField } from '#renderer/widgets/picture-field.tsx';
import { useJob } from '#renderer/widgets/use-job';
import type { Dimensions } from '#shared/grid/area';
import { DEPICTION_KINDS, THRESHOLDS } from '#shared/maze/depiction';
import { freshSeed } from '#shared/maze/seed';
import { textOf } from '#shared/text/remark';
import { currentLanguage, t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { FilePreview } from '../export/export-dialog';
import { chosenPaper } from '../export/print-fields';
import { startAndPrint } from '../new-maze/new-maze-dialog';
import { changeForm, orderOf, pictureForm, SIDE_RANGES } from './picture-form';
import { SourceField, useSource } from './source-field';
import './from-picture.css';

/** Where the slider stands for a picture in which no figure was found. */
const MIDDLE_THRESHOLD = 30;

export function FromPictureDialog(): VNode {
  const app = useApp();
  const { client, director } = app;
  const source = useSource();
  const form = pictureForm.value;
  const order = useMemo(() => orderOf(form), [form]);
  const [showsSolved, setShowsSolved] = useState(true);
  const options = { paper: chosenPaper.value, solution: form.kind === 'reveal' && showsSolved };
  const preview = useJob(
    async (job) => {
      if (!order) return undefined;
      const { id, data } = await client.call('picture.make', { job, ...order });
      const request = { job, maze: id, format: 'pdf', options, language: currentLanguage() };
      return { ...(await client.call('export.preview', request)), size: { width: data.width, height: data.height } };
    },
    [order, options.solution],
  );
  const isReady = order !== undefined && !source.isReading && (preview.busy || !preview.error);
  const play = (): unknown => isReady && director.start(pictureRequest(app, order));
  const print = (): unknown => isReady && startAndPrint(app, pictureRequest(app, order));
  return (
    <Dialog title={t('fromPicture.title')} size="wide">
      <form class="with-preview from-picture" onSubmit={submitting(play)}>
        <div class="field-column">
          <SourceField {...source} />
          <KindField />
          <SizeField size={preview.value?.size} />
          {form.kind !== 'shade' && <ThresholdField />}
        </div>
        <div class="picture-result">
          <FilePreview {...preview} busy={preview.busy || source.isReading} />
          {form.kind === 'reveal' && (
            <CheckField label={t('fromPicture.solved')} value={showsSolved} onChange={setShowsSolved} />
          )}
        </div>
        <div class="form-end">
          <p class="caution" role="status">
            {preview.value?.losses.map(textOf).join(' ')}
          </p>
          <Button
            icon={Dices}
            label={t('newMaze.another')}
            kind="outlined"
            disabled={!isReady}
            onClick={() => changeForm({ seed: freshSeed() })}
          />
          <Button icon={Printer} label={t('fromPicture.print')} kind="outlined" disabled={!isReady} onClick={print} />
          <button type="submit" class="button primary" disabled={!isReady}>
            <Play size={18} aria-hidden />
            {t('newMaze.play')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function KindField(): VNode {
  const { kind } = pictureForm.value;
  return (
    <div>
      <PictureField
        label={t('fromPicture.kind')}
        choices={DEPICTION_KINDS.map((id) => ({
          id,
          title: t(`fromPicture.kinds.${id}`),
          picture: <Illustration draw={DEPICTION_PICTURES[id]} />,
        }))}
        value={kind}
        onChange={(chosen) => changeForm({ kind: chosen })}
        takesFocus
      />
      <p class="muted about-kind">{t(`fromPicture.about.${kind}`)}</p>
    </div>
  );
}

function SizeField({ size }: { size?: Dimensions }): VNode {
  const { kind, sides } = pictureForm.value;
  return (
    <RangeField
      label={t('newMaze.size')}
      {...SIDE_RANGES[kind]}
      value={sides[kind]}
      onChange={(side) => changeForm({ sides: { ...sides, [kind]: side } })}
    >
      {size && t('size', { ...size })}
    </RangeField>
  );
}

function ThresholdField(): VNode {
  const { picture, threshold } = pictureForm.value;
  const shown = threshold ?? picture?.threshold ?? MIDDLE_THRESHOLD;
  return (
    <RangeField
      label={t('fromPicture.threshold')}
      hint={t('fromPicture.aboutThreshold')}
      {...THRESHOLDS}
      value={shown}
      onChange={(chosen) => changeForm({ threshold: chosen })}
    >
      <CheckField
        label={t('fromPicture.automatic')}
        value={threshold === undefined}
        onChange={(isAutomatic) => changeForm({ threshold: isAutomatic ? undefined : shown })}
      />
    </RangeField>
  );
}
