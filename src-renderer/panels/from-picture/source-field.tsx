import { ImagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pickFile, readFile } from '#renderer/host/file-access';
import { Button } from '#renderer/widgets/button.tsx';
import { useCanvas } from '#renderer/widgets/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { drawEmoji } from '#shared/drawing/emoji';
import type { Pixels } from '#shared/drawing/pixels';
import type { JobId } from '#shared/game/ids';
import type { NamedBytes } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import sample from '~emoji/flat/cat-face';
import { useApp } from '../app-context';
import { pictureForm, takePicture } from './picture-form';

const SAMPLE_SIDE = 600;

export interface Source {
  readonly isReading: boolean;
  /** Why the last file could not be read. The picture before it stays. */
  readonly error?: UserError;
  readonly give: (file: File) => void;
}

/** Reads what is chosen, dropped or pasted into the form. At first that is the dialog's subject, or else a sample. */
export function useSource(): Source {
  const { client, panels } = useApp();
  const [given, give] = useState<File | JobId | undefined>(panels.subjects.fromPicture);
  const needsReading = given !== undefined || !pictureForm.value.picture;
  const { value, error, busy } = useJob(
    async (job) => {
      if (!needsReading) return undefined;
      const file = given instanceof File ? await readFile(given) : (given ?? (await sampleFile()));
      return client.call('picture.read', { job, file });
    },
    [given],
  );
  useLayoutEffect(() => value && takePicture(value), [value]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    // The window's own listeners would open the file as a maze. They come later, and leave a handled event alone.
    const take = (event: Event, file?: File): void => {
      if (!file) return;
      event.preventDefault();
      give(file);
    };
    document.addEventListener('drop', (event) => take(event, event.dataTransfer?.files[0]), listening);
    document.addEventListener('paste', (event) => take(event, event.clipboardData?.files[0]), listening);
    return () => listening.abort();
  }, []);
  return { isReading: busy && needsReading, error: busy ? undefined : error, give };
}

export function SourceField({ give, error, isReading }: Source): VNode {
  const { picture } = pictureForm.value;
  const choose = async (): Promise<void> => {
    const file = await pickFile('image/*,application/pdf');
    if (file) give(file);
  };
  return (
    <div class="source-picture" aria-busy={isReading}>
      <div class="thumbnail">{picture && <Thumbnail name={picture.name} pixels={picture.pixels} />}</div>
      <div>
        <Button icon={ImagePlus} label={t('fromPicture.choose')} kind="outlined" onClick={choose} />
        <p class={error ? 'caution' : 'muted'} role="status">
          {error?.message ?? t(isReading ? 'fromPicture.reading' : 'fromPicture.drop')}
        </p>
      </div>
    </div>
  );
}

function Thumbnail({ name, pixels }: { name: string; pixels: Pixels }): VNode {
  const { width, height, rgba } = pixels;
  const ref = useCanvas(
    (context) => context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0),
    [pixels],
  );
  return <canvas ref={ref} width={width} height={height} role="img" aria-label={name} title={name} />;
}

async function sampleFile(): Promise<NamedBytes> {
  const canvas = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const middle = { x: SAMPLE_SIDE / 2, y: SAMPLE_SIDE / 2 };
  for (const { d, fill, opacity = 1, evenOdd } of drawEmoji(sample, middle, SAMPLE_SIDE)) {
    Object.assign(context, { fillStyle: fill, globalAlpha: opacity });
    context.fill(new Path2D(d), evenOdd ? 'evenodd' : 'nonzero');
  }
  return readFile(new File([await canvas.convertToBlob()], t('fromPicture.sample')));
}
