import type { SheetPath, SheetText } from '#shared/print/book';
import { type Line, pathOf } from '../artwork/lines';

/** A short piece of a drawing, with the heights in pixels between which its points lie. */
export interface Fragment {
  readonly text: string;
  readonly top: number;
  readonly bottom: number;
}

/** One group of an SVG. Its fragments are either path data, which is joined into long paths, or whole elements. */
export interface Layer {
  /** Without them, the elements stand in no group. */
  readonly attributes?: string;
  readonly holds: 'pathData' | 'elements';
  readonly fragments: Iterable<Fragment>;
}

/** XML parsers limit the length of an attribute. */
const FRAGMENTS_PER_PATH = 2000;
/** The last number of each command, which is the height at which it ends. */
const END_HEIGHTS = /-?[\d.]+(?=[A-Z]|$)/g;

export function lineFragment(line: Line, terse: boolean, end = ''): Fragment {
  let [top, bottom] = [Infinity, -Infinity];
  for (const { y } of line) [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  return { text: pathOf(line, terse) + end, top, bottom };
}

export function* itemFragments(items: Iterable<SheetPath | SheetText>): Iterable<Fragment> {
  for (const item of items) {
    if (item.kind === 'text') {
      const text = `<text x="${item.x}" y="${item.y}" font-size="${item.size}" fill="${item.colour}">${escapeXml(item.text)}</text>\n`;
      yield { text, top: item.y - item.size, bottom: item.y + item.size };
    } else {
      const stroke = item.stroke ? ` stroke="${item.stroke}" stroke-width="${item.width}"` : '';
      const heights = (item.d.match(END_HEIGHTS) ?? []).map(Number);
      const text = `<path d="${item.d}" fill="${item.fill ?? 'none'}"${stroke}/>\n`;
      yield { text, top: Math.min(...heights), bottom: Math.max(...heights) };
    }
  }
}

/** Writes the markup round the fragments of one layer. A layer that gets no fragment leaves no markup. */
export class LayerWriter {
  private count = 0;

  constructor(private readonly layer: Layer) {}

  add({ text }: Fragment): string {
    const { attributes, holds } = this.layer;
    const at = this.count++;
    const group = at === 0 && attributes ? `<g ${attributes}>\n` : '';
    if (holds === 'elements' || at % FRAGMENTS_PER_PATH > 0) return group + text;
    return `${at === 0 ? group : '"/>\n'}<path d="${text}`;
  }

  end(): string {
    const { attributes, holds } = this.layer;
    if (this.count === 0) return '';
    return (holds === 'pathData' ? '"/>\n' : '') + (attributes ? '</g>\n' : '');
  }
}

/** XML has no way to write most controls or half a surrogate pair. */
export function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
