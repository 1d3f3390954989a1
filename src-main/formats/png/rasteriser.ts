import type { Resvg } from '@resvg/resvg-wasm';

interface RasterKit {
  readonly Resvg: typeof Resvg;
  readonly ready: Promise<void>;
}

/** The whole picture is in memory while it is drawn, at four bytes a pixel and more while it is packed. */
export const RASTER_LIMITS = { side: 32_767, megapixels: 32 } as const;

let kit: RasterKit | undefined;

/** Work that rasterises nothing never reads or compiles the renderer. */
export async function loadRasteriser(): Promise<void> {
  const loading: RasterKit = require('./raster-kit.cjs');
  await loading.ready;
  kit = loading;
}

/** An anti-aliased PNG. It can reach no file and no address, so text is drawn only in the fonts given. */
export function rasterise(svg: string, fonts: Uint8Array[] = []): Uint8Array {
  if (!kit) throw new Error('The rasteriser has not been loaded.');
  const drawing = new kit.Resvg(svg, { font: { fontBuffers: fonts } });
  try {
    const image = drawing.render();
    try {
      return image.asPng();
    } finally {
      image.free();
    }
  } finally {
    drawing.free();
  }
}
