import { createRequire } from 'node:module';
import { beforeAll, expect, test } from 'vitest';
import { loadRasteriser, rasterisePixels } from '#main/pictures/png/rasteriser';
import { svgFile } from '#main/print/backends/svg';
import { drawEmoji } from '#shared/drawing/emoji';
import rabbit from '~emoji/flat/rabbit';
import { emojiParts } from '../../scripts/lib/emoji.mjs';

const SIZE = 128;
beforeAll(() => loadRasteriser());

test.each([
  ['flat', 'rabbit'],
  ['flat', 'honeybee'],
  ['flat', 'doughnut'],
  ['high-contrast', 'cat'],
  ['high-contrast', 'soccer-ball'],
])('%s %s looks like the set’s own SVG', (style, name) => {
  const { body } = createRequire(import.meta.url)(`@iconify-json/fluent-emoji-${style}/icons.json`).icons[name];
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 32 32" color="#111">`;
  const theirs = rasterisePixels(`${root}<rect width="32" height="32" fill="#fff"/>${body}</svg>`, []);
  const graphics = drawEmoji(emojiParts(style, name), { x: SIZE / 2, y: SIZE / 2 }, SIZE);
  const image = { width: SIZE, height: SIZE, background: '#ffffff', layers: [{ name: 'emoji', graphics }] };
  const ours = rasterisePixels([...svgFile(image)].join(''), []);
  expect(theirs.filter((value) => value < 200).length).toBeGreaterThan(1000);
  expect(ours.filter((value, at) => Math.abs(value - theirs[at]) > 80).length).toBeLessThan(20);
});

test('an import gives the picture, and an unknown name fails the build', () => {
  expect(rabbit).toEqual(emojiParts('flat', 'rabbit'));
  expect(() => emojiParts('flat', 'constructor')).toThrow('no picture "constructor"');
});
