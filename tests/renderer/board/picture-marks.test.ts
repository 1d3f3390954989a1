import { expect, test } from 'vitest';
import { BoardMark } from '#renderer/board/paint/palette';
import { pictureMarksOf } from '#renderer/board/picture-marks';
import { Mover } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { cellNumbered } from '#shared/maze/depiction';
import { Maze } from '#shared/maze/maze';
import { mazeFrom } from '#tests/support/picture';

const PLAIN = mazeFrom(`
  +-+-+-+
  |S    |
  + +-+-+
  |   |E|
  +-+ + +
  |     |
  +-+-+-+`);

/** The cells row by row after those moves: # is painted, and - is a painted link. */
function paintedAfter(moves: string, isResumed: boolean): string {
  const run = new Run(Maze.from({ ...PLAIN.data, depiction: { kind: 'reveal', links: [0] } }), 'adventure');
  const live = pictureMarksOf(run);
  for (const move of moves) {
    run.step('NESW'.indexOf(move), Mover.Keys, 0);
    live?.follow(run.steps);
  }
  const picture = isResumed ? pictureMarksOf(run) : live;
  picture?.follow(run.steps);
  const signs: Record<number, string> = { [BoardMark.Picture]: '#', [BoardMark.Link]: '-' };
  return Array.from({ length: 9 }, (_, at) => signs[picture?.marks[cellNumbered(PLAIN.grid, at)] ?? 0] ?? '.').join('');
}

test.each([
  ['paints the way so far', 'EE', '-##......'],
  ['wipes a wrong turn that is walked back', 'EEWWSE', '-..##....'],
  ['shows the true solution after a win through a wall', 'EES', '-..###.##'],
])('the trail %s', (_, moves, painted) => {
  expect([paintedAfter(moves, false), paintedAfter(moves, true)]).toEqual([painted, painted]);
});

test('a plain maze keeps its usual trail', () => {
  expect(pictureMarksOf(new Run(PLAIN, 'classic'))).toBeUndefined();
});
