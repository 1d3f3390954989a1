import type { Resvg } from '@resvg/resvg-wasm';
import type { Pixels } from './decode';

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

/**
 * Draws a stranger's SVG. The renderer knows no scripts. `check` sees the drawing as it was understood, with entities
 * and references spelt out, before any pixel is made.
 */
export function pixelsOfSvg(
  svg: string,
  fonts: Uint8Array[],
  zoomFor: (width: number, height: number) => number,
  check: (plainSvg: string) => void,
): Pixels {
  if (!kit) throw new Error('The rasteriser has not been loaded.');
  const { Resvg } = kit;
  const open = (value: number) => new Resvg(svg, { font: { fontBuffers: fonts }, fitTo: { mode: 'zoom', value } });
  const zoom = freeing(open(1), (drawing) => {
    if (/image/i.test(svg)) check(drawing.toString());
    return zoomFor(drawing.width, drawing.height);
  });
  const { width, height, rgba } = freeing(open(zoom), (drawing) =>
    freeing(drawing.render(), ({ width, height, pixels }) => ({ width, height, rgba: pixels })),
  );
  // The renderer's colours are multiplied by their opacity.
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha % 255 > 0) for (let part = at; part < at + 3; part++) rgba[part] = (255 * rgba[part]) / alpha;
  }
  return { width, height, rgba };
}

function freeing<Held extends { free(): void }, Result>(held: Held, use: (held: Held) => Result): Result {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
