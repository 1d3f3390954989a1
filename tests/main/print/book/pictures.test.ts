import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { loadArtFolder } from '#main/cli/io/art-folder';
import { GENERATORS } from '#main/engine/generators/registry';
import { solutionOf } from '#main/formats/solution';
import { Book, bookPage, checkOrder } from '#main/print/book/book';
import { SceneChooser, STOCK_SCENES } from '#main/print/book/scene-chooser';
import { RoundFloor } from '#main/print/book/scene-floors';
import { gapBetween } from '#shared/grid/geometry';
import { TABLES } from '#shared/text/tables';
import { scratchFolder } from '../../../support/scratch';

const ORDER = { title: 'Fun', count: 48, paper: 'a4', perPage: 1, seed: '1', shapes: true, answers: true };
const PICTURES = { ...ORDER, preset: 'pictures', age: '3-5' };
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);
const storyOn = (order, page) => bookPage(order, page).items.find(({ text }) => text?.endsWith('!'))?.text;
const mazeOf = (order, index) => new Book(checkOrder(order)).mazes.get({ index }).maze;

test('every scene has its own figure, its own pair of pictures, and its own line in each language', () => {
  const { length } = STOCK_SCENES;
  expect(length).toBeGreaterThanOrEqual(96);
  expect(new Set(STOCK_SCENES.map(({ figure }) => figure)).size).toBe(length);
  expect(new Set(STOCK_SCENES.map(({ start, finish }) => JSON.stringify([start, finish]))).size).toBe(length);
  for (const { stories } of Object.values(TABLES))
    expect(new Set(STOCK_SCENES.map(({ story }) => stories[story])).size).toBe(length);
});

test.each([true, false])('no rerolls make two of 48 pages alike (coarse cells: %s)', (isCoarse) => {
  const slender = STOCK_SCENES.filter(({ isSlender }) => isSlender).map(({ story }) => `stories.${story}`);
  for (const seed of upTo(20).map(String)) {
    const chooser = new SceneChooser({ ...PICTURES, seed }, () => isCoarse);
    const perPage = upTo(48).map((index) => [...new Set(upTo(6).map((reroll) => chooser.get(index, reroll).line))]);
    expect(new Set(perPage.flat()).size).toBe(perPage.flat().length);
    expect(perPage.filter((lines) => lines.length > 1).length, 'pages that get another story').toBeGreaterThan(25);
    expect(perPage.flat().some((line) => slender.includes(line))).toBe(!isCoarse);
  }
});

test('the longest book uses every scene before it repeats one', () => {
  const chooser = new SceneChooser({ ...PICTURES, count: 500 }, () => false);
  const lines = upTo(500).map((index) => chooser.get(index, 0).line);
  expect(new Set(lines.slice(0, STOCK_SCENES.length)).size).toBe(STOCK_SCENES.length);
});

test('a page is the same whatever happens to the others', () => {
  const entries = [{ index: 5, reroll: 1 }, { index: 1 }];
  const drawn = (order) => bookPage({ ...order, answers: false, headings: false }, 1).items.filter(({ d }) => d);
  expect(drawn({ ...PICTURES, entries }).slice(2)).toEqual(drawn(PICTURES).slice(2));
  expect(storyOn({ ...PICTURES, entries }, 0)).not.toBe(storyOn(PICTURES, 5));
});

test.each([
  [{ shapes: false }, undefined],
  [{ grid: 'hex' }, 'hex'],
  [{ grid: 'polar' }, 'polar'],
  [{ grid: 'triangle', floors: 2 }, 'triangle'],
  [{ weave: 60, age: '9-12' }, 'square'],
  [{ perPage: 4, paper: 'a5' }, undefined],
])('with %j a page keeps its story on a plain maze', (rest, kind) => {
  const order = { ...PICTURES, ...rest };
  const { maze, scene } = new Book(checkOrder(order)).mazes.get({ index: 0 });
  expect([maze.grid.build?.kind, maze.data.depiction, scene.line]).toEqual([kind, undefined, expect.any(String)]);
  expect(solutionOf(maze).steps).toBeGreaterThan(5);
  expect(bookPage(order, 0).items.length).toBeGreaterThan(20);
});

