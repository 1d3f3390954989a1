import { describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { NoteLog } from '#main/engine/recording/note-log';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Side } from '#shared/grid/grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { arrowOf, costsOf } from '#shared/recording/notes';
import { Playback } from '#shared/recording/playback';
import { Mark } from '#shared/recording/recording';
import { floorOf, KINDS, recipeOf, waysOf } from '#tests/support/grids';

const mazeOf = (kind: string, rest, observers = {}) =>
  makeMaze(
    kind === 'square' ? { generator: 'prim', width: 9, height: 7, ...rest } : recipeOf(kind, 9, 7, rest),
    observers,
  );

function search({ grid, start, exits }, limits = undefined): Playback {
  const recorder = new FrameRecorder({ limits });
  SOLVERS.get('a-star').solve({ grid, from: start, goals: exits, health: 100, wallsPassable: false }, { recorder });
  return new Playback(recorder.finish());
}

/** A plain wave, which spreads only from the cells that `spreads` allows. */
function stepsFrom(grid, first: number, spreads = (_: number) => true): Map<number, number> {
  const steps = new Map([[first, 0]]);
  for (const [cell, count] of steps)
    for (const way of waysOf(grid)) {
      const next = grid.neighbour(cell, way);
      if (spreads(cell) && grid.side(cell, way) === Side.Passage && !steps.has(next)) steps.set(next, count + 1);
    }
  return steps;
}

/** Runs the check at every frame, and then holds the way back to the same notes. */
function atEveryFrame(playback: Playback, check: () => void): void {
  const pictures = [playback.notes.byCell.join()];
  while (playback.frame < playback.frameCount) {
    playback.seek(playback.frame + 1);
    check();
    pictures.push(playback.notes.byCell.join());
  }
  const back = pictures.map((_, at) => {
    playback.seek(playback.frameCount - at);
    return playback.notes.byCell.join();
  });
  expect(back.reverse()).toEqual(pictures);
}

describe.each(['square', ...Object.keys(KINDS)])('on a %s grid', (kind) => {
  test.each([undefined, { cells: 999, changes: 999, frames: 7 }])(
    'A* shows the g and h of a plain search',
    (limits) => {
      for (const seed of ['1', '2', '3']) {
        const maze = mazeOf(kind, { seed, loops: 100 });
        const { grid, start, exits } = maze;
        const playback = search(maze, limits);
        const { marks, notes } = playback;
        const shortest = stepsFrom(grid, start);
        const faults: string[] = [];
        atEveryFrame(playback, () => {
          // A waiting cell has the best way through searched cells, and a searched one the best of all.
          const known = stepsFrom(grid, start, (cell) => marks[cell] === Mark.Visited && cell !== exits[0]);
          for (const cell of floorOf(grid)) {
            const g = marks[cell] === Mark.Visited ? shortest.get(cell) : known.get(cell);
            const h = grid.distance(cell, exits[0]);
            const shown = notes.byCell[cell] ? Object.values(costsOf(notes.byCell[cell])) : [];
            if (shown.join() !== (g === undefined ? '' : [g, h, g + h].join()))
              faults.push(`${playback.frame} ${cell}`);
          }
        });
        expect(faults).toEqual([]);
      }
    },
  );

  test('the arrows of Wilson’s walk lead along it to its head, and round each erased loop', () => {
    const recipe = { generator: 'wilson', seed: '1' };
    const recorder = new FrameRecorder();
    const { grid } = mazeOf(kind, recipe, { recorder });
    const unwatched = mazeOf(kind, recipe).grid;
    expect(floorOf(grid).map((cell) => grid.passages(cell))).toEqual(
      floorOf(grid).map((cell) => unwatched.passages(cell)),
    );
    const playback = new Playback(recorder.finish());
    const { marks, notes } = playback;
    // The walk knows nothing of bridges, and steps from a point to the next.
    const flat = grid.build?.bridges ? TiledGrid.walled(9, 7, { ...grid.build, bridges: undefined }) : grid;
    const follow = (cell: number) => flat.neighbour(cell, arrowOf(notes.byCell[cell]));
    const marked = (mark: Mark) => floorOf(grid).filter((cell) => marks[cell] === mark);
    const faults: string[] = [];
    let erasures = 0;
    let before: number[] = [];
    atEveryFrame(playback, () => {
      const { head, frame } = playback;
      const [walk, erased] = [marked(Mark.Stack), marked(Mark.Erased)];
      const arrows = floorOf(grid).filter((cell) => notes.byCell[cell]);
      const wanted = [...walk, ...erased].filter((cell) => cell !== head).sort((a, b) => a - b);
      if (arrows.join() !== wanted.join()) faults.push(`${frame}: arrows off the walk`);
      const lengthFrom = (first: number, cells: number[]) => {
        let [cell, length] = [first, 0];
        for (; cells.includes(cell) && length <= cells.length; length++) cell = notes.byCell[cell] ? follow(cell) : 0;
        return { length, end: cell };
      };
      const first = walk.find((cell) => !walk.some((other) => notes.byCell[other] && follow(other) === cell));
      if (lengthFrom(first, walk).length !== walk.length) faults.push(`${frame}: the walk is broken`);
      const loop = erased.filter((cell) => before.includes(cell));
      if (loop.some((cell) => lengthFrom(cell, loop).end !== head)) faults.push(`${frame}: not a loop`);
      erasures += Math.sign(loop.length);
      before = walk;
    });
    expect(faults).toEqual([]);
    expect(erasures).toBeGreaterThan(5);
  });
});

test('a maze that is too large, or a walk that is too long, is recorded without notes', () => {
  const sized = (side: number) => makeMaze({ generator: 'prim', seed: '1', width: side, height: side });
  expect(search(sized(250)).notes.kind).toBe('costs');
  expect(search(sized(260)).notes).toBeUndefined();
  const tape = new NoteLog(2);
  for (let note = 1; note < 600_000; note++) tape.write('arrows', 1, note);
  expect(tape.finish()).toBeUndefined();
});
