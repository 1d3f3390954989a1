import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { verdictOn } from '#main/engine/editing/verdict';
import { StateSearch } from '#main/engine/search/state-search';
import { messageOf } from '#main/formats/maze-file/message';
import { parOf, shortestWalkIn } from '#main/jobs/judge';
import { ROUTE_TASKS } from '#main/jobs/route-tasks';
import { play, solve } from '#main/library/calls';
import { mazeView } from '#main/library/maze-view';
import { answerOf, printAsOf } from '#main/print/answers';
import { singlePage } from '#main/print/pages/single-page';
import { idOf, packMaze, unpackMaze } from '#main/store/maze-codec';
import { standingAtStart } from '#shared/game/run';
import { startOf } from '#shared/game/step';
import { lettersOf } from '#shared/grid/square/cardinals';
import { Maze } from '#shared/maze/maze';
import { at, boardOf, drawn, mazeOfBoard, row } from '#tests/support/boards';
import { bruteForce, randomLivelyBoard } from '#tests/support/brute-force';
import { Desk } from '#tests/support/drafts';
import { importMaze } from '#tests/support/import-maze';

const mazeOf = (drawing: string, more = {}) => mazeOfBoard(drawn(drawing, more));
const read = (content: string | Buffer) => importMaze(Buffer.from(content), { name: 'a', maxSide: 100 }).maze;
const packed = async ({ data }: Maze) => ({ id: idOf(data), packed: await packMaze(data) });

describe('version 3', () => {
  test('a stored file opens, plays and is written as it was', () => {
    const file = readFileSync('tests/fixtures/maze-v3.maze', 'utf8');
    const { par, health } = bruteForce(JSON.parse(file));
    expect(solve(mazeView(read(file)))).toMatchObject({ solver: 'optimal', steps: par, health });
    expect(boardOf(read(file))).toEqual(JSON.parse(file));
  });

  test('the file, a message and the database keep every piece, and the order of the hunters', async () => {
    const random = seedrandom('kept');
    for (let round = 0; round < 30; round++) {
      const board = randomLivelyBoard(random);
      const maze = mazeOfBoard(board);
      expect(boardOf(maze).hunters ?? []).toEqual(board.hunters);
      for (const again of [mazeOfBoard(boardOf(maze)), read(messageOf(maze)), unpackMaze(await packed(maze))])
        expect(idOf(again.data)).toBe(idOf(maze.data));
    }
  });

  test('is written only when needed, and its fields mean nothing in lower versions', () => {
    const boards = [{ hunters: [] }, { keys: at(1) }, { plates: at(1) }, { version: 2, hunters: at(0), gates: 7 }];
    expect(boards.map((more) => boardOf(mazeOfBoard(row(4, more))).version)).toEqual([1, 2, 3, 1]);
  });

  test('a maze is the same whichever way its gates are named, but not with its hunters in another order', () => {
    const id = (more: object) => idOf(mazeOfBoard(row(5, more)).data);
    expect(id({ gates: [at(3, 2), at(1, 0)] })).toBe(id({ gates: [at(0, 1), at(2, 3)] }));
    expect(id({ hunters: at(1, 2) })).not.toBe(id({ hunters: at(2, 1) }));
  });

  test.each([
    [{ hunters: at(0) }, 'start or an exit'],
    [{ boulders: at(4) }, 'start or an exit'],
    [{ plates: at(4) }, 'start or an exit'],
    [{ hunters: at(1, 1) }, 'holds something already'],
    [{ plates: at(1, 1) }, 'holds something already'],
    [{ hunters: at(1), boulders: at(1), plates: at(1) }, 'holds something already'],
    [{ hunters: at(1), traps: at(1) }, 'holds something already'],
    [{ boulders: at(1), gems: at(1) }, 'holds something already'],
    [{ plates: at(1), monsters: at(1) }, 'holds something already'],
    [{ plates: at(1), keys: at(1) }, 'holds something already'],
    [{ boulders: at(2), patrols: [at(1, 2)] }, 'in the way of a patrol'],
    [{ gates: [at(2, 1)], patrols: [at(1, 2)] }, 'in the way of a patrol'],
    [{ gates: [at(1, 3)] }, 'no passage joins'],
    [{ gates: [at(1, 1)] }, 'no passage joins'],
    [{ gates: [at(1, 2)], cells: ['67666'] }, 'no passage joins'],
    [{ gates: [at(1, 2), at(2, 1)] }, 'twice'],
    [{ gates: [at(1)] }, 'a pair of cells'],
    [{ hunters: at(9) }, 'outside'],
    [{ hunters: at(1), grid: { kind: 'hex' } }, 'one floor of plain squares'],
  ])('%j is refused', (more, words) => {
    expect(() => mazeOfBoard(row(5, more))).toThrow(words);
  });

  test('every format that cannot hold them says so', () => {
    const maze = mazeOf('S B . H E');
    const silent = WRITERS.entries.filter((writer) => lossesOf(writer, maze).length === 0).map(({ id }) => id);
    // An outline and a tile set are not meant to hold a maze.
    expect(silent).toEqual(['maze', 'pdf', 'graph', 'message', 'outline', 'tiled', 'tileset']);
  });
});

