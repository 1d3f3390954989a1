import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GifWriter } from 'omggif';
import { beforeAll, expect, test } from 'vitest';
import { importFile } from '../../../../src-main/formats/import/readers';
import { solutionOf } from '../../../../src-main/formats/solution';
import { png } from '../../../support/foreign-samples';
import { make, withEnds } from '../export/samples';
import { endsOf } from './imported';
import { Sketch, wallsOf } from './sketch';

const require = createRequire(import.meta.url);
const MAZE = withEnds(make({ width: 9, height: 6 }), [2, 0], [7, 5]);
const sketch = new Sketch(9 * 16 + 22, 6 * 16 + 22);
for (const { x, y, dx, dy } of wallsOf(MAZE)) sketch.box(10 + 16 * x, 10 + 16 * y, 2 + 16 * dx, 2 + 16 * dy);
const { width, height } = sketch;

const open = (file: string | Buffer) => importFile(Buffer.from(file), { name: 'sample', maxSide: 500, thin: true });

async function encoded(kind: string, codec: string, picture: Sketch = sketch): Promise<Buffer> {
  const path = `@jsquash/${kind}/codec/enc/${codec}_enc`;
  const encoder = await require(`${path}.js`).default({ wasmBinary: readFileSync(require.resolve(`${path}.wasm`)) });
  const rgba = Uint8Array.from(picture.pixels.flatMap((colour) => [...colour, 255]));
  const { defaultOptions } = require(`@jsquash/${kind}/meta.js`);
  return Buffer.from(encoder.encode(rgba, picture.width, picture.height, defaultOptions));
}

function gif(): Buffer {
  const file = Buffer.alloc(width * height);
  const writer = new GifWriter(file, width, height, { palette: [0, 0xffffff] });
  const indices = sketch.pixels.map(([red]) => red & 1);
  writer.addFrame(0, 0, width, height, indices);
  return file.subarray(0, writer.end());
}

function svg(extra = '', stroke = 'black'): string {
  const path = wallsOf(MAZE).map(({ x, y, dx, dy }) => `M${x} ${y}l${dx} ${dy}`);
  return `<?xml version="1.0"?><!-- drawn --><svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 11 8">
    <path d="${path.join('')}" stroke="${stroke}" stroke-width=".13" stroke-linecap="round"/>${extra}</svg>`;
}

const files: Record<string, Buffer> = {};
beforeAll(async () => {
  const [JPEG, WebP] = [await encoded('jpeg', 'mozjpeg'), await encoded('webp', 'webp')];
  Object.assign(files, { JPEG, WebP, GIF: gif(), SVG: Buffer.from(svg()) });
});

async function expectTheMaze(file: string | Buffer): Promise<void> {
  const { maze } = await open(file);
  expect([maze.grid.cells, endsOf(maze)]).toEqual([MAZE.grid.cells, endsOf(MAZE)]);
}

test.each(['JPEG', 'WebP', 'GIF', 'SVG'])('half a %s is refused by name, and a whole one is read', async (kind) => {
  await expect(open(files[kind].subarray(0, files[kind].length >> 1))).rejects.toThrow(`The ${kind} picture`);
  await expectTheMaze(files[kind]);
});

test('a JPEG is turned as its camera says', async () => {
  const lying = new Sketch(height, width);
  for (const [at, colour] of sketch.pixels.entries())
    lying.pixels[(width - 1 - (at % width)) * height + Math.floor(at / width)] = colour;
  const file = await encoded('jpeg', 'mozjpeg', lying);
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await expectTheMaze(Buffer.concat([file.subarray(0, 2), exif, file.subarray(2)]));
});

test('a declared size is refused before anything is unpacked', async () => {
  const patched = (file: Buffer, at: number, hex: string) =>
    Buffer.from(file).fill(hex, at, at + hex.length / 2, 'hex');
  const embedded = patched(png(sketch), 16, '0000ff000000ff00').toString('base64');
  for (const file of [
    patched(files.JPEG, files.JPEG.indexOf('ffc2', 0, 'hex') + 5, 'f000f000'),
    patched(files.WebP, 26, 'ff3fff3f'),
    patched(files.GIF, 6, 'ffffffff'),
    patched(files.GIF, files.GIF.indexOf(0x2c) + 5, 'ffffffff'),
    svg(`<image width="1" height="1" href="data:image/png;base64,${embedded}"/>`),
  ]) {
    await expect(open(file)).rejects.toThrow('million pixels');
  }
});

test('an SVG runs nothing and loads no other file', async () => {
  const image = `<image x="-1" y="-1" width="11" height="8" href="${require.resolve('../../../../assets/icon.png')}"/>`;
  await expectTheMaze(svg(`${image}<script>document.querySelector('path').remove()</script>`));
});

test('an SVG may lack its namespace', () => expectTheMaze(svg().replace(/xmlns="[^"]*"/, '')));

// Saved by Matplotlib, from mazes whose routes the drawing script counted.
test.each([
  ['chart-light-walls.jpg', 178],
  ['chart-dark-walls.jpg', 92],
])('in %s, thick walls get no finer lattice and their fringe is no mark', async (name, steps) => {
  const bytes = readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));
  expect(solutionOf((await importFile(bytes, { name, maxSide: 500 })).maze).steps).toBe(steps);
});
