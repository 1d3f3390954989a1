// People share seeds. A hash that changes here means that their mazes have changed.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, levelRecipe } from '#shared/game/levels';

function hashOf(recipe) {
  const { grid, start, exits } = makeMaze(recipe);
  return createHash('sha256').update(`${start} ${exits}`).update(grid.cells).digest('hex').slice(0, 16);
}

test('each generator makes the maze that it always made, for each of its choices', () => {
  const hashes = {};
  for (const { id, options } of GENERATORS.entries) {
    const recipe = { generator: id, seed: 'pinned', width: 31, height: 23 };
    hashes[id] = hashOf(recipe);
    for (const spec of options) {
      for (const choice of (spec.choices ?? []).filter((other) => other.id !== spec.initial)) {
        hashes[`${id} ${spec.id}=${choice.id}`] = hashOf({ ...recipe, options: { [spec.id]: choice.id } });
      }
    }
  }
  expect(hashes).toMatchInlineSnapshot(`
    {
      "aldous-broder": "0b6d92c57b8a1c4b",
      "backtracker": "562fc43afbcf6100",
      "binary-tree": "02bfc5ff83033c6e",
      "division": "47932fca0edf9c8d",
      "division walls=two": "2459c7688b677c5b",
      "eller": "180a32703cd7a04c",
      "growing-tree": "050cbe15ca42366b",
      "growing-tree pick=newest": "562fc43afbcf6100",
      "growing-tree pick=oldest": "e79660a55f9a7f9b",
      "growing-tree pick=random": "1a61d40c2522f96d",
      "hunt-and-kill": "7499fe0d6b6ea1df",
      "hunt-and-kill hunt=random": "c534f7ac70f3dc60",
      "kruskal": "632c761bcbac07a8",
      "main-path": "1f85cb4512eaa7c8",
      "main-path goal=edge": "83f3fac679033fb6",
      "parquet": "35344a5f4afe4168",
      "prim": "95567f1d003b0655",
      "rings": "65b01b2cda42791d",
      "sidewinder": "ebfd17e4d92de571",
      "wilson": "325fa9b413f9b25f",
    }
  `);
});

test('each level makes the maze that it always made', () => {
  const hashes = LEVELS.map((level) => [`F${level.number}`, hashOf(levelRecipe(level, 'pinned'))]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "F1": "e2785ac17c6f4ef9",
      "F2": "8f975181d3091061",
      "F3": "4eaae80084e01aa0",
      "F4": "481cf57d8577d7bb",
      "F5": "daaa5c013cae0781",
      "F6": "018f5b7d84212edc",
      "F7": "b9927e31320561c3",
      "F8": "2aeb20af3f74c5a9",
      "F9": "7f2818d3c3e0c5f9",
    }
  `);
});
