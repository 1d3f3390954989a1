import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { PdfWriter } from '#main/print/writers/pdf-writer';
import { recipeOf } from '#tests/support/grids';

function wordsOn(recipe): string[] {
  const { items } = new PdfWriter().page(makeMaze(recipe));
  return items.flatMap((item) => (item.kind === 'text' ? [item.text] : []));
}

test.each(['square', 'hex', 'triangle'])('only a very small %s maze is printed with a story', (grid) => {
  const plain = { ...recipeOf('hex', 6, 5), grid: grid === 'square' ? undefined : grid };
  expect(wordsOn({ ...plain, width: 6, height: 5 })[0]).toMatch(/ the .*!$/);
  expect(wordsOn({ ...plain, width: 8, height: 8 }).join()).not.toContain('!');
});
