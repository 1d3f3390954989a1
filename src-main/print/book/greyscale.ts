import { type Bitmap, type Graphic, INK } from '#shared/drawing/graphics';

/** The thinnest line that print on demand accepts, in points. */
const THINNEST_LINE = 0.75;
/** The PDF stores each bitmap object once, so all pages must get the same grey copy. */
const greyCopies = new WeakMap<Bitmap, Bitmap>();

/** Prepares a graphic for print on demand, which has only black ink and loses thin lines. */
export function inGreyscale(item: Graphic): Graphic {
  if (item.kind === 'picture') return { ...item, bitmap: greyBitmap(item.bitmap) };
  if (item.kind === 'text') return { ...item, colour: greyOf(item.colour) };
  const { fill, stroke, width = 1 } = item;
  return {
    ...item,
    ...(fill && { fill: greyOf(fill) }),
    ...(stroke && { stroke: greyOf(stroke), width: Math.max(width, THINNEST_LINE) }),
  };
}

function greyOf(colour: string): string {
  // Anything short of full black is printed as a screen of dots, which frays thin lines.
  if (colour === INK.black) return '#000000';
  const lightness = lightnessAt(Buffer.from(colour.slice(1), 'hex'), 0);
  return `#${lightness.toString(16).padStart(2, '0').repeat(3)}`;
}

function greyBitmap(bitmap: Bitmap): Bitmap {
  const { width, height, channels, samples } = bitmap;
  if (channels === 1) return bitmap;
  const copy = greyCopies.get(bitmap) ?? {
    ...{ width, height, channels: 1 },
    samples: new Uint8Array(width * height).map((_, pixel) => lightnessAt(samples, 3 * pixel)),
  };
  greyCopies.set(bitmap, copy);
  return copy;
}

function lightnessAt(samples: Uint8Array, at: number): number {
  return Math.round(0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2]);
}
