import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { GifWriter } from 'omggif';
import PDFDocument from 'pdfkit';
import { beforeAll, expect, test } from 'vitest';
import { importFile, loadSource } from '#main/convert/readers';
import { solutionOf } from '#main/formats/solution';
import { decodeSync } from '#main/pictures/codecs/codecs';
import { png } from '#tests/support/foreign-samples';
import { make, withEnds } from '../formats/export/samples';
import { endsOf } from '../formats/import/imported';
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
  const image = `<image x="-1" y="-1" width="11" height="8" href="${require.resolve('../../../assets/icon.png')}"/>`;
  await expectTheMaze(svg(`${image}<script>document.querySelector('path').remove()</script>`));
});

test('an SVG may lack its namespace', () => expectTheMaze(svg().replace(/xmlns="[^"]*"/, '')));

// Saved by Matplotlib, from mazes whose routes the drawing script counted.
test.each([
  ['chart-light-walls.jpg', 178],
  ['chart-dark-walls.jpg', 92],
])('in %s, thick walls get no finer lattice and their fringe is no mark', async (name, steps) => {
  const bytes = readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
  expect(solutionOf((await importFile(bytes, { name, maxSide: 500 })).maze).steps).toBe(steps);
});

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/codecs/${name}`, import.meta.url));

async function decoded(file: string | Buffer, page?: number) {
  const { bytes, picture } = await loadSource(Buffer.from(file), { name: 'sample', maxSide: 500, page });
  return picture ?? decodeSync(bytes);
}

/** The size as it is shown, and the colours of the four quarters in reading order. */
async function shown(file: string | Buffer, page?: number): Promise<string> {
  const { raster, scale } = await decoded(file, page);
  const colours = [0, 1, 2, 3].map((quarter) => {
    const [x, y] = [raster.width * (0.25 + (quarter % 2) / 2), raster.height * (0.25 + (quarter >> 1) / 2)];
    const pixel = Math.floor(y) * raster.width + Math.floor(x);
    const [bytes, at] = 'rgba' in raster ? [raster.rgba, 4 * pixel] : [raster.palette, 4 * raster.indices[pixel]];
    const bits = [0, 1, 2].map((part) => bytes[at + part] >> 7).join('');
    return { '100': 'red', '010': 'green', '001': 'blue', '111': 'white', '000': 'black' }[bits];
  });
  return `${Math.round(raster.width * scale)}x${Math.round(raster.height * scale)} ${colours.join(' ')}`;
}

// Pillow wrote the fixtures, each with quarters of red, green, blue and white, and ImageMagick the one in YCCK.
const STORED = '48x32 red green blue white';
const TURNED = '32x48 blue red white green';

// As Pillow's ImageOps.exif_transpose shows them.
test.each([
  [1, STORED],
  [2, '48x32 green red white blue'],
  [3, '48x32 white blue green red'],
  [4, '48x32 blue white red green'],
  [5, '32x48 red blue green white'],
  [6, TURNED],
  [7, '32x48 white green blue red'],
  [8, '32x48 green white red blue'],
  [9, STORED],
])('EXIF orientation %i is followed in PNG, WebP and JPEG', async (orientation, expected) => {
  for (const name of ['turned.png', 'turned-palette.png', 'turned.webp', 'turned.jpg']) {
    const file = fixture(name);
    file[file.indexOf('011200030000000100', 0, 'hex') + 9] = orientation;
    expect(await shown(file), name).toBe(expected);
  }
});

test.each([
  ['cmyk-turned.jpg', TURNED],
  ['ycck.jpg', STORED],
])('%s keeps its colours, and is refused if it is cut off', async (name, expected) => {
  expect(await shown(fixture(name))).toBe(expected);
  await expect(decoded(fixture(name).subarray(0, -20))).rejects.toThrow('The JPEG picture');
});

test('a JPEG may have fill bytes before any marker', async () => {
  const filled = fixture('turned.jpg')
    .toString('latin1')
    .replace(/\xff[\xc0\xc4\xd9-\xdb\xe0\xe1]/g, '\xff\xff\xff$&');
  expect(await shown(Buffer.from(filled, 'latin1'))).toBe(TURNED);
});

test('a JPEG of 50 million pixels is halved and turned', async () => {
  const file = gunzipSync(fixture('phone-turned.jpg.gz'));
  expect((await decoded(file)).scale).toBe(2);
  expect(await shown(file)).toBe('6120x8160 blue red white green');
});

test.each(['heic', 'mif1', 'avif'])('for a photograph of the brand %s, JPEG is advised', (brand) =>
  expect(open(`\0\0\0\x18ftyp${brand}\0\0\0\0`)).rejects.toThrow('as JPEG'),
);

test.each([
  ['viewBox="0 0 30 20"', '30x20'],
  ['width="2in" height="72pt" viewBox="0 0 30 15"', '192x96'],
  ['width="300" viewBox="0 0 30 20"', '300x200'],
  ['height="1in" viewBox="0,0,30,20"', '144x96'],
  ['width="10em" height="5em"', '160x80'],
  ['width="9" style="max-width: 900px; width: 600px" viewBox="0 0 30 20"', '600x400'],
  ['width="8000" height="6000"', '8000x6000'],
])('the pixels of an SVG with %s count within %s', async (size, expected) => {
  const file = `<svg ${size}><rect width="50%" height="50%" fill="red"/></svg>`;
  expect(await shown(file)).toBe(`${expected} red black black black`);
});

test('an SVG that would take hours is refused, and a large one with a drop shadow is read after it', async () => {
  const blur = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>';
  const blurred = '<rect width="9" height="6" filter="url(#f)"/>'.repeat(10_000);
  await expect(open(svg(blur + blurred))).rejects.toMatchObject({ code: 'import.tooSlow' });
  const shadow = '<filter id="s"><feDropShadow dx=".03" dy=".03" stdDeviation=".02" flood-opacity=".3"/></filter>';
  await expectTheMaze(
    svg(shadow).replace('<path', '<path filter="url(#s)"').replace('viewBox', 'width="4400" viewBox'),
  );
});

function pdf(pages: ((page: PDFKit.PDFDocument) => unknown)[], options = {}): Promise<Buffer> {
  const document = new PDFDocument({ autoFirstPage: false, size: [300, 200], ...options });
  for (const draw of pages) draw(document.addPage());
  document.end();
  return buffer(document);
}

const corner = (colour: string) => (page: PDFKit.PDFDocument) => page.rect(0, 0, 150, 100).fill(colour);

test('a PDF of hairlines is read', async () => {
  const lines = wallsOf(MAZE).map(({ x, y, dx, dy }) => `M${99 + 20 * x} ${99 + 20 * y}l${20 * dx} ${20 * dy}`);
  await expectTheMaze(await pdf([(page) => page.path(lines.join('')).lineWidth(0.25).stroke()], { size: 'A4' }));
});

test('of several pages one must be chosen, and its pixels are points', async () => {
  const file = await pdf([corner('red'), corner('blue')]);
  await expect(decoded(file)).rejects.toMatchObject({
    code: 'import.choosePage',
    values: { name: 'sample', pages: 2 },
    message: expect.stringContaining('--page'),
  });
  expect(await shown(file, 2)).toBe('300x200 blue white white white');
  await expect(decoded(file, 3)).rejects.toThrow('has no page 3. Its last page is 2.');
});

test('a PDF with a password or with damage is refused, and one that only restricts its use is read', async () => {
  await expect(decoded(await pdf([corner('red')], { userPassword: 'a' }))).rejects.toThrow('protected by a password');
  const file = await pdf([corner('red')], { ownerPassword: 'a' });
  expect(await shown(file)).toBe('300x200 red white white white');
  for (const damaged of [file.subarray(0, file.length >> 1), '%PDF-1.7\nnothing\n%%EOF']) {
    await expect(decoded(damaged)).rejects.toThrow('The PDF "sample" is damaged');
  }
});

test('a PDF that would take too long is refused', async () => {
  const veils = '0 0 m 300 1 l 299 200 l 1 199 l f\n'.repeat(200_000);
  const file = await pdf([(page) => page.fillOpacity(0.5).addContent(veils)]);
  await expect(decoded(file)).rejects.toMatchObject({ code: 'import.tooSlow' });
});

test('drawings that are asked for at once take turns, also after one that failed', async () => {
  const threads: Worker[] = [];
  const running: number[] = [];
  const count = (thread: Worker) =>
    running.push(threads.push(thread) - threads.filter(({ threadId }) => threadId < 0).length);
  process.on('worker', count);
  const results = await Promise.allSettled(['<svg ', svg(), svg()].map((file) => decoded(file)));
  process.off('worker', count);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(running).toEqual([1, 1, 1]);
});
