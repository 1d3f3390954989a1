import type { Raster } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import { commonest } from '#shared/util/numbers';
import { hasFewColours } from './raster';

/** `Paint` is any colour not listed, and `Faint` is a pale blend of ink and paper. */
export const PixelClass = { Floor: 0, Wall: 1, Green: 2, Red: 3, Blue: 4, Paint: 5, Faint: 6 } as const;
export type PixelClass = (typeof PixelClass)[keyof typeof PixelClass];

export const HUES: readonly PixelClass[] = [PixelClass.Green, PixelClass.Red, PixelClass.Blue, PixelClass.Paint];

export interface ClassImage extends Dimensions {
  readonly classes: Uint8Array;
  /** Set for a large photograph, whose single pixels are certainly not tiles. */
  readonly isGrainy?: boolean;
}

type Colour = readonly [red: number, green: number, blue: number];

/** Colours are quantised to five bits per channel. */
const COLOURS = 1 << 15;
/** Colours closer than this count as the same. A colour this far from every blend of ink and paper is a hue. */
const COLOUR_TOLERANCE = 48;
/** In pixels. A smaller picture with many colours may still have one tile per pixel. */
const MIN_GRAINY = 1e6;
/** A picture without noise has at most paper, ink, two marks and a solution. */
const FEW_COLOURS = 5;
/** On the scale from ink (0) to paper (1). A paler blend is noise on the paper, not an anti-aliased line. */
const MAX_FAINT = 0.78;

/** Classifies opaque pixels. The ink is the darker of the two main colours, or the lighter with `invert`. */
export function classifyPixels(pixels: Raster, invert: boolean): ClassImage {
  const { width, height } = pixels;
  const counts = new Uint32Array(COLOURS);
  // Each value is an index into `palette`, or a quantised colour if there is no palette.
  const [values, palette] = 'indices' in pixels ? [pixels.indices, keysOf(pixels.palette)] : [keysOf(pixels.rgba)];
  const keyAt = (pixel: number): number => (palette ? palette[values[pixel]] : values[pixel]);
  for (let pixel = 0; pixel < values.length; pixel++) counts[keyAt(pixel)]++;
  const used: number[] = [];
  for (let key = 0; key < COLOURS; key++) if (counts[key]) used.push(key);
  used.sort((a, b) => counts[b] - counts[a]);
  const [dark, light] = mainColours(used, counts, () => outlineColour(pixels, keyAt, colourOf(used[0])));
  const [ink, paper] = invert ? [light, dark] : [dark, light];
  const table = new Uint8Array(COLOURS);
  // Without noise the tolerance can be tighter, which separates a red mark even from red walls.
  const tolerance = used.length <= FEW_COLOURS ? COLOUR_TOLERANCE / 3 : COLOUR_TOLERANCE;
  for (const key of used) table[key] = classOf(colourOf(key), ink, paper, tolerance);
  const classOfValue = palette ? Uint8Array.from(palette, (key) => table[key]) : table;
  const classes = new Uint8Array(values.length);
  for (let pixel = 0; pixel < values.length; pixel++) classes[pixel] = classOfValue[values[pixel]];
  return { width, height, classes, isGrainy: classes.length > MIN_GRAINY && !hasFewColours(pixels) };
}

export function countClasses({ classes }: ClassImage): Uint32Array {
  const counts = new Uint32Array(Object.keys(PixelClass).length);
  for (let pixel = 0; pixel < classes.length; pixel++) if (classes[pixel]) counts[classes[pixel]]++;
  counts[PixelClass.Floor] = counts.reduce((rest, count) => rest - count, classes.length);
  return counts;
}

/** A copy in which the classes `others` are wall too. */
export function withWalls(picture: ClassImage, others: readonly PixelClass[]): ClassImage {
  if (others.length === 0) return picture;
  const table = Object.values(PixelClass).map((kind) => (others.includes(kind) ? PixelClass.Wall : kind));
  return { ...picture, classes: picture.classes.map((kind) => table[kind]) };
}

