import type { Pixels } from './png';

/** What a pixel shows. All but `Wall` can be walked. */
export const Shade = { Floor: 0, Wall: 1, Green: 2, Red: 3, Blue: 4, Paint: 5 } as const;
export type Shade = (typeof Shade)[keyof typeof Shade];

export interface Shades {
  readonly width: number;
  readonly height: number;
  readonly shades: Uint8Array;
}

type Colour = readonly [red: number, green: number, blue: number];

/** Colours are told apart by five bits a channel. */
const COLOURS = 1 << 15;
/** Colours closer than this are one, and a colour this far from every blend of ink and paper is paint. */
const APART = 48;

/** Sorts pixels into ink, paper and paint. The ink is the darker, or with `invert` the lighter. */
export function shadesOf({ width, height, rgba }: Pixels, invert: boolean): Shades {
  const counts = new Uint32Array(COLOURS);
  const keys = new Uint16Array(width * height);
  for (let pixel = 0, at = 0; pixel < keys.length; pixel++, at += 4) {
    // What is transparent lies on white.
    const alpha = rgba[at + 3] / 255;
    const white = 255.5 - 255 * alpha;
    const [red, green, blue] = [rgba[at] * alpha + white, rgba[at + 1] * alpha + white, rgba[at + 2] * alpha + white];
    keys[pixel] = ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
    counts[keys[pixel]]++;
  }
  const used: number[] = [];
  for (let key = 0; key < COLOURS; key++) if (counts[key]) used.push(key);
  used.sort((a, b) => counts[b] - counts[a]);
  const [dark, light] = mainColours(used, counts);
  const table = new Uint8Array(COLOURS);
  for (const key of used)
    table[key] = invert ? shadeOf(colourOf(key), light, dark) : shadeOf(colourOf(key), dark, light);
  const shades = new Uint8Array(keys.length);
  for (let pixel = 0; pixel < keys.length; pixel++) shades[pixel] = table[keys[pixel]];
  return { width, height, shades };
}

/** The commonest colour and its counterpart, the darker first. A bold solution can outnumber thin grey walls. */
function mainColours(used: readonly number[], counts: Uint32Array): Colour[] {
  const first = colourOf(used[0]);
  const others = used.filter((key) => distance(colourOf(key), first) > APART);
  if (others.length === 0) return [[0, 0, 0], first];
  const isPlain = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) < 2 * APART;
  const second = others.find((key) => isPlain(colourOf(key)) && 10 * counts[key] >= counts[others[0]]) ?? others[0];
  const brightness = ([red, green, blue]: Colour): number => 3 * red + 6 * green + blue;
  return [first, colourOf(second)].sort((a, b) => brightness(a) - brightness(b));
}

function shadeOf(colour: Colour, ink: Colour, paper: Colour): Shade {
  const span = Math.max(1, distance(ink, paper) ** 2);
  const share = colour.reduce((sum, part, at) => sum + (part - ink[at]) * (paper[at] - ink[at]), 0) / span;
  const blend = (at: number): number => ink[at] + share * (paper[at] - ink[at]);
  if (distance(colour, [blend(0), blend(1), blend(2)]) <= APART) return share < 0.5 ? Shade.Wall : Shade.Floor;
  const [red, green, blue] = colour;
  if (green - red > APART && green - blue > APART / 2) return Shade.Green;
  // Orange has too much green in it to pass.
  if (red - Math.max(green, blue) > 4 * Math.abs(green - blue)) return Shade.Red;
  return blue - red > APART && blue > green ? Shade.Blue : Shade.Paint;
}

function colourOf(key: number): Colour {
  return [(key >> 10) * 8, ((key >> 5) & 31) * 8, (key & 31) * 8];
}

function distance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
