import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { GENERATORS } from '#main/engine/generators/registry';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { makeMaze } from '#main/engine/making/make-maze';
import { OUTLINES } from '#main/engine/making/outlines';
import { ALPHABET, symbolsToCode } from '#main/formats/share-code/bits';
import { GENERATOR_NAME_BITS, hashOf, NAME_BITS } from '#main/formats/share-code/fields';
import { makeShareCode, parseShareCode, shareCodeOf } from '#main/formats/share-code/share-code';
import { dailyDateOf, dailyRecipe } from '#shared/game/daily';
import { LEVELS, levelRecipe, planHazards } from '#shared/game/levels';
import { Maze } from '#shared/maze/maze';
import { EXIT_PLACES } from '#shared/maze/recipe';
import { recipes } from '#tests/support/recipes';
import { readMaze } from '#tests/support/samples';

const PLAIN = { generator: 'backtracker', seed: '1234567890', width: 20, height: 10 };
const RICH = {
  ...PLAIN,
  generator: 'division',
  options: { walls: 'two' },
  seed: 'ёж',
  loops: 20,
  exit: 'edge',
  hazards: { monsters: 3, traps: 1, weakWallPercent: 12.5 },
};
const SAMPLES = [
  levelRecipe(LEVELS[3], '9876543210'),
  PLAIN,
  { ...PLAIN, mask: 'heart', exit: 'farthest', hazards: planHazards(200, 'many') },
  dailyRecipe('2027-01-31'),
  RICH,
];

test('released codes stay as they are', () => {
  expect(SAMPLES.map(makeShareCode)).toMatchInlineSnapshot(`
    [
      "9J9JR-1DTGR",
      "052A0-4K5G-2T83",
      "052A-B8EM-14SC-0PJE",
      "281D5-0X3M-FE4TM-RCR5",
      "7X916-RQ0A3-JZ18-JK54S-GH1HC-JWTQ-H04A4-23C8",
    ]
  `);
  expect(SAMPLES.map(makeShareCode).map(parseShareCode)).toEqual(SAMPLES.map((recipe) => checkRecipe(recipe)));
});

test.each(GENERATORS.entries)('any recipe of $id comes back from its code', async (generator) => {
  const own = fc.record({
    monsters: fc.maxSafeNat(),
    traps: fc.nat(50),
    weakWallPercent: fc.nat(400).map((n) => n / 4),
  });
  const parts = {
    seed: fc.oneof(
      fc.maxSafeNat().map(String),
      fc.string({ minLength: 1 }),
      fc.string({ minLength: 1, unit: 'binary' }),
      fc.constantFrom('007', '0', '\ud800', 'daily-0001-00-99'),
    ),
    loops: fc.nat(100),
    exit: fc.constantFrom(...EXIT_PLACES),
    mask: fc.constantFrom(undefined, ...(generator.needsRectangle ? [] : OUTLINES.ids)),
    hazards: own,
  };
  const property = fc.property(recipes(generator, 1000), fc.record(parts, { requiredKeys: [] }), (base, rest) => {
    const recipe = { ...base, ...rest };
    expect(parseShareCode(makeShareCode(recipe))).toEqual(checkRecipe(recipe));
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test('no two ids of one list share a hash', () => {
  const options = GENERATORS.entries.map((generator) => generator.options);
  const lists = [OUTLINES.entries, ...options, ...options.flat().map((spec) => spec.choices ?? [])];
  for (const [list, width] of [[GENERATORS.entries, GENERATOR_NAME_BITS], ...lists.map((ids) => [ids, NAME_BITS])]) {
    expect(new Set(list.map(({ id }) => hashOf(id, width))).size).toBe(list.length);
  }
});

test('every wrong character, swap of neighbours and missing character at the end is caught', () => {
  for (const code of [PLAIN, RICH].map((recipe) => makeShareCode(recipe).replaceAll('-', ''))) {
    const slips = [...code].flatMap((letter, at) => [
      ...[...ALPHABET].map((wrong) => code.slice(0, at) + wrong + code.slice(at + 1)),
      code.slice(0, at) + code.charAt(at + 1) + letter + code.slice(at + 2),
    ]);
    for (const slip of [...slips, code.slice(0, -1)].filter((other) => other !== code))
      expect(() => parseShareCode(slip)).toThrow('not valid');
  }
});

test('case, spaces and look-alikes are forgiven, and other faults are named', () => {
  const code = makeShareCode(RICH);
  expect(
    parseShareCode(` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`),
  ).toEqual(parseShareCode(code));
  expect(() => parseShareCode('AB?')).toThrow('"?"');
  expect(() => parseShareCode(symbolsToCode([24, 0]))).toThrow('newer');
  // Level F1, generator version 2, and a ten-digit seed.
  expect(() => parseShareCode(symbolsToCode([8, 8, 4, 0, 0, 0, 0, 0, 0]))).toThrow('version 2');
  expect(() => makeShareCode({ ...PLAIN, mask: 'picture' })).toThrow('as a file');
});

test('a maze keeps its code in a file, and loses it when edited', () => {
  const recipe = { ...SAMPLES[2], loops: 15 };
  const maze = readMaze(Buffer.concat([...WRITERS.get('maze').write(makeMaze(recipe))]), {
    name: 'a.maze',
    maxSide: 99,
  });
  expect(shareCodeOf(maze)).toBe(makeShareCode(recipe));
  for (const edit of [
    { exits: [maze.start] },
    { recipe: { ...recipe, seed: '2' } },
    { recipe: { ...recipe, generator: 'lost' } },
    { recipe: { seed: '1' } },
    { recipe: undefined },
  ]) {
    expect(shareCodeOf(Maze.from({ ...maze.data, ...edit }))).toBeUndefined();
  }
});

test('forty days have forty kinds of maze, each known by its recipe', () => {
  const dates = Array.from({ length: 40 }, (_, day) => new Date(Date.UTC(2028, 1, day)).toISOString().slice(0, 10));
  const made = dates.map((date) => makeMaze(dailyRecipe(date)).data.recipe);
  expect(made.map(dailyDateOf)).toEqual(dates);
  expect(new Set(made.map((recipe) => JSON.stringify({ ...recipe, seed: '' }))).size).toBe(40);
  for (const edit of [{ width: 5 }, { hazards: undefined }, { loops: 99 }, { seed: 'daily-soon' }])
    expect(dailyDateOf({ ...made[0], ...edit })).toBeUndefined();
  for (const date of ['2027-02-30', '2027-13-01', '27-1-1']) expect(() => dailyRecipe(date)).toThrow('not a date');
});
