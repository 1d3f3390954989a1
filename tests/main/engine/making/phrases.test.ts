import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { analyse } from '#main/engine/analysis/analyse';
import { makeMaze } from '#main/engine/making/make-maze';
import { recipeOf } from '#main/engine/making/recipe-request';
import { solutionOf } from '#main/formats/solution';
import { linesOf, Phrase } from '#shared/maze/phrase';
import { textMask, wrappedTextMask } from '#shared/maze/text-mask';

const mazeOf = (text: string, rest = {}) => makeMaze(recipeOf({ text, seed: '1', ...rest }));

test('punctuation has shapes, and lines are centred', () => {
  expect(new Phrase('hi!\n-').dots).toEqual([
    '#.#.###.#',
    '#.#..#..#',
    '###..#..#',
    '#.#..#...',
    '#.#.###.#',
    ...Array(4).fill('.........'),
    '...##....',
    ...Array(2).fill('.........'),
  ]);
});

test.each([
  ['Happy birthday, Zoë!', ['Happy', 'birthday,', 'Zoë!']],
  ['З днем народження, Олю!', ['З днем', 'народження,', 'Олю!']],
  ['A & B', ['A & B']],
  [' one \r\n\r\n two  three\\nfour\n', ['one', 'two three', 'four']],
])('%j is broken into %j', (text, lines) => expect(linesOf(text)).toEqual(lines));

test('what the last release could write stays on one line, unless wrapping is asked for', () => {
  expect(textMask("Ann-Mae O'Neil")).toBe("text:Ann-Mae O'Neil");
  expect(['A&B', 'a\nb', 'a'.repeat(25)].map((text) => textMask(text).split(':')[0])).toEqual(Array(3).fill('phrase'));
  expect(['Max ', 'Max Lee'].map(wrappedTextMask)).toEqual(['text:Max ', 'phrase:Max Lee']);
});

test.each(['Tom & Jerry', 'Will you\nmarry me?', 'Thank you, Mrs Lee. From all of us!'])(
  'the route of %j leads through every letter, and the maze fills a page',
  (text) => {
    const maze = mazeOf(text);
    const { grid } = maze;
    const { dots } = new Phrase(text);
    let cell = maze.start;
    const crossed = new Set<string>();
    for (const move of solutionOf(maze).moves) {
      const { x, y } = grid.geometry.centre(cell);
      crossed.add(`${Math.floor((x * dots[0].length) / grid.width)},${Math.floor((y * dots.length) / grid.height)}`);
      cell = grid.neighbour(cell, move);
    }
    // A letter is a connected group of over four dots. A smaller group is a part of a sign.
    const unseen = new Set(dots.flatMap((row, y) => [...row].flatMap((dot, x) => (dot === '#' ? `${x},${y}` : []))));
    for (const first of unseen) {
      const letter = [first];
      unseen.delete(first);
      for (const dot of letter) {
        const [x, y] = dot.split(',').map(Number);
        for (const next of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`])
          if (unseen.delete(next)) letter.push(next);
      }
      if (letter.length > 4) expect(letter.some((dot) => crossed.has(dot))).toBe(true);
    }
    expect(grid.width / grid.height).toBeGreaterThan(1.2);
    expect(grid.width / grid.height).toBeLessThan(2.7);
  },
);

test.each(['square', 'hex', 'triangle'])('every sign gives a perfect maze on the grid %s', (grid) => {
  for (const text of ['!', '¿A? "1+1=2" (#3/4); it’s… A-Z: ¡ok!', 'Ёж\nЙ.']) {
    const maze = mazeOf(text, { grid });
    expect(analyse(maze).loops).toBe(0);
    expect(solutionOf(maze).moves.length).toBeGreaterThan(0);
  }
});

test('seeds keep their mazes', () => {
  const hashOf = (text: string) => createHash('sha1').update(mazeOf(text).grid.cells).digest('hex').slice(0, 8);
  expect(['Happy birthday', 'Happy birthday, Zoë!', 'Tom &\nJerry'].map(hashOf)).toMatchInlineSnapshot(`
    [
      "ffb842dc",
      "13abd6da",
      "28e834c5",
    ]
  `);
});

test.each([
  ['\n\n', /1 to 60/],
  [`${'a '.repeat(40)}!`, /1 to 60/],
  ['hi 🙂!', /🙂/],
])('%j is refused', (text, cause) => expect(() => mazeOf(text)).toThrow(cause));
