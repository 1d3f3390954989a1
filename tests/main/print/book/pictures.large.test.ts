import { beforeAll, describe, expect, test } from 'vitest';
import { traceSolution } from '#main/engine/analysis/difficulty';
import { isDarkDetail } from '#main/pictures/figure/maze-shape';
import { loadRasteriser } from '#main/pictures/png/rasteriser';
import { Book, checkOrder } from '#main/print/book/book';
import { drawnRoute } from '../../../support/drawn-route';
import { IS_THOROUGH } from '../../../support/thorough';

const ORDER = { title: 'Fun', count: 48, paper: '8x10', perPage: 1, shapes: true, answers: false, bound: true };

describe.each(IS_THOROUGH ? ['3-5', '6-8', '9-12', 'teens'] : ['3-5'])('48 pictures for ages %s', (age) => {
  let [book, pages, routes] = [];

  beforeAll(async () => {
    await loadRasteriser();
    book = new Book(checkOrder({ ...ORDER, preset: 'pictures', theme: 'mixed', age, seed: age }));
    pages = [...book.pages()].slice(2, 50);
    routes = pages.map(({ items, ...page }) =>
      // The page number is drawn before the maze, and the story is the last text.
      drawnRoute({ ...page, items: items.filter(({ text }) => text === undefined || text.endsWith('!')) }),
    );
  }, 180_000);

  test('a pencil finds a long way through every page as it is drawn', () => {
    expect(routes.flatMap(({ length, side }, at) => (length > side ? [] : [{ at, length, side }]))).toEqual([]);
  });

  test('no story and no figure comes twice', () => {
    const lines = pages.map(({ items }) => items.find(({ text }) => text?.endsWith('!')).text);
    // A figure is known by its tints, which stay the same at any size of cell.
    const figures = book.entries.map((entry) => {
      const { maze, scene } = book.mazes.get(entry);
      const fills = (scene.disc ?? maze.data.depiction.details).map(({ fill }) => fill);
      return fills.filter((fill) => !isDarkDetail(fill)).join();
    });
    expect([new Set(lines).size, new Set(figures).size]).toEqual([48, 48]);
  });

  test('starts and finishes lie on every side, and some finishes in the middle', () => {
    const sideOf = ([x, y], [middleX, middleY]) => {
      if (Math.hypot(x - middleX, y - middleY) < 20) return 'middle';
      if (Math.abs(x - middleX) > Math.abs(y - middleY)) return x < middleX ? 'left' : 'right';
      return y < middleY ? 'top' : 'bottom';
    };
    const count = (end, side) => routes.filter((route) => sideOf(route[end], route.middle) === side).length;
    for (const side of ['left', 'right', 'top', 'bottom'])
      expect(Math.min(count('start', side), count('finish', side)), side).toBeGreaterThanOrEqual(5);
    expect(count('finish', 'middle')).toBe(5);
  });

  test('each eight mazes take more effort than the eight before', () => {
    const efforts = book.entries.map((entry) => {
      const { grid, start, exits } = book.mazes.get(entry).maze;
      return traceSolution(grid, start, exits).effort;
    });
    const sums = [0, 8, 16, 24, 32, 40].map((from) => efforts.slice(from, from + 8).reduce((a, b) => a + b));
    expect(sums).toEqual(sums.toSorted((a, b) => a - b));
    expect(sums[5]).toBeGreaterThan(1.8 * sums[0]);
  });

  test('all is opaque grey, with lines of 0.75 pt, inside the margins', () => {
    const paths = pages.flatMap(({ items }) => items.filter(({ kind }) => kind === 'path'));
    const colours = paths.flatMap(({ fill, stroke }) => [fill ?? [], stroke ?? []].flat());
    expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
    expect(paths.filter(({ opacity, stroke, width }) => opacity !== undefined || (stroke && width < 0.75))).toEqual([]);
    const across = paths.flatMap(({ d }) => Array.from(d.matchAll(/[ML](-?[\d.]+) /g), ([, x]) => Number(x)));
    expect(across.filter((x) => x < 18 || x > 576 - 18)).toEqual([]);
  });
});
