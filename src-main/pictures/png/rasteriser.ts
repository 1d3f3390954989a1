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

/** An anti-aliased PNG. It can reach no file and no address, so text is drawn only in the fonts given. */
export function rasterise(svg: string, fonts: Uint8Array[] = []): Uint8Array {
  return rendered(svg, fonts, (image) => image.asPng());
}

/** The same as rows of pixels, at four bytes each. The drawing must have an opaque background. */
export function rasterisePixels(svg: string, fonts: Uint8Array[]): Uint8Array {
  return rendered(svg, fonts, (image) => image.pixels);
}

function rendered(
  svg: string,
  fonts: Uint8Array[],
  take: (image: ReturnType<InstanceType<typeof Resvg>['render']>) => Uint8Array,
): Uint8Array {
  if (!kit) throw new Error('The rasteriser has not been loaded.');
  return freeing(new kit.Resvg(svg, { font: { fontBuffers: fonts } }), (drawing) => freeing(drawing.render(), take));
}

function freeing<Held extends { free(): void }, Result>(held: Held, use: (held: Held) => Result): Result {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
