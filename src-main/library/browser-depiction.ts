import type { DrawingLayer } from '#shared/drawing/graphics';

/** In the browser bundle this file replaces `depiction-layers.ts`, since no maze there can come from a picture. */
export function withDepiction(layers: DrawingLayer[]): DrawingLayer[] {
  return layers;
}
