import { expect, test } from 'vitest';
import { traceRun } from '#main/engine/learning/trace-run';
import { nextWall, withCellFlipped } from '#renderer/activities/learn/changes';
import { cellName, floorCellsOf, lessonMazeOf, requestFor } from '#renderer/activities/learn/lesson-mazes';
import { questionsIn } from '#renderer/activities/learn/questions';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { TRACED_IDS } from '#shared/recording/trace';

function lessonOn(id) {
  const maze = lessonMazeOf(id);
  const cells = Object.fromEntries(floorCellsOf(maze.grid).map((cell) => [cellName(maze.grid, cell), cell]));
  return { maze, cells, questions: questionsIn(traceRun(requestFor(id)).recording, maze) };
}

test.each(TRACED_IDS)(
  '%s asks four questions, allows what the algorithm does, and objects to every other cell',
  (id) => {
    const { cells, questions } = lessonOn(id);
    expect(questions).toHaveLength(4);
    for (const question of questions) {
      expect(question.allowed).toContain(question.chosen);
      expect(question.explain()).not.toMatch(/{{|learn\./);
      for (const cell of Object.values(cells).filter((each) => !question.allowed.includes(each)))
        expect(question.objectTo(cell)).toMatch(/^[^{]*[A-H]\d[^{]*$/);
    }
  },
);

test('the first question on A* is answered by the sums, worked out by hand', () => {
  // The start is C3 and the exit H3, so D3 has f = 1 + 4, and B3 and C4 have f = 1 + 6.
  const { cells, questions } = lessonOn('a-star');
  expect(questions[0].allowed).toEqual([cells.D3]);
  expect(questions[0].objectTo(cells.B3)).toBe('B3 has f = 1 + 6 = 7, but a cell with f = 5 is waiting.');
  expect(questions[0].objectTo(cells.C3)).toMatch('searched already');
  expect(questions[0].objectTo(cells.C2)).toMatch('not been found');
});

test('A* asks four different things, and never one that every waiting cell answers', () => {
  const { questions, cells } = lessonOn('a-star');
  expect(new Set(questions.map((question) => question.ask())).size).toBe(4);
  for (const { allowed, objectTo } of questions)
    expect(Object.values(cells).some((cell) => !allowed.includes(cell) && /\d \+ \d/.test(objectTo(cell)))).toBe(true);
});

test.each(['dfs', 'a-star', 'backtracker'])('%s accepts every choice that its rule leaves open, and says so', (id) => {
  const open = lessonOn(id).questions.filter(({ allowed }) => allowed.length > 1);
  expect(open).not.toEqual([]);
  for (const question of open) expect(question.explain()).toMatch(/Any of [A-H]\d, [A-H]\d/);
});

test('the solvers’ maze shows what the lessons say of it', () => {
  const [bfs, dfs, aStar] = (['bfs', 'dfs', 'a-star'] as const).map((id) => traceRun(requestFor(id)).search);
  expect(aStar.moves.length).toBe(bfs.moves.length);
  expect(dfs.moves.length).toBeGreaterThan(2 * bfs.moves.length);
  expect(2 * aStar.visited).toBeLessThan(bfs.visited);
});

test.each(['backtracker', 'prim', 'kruskal', 'division'] as const)('%s runs on every floor down to one cell', (id) => {
  let { grid } = lessonMazeOf(id);
  for (let turn = 0; floorCellsOf(grid).length > 1; turn++) {
    const floor = floorCellsOf(grid);
    grid = withCellFlipped(grid, floor[(turn * 11) % floor.length]) ?? withCellFlipped(grid, floor[0]) ?? grid;
    expect(traceRun(requestFor(id, { grid, start: 0, exit: 0 })).recording.steps).toBeGreaterThan(1);
  }
  expect(withCellFlipped(grid, floorCellsOf(grid)[0])).toBeUndefined();
});

test('the arrows reach every inner wall, and no other place', () => {
  const grid = SquareGrid.walled(8, 6);
  const walls = new Map([['1 0.5', { x: 1, y: 0.5 }]]);
  for (const wall of walls.values())
    for (const next of [0, 1, 2, 3].map((way) => nextWall(grid, wall, way))) walls.set(`${next.x} ${next.y}`, next);
  expect(walls.size).toBe(7 * 6 + 8 * 5);
});
