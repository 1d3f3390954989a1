import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { shareCodeOf } from '#main/formats/share-code/share-code';
import { idOf } from '#main/store/maze-codec';
import { at, boardOf, mazeOfBoard, row } from '#tests/support/boards';
import { randomBoard } from '#tests/support/brute-force';

const PIECES = { health: 40, keys: at(1), potions: at(2), gems: at(3), patrols: [at(3, 4)], trapsVisible: true };

test('pieces are written as version 2, and read back as they were', () => {
  expect(boardOf(mazeOfBoard(row(6, PIECES)))).toMatchObject({ version: 2, ...PIECES });
  const random = seedrandom('files');
  for (let round = 0; round < 200; round++) {
    const maze = mazeOfBoard(randomBoard(random));
    expect(mazeOfBoard(boardOf(maze)).data).toEqual(maze.data);
  }
});

test('a maze without any is version 1, and has the id that it always had', () => {
  const plain = mazeOfBoard(row(6, { version: 1 }));
  const empty = mazeOfBoard(row(6, { health: 100, keys: [], gems: null, patrols: [], trapsVisible: false }));
  expect([boardOf(empty).version, idOf(empty.data)]).toEqual([1, idOf(plain.data)]);
});

test('each piece changes the id, and their order does not', () => {
  const idWith = (pieces: object) => idOf(mazeOfBoard(row(6, pieces)).data);
  const ids = [{}, ...Object.entries(PIECES).map(([field, value]) => ({ [field]: value }))].map(idWith);
  expect(new Set(ids).size).toBe(7);
  expect(idWith({ keys: at(1, 2) })).toBe(idWith({ keys: at(2, 1) }));
});

test('in version 1 their fields stay unknown, whatever they hold', () => {
  expect(mazeOfBoard(row(6, { ...PIECES, keys: 'brass', version: 1 })).data.pieces).toBeUndefined();
});

test.each([
  [{ health: 0 }, '"health" must be a whole number from 1 to 100, not 0'],
  [{ health: 101 }, 'not 101'],
  [{ health: '50' }, '"health" must be a whole number'],
  [{ trapsVisible: 'yes' }, '"trapsVisible" must be true or false'],
  [{ keys: [1, 0] }, '"keys" has 1 in place of a position'],
  [{ keys: at(9) }, '"keys" lists 9,0, which is outside'],
  [{ cells: ['66#666'], gems: at(2) }, '"gems" lists 2,0, which is a solid cell'],
  [{ keys: at(0) }, '"keys" names 0,0, which is the start or an exit'],
  [{ potions: at(5) }, '"potions" names 5,0, which is the start or an exit'],
  [{ keys: at(2), traps: at(2) }, '"keys" names 2,0, which holds something already'],
  [{ keys: at(2), gems: at(2) }, '"gems" names 2,0, which holds something already'],
  [{ patrols: [at(1, 2), at(2)] }, 'The path of patrol 2 must have from 2'],
  [{ patrols: at(1, 2) }, '"patrols" has [1,0] in place of a path'],
  [{ patrols: [at(1, 3)] }, 'patrol 1 is broken at 3,0'],
  [{ patrols: [at(1, 1)] }, 'patrol 1 is broken at 1,0'],
  [{ cells: ['676666'], patrols: [at(1, 2)] }, 'patrol 1 is broken at 2,0'],
  [{ patrols: Array(101).fill(at(1, 2)) }, '"patrols" has 101 entries, and at most 100'],
  [{ keys: Array(50_000).fill([1, 0]) }, '"keys" has 50000 entries, and at most 1000'],
  [{ grid: { kind: 'pentagon' } }, 'needs a "kind"'],
  [{ version: 4 }, 'newer'],
])('refusal %#', (pieces, message) => {
  expect(() => mazeOfBoard(row(6, pieces))).toThrow(message);
});

test('moving an end or adding hazards keeps the pieces, but for one under the end', () => {
  const moved = boardOf(mazeOfBoard(row(6, PIECES), { start: [2, 0], hazards: 'many' }));
  expect({ potions: undefined, ...moved }).toMatchObject({ ...PIECES, potions: undefined });
});

test('a format or a code that cannot hold them does not pretend to', () => {
  const made = makeMaze({ generator: 'kruskal', seed: '1', width: 5, height: 5 });
  const maze = mazeOfBoard({ ...boardOf(made), version: 2, keys: at(2) });
  expect([shareCodeOf(made), shareCodeOf(maze)]).toEqual([expect.any(String), undefined]);
  const losing = WRITERS.entries.filter((writer) => lossesOf(writer, maze).some(({ key }) => key.endsWith('pieces')));
  expect(losing.map(({ id }) => id)).toEqual(
    WRITERS.ids.filter(
      (id) => !['maze', 'html', 'graph', 'svg', 'png', 'pdf', 'message', 'outline', 'tiled', 'tileset'].includes(id),
    ),
  );
});