describe('answers', () => {
  const movesIn = (drawing: string, options = {}, more = {}) => solve(mazeView(mazeOf(drawing, more)), options).moves;

  test('other ends leave the rules as they are', () => {
    expect(movesIn('S B E .', { to: [1, 0] })).toBeUndefined();
    expect(movesIn('S B K E', { to: [1, 0] })).toBeUndefined();
    expect(movesIn('S B . . E', { to: [2, 0] })).toBe('EE');
    expect(movesIn('S O=E', { from: [1, 0] })).toBe('E');
    expect(movesIn('S B E', { from: [1, 0] })).toBe('E');
  });

  test('a hunter may be needed, so par follows the monsters', async () => {
    const maze = mazeOf('E=S|H', { plates: at(2), health: 5 });
    const task = { maze: await packed(maze), rules: 'adventure' } as const;
    expect([true, false].map((monsters) => parOf({ ...task, monsters }))).toEqual([1, null]);
    expect([shortestWalkIn(maze), solve(mazeView(maze), { monsters: false }).found]).toEqual([null, false]);
  });

  test('the page learns that a gate stops a classic solver', () => {
    const maze = mazeOf('S=E');
    const task = { maze: maze.data, standing: standingAtStart(maze, 'adventure'), solver: 'bfs' };
    expect(ROUTE_TASKS.solve(task, () => undefined)).toMatchObject({ isBlocked: true });
    expect(solve(mazeView(maze))).toEqual({ solver: 'optimal', found: false, visited: 1 });
  });

  test('the verdict tells a blocked way from a deadly one, and counts no broken wall as passed', () => {
    expect(verdictOn(mazeOf('S=E'))).toMatchObject({ winnable: 'no', unreachable: 'blocked' });
    expect(verdictOn(mazeOf('S H E', { health: 40 }))).toMatchObject({ winnable: 'no', missing: 11 });
    expect(verdictOn(mazeOf('S B:E')).par).toMatchObject({ walls: 0, health: 100 });
  });

  test('swapped boulders are one state, and gems add none unless they are in the way', () => {
    const maze = mazeOf('S . . .|#//. B B .|#//. . . .|#//. . . .=E');
    const { tried } = new StateSearch({ maze, rules: 'adventure', monsters: true }, startOf(maze)).solve();
    expect(tried).toBeLessThanOrEqual((16 * 15 * 14) / 2);
    const field = `S ${'G '.repeat(8)}B//${'G '.repeat(9)}.//${'G '.repeat(9)}.//${'G '.repeat(9)}E`;
    expect(movesIn(field)).toHaveLength(12);
  });

  test('the library shows the pieces as they move', () => {
    const maze = mazeView(mazeOf('H|S B O B:. E'));
    const game = play(maze);
    const seen = () =>
      [game.hunters, game.boulders, game.brokenWalls.flat()].map((ids) => ids.map((id) => maze.cell(id).x));
    game.move('E');
    expect([seen(), game.gatesOpen]).toEqual([[[0], [3, 4], []], true]);
    const other = mazeView(mazeOf('S B:E'));
    const broken = play(other);
    broken.move('E');
    expect([broken.boulders, broken.brokenWalls]).toEqual([[], [[broken.cell, other.exits[0]]]]);
  });

  test('a printed answer obeys what is drawn, and is spelled out', () => {
    const maze = mazeOf('S B:E//.|H H');
    const gated = mazeOf('S=E//. .');
    expect([printAsOf(maze), printAsOf(gated)]).toEqual(['puzzle', 'puzzle']);
    expect((['maze', 'walls'] as const).map((as) => lettersOf(answerOf(gated, as).moves))).toEqual(['SEN', 'E']);
    const wordsOn = (...page: Parameters<typeof singlePage>) =>
      singlePage(...page).items.flatMap((item) => item.text ?? []);
    expect(wordsOn(gated, 'maze', answerOf(gated, 'maze'))).toContain('↓ → ↑');
    expect(wordsOn(maze, 'maze')).toContain('Weak wall');
    expect(wordsOn(maze, 'puzzle')).toEqual(expect.arrayContaining(['1', '2']));
  });
});

