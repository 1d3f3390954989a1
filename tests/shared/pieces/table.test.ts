import { afterAll, expect, test, vi } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { verdictOn } from '#main/engine/editing/verdict';
import { ROUTE_TASKS } from '#main/jobs/route-tasks';
import { answerOf } from '#main/print/answers';
import { headedBytes, readHeadedBytes } from '#main/store/maze-codec';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { Side } from '#shared/grid/grid';
import { Cardinal, lettersOf } from '#shared/grid/square/cardinals';
import { Maze } from '#shared/maze/maze';
import { at, boardOf, mazeOfBoard, movesOf, row } from '#tests/support/boards';
import { Desk, SHEETS } from '#tests/support/drafts';

// Test files share their modules, so these are loaded afresh both for this file and for the next.
vi.hoisted(() => vi.resetModules());
afterAll(() => {
  vi.doUnmock('#shared/pieces/table');
  vi.resetModules();
});

/*
 * Two made-up kinds join the table, and nothing else is told about them. A ram is pushed along, and breaks the first
 * wall that it meets. A door stands in a passage, and is shut while there is a ram.
 */
vi.mock('#shared/pieces/table', async (original) => {
  const { PIECE_KINDS } = await original();
  const { GONE } = await import('#shared/pieces/kind');
  const { pickupAt, piecesLeft, sideAt } = await import('#shared/pieces/position');
  const draw = ({ colour }) => [{ kind: 'path', d: 'M0 0L9 0L0 9Z', fill: colour }];
  const common = { version: 3, limit: 2, needsPlainSquares: true, draw };
  const ram = {
    ...{ ...common, name: 'ram', field: 'rams', shape: 'cell', tint: '#abc123' },
    enter(turn) {
      const { conditions, before, after, direction } = turn;
      const index = turn.cellsOf(ram).indexOf(after.cell);
      if (index < 0) return true;
      const side = sideAt(conditions, before, after.cell, direction);
      const next = conditions.maze.grid.neighbour(after.cell, direction);
      if (side === Side.Sealed || pickupAt(conditions, before, next)) return false;
      if (side !== Side.Passage) turn.openWall(after.cell, direction);
      turn.movePiece(ram, index, side === Side.Passage ? next : GONE);
      return true;
    },
  };
  const isShut = (conditions, position) => piecesLeft(conditions, position, ram).length > 0;
  const door = { ...common, name: 'door', field: 'doors', shape: 'side', tint: '#def456', isShut };
  return { PIECE_KINDS: [...PIECE_KINDS, ram, door] };
});

/** Too little health for the wall after the third cell, so only the ram gets through it. */
const BOARD = row(6, { version: 3, cells: ['668668'], health: 5, rams: at(1), doors: [at(3, 4)] });

function after(letters: string, board = BOARD): Run {
  const run = new Run(mazeOfBoard(board), 'adventure');
  for (const way of movesOf(letters)) run.step(way, Mover.Keys, 0);
  return run;
}

function hintFor({ maze, standing }: Run): string | undefined {
  const found = ROUTE_TASKS.hint(structuredClone({ maze: maze.data, standing }), () => undefined);
  return found ? lettersOf(found.moves) : undefined;
}

test('play, undo and a replay follow their rules', () => {
  const run = after('EE');
  const wall = () => run.shownGrid.side(run.maze.start + 2, Cardinal.East);
  expect([wall(), run.maze.grid.side(run.cell, Cardinal.East)]).toEqual([Side.Passage, Side.Strong]);
  run.signal(RunEvent.Undo, 0);
  expect([wall(), run.position]).toEqual([Side.Strong, after('E').position]);
  expect(Run.replay(run.maze, 'adventure', run.log.since(0)).position).toEqual(run.position);
  expect(after('EEEEE').summary).toMatchObject({ status: 'won', health: 5 });
});

test('a shut door stops a step, a clicked walk and the search', () => {
  const run = after('', { ...BOARD, health: 100, doors: [at(0, 1)] });
  expect(run.canStep(Cardinal.East)).toBe(false);
  expect(WalkPlanner.for(run).plan(run.cell, run.cell + 1)).toBeUndefined();
  expect(hintFor(run)).toBeUndefined();
});

test('hints, the verdict and the printed answer follow them too', () => {
  expect(['', 'E', 'EE'].map((letters) => hintFor(after(letters)))).toEqual(['EEEEE', 'EEEE', 'EEE']);
  const { par, walk, cutOff } = verdictOn(mazeOfBoard(BOARD));
  expect([lettersOf(par.moves), lettersOf(walk), cutOff]).toEqual(['EEEEE', 'EEEEE', undefined]);
  expect(answerOf(mazeOfBoard(BOARD), 'maze').steps).toBe(5);
});

test('the search keeps a gem that is in the way of a piece', () => {
  expect(hintFor(after('', { ...BOARD, gems: at(2) }))).toBeUndefined();
});

test('the file and the database hold them, and an older version does not', () => {
  const { data } = mazeOfBoard(BOARD);
  const stored = Maze.from(readHeadedBytes(headedBytes(data)));
  expect(boardOf(stored)).toMatchObject({ version: 3, rams: at(1), doors: [at(3, 4)] });
  expect(boardOf(mazeOfBoard({ ...BOARD, version: 2 }))).toMatchObject({ version: 2 });
});

test.each([
  [{ doors: [at(2, 3)] }, 'no passage joins'],
  [{ doors: [at(3, 4, 5)] }, 'a pair of cells'],
  [{ keys: at(1) }, 'holds something already'],
  [{ rams: at(1, 2, 3) }, 'at most 2'],
])('a file with %j is refused', (changes, words) => {
  expect(() => mazeOfBoard({ ...BOARD, ...changes })).toThrow(words);
});

test('another grid is refused', () => {
  const { data } = Desk.blank(4, 4, 'hex').draft;
  expect(() => Maze.from({ ...data, pieces: { rams: [data.start + 1] } })).toThrow('one floor of plain squares');
});

test('the editor places them, and every stroke leaves a valid maze', () => {
  const desk = Desk.blank(6, 3).drag('ram', [1, 0]).drag('door', [3, 0], [5, 0]);
  expect(boardOf(Maze.from(desk.draft.data))).toMatchObject({ rams: at(1), doors: [at(3, 4)] });
  expect(desk.drag('wall', [3.5, 0]).losses).toEqual([{ kind: 'doors', amount: 1 }]);
  for (const [kind, floors] of SHEETS.slice(0, 3)) {
    const scribbled = Desk.blank(5, 5, kind, floors);
    for (const _ of scribbled.scribble(kind + floors, 150)) Maze.from(scribbled.draft.data);
  }
});

test.each([
  ['svg', /#abc123.*#def456/s],
  ['tiled', /"type":"ram".*"point":true.*"type":"door".*"polyline"/s],
  ['graph', /"rams": \[9\],\n"doors": \[\[11,12\]\]/],
])('the %s format shows them', (format, expected) => {
  const maze = mazeOfBoard({ ...BOARD, rams: at(0), start: [1, 0], doors: [at(2, 3)], cells: ['666668'] });
  expect(Buffer.concat([...WRITERS.get(format).write(maze)]).toString()).toMatch(expected);
});
