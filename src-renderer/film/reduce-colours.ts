import { applyPalette, quantize } from 'gifenc';

const MAX_FLAT = 64;
/** A run of this many equal pixels counts as a flat area. */
const FLAT_RUN = 8;
const RGB = 0xffffff;

export interface IndexedImage {
  readonly indices: Uint8Array;
  readonly palette: number[][];
}

/**
 * Reduces opaque RGBA pixels, which must fill their buffer, to at most `max` colours. Colours of flat areas stay exact,
 * because the quantiser would shift them in each frame and moving things would leave smears.
 */
export function reduceColours(pixels: Uint32Array, max: number): IndexedImage {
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
