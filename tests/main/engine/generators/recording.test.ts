import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { Side } from '#shared/grid/grid';
import { Playback } from '#shared/recording/playback';
import { Mark } from '#shared/recording/recording';
import { recipes } from '#tests/support/recipes';
import { cellsOf, sameBytes } from '#tests/support/reference';

function record(recipe, limits = undefined) {
  const recorder = new FrameRecorder({ limits });
  const maze = makeMaze(recipe, { recorder });
  const recording = recorder.finish();
  return { maze, recording, playback: new Playback(recording) };
}

const pictureOf = ({ grid, marks }) => Buffer.concat([grid.cells, marks]);

describe.each(GENERATORS.entries)('a recording of $id', (generator) => {
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 60 });

  test('ends on the maze that is made without one', async () => {
    await check(recipes(generator, 24), (recipe) => {
      const { maze, playback } = record(recipe);
      const { grid } = makeMaze(recipe);
      playback.seek(playback.frameCount);
      expect(sameBytes(maze.grid.cells, grid.cells)).toBe(true);
      expect(sameBytes(playback.grid.cells, grid.cells)).toBe(true);
      const unfinished = [Mark.Rock, Mark.Room, Mark.Stack, Mark.Frontier, Mark.Erased, Mark.Scan];
      expect(cellsOf(grid).filter((cell) => unfinished.includes(playback.marks[cell]))).toEqual([]);
    });
  });

  test('uses the marks in its legend, and no others', () => {
    const { playback } = record({ generator: generator.id, seed: 'legend', width: 12, height: 9 });
    const cells = cellsOf(playback.grid);
    const kindOf = (mark) => Math.min(mark, Mark.Set);
    const seen = new Set();
    for (let frame = 0; frame <= playback.frameCount; frame++) {
      playback.seek(frame);
      for (const cell of cells) seen.add(kindOf(playback.marks[cell]));
    }
    seen.delete(Mark.Plain);
    expect(seen).toEqual(new Set(generator.legend.map(({ mark }) => kindOf(mark))));
  });

  test('shows the same picture at a frame, however it got there', async () => {
    await check(recipes(generator, 12), fc.array(fc.nat(), { minLength: 8 }), (recipe, jumps) => {
      const { playback } = record(recipe);
      const pictures = Array.from({ length: playback.frameCount + 1 }, (_, frame) => {
        playback.seek(frame);
        return pictureOf(playback);
      });
      for (const frame of [...jumps.map((jump) => jump % pictures.length), 0]) {
        playback.seek(frame);
        expect(sameBytes(pictureOf(playback), pictures[frame])).toBe(true);
      }
    });
  });

  test('keeps within its limits on frames and changes, and still ends on the maze', async () => {
    await check(recipes(generator, 24), fc.integer({ min: 2, max: 300 }), (recipe, frames) => {
      const { maze, recording, playback } = record(recipe, { cells: 576, changes: 700, frames });
      expect(playback.frameCount).toBeLessThanOrEqual(frames);
      expect(recording.changes.length).toBeLessThanOrEqual(700);
      playback.seek(Number.POSITIVE_INFINITY);
      expect(sameBytes(playback.grid.cells, maze.grid.cells)).toBe(true);
    });
  });

  test('keeps within its limit on cells', async () => {
    await check(recipes(generator, 60), (recipe) => {
      const { recording } = record(recipe, { cells: 50, changes: 400, frames: 64 });
      expect(recording.width * recording.height).toBeLessThanOrEqual(50);
      expect(recording.width).toBe(Math.ceil(recipe.width / recording.scale));
    });
  });

  test('has a closed border when only a sample of the cells is recorded', async () => {
    await check(recipes(generator, 60), (recipe) => {
      const { playback } = record(recipe, { cells: 50, changes: 400, frames: 64 });
      const { grid } = playback;
      playback.seek(playback.frameCount);
      const leaks = (cell, way) => grid.isSolid(grid.neighbour(cell, way)) && grid.side(cell, way) !== Side.Sealed;
      expect(cellsOf(grid).filter((cell) => leaks(cell, 1) || leaks(cell, 2))).toEqual([]);
    });
  });
});
