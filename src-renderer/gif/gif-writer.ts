import { applyPalette, GIFEncoder, quantize } from 'gifenc';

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

const MAX_FLAT = 64;
/** A run of this many equal pixels counts as a flat area. */
const FLAT_RUN = 8;
const RGB = 0xffffff;

interface IndexedImage {
  readonly indices: Uint8Array;
  readonly palette: number[][];
}

/**
 * Reduces opaque RGBA pixels, which must fill their buffer, to at most `max` colours. Colours of flat areas stay exact,
 * because the quantiser would shift them in each frame and moving things would leave smears.
 */
function reduceColours(pixels: Uint32Array, max: number): IndexedImage {
  const flat = flatColours(pixels);
  const rgba = new Uint8Array(pixels.buffer);
  const shades = quantize(rgba, max - flat.length);
  const indices = applyPalette(rgba, shades);
  const flatIndices = new Map(flat.map((colour, at) => [colour, shades.length + at]));
  for (let at = 0; at < pixels.length; at++) {
    indices[at] =
      at > 0 && pixels[at] === pixels[at - 1] ? indices[at - 1] : (flatIndices.get(pixels[at] & RGB) ?? indices[at]);
  }
  return { indices, palette: [...shades, ...flat.map((colour) => [colour & 255, (colour >> 8) & 255, colour >> 16])] };
}

/** Returns the most common first. */
function flatColours(pixels: Uint32Array): number[] {
  const runs = new Map<number, number>();
  for (let at = 1, run = 1; at < pixels.length; at++) {
    run = pixels[at] === pixels[at - 1] ? run + 1 : 1;
    const colour = pixels[at] & RGB;
    if (run % FLAT_RUN === 0) runs.set(colour, (runs.get(colour) ?? 0) + 1);
  }
  return [...runs]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_FLAT)
    .map(([colour]) => colour);
}
