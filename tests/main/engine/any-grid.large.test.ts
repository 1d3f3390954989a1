import { describe, expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { OUTLINES } from '#main/engine/making/outlines';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { makeShareCode, parseShareCode, shareCodeOf } from '#main/formats/share-code/share-code';
import { idOf, packMaze, unpackMaze } from '#main/store/maze-codec';
import { packThumbnail, unpackThumbnail } from '#main/store/thumbnails';
import { Playback } from '#shared/recording/playback';
import { boardOf, mazeOfBoard } from '#tests/support/boards';
import { floorOf, KINDS, recipeOf, waysOf } from '#tests/support/grids';
import { openNeighbours, shortestWalks } from '#tests/support/reference';

const SIZES = [
  [2, 2],
  [3, 2],
  [2, 3],
  [5, 5],
  [6, 9],
  [12, 8],
];
const HAZARDS = { monsters: 4, traps: 4, weakWallPercent: 30 };
const passagesOf = (grid) => floorOf(grid).reduce((sum, cell) => sum + openNeighbours(grid, cell).length, 0) / 2;
const wallsOf = (grid) =>
  floorOf(grid)
    .map((cell) => grid.passages(cell))
    .join();

describe.each(Object.keys(KINDS))('%s', (kind) => {
  const generators = GENERATORS.entries.filter(({ needsSquares }) => !needsSquares || !KINDS[kind].grid);

  function* recipes() {
    let seed = 0;
    for (const { id: generator, needsRectangle } of generators) {
      for (const [width, height] of SIZES) yield recipeOf(kind, width, height, { generator, seed: String(seed++) });
      for (const mask of needsRectangle ? [] : OUTLINES.ids)
        for (const [width, height] of [
          [9, 7],
          [12, 12],
        ])
          yield recipeOf(kind, width, height, { generator, mask, seed: String(seed++) });
    }
  }

  test('every generator makes a spanning tree, at every size and in every outline', () => {
    for (const recipe of recipes()) {
      const { grid, start, exits } = makeMaze(recipe);
      const { length } = floorOf(grid);
      const name = JSON.stringify(recipe);
      expect([shortestWalks(grid, start).size, exits.includes(start)], name).toEqual([length, false]);
      if (recipe.generator !== 'main-path') expect(passagesOf(grid), name).toBe(length - 1);
      expect(
        [start, ...exits].map((end) => grid.geometry.floorOf(end)),
        name,
      ).toEqual([0, (recipe.floors ?? 1) - 1]);
    }
  });

  test('files, codes and the database give the same maze back, with loops, exits and hazards', async () => {
    for (const [at, plain] of [...recipes()].entries()) {
      const exit = (['corner', 'edge', 'farthest'] as const)[at % 3];
      const maze = makeMaze({ ...plain, loops: (at % 4) * 25, exit, hazards: HAZARDS });
      const id = idOf(maze.data);
      const read = mazeOfBoard(boardOf(maze));
      expect([idOf(read.data), read.data.recipe], JSON.stringify(plain)).toEqual([id, maze.data.recipe]);
      expect(parseShareCode(shareCodeOf(read))).toEqual(maze.data.recipe);
      expect(unpackMaze({ id, packed: await packMaze(maze.data) }).data).toEqual(maze.data);
      expect(unpackThumbnail(maze.data, packThumbnail(maze.data))).toBeDefined();
    }
  });

  test('a making is recorded to the same maze, and plays back both ways', () => {
    for (const { id: generator } of generators) {
      const recipe = recipeOf(kind, 9, 7, { generator, loops: 20 });
      const recorder = new FrameRecorder();
      const { grid } = makeMaze(recipe, { recorder });
      const playback = new Playback(recorder.finish());
      const first = wallsOf(playback.grid);
      playback.seek(playback.frameCount);
      expect([wallsOf(playback.grid), wallsOf(grid)], generator).toEqual(Array(2).fill(wallsOf(makeMaze(recipe).grid)));
      playback.seek(0);
      expect(wallsOf(playback.grid)).toBe(first);
    }
  });

  test('a seed keeps its maze and its code', () => {
    const recipe = recipeOf(kind, 12, 9, { generator: 'kruskal', mask: 'heart', loops: 10, hazards: HAZARDS });
    expect([idOf(makeMaze(recipe).data), makeShareCode(recipe)]).toMatchSnapshot();
  });
});

/** Kirchhoff's theorem: the determinant of the Laplacian, less one row and column. */
function countTrees(grid): number {
  const cells = floorOf(grid).slice(1);
  const around = (cell: number) =>
    waysOf(grid)
      .map((way) => grid.neighbour(cell, way))
      .filter((other) => !grid.isSolid(other));
  const rows = cells.map((a) => cells.map((b) => (a === b ? around(a).length : -Number(around(a).includes(b)))));
  let determinant = 1;
  for (const [at, pivot] of rows.entries()) {
    determinant *= pivot[at];
    for (let below = at + 1; below < rows.length; below++)
      rows[below] = rows[below].map((value, column, row) => value - (pivot[column] * row[at]) / pivot[at]);
  }
  return Math.round(determinant);
}

// A wheel of six spokes has 320 spanning trees (OEIS A004146).
describe.each([
  ['hex', 3, 2, 55],
  ['triangle', 5, 2, 35],
  ['polar', 3, 3, 320],
])('%s of %i x %i, with %i trees', (kind, width, height, count) => {
  test.each(['wilson', 'aldous-broder'])('%s draws them evenly', (generator) => {
    const EACH = 40;
    const draws = Array.from(
      { length: EACH * count },
      (_, seed) => makeMaze(recipeOf(kind, width, height, { generator, seed: String(seed) })).grid,
    );
    const trees = Map.groupBy(draws, wallsOf);
    const chiSquare = [...trees.values()].reduce((sum, { length }) => sum + (length - EACH) ** 2 / EACH, 0);
    expect([countTrees(draws[0]), trees.size]).toEqual([count, count]);
    // Within 3.5 standard deviations of its mean.
    expect(Math.abs(chiSquare - (count - 1))).toBeLessThan(3.5 * Math.sqrt(2 * (count - 1)));
  });
});
