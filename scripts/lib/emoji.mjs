import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import { parseSync } from 'svgson';

/** @typedef {import('../../src-shared/drawing/emoji.ts').EmojiPart} EmojiPart */
/** @typedef {Record<string, string | undefined>} Attributes */

const IMPORT = /^\0?~emoji\/(flat|high-contrast)\/([\w-]+)$/;
/** The set's pictures are 32 units wide, and ours are 100. */
const SCALE = 100 / 32;
/** The few pictures that need these cannot be drawn as filled paths. */
const UNSUPPORTED = ['stroke', 'mask', 'filter', 'href'];

/**
 * Lets the source import one Fluent Emoji as `~emoji/flat/rabbit` or `~emoji/high-contrast/rabbit`. Only the pictures
 * that are imported reach a bundle.
 * @type {import('vite').Plugin}
 */
export const emoji = {
  name: 'emoji',
  resolveId: (id) => (IMPORT.test(id) ? `\0${id.replace('\0', '')}` : null),
  load(id) {
    const [, style, name] = IMPORT.exec(id) ?? [];
    return name ? `export default ${JSON.stringify(emojiParts(style, name))};` : null;
  },
};

/**
 * @param {string} style
 * @param {string} name
 * @returns {EmojiPart[]}
 */
export function emojiParts(style, name) {
  const { icons } = createRequire(import.meta.url)(`@iconify-json/fluent-emoji-${style}/icons.json`);
  if (!Object.hasOwn(icons, name)) throw new Error(`Fluent Emoji has no picture "${name}" in the style ${style}.`);
  return partsOf(parseSync(`<svg>${icons[name].body}</svg>`), {}, name);
}

/**
 * @param {import('svgson').INode} element
 * @param {Attributes} inherited
 * @param {string} name
 * @returns {EmojiPart[]}
 */
function partsOf(element, inherited, name) {
  if (element.name === 'defs') return [];
  /** @type {Attributes} */
  const attributes = { ...inherited, ...element.attributes };
  if (element.name === 'svg' || element.name === 'g')
    return element.children.flatMap((child) => partsOf(child, attributes, name));
  const { d = roundedShape(element), fill = 'currentColor', opacity, transform = '' } = attributes;
  if (d === undefined || fill.startsWith('url') || UNSUPPORTED.some((key) => key in attributes))
    throw new Error(`The picture "${name}" is not made of filled paths. Choose another.`);
  if (fill === 'none') return [];
  return [
    {
      d: plainPath(svgpath(d).transform(transform).scale(SCALE)),
      fill: fill === 'currentColor' ? '#111111' : fill.toLowerCase().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'),
      ...(opacity !== undefined && { opacity: Number(opacity) }),
      ...(attributes['fill-rule'] === 'evenodd' && { evenOdd: true }),
    },
  ];
}

/**
 * The path of a circle, an ellipse or a rectangle. The first two are rectangles with fully rounded corners.
 * @param {import('svgson').INode} element
 * @returns {string | undefined}
 */
function roundedShape({ name, attributes }) {
  if (!['circle', 'ellipse', 'rect'].includes(name)) return undefined;
  const numbers = Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, Number(value)]));
  const {
    r = 0,
    rx = r,
    ry = rx,
    cx = rx,
    cy = ry,
    x = cx - rx,
    y = cy - ry,
    width = 2 * rx,
    height = 2 * ry,
  } = numbers;
  const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
  const [across, down, arc] = [width - 2 * a, height - 2 * b, `a${a} ${b} 0 0 1`];
  return `M${x + a} ${y}h${across}${arc} ${a} ${b}v${down}${arc} ${-a} ${b}h${-across}${arc} ${-a} ${-b}v${-down}${arc} ${a} ${-b}Z`;
}

/**
 * Writes only M, L, Q, C and Z, so that every pair of numbers is a point.
 * @param {ReturnType<typeof svgpath>} path
 * @returns {string}
 */
function plainPath(path) {
  let d = '';
  path
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...numbers], _index, x, y) => {
      const line = { H: [numbers[0], y], V: [x, numbers[0]] }[/** @type {string} */ (command)];
      const values = /** @type {number[]} */ (line ?? numbers);
      d += (line ? 'L' : command.toUpperCase()) + values.map((value) => Math.round(10 * value) / 10).join(' ');
    });
  return d;
}
