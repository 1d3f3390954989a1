import { createRequire } from 'node:module';

const { Resvg } = createRequire(import.meta.url)('../../src-main/pictures/png/raster-kit.cjs');

/** Renders a whole SVG to a PNG. Await `loadRasteriser` first. */
export function rasterise(svg: string, fonts: Uint8Array[] = []): Uint8Array {
  const drawing = new Resvg(svg, { font: { fontBuffers: fonts } });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
