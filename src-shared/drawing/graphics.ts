import type { Box, Spot } from '../grid/geometry';
import { type Polyline, pathOf, polygon } from './paths';

/* Drawings as plain data. Lengths count from the top-left corner, and colours are `#rrggbb`. */

export interface PathStyle {
  readonly fill?: string;
  /** The opacity of the fill, from 0 to 1. */
  readonly opacity?: number;
  /** Where the path overlaps itself, it leaves a hole whichever way its parts run. */
  readonly evenOdd?: boolean;
  readonly stroke?: string;
  readonly width?: number;
  /** The lengths of a dash and of the gap after it. */
  readonly dash?: readonly [number, number];
  /** The ends of a stroke are round unless this is set. Its corners are always round. */
  readonly cap?: 'butt' | 'square';
}

export interface PathGraphic extends PathStyle {
  readonly kind: 'path';
  /** Path data, as in SVG, with absolute commands only. */
  readonly d: string;
  /** The element's class in an SVG file. */
  readonly className?: string;
}

/** `x` is where the anchor lies, and `y` is the baseline. */
export interface TextGraphic extends Spot {
  readonly kind: 'text';
  readonly text: string;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly size: number;
  readonly bold?: boolean;
  readonly colour: string;
  /** A line round the letters, of which the outer half shows. */
  readonly edge?: { readonly colour: string; readonly width: number };
}

/** Opaque pixels, row by row: three bytes each, or one if it is grey. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly samples: Uint8Array;
}

export interface BitmapGraphic extends Box {
  readonly kind: 'picture';
  readonly bitmap: Bitmap;
}

export type VectorGraphic = PathGraphic | TextGraphic;
export type Graphic = VectorGraphic | BitmapGraphic | GroupGraphic;

/** Graphics whose point (0, 0) is put at `origin`, and which are then scaled and turned clockwise about it. */
export interface GroupGraphic {
  readonly kind: 'group';
  readonly origin: Spot;
  readonly degrees: number;
  readonly scale: number;
  readonly items: readonly Graphic[];
}

export const INK = {
  black: '#111111',
  grey: '#5c5c5c',
  rule: '#b5b5b5',
  solid: '#8a8a8a',
  solution: '#f26b1d',
  ground: '#d9d9d9',
  letters: '#ffe9ad',
  paper: '#ffffff',
} as const;

export function isLighter(colour: string, other: string): boolean {
  const lightness = (hex: string): number =>
    [3, 6, 1].reduce((sum, weight, at) => sum + weight * Number.parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16), 0);
  return lightness(colour) > lightness(other);
}

export function text(words: string, x: number, y: number, size: number, rest: Partial<TextGraphic> = {}): TextGraphic {
  return { kind: 'text', text: words, x, y, size, anchor: 'start', colour: INK.black, ...rest };
}

export function group(items: readonly Graphic[], origin: Spot, degrees = 0, scale = 1): GroupGraphic {
  return { kind: 'group', origin, degrees, scale, items };
}

export function stroked(d: string, stroke: string, width: number): PathGraphic {
  return { kind: 'path', d, stroke, width };
}

export function filled(d: string, fill: string = INK.black, opacity?: number): PathGraphic {
  return { kind: 'path', d, fill, ...(opacity !== undefined && { opacity }) };
}

/** A filled shape with an edge round its outside, so that it stands out on any ground. It suits a size of about 100. */
export function outlined(d: string, fill: string, edge: string): PathGraphic[] {
  return [stroked(d, edge, 9), filled(d, fill)];
}

type SvgAttributes = Record<string, string | number | undefined>;

/** Those that are undefined are inherited from the enclosing element. */
export function styleAttributes({
  fill = 'none',
  opacity,
  evenOdd,
  stroke,
  width,
  dash,
  cap,
}: PathStyle): SvgAttributes {
  const pen = { stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' '), 'stroke-linecap': cap };
  return { fill, 'fill-opacity': opacity, 'fill-rule': evenOdd ? 'evenodd' : undefined, ...pen };
}

export function textAttributes({ x, y, size, bold, anchor, colour, edge }: TextGraphic): SvgAttributes {
  const pen = edge && {
    stroke: edge.colour,
    'stroke-width': edge.width,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  };
  return { x, y, 'font-size': size, 'font-weight': bold ? 700 : 400, 'text-anchor': anchor, fill: colour, ...pen };
}

/** Either many lines in one style, which are closed if the style has a fill, or graphics with styles of their own. */
export type LayerContent =
  { readonly style: PathStyle; readonly lines: Iterable<Polyline> } | { readonly graphics: Iterable<VectorGraphic> };

/** The content can be read only once: it is made while it is read, so that millions of walls are never all in memory. */
export type DrawingLayer = LayerContent & { readonly name: string };

export interface VectorImage {
  readonly width: number;
  readonly height: number;
  readonly background?: string;
  /** From the back to the front. */
  readonly layers: readonly DrawingLayer[];
}

/** Flattens layers into a list that can be kept and sent, with one path for each layer of lines. */
export function graphicsOf(layers: readonly DrawingLayer[]): VectorGraphic[] {
  return layers.flatMap((layer) => {
    if ('graphics' in layer) return [...layer.graphics];
    const d = Array.from(layer.lines, (line) => (layer.style.fill ? polygon(line) : pathOf(line))).join('');
    return d ? [{ kind: 'path', d, ...layer.style }] : [];
  });
}