describe('the editor', () => {
  const fieldsOf = (desk: Desk) => boardOf(Maze.from(desk.draft.data));

  test('a tap puts a gate on a side, even in place of a wall, and another tap or the eraser takes it away', () => {
    const desk = Desk.blank(5, 3).drag('wall', [1.5, 0]).drag('gate', [1.5, 0]).drag('gate', [2.5, 0]);
    expect(fieldsOf(desk).gates).toEqual([at(1, 2), at(2, 3)]);
    expect(fieldsOf(desk.drag('erase', [2, 0]).drag('gate', [1.5, 0])).gates).toEqual([at(2, 3)]);
    expect([fieldsOf(desk.drag('erase', [2.5, 0])).gates, desk.losses]).toEqual([undefined, []]);
  });

  test('a wall, a smaller sheet and a second floor say what they took, and undo brings it back', () => {
    const desk = Desk.blank(6, 3).drag('gate', [1.5, 0]).drag('gate', [4.5, 0]).drag('hunter', [2, 1]);
    const before = fieldsOf(desk);
    desk.drag('wall', [1.5, 0]).resize(5, 3).sheet.resize({ width: 5, height: 3, floors: 2 });
    desk.history.endStroke();
    expect(desk.losses.map(({ kind }) => kind)).toEqual(['gates', 'gates', 'hunters']);
    for (let left = 3; left > 0; left--) desk.history.undo();
    expect(fieldsOf(desk)).toEqual(before);
  });

  test('a dragged hunter keeps its turn, a plate goes under it, and filling keeps a gate', () => {
    const desk = Desk.blank(6, 3).drag('hunter', [1, 0]).drag('hunter', [4, 0]).drag('hunter', [1, 0], [3, 0]);
    desk.drag('plate', [3, 0]).drag('gate', [1.5, 0]).carve();
    expect(fieldsOf(desk)).toMatchObject({ hunters: at(3, 4), plates: at(3), gates: [at(1, 2)] });
  });

  test('a boulder that a patrol’s path refuses removes nothing', () => {
    const desk = Desk.blank(6, 3).drag('patrol', [1, 0], [3, 0]).drag('key', [2, 0]).drag('boulder', [2, 0]);
    expect(fieldsOf(desk)).toMatchObject({ version: 2, keys: at(2) });
  });
});
