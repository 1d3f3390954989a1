import { expect, test } from 'vitest';
import { makeFloor } from '#main/engine/expedition/expedition';
import { priceTags } from '#renderer/board/scene/price-tags';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { Cardinal } from '#shared/grid/square/cardinals';
import { Maze } from '#shared/maze/maze';
import { expeditionOver } from '#tests/support/expeditions';
import { corridor, mazeFrom } from '#tests/support/picture';

/** A corridor with a potion in the cell after the start. */
function mazeOf(cells: string, pieces = {}): Maze {
  const { data, start, grid } = mazeFrom(corridor(cells));
  return Maze.from({ ...data, pieces: { potions: [grid.neighbour(start, Cardinal.East)], ...pieces } });
}

/** Each as its column and its number. */
function tagsOf(run: Run, showsAll = false): string[] {
  return priceTags(run, showsAll)
    .map(({ x, kind, style }) => `${Math.floor(x)}: ${kind === 'damageTag' ? '-' : '+'}${style}`)
    .sort();
}

test('a piece has its number only while the player is near and has not met it, and a hidden trap never', () => {
  const run = new Run(mazeOf('S TM  M   E'), 'adventure');
  expect(tagsOf(run)).toEqual(['1: +20', '3: -25']);
  for (let step = 0; step < 3; step++) run.step(Cardinal.East, Mover.Keys, 0);
  expect(tagsOf(run)).toEqual(['6: -25']);
  run.signal(RunEvent.MonstersOff, 0);
  expect(tagsOf(run)).toEqual([]);
});

test('a puzzle shows them all, and Classic none', () => {
  const maze = mazeOf('S T       M E', { trapsVisible: true });
  expect(tagsOf(new Run(maze, 'adventure'), true)).toEqual(['10: -25', '1: +20', '2: -10']);
  expect(tagsOf(new Run(maze, 'classic'), true)).toEqual([]);
});

test('fog hides a number with its piece', () => {
  const run = new Run(mazeFrom(corridor(`S M${' '.repeat(60)}M E`)), 'adventure');
  expect(tagsOf(run, true)).toHaveLength(2);
  run.signal(RunEvent.FogFromStart, 0);
  expect(tagsOf(run, true)).toEqual(['2: -25']);
});

test.each([
  [
    ['sword', 'flask'],
    ['1: +35', '2: -3'],
  ],
  [['shield'], ['1: +20', '2: -0']],
])('with the relics %s the numbers are the true ones', (relics, tags) => {
  const { data, exits, grid } = mazeOf('S M   E');
  const maze = { ...data, pieces: { ...data.pieces, keys: [grid.neighbour(exits[0], Cardinal.West)] } };
  expect(tagsOf(expeditionOver([{ ...makeFloor('7', 1).floor, maze }], ...relics).run)).toEqual(tags);
});
