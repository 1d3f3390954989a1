import { signal } from '@preact/signals';
import type { Notices } from '#renderer/shell/notices';
import type { Spot } from '#shared/grid/geometry';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import { MAX_STROKES, type PictureView } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';
import { type FileReading, type PictureEdits, pixelAt } from './file-reading';
import { PictureCamera } from './picture-camera';

export const ENDS = ['start', 'exit'] as const;
export type End = (typeof ENDS)[number];
export const PICTURE_TOOLS = [...ENDS, 'crop', 'wipe', 'wall'] as const;
export type PictureTool = (typeof PICTURE_TOOLS)[number];

/* In CSS pixels, so that zooming in makes each of them finer. */
const STROKE_WIDTH = { wipe: 14, wall: 6 } as const;
const MIN_CROP = 24;
/** A gap can lie on the very edge of a picture, so a click this far beyond the edge still counts. */
const EDGE_REACH = 24;

export class PictureTools {
  readonly camera = new PictureCamera(() => this.picture);
  /** The edit that the current drag would make, shown as a preview. */
  readonly sketch = signal<PictureEdits>();
  private readonly chosen = signal<PictureTool>('start');

  constructor(
    private readonly reading: FileReading,
    private readonly notices: Pick<Notices, 'warn'>,
  ) {}

  get tool(): PictureTool {
    return this.chosen.value;
  }

  /** Whether a drag draws or crops. With the other tools it pans the picture. */
  get draws(): boolean {
    return this.tool !== 'start' && this.tool !== 'exit';
  }

  private get picture(): PictureView {
    return this.reading.latest.value.picture as PictureView;
  }

  choose(tool: PictureTool): void {
    this.chosen.value = tool;
  }

  click(spot: Spot): void {
    const { tool, picture } = this;
    const crop = tool === 'crop' ? undefined : this.reading.options.crop;
    const [left, top, right, bottom] = crop ?? [0, 0, picture.width, picture.height];
    const beyond = Math.max(left - spot.x, spot.x - right, top - spot.y, spot.y - bottom);
    if (beyond * this.camera.scale > EDGE_REACH) return;
    if (tool !== 'start' && tool !== 'exit') return void this.finishDrag(spot, spot);
    const [x, y] = pixelAt({ x: spot.x - left, y: spot.y - top }, { width: right - left, height: bottom - top });
    void this.place(tool, [left + x, top + y]);
  }

  place(end: End, pixel: SquarePoint): Promise<boolean> {
    this.choose(end === 'start' ? 'exit' : 'start');
    return this.reading.mark({ [`${end}Pixel`]: pixel });
  }

  drag(from: Spot, to: Spot): void {
    this.sketch.value = this.changeBy(from, to);
  }

  dropDrag(): void {
    this.sketch.value = undefined;
  }

  finishDrag(from: Spot, to: Spot): void {
    const change = this.changeBy(from, to);
    this.dropDrag();
    if (!change) return;
    if ((change.strokes?.length ?? 0) > MAX_STROKES) {
      this.notices.warn(t('preview.tooManyStrokes', { limit: MAX_STROKES }));
      return;
    }
    void this.reading.mark(change);
    if (change.crop) this.askForMissingEnd();
  }

  undo(): void {
    void this.reading.undo();
    if (!this.draws) this.askForMissingEnd();
  }

  redo(): void {
    void this.reading.redo();
    if (!this.draws) this.askForMissingEnd();
  }

  turnTo(page: number): void {
    void this.reading.turnTo(page);
    this.choose('start');
    this.camera.fit();
  }

  private askForMissingEnd(): void {
    const { startPixel, exitPixel } = this.reading.options;
    this.choose(startPixel && !exitPixel ? 'exit' : 'start');
  }

  private changeBy(from: Spot, to: Spot): PictureEdits | undefined {
    const { tool, picture } = this;
    const { scale } = this.camera;
    const { startPixel, exitPixel, strokes = [] } = this.reading.options;
    const [a, b] = [from, to].map((spot) => pixelAt(spot, picture));
    if (tool === 'wipe' || tool === 'wall') {
      return { strokes: [...strokes, { kind: tool, from: a, to: b, width: Math.max(1, STROKE_WIDTH[tool] / scale) }] };
    }
    const [left, top] = [0, 1].map((axis) => Math.min(a[axis], b[axis]));
    const [right, bottom] = [0, 1].map((axis) => Math.max(a[axis], b[axis]) + 1);
    if (tool !== 'crop' || (Math.min(right - left, bottom - top) - 1) * scale < MIN_CROP) return undefined;
    const kept = (end: SquarePoint | undefined): SquarePoint | undefined =>
      end && end[0] >= left && end[0] < right && end[1] >= top && end[1] < bottom ? end : undefined;
    return { crop: [left, top, right, bottom], startPixel: kept(startPixel), exitPixel: kept(exitPixel) };
  }
}
