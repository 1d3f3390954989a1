import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, levelRecipe } from '#shared/game/levels';

const ONE_PAGE = ['pdf', 'html', 'maz'];
const large = makeMaze(levelRecipe(LEVELS[8], '1'));

test.each(ONE_PAGE)('a large maze is refused as %s', (id) => {
  expect(() => [...WRITERS.get(id).write(large)]).toThrow(/1000/);
});

test('a large maze is too long for a message, and its outline is small', () => {
  expect(() => WRITERS.get('message').write(large)).toThrow('too long for a message');
  expect(Buffer.concat([...WRITERS.get('outline').write(large)]).length).toBeLessThan(16 * 1024);
});

test.each(WRITERS.entries.filter(({ id }) => ![...ONE_PAGE, 'message', 'outline', 'tileset'].includes(id)))(
  'a large maze comes as $id in small chunks',
  (writer) => {
    const sizes = [...writer.write(large)].map((chunk) => chunk.length);
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.max(...sizes)).toBeLessThan(128 * 1024);
  },
);
