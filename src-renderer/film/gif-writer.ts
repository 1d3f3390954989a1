import { GIFEncoder } from 'gifenc';
import { type IndexedImage, reduceColours } from './reduce-colours';

/** The 256th index is transparent, for unchanged pixels. */
const COLOURS = 255;
/** The disposal method that leaves a frame under the next. */
const KEEP = 1;

/** Writes a looping GIF. Each frame holds only the pixels that changed, and has its own palette. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private shown: Uint32Array | undefined;
  /** A frame is written only once its duration is known. */
  private pending: (IndexedImage & { delay: number }) | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** The bytes written so far, which exclude the last frame. */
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
    const { indices: colours, palette } = reduceColours(changed.slice(0, count), COLOURS);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0, next = 0; at < pixels.length; at++) indices[at] = isNew(at) ? colours[next++] : palette.length;
    this.flush();
    this.shown = pixels;
    this.pending = { indices, palette, delay: 0 };
  }

  /** Shows the last frame for `delay` more milliseconds. */
  hold(delay: number): void {
    if (this.pending) this.pending.delay += delay;
  }

  finish(): Uint8Array {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    if (!this.pending) return;
    const { indices, palette, delay } = this.pending;
    this.encoder.writeFrame(indices, this.width, this.height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: this.size > 0,
      transparentIndex: palette.length,
      dispose: KEEP,
    });
  }
}
