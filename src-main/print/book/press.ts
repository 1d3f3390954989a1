import type { Bitmap, SheetItem } from '#shared/print/book';
import { INK, THINNEST_LINE } from '../pages/ink';

/** A bitmap is stored in the PDF once, so each has one grey twin. */
const twins = new WeakMap<Bitmap, Bitmap>();

/** For a press, which has black ink only and loses thin lines. */
export function forPress(item: SheetItem): SheetItem {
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
  return `#${lightnessAt(Buffer.from(colour.slice(1), 'hex'), 0)
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;
}

function greyBitmap(bitmap: Bitmap): Bitmap {
  const { width, height, channels, samples } = bitmap;
  if (channels === 1) return bitmap;
  const twin = twins.get(bitmap) ?? {
    ...{ width, height, channels: 1 },
    samples: new Uint8Array(width * height).map((_, pixel) => lightnessAt(samples, 3 * pixel)),
  };
  twins.set(bitmap, twin);
  return twin;
}

function lightnessAt(samples: Uint8Array, at: number): number {
  return Math.round(0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2]);
}
