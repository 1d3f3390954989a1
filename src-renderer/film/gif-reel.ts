import { GIFEncoder } from 'gifenc';
import { type Indexed, indexed } from './colours';

/** One index is kept for "as before". */
const COLOURS = 255;
/** The disposal method that leaves a frame under the next. */
const KEEP = 1;

/** A looping GIF in the making. A frame holds only the pixels that changed, with a palette of their own. */
export class GifReel {
  private readonly encoder = GIFEncoder();
  private shown: Uint32Array | undefined;
  /** The last frame is written once it is known how long it stays. */
  private waiting: (Indexed & { delay: number }) | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** In bytes, less the last frame. */
  get size(): number {
    return this.encoder.bytesView().length;
  }

  /** Takes opaque RGBA pixels, and keeps them until the next call. */
  add(pixels: Uint32Array): void {
    const { shown } = this;
    const isNew = (at: number): boolean => !shown || shown[at] !== pixels[at];
    const changed = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++) if (isNew(at)) changed[count++] = pixels[at];
    if (count === 0) return;
    const { indices: colours, palette } = indexed(changed.slice(0, count), COLOURS);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0, next = 0; at < pixels.length; at++) indices[at] = isNew(at) ? colours[next++] : palette.length;
    this.flush();
    this.shown = pixels;
    this.waiting = { indices, palette, delay: 0 };
  }

  /** Keeps the last frame on show for so many milliseconds more. */
  hold(delay: number): void {
    if (this.waiting) this.waiting.delay += delay;
  }

  finish(): Uint8Array {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    if (!this.waiting) return;
    const { indices, palette, delay } = this.waiting;
    this.encoder.writeFrame(indices, this.width, this.height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: this.size > 0,
      transparentIndex: palette.length,
      dispose: KEEP,
    });
  }
}
