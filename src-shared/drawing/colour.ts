/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly number[];

/** From `#rrggbb`. */
export function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

export function hexOf(colour: Rgb): string {
  return `#${colour.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** From 0 to 255, with the weights of ITU-R BT.601. `at` is the place of the colour's red among the samples. */
export function brightnessOf(samples: ArrayLike<number>, at = 0): number {
  return 0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2];
}

/** Mixes a colour with white. `share` is how much of the colour is kept. */
export function lightened(colour: Rgb, share: number): Rgb {
  return colour.map((value) => 255 - (255 - value) * share);
}
