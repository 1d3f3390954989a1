import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { Random } from '#main/engine/random/random';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { Playback } from '#shared/recording/playback';
import { Mark } from '#shared/recording/recording';
import { mayLoop, recipes } from '#tests/support/recipes';
import { cellsOf, openNeighbours, sameBytes, shortestWalks, WAYS } from '#tests/support/reference';

/** A ragged piece of floor with holes, grown from two neighbouring cells. */
function maskedGrid({ width, height, seed }) {
  const grid = SquareGrid.walled(width, height);
  const random = new Random(seed, 'hazards');
  const share = 55 + random.below(45);
  const allowed = new Set(cellsOf(grid).filter(() => random.chance(share)));
  const first = grid.cellAt(random.below(width - 1), random.below(height));
  const floor = new Set([first, first + 1]);
  for (const cell of floor) {
    for (const next of WAYS.map((way) => grid.neighbour(cell, way))) if (allowed.has(next)) floor.add(next);
  }
  for (const cell of cellsOf(grid)) if (!floor.has(cell)) grid.makeSolid(cell);
  return { grid, floor: cellsOf(grid).filter((cell) => floor.has(cell)) };
}

function carve(generator, recipe, recorder = undefined) {
  const { grid, floor } = maskedGrid(recipe);
  const exit = generator.carve({ grid, recorder, options: recipe.options, random: new Random(recipe.seed, 'carving') });
  return { grid, floor, exit };
}

const followers = GENERATORS.entries.filter((generator) => !generator.needsRectangle);

test.each(followers)('$id connects the floor of a mask and leaves the rest alone', async (generator) => {
  const check = (recipe) => {
    const { grid, floor, exit } = carve(generator, recipe);
    expect([...shortestWalks(grid, floor[0]).keys()].sort((a, b) => a - b)).toEqual(floor);
    expect(grid.cells.filter((bits) => bits === SOLID).length).toBe(grid.cells.length - floor.length);
    const ends = floor.reduce((sum, cell) => sum + openNeighbours(grid, cell).length, 0);
    if (!mayLoop(recipe)) expect(ends).toBe(2 * (floor.length - 1));
    if (exit !== undefined) expect(floor.slice(1)).toContain(exit);
    if (recipe.options.goal === 'corner') expect(exit).toBe(floor.at(-1));
  };
  await fc.assert(fc.property(recipes(generator, 24), check), { seed: 5, numRuns: 100 });
});

test.each(followers)('a recording of $id in a mask ends on the maze made without one', async (generator) => {
  const check = (recipe) => {
    const recorder = new FrameRecorder();
    const recorded = carve(generator, recipe, recorder);
    const { grid, floor } = carve(generator, recipe);
    const playback = new Playback(recorder.finish());
    playback.seek(playback.frameCount);
    expect(sameBytes(recorded.grid.cells, grid.cells)).toBe(true);
    expect(sameBytes(playback.grid.cells, grid.cells)).toBe(true);
    const finished = [Mark.Plain, Mark.MainPath, Mark.Branch];
    expect(floor.filter((cell) => !finished.includes(playback.marks[cell]))).toEqual([]);
  };
  await fc.assert(fc.property(recipes(generator, 16), check), { seed: 6, numRuns: 40 });
});
