import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { bookPage } from '#main/print/book/book';
import { SceneChooser } from '#main/print/book/scene-chooser';

const ORDER = { title: 'Fun', count: 20, paper: 'a4', perPage: 1, seed: '7', shapes: true, answers: true };

/** A hash of all that is drawn on those pages. */
function hashOf(order, pages) {
  const drawn = JSON.stringify(pages.map((page) => bookPage({ ...ORDER, ...order }, page).items));
  return createHash('sha256').update(drawn).digest('hex').slice(0, 12);
}

test('orders without a preset keep their mazes, shapes and stories', () => {
  expect([
    hashOf({ age: '3-5' }, [0, 4, 19, 20]),
    hashOf({ age: '6-8', bound: true, paper: '8x10' }, [0, 1, 3, 9]),
    hashOf({ age: '9-12', perPage: 4 }, [0, 1]),
    hashOf({ age: 'teens' }, [1]),
    hashOf({ theme: 'bee', grid: 'hex' }, [0, 7]),
  ]).toMatchInlineSnapshot(`
    [
      "671282826140",
      "eb2af46038af",
      "729bcc3d5b84",
      "09743450ea21",
      "7e67f626026e",
    ]
  `);
});

test('books of pictures and of puzzles keep their pages', () => {
  expect([
    hashOf({ age: '3-5', preset: 'pictures' }, [0, 1, 4]),
    hashOf({ age: '6-8', preset: 'pictures', perPage: 2 }, [0, 3]),
    hashOf({ puzzles: 'mixed', count: 4, shapes: false }, [1, 2]),
  ]).toMatchInlineSnapshot(`
    [
      "fa42192bb36c",
      "1759e98b590b",
      "00dbd6a1e8fa",
    ]
  `);
});

test('a seed keeps the stories that the preset gives it', () => {
  const chooser = new SceneChooser({ ...ORDER, preset: 'pictures' }, (index) => index < 10);
  expect(
    [0, 4, 19].flatMap((index) => [0, 1].map((reroll) => chooser.get(index, reroll).line)).join(' '),
  ).toMatchInlineSnapshot(
    `"stories.turtle stories.butterfly stories.moon stories.globe stories.elephant stories.tiger"`,
  );
});