function keysOf(rgba: Uint8Array): Uint16Array {
  const keys = new Uint16Array(rgba.length / 4);
  for (let pixel = 0, at = 0; pixel < keys.length; pixel++, at += 4) {
    keys[pixel] = ((rgba[at] >> 3) << 10) | ((rgba[at + 1] >> 3) << 5) | (rgba[at + 2] >> 3);
  }
  return keys;
}

/** The ink and paper colours, darker first. Prefers a neutral ink, since a bold solution can outnumber thin walls. */
function mainColours(used: readonly number[], counts: Uint32Array, outline: () => Colour): Colour[] {
  const first = colourOf(used[0]);
  const others = used.filter((key) => distance(colourOf(key), first) > COLOUR_TOLERANCE);
  if (others.length === 0) return [[0, 0, 0], first];
  const isPlain = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) < 2 * COLOUR_TOLERANCE;
  const plain = others.find((key) => isPlain(colourOf(key)) && 10 * counts[key] >= counts[others[0]]);
  const edge = plain === undefined ? outline() : undefined;
  const isOutline = (key: number): boolean =>
    edge !== undefined && !HUES.includes(classOf(edge, colourOf(key), first, COLOUR_TOLERANCE / 2));
  const second = plain ?? others.find(isOutline) ?? others[0];
  const brightness = ([red, green, blue]: Colour): number => 3 * red + 6 * green + blue;
  const other = colourOf(second);
  return brightness(first) < brightness(other) ? [first, other] : [fullInk(other, first, others, counts), first];
}

/** The colour that most rows meet first from the left, which is usually the border's. */
function outlineColour({ width, height }: Raster, keyAt: (pixel: number) => number, ground: Colour): Colour {
  const met: number[] = [];
  for (let y = 0; y < height; y += Math.ceil(height / 100)) {
    let x = 0;
    while (x < width && distance(colourOf(keyAt(y * width + x)), ground) <= COLOUR_TOLERANCE) x++;
    if (x < width) met.push(keyAt(y * width + x));
  }
  return met.length > 0 ? colourOf(commonest(met)) : ground;
}

/** Prefers a much darker ink, since grid lines or the blur of thin lines can outnumber the pixels of the walls. */
function fullInk(ink: Colour, paper: Colour, keys: readonly number[], counts: Uint32Array): Colour {
  const inks = keys.filter((key) => classOf(colourOf(key), ink, paper) === PixelClass.Wall);
  const darker = inks.filter((key) => distance(colourOf(key), paper) > 1.8 * distance(ink, paper));
  const [all, dark] = [inks, darker].map((some) => some.reduce((sum, key) => sum + counts[key], 0));
  return 4 * dark > all ? colourOf(darker[0]) : ink;
}

function classOf(colour: Colour, ink: Colour, paper: Colour, tolerance = COLOUR_TOLERANCE): PixelClass {
  const span = Math.max(1, distance(ink, paper) ** 2);
  const share = colour.reduce((sum, part, at) => sum + (part - ink[at]) * (paper[at] - ink[at]), 0) / span;
  const blend = (at: number): number => ink[at] + share * (paper[at] - ink[at]);
  if (distance(colour, [blend(0), blend(1), blend(2)]) <= tolerance) {
    return share < 0.5 ? PixelClass.Wall : share < MAX_FAINT ? PixelClass.Faint : PixelClass.Floor;
  }
  const [red, green, blue] = colour;
  if (green - red > COLOUR_TOLERANCE && green - blue > COLOUR_TOLERANCE / 2) return PixelClass.Green;
  // This test excludes orange, which has much more green than blue.
  if (red - Math.max(green, blue) > 4 * Math.abs(green - blue)) return PixelClass.Red;
  return blue - red > COLOUR_TOLERANCE && blue > green ? PixelClass.Blue : PixelClass.Paint;
}

function colourOf(key: number): Colour {
  return [(key >> 10) * 8, ((key >> 5) & 31) * 8, (key & 31) * 8];
}

function distance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
