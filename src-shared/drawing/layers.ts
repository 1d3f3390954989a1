import type { PathStyle, VectorGraphic } from './graphics';
import { type Polyline, pathOf, polygon } from './paths';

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
