import type { Resvg } from '@resvg/resvg-wasm';

interface RasterKit {
  readonly Resvg: typeof Resvg;
  readonly ready: Promise<void>;
}

/** Rendering takes seconds at this size. */
export const RASTER_LIMITS = { side: 32_767, megapixels: 32 } as const;

let kit: RasterKit | undefined;

/** Work that rasterises nothing never reads or compiles the renderer. */
export async function loadRasteriser(): Promise<void> {
  const loading: RasterKit = require('./raster-kit.cjs');
  await loading.ready;
  kit = loading;
}

/**
 * Renders anti-aliased RGBA rows. The drawing must have an opaque background. The renderer can read no file or address,
 * so text is drawn only in the fonts given.
 */
export function rasterisePixels(svg: string, fonts: Uint8Array[]): Uint8Array {
  if (!kit) throw new Error('The rasteriser has not been loaded.');
  return freeing(new kit.Resvg(svg, { font: { fontBuffers: fonts } }), (drawing) =>
    freeing(drawing.render(), (image) => image.pixels),
  );
}

function freeing<Held extends { free(): void }, Result>(held: Held, use: (held: Held) => Result): Result {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