test.each(GENERATORS.entries.filter(({ needsSquares }) => !needsSquares))(
  '$id joins all cells of a round maze, with one way into its middle',
  ({ id: generator }) => {
    for (const rings of [2, 5, 11]) {
      const floor = new RoundFloor(rings);
      const { grid, exits } = floor.makeMaze({ generator, seed: '1' });
      const isInRoom = (cell) =>
        gapBetween(grid.geometry.centre(cell), grid.geometry.centre(exits[0])) < floor.roomRadius;
      const reached = new Set(exits);
      let waysIn = 0;
      for (const cell of reached) {
        for (const way of upTo(grid.degree).filter((side) => grid.passages(cell) & (1 << side))) {
          reached.add(grid.neighbour(cell, way));
          if (isInRoom(cell) && !isInRoom(grid.neighbour(cell, way))) waysIn++;
        }
      }
      expect([reached.size, waysIn]).toEqual([grid.area, 1]);
    }
  },
);

test('a theme replaces the stories, and adults get the figures alone', () => {
  expect(storyOn({ ...PICTURES, theme: 'bee' }, 0)).toBe('Guide the bee to the flower!');
  const adults = { ...PICTURES, age: 'adults' };
  expect([storyOn(adults, 0), mazeOf(adults, 0).data.depiction.kind]).toEqual([undefined, 'shape']);
});

describe('a folder of own art', () => {
  const svg = (shape: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shape}</svg>`;
  const png = (colourAt) =>
    encode({ width: 60, height: 60, data: Uint8Array.from(upTo(3600).flatMap((at) => colourAt(at % 60, at / 60))) });
  const tall = png((x, y) => [255, 255, 255, x > 15 && x < 45 && y > 3 && y < 57 ? 255 : 0]);
  const busy = png((x, y) => [128 + 120 * Math.sin(x / 3), 128 + 120 * Math.sin(y / 4), 90, 255]);
  function folderOf(files: Record<string, string | Uint8Array>): string {
    const folder = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    return folder;
  }

  test('gives figures in the order of the names, and ignores all else', async () => {
    const folder = folderOf({
      'page 10.PNG': busy,
      'page 2.Svg': svg('<ellipse cx="50" cy="50" rx="46" ry="25" fill="red"/>'),
      'page 1.png': tall,
      'page 11.JPEG': readFileSync(new URL('turned.jpg', import.meta.url)),
      '._page 1.png': 'resource fork',
      '.DS_Store': 'x',
      'Thumbs.db': 'x',
      'notes.txt': 'x',
    });
    mkdirSync(join(folder, 'old.png'));
    const art = await loadArtFolder(folder);
    expect(art).toHaveLength(4);
    const order = { ...ORDER, age: '6-8', count: 6, art };
    const shapes = [0, 1, 2, 4].map((index) => {
      const { grid, data } = mazeOf(order, index);
      return data.depiction ? Math.round((2 * grid.width) / grid.height) / 2 : 'plain';
    });
    expect(shapes).toEqual([0.5, 2, 'plain', 0.5]);
    expect(bookPage(order, 2).items.filter(({ kind }) => kind === 'picture')).toHaveLength(2);
    const stories = [3, 4].map((page) => storyOn({ ...order, preset: 'pictures' }, page));
    expect(stories.map((line) => line.includes('one picture'))).toEqual([true, false]);
  });

  test('is refused with the reason', async () => {
    await expect(loadArtFolder(folderOf({ 'a.txt': 'x' }))).rejects.toThrow(/holds no pictures/);
    await expect(loadArtFolder(folderOf({ 'a.png': tall, 'b.png': tall.slice(0, 60) }))).rejects.toThrow(/b\.png/);
    await expect(loadArtFolder(folderOf({ 'd.png': png(() => [255, 255, 255, 255]) }))).rejects.toThrow(
      /d\.png" is blank/,
    );
    await expect(loadArtFolder(folderOf({ 'c.webp': '' }))).rejects.toThrow(/c\.webp/);
    await expect(loadArtFolder(join(folderOf({ 'a.png': tall }), 'a.png'))).rejects.toThrow(/is a file/);
    await expect(loadArtFolder(join(folderOf({}), 'gone'))).rejects.toThrow(/gone/);
    const many = Object.fromEntries(upTo(101).map((at) => [`${at}.png`, '']));
    await expect(loadArtFolder(folderOf(many))).rejects.toThrow(/at most 100 pictures of your own, not 101/);
  });
});

test('a figure of your own is captioned with its name, without what the library added', () => {
  const { data } = mazeOf(PICTURES, 0);
  const wordsWith = (name: string) =>
    bookPage({ ...ORDER, count: 0, bound: false, headings: false, include: [{ ...data, name }] }, 0).items.flatMap(
      ({ text }) => text ?? [],
    );
  expect(wordsWith(`Owl · ${data.recipe.seed}`)).toContain('Owl');
  expect(wordsWith(`Maze · ${data.recipe.seed}`)).toEqual(wordsWith(''));
});
