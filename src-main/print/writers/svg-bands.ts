import { zlib } from '#main/formats/zlib';
import { rasterisePixels } from '#main/pictures/png/rasteriser';
import type { PictureLayout } from './picture-layout';
import { SVG_NAMESPACE, type SvgDocument } from './svg-document';
import { LayerWriter } from './svg-layers';

/** The renderer's memory grows with the pixels and the lines that it is given at once, and never shrinks again. */
const BAND = { pixels: 2_000_000, cells: 8000 } as const;
/** The markup of a large weave has over 60 MB, so it waits in compressed chunks of about this many characters. */
const LONGEST_STRING = 1 << 16;

/** Renders a drawing one horizontal band at a time. Each band is rows of pixels at four bytes each. */
export function* renderInBands(
  document: SvgDocument,
  layout: PictureLayout,
  fonts: Uint8Array[],
): Iterable<Uint8Array> {
  const { width, height, style } = layout;
  const pixels = Math.min(BAND.pixels, BAND.cells * style.cellSize ** 2);
  const rows = Math.max(4 * style.cellSize, Math.floor(pixels / width));
  const bands = Array.from({ length: Math.ceil(height / rows) }, () => new BandMarkup());
  // Arcs, signs and the width of the pen reach beyond a fragment's points, but by less than this.
  const reach = style.cellSize + 2;
  for (const layer of document.layers()) {
    const writers = bands.map(() => new LayerWriter(layer));
    for (const fragment of layer.fragments) {
      const first = Math.max(0, Math.floor((fragment.top - reach) / rows));
      const last = Math.min(bands.length - 1, Math.floor((fragment.bottom + reach) / rows));
      for (let at = first; at <= last; at++) bands[at].add(writers[at].add(fragment));
    }
    for (const [at, band] of bands.entries()) band.add(writers[at].end());
  }
  for (const [at, band] of bands.entries()) {
    const own = Math.min(rows, height - at * rows);
    const frame = `width="${width}" height="${own}" viewBox="0 ${at * rows} ${width} ${own}"`;
    yield rasterisePixels(`<svg xmlns="${SVG_NAMESPACE}" ${frame}>${band.take()}</svg>`, fonts);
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

  /** Gives up what it holds, so that the memory can be used again. */
  take(): string {
    return (
      this.chunks
        .splice(0)
        .map((chunk) => zlib().inflateRawSync(chunk).toString())
        .join('') + this.pending
    );
  }
}
