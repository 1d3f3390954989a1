import { zlib } from '#main/formats/zlib';
import { encodeColourPng } from '#main/pictures/png/encode';
import { rasterisePixels } from '#main/pictures/png/rasteriser';
import type { VectorImage } from '#shared/drawing/graphics';
import { backgroundOf, fragmentsOf, rootTag, SvgGroup } from './svg';

/** The rasteriser's memory grows with the pixels and lines that it gets at once and never shrinks, so it gets bands. */
const BAND = { pixels: 2_000_000, cells: 8000 } as const;
/** The markup of a large weave is over 60 MB, so it is kept compressed, in chunks of about this many characters. */
const LONGEST_STRING = 1 << 16;

/** Needs `loadRasteriser`, and an image with a background. `cellSize` is the size of the largest detail, in pixels. */
export function pngFile(image: VectorImage, cellSize: number, fonts: Uint8Array[]): Iterable<Uint8Array> {
  return encodeColourPng(image.width, image.height, renderInBands(image, cellSize, fonts));
}

/** Each band is whole rows of pixels, at four bytes a pixel. */
function* renderInBands(image: VectorImage, cellSize: number, fonts: Uint8Array[]): Iterable<Uint8Array> {
  const { width, height } = image;
  const pixels = Math.min(BAND.pixels, BAND.cells * cellSize ** 2);
  const rows = Math.max(4 * cellSize, Math.floor(pixels / width));
  const bands = Array.from({ length: Math.ceil(height / rows) }, () => new BandMarkup());
  // Arcs, signs and the width of the pen reach beyond a fragment's points, but by less than this.
  const reach = cellSize + 2;
  for (const layer of image.layers) {
    const groups = bands.map(() => new SvgGroup(layer));
    for (const { markup, top, bottom } of fragmentsOf(layer)) {
      const first = Math.max(0, Math.floor((top - reach) / rows));
      const last = Math.min(bands.length - 1, Math.floor((bottom + reach) / rows));
      for (let at = first; at <= last; at++) bands[at].add(groups[at].add(markup));
    }
    for (const [at, band] of bands.entries()) band.add(groups[at].end());
  }
  for (const [at, band] of bands.entries()) {
    const own = Math.min(rows, height - at * rows);
    const root = rootTag(width, own, [0, at * rows, width, own]);
    yield rasterisePixels(`${root}${backgroundOf(image)}${band.take()}</svg>`, fonts);
  }
}

class BandMarkup {
  private readonly chunks: Buffer[] = [];
  private pending = '';

  add(text: string): void {
    this.pending += text;
    if (this.pending.length < LONGEST_STRING) return;
    this.chunks.push(Buffer.from(zlib().deflateRawSync(this.pending, { level: 1 })));
    this.pending = '';
  }

  /** Returns the markup and forgets it, to free the memory. */
  take(): string {
    const parts = this.chunks.splice(0).map((chunk) => zlib().inflateRawSync(chunk).toString());
    return parts.join('') + this.pending;
  }
}
