import { Shade, type Shades } from '../pixels/shades';

/** A projection profile: the picture summed along one axis. */
export interface Profile {
  /** The number of wall pixels in each column or row. */
  readonly walls: Uint32Array;
  /** For each boundary between columns or rows, including the outer two: how many wall runs begin and end there. */
  readonly begins: Uint32Array;
  readonly ends: Uint32Array;
}

/** The profile by columns, then the profile by rows. */
export function profilesOf({ width, height, shades }: Shades): Profile[] {
  const [across, down] = [width, height].map((size) => ({
    walls: new Uint32Array(size),
    begins: new Uint32Array(size + 1),
    ends: new Uint32Array(size + 1),
  }));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (shades[at] !== Shade.Wall) continue;
      across.walls[x]++;
      down.walls[y]++;
      if (x === 0 || shades[at - 1] !== Shade.Wall) across.begins[x]++;
      if (x === width - 1 || shades[at + 1] !== Shade.Wall) across.ends[x + 1]++;
      if (y === 0 || shades[at - width] !== Shade.Wall) down.begins[y]++;
      if (y === height - 1 || shades[at + width] !== Shade.Wall) down.ends[y + 1]++;
    }
  }
  return [across, down];
}
