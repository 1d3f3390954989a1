import {
  type DrawingLayer,
  styleAttributes,
  textAttributes,
  type VectorGraphic,
  type VectorImage,
} from '#shared/drawing/graphics';
import { type Polyline, pathOf, rounded } from '#shared/drawing/paths';
import type { RealLength } from '#shared/print/export-options';

/** A short piece of markup, with the heights between which its points lie. */
interface SvgFragment {
  readonly markup: string;
  readonly top: number;
  readonly bottom: number;
}

/** XML parsers limit the length of an attribute, so long lines are cut up and spread over several paths. */
const POINTS_PER_FRAGMENT = 50;
const FRAGMENTS_PER_PATH = 2000;
/** Matches the last number of each path command, which is the height at which the command ends. */
const END_HEIGHTS = /-?[\d.]+(?=[A-Z]|$)/g;

/** Yields the file in short strings. `realWidth` is a length with its unit, and replaces the width in pixels. */
export function* svgFile(image: VectorImage, title?: string, realWidth?: RealLength): Iterable<string> {
  const [length, unit] = realWidth ?? [image.width, ''];
  const [width, height] = [image.width, image.height].map((side) => +((side * length) / image.width).toFixed(3) + unit);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield rootTag(width, height, [0, 0, image.width, image.height]);
  if (title) yield `<title>${escapeXml(title)}</title>\n`;
  yield backgroundOf(image);
  for (const layer of image.layers) {
    const group = new SvgGroup(layer);
    for (const { markup } of fragmentsOf(layer)) yield group.add(markup);
    yield group.end();
  }
  yield '</svg>\n';
}

export function rootTag(width: number | string, height: number | string, view: readonly number[]): string {
  const viewBox = view.map(rounded).join(' ');
  return `<svg${attributes({ xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox })}>\n`;
}

export function backgroundOf({ width, height, background: fill }: VectorImage): string {
  return fill ? `<rect${attributes({ width: rounded(width), height: rounded(height), fill })}/>\n` : '';
}

/** A layer of lines gives path data, and a layer of graphics gives whole elements. */
export function* fragmentsOf(layer: DrawingLayer): Iterable<SvgFragment> {
  if ('graphics' in layer) for (const graphic of layer.graphics) yield elementOf(graphic);
  else if (layer.style.fill) for (const line of layer.lines) yield pathDataOf(line, 'z');
  else {
    for (const line of layer.lines) {
      for (let at = 0; at < line.length - 1; at += POINTS_PER_FRAGMENT)
        yield pathDataOf(line.slice(at, at + POINTS_PER_FRAGMENT + 1), '');
    }
  }
}

/** Wraps the fragments of one layer in a group. A layer without fragments leaves no markup. */
export class SvgGroup {
  private count = 0;

  constructor(private readonly layer: DrawingLayer) {}

  add(markup: string): string {
    const at = this.count++;
    const opening = at === 0 ? this.openingTag() : '';
    if ('graphics' in this.layer || at % FRAGMENTS_PER_PATH > 0) return opening + markup;
    return `${opening || '"/>\n'}<path d="${markup}`;
  }

  end(): string {
    if (this.count === 0) return '';
    return 'graphics' in this.layer ? '</g>\n' : '"/>\n</g>\n';
  }

  private openingTag(): string {
    const { layer } = this;
    const own = 'graphics' in layer ? { 'font-family': 'Inter, Arial, sans-serif' } : styleAttributes(layer.style);
    const pen = { 'stroke-linecap': ('style' in layer && layer.style.cap) || 'round', 'stroke-linejoin': 'round' };
    return `<g${attributes({ id: layer.name, ...own, ...pen })}>\n`;
  }
}

function pathDataOf(line: Polyline, end: string): SvgFragment {
  let [top, bottom] = [Infinity, -Infinity];
  for (const { y } of line) [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  return { markup: pathOf(line, true) + end, top, bottom };
}

function elementOf(graphic: VectorGraphic): SvgFragment {
  if (graphic.kind === 'text') {
    const markup = `<text${attributes(textAttributes(graphic))}>${escapeXml(graphic.text)}</text>\n`;
    return { markup, top: graphic.y - graphic.size, bottom: graphic.y + graphic.size };
  }
  const heights = (graphic.d.match(END_HEIGHTS) ?? []).map(Number);
  const markup = `<path${attributes({ class: graphic.className })} d="${graphic.d}"${attributes(styleAttributes(graphic))}/>\n`;
  return { markup, top: Math.min(...heights), bottom: Math.max(...heights) };
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  let markup = '';
  for (const name in values) if (values[name] !== undefined) markup += ` ${name}="${values[name]}"`;
  return markup;
}

/** XML cannot hold most control characters or half a surrogate pair, so those become spaces. */
function escapeXml(words: string): string {
  return words.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
