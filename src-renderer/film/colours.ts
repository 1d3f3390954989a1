import { applyPalette, quantize } from 'gifenc';

const MOST_FLAT = 64;
/** So many equal pixels in a row are no edge and no glow. */
const FLAT_RUN = 8;
const RGB = 0xffffff;

export interface Indexed {
  readonly indices: Uint8Array;
  readonly palette: number[][];
}

/**
 * Reduces opaque RGBA pixels, which fill their buffer, to at most `most` colours. Those of flat areas stay exact:
 * the quantiser would shift them a little in each frame, and whatever moves would leave a stain.
 */
export function indexed(pixels: Uint32Array, most: number): Indexed {
  const flat = flatColours(pixels);
  const rgba = new Uint8Array(pixels.buffer);
  const shades = quantize(rgba, most - flat.length);
  const indices = applyPalette(rgba, shades);
  const places = new Map(flat.map((colour, at) => [colour, shades.length + at]));
  for (let at = 0; at < pixels.length; at++) {
    indices[at] =
      at > 0 && pixels[at] === pixels[at - 1] ? indices[at - 1] : (places.get(pixels[at] & RGB) ?? indices[at]);
  }
  return { indices, palette: [...shades, ...flat.map((colour) => [colour & 255, (colour >> 8) & 255, colour >> 16])] };
}

/** The commonest first. */
function flatColours(pixels: Uint32Array): number[] {
  const runs = new Map<number, number>();
  for (let at = 1, run = 1; at < pixels.length; at++) {
    run = pixels[at] === pixels[at - 1] ? run + 1 : 1;
    const colour = pixels[at] & RGB;
    if (run % FLAT_RUN === 0) runs.set(colour, (runs.get(colour) ?? 0) + 1);
  }
  return [...runs]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FLAT)
    .map(([colour]) => colour);
}
