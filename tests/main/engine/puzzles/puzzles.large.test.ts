import { describe, expect, test } from 'vitest';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { idOf } from '#main/store/maze-codec';
import { CHAPTERS, chapterOf, FIRST_CHAPTERS, numbersOf } from '#shared/game/puzzles';
import { boardOf } from '#tests/support/boards';
import { type Board, bruteForce } from '#tests/support/brute-force';
import { graphOf, parOfGraph, stepsOf } from '#tests/support/graph-play';

const ALL = FIRST_CHAPTERS.flatMap(numbersOf);
const [NUMBERS, BONUS] = [ALL.slice(0, 60), ALL.slice(60)];
const WEEK = [21, 22, 23, 24, 25, 26, 27].map((day) => `2026-12-${day}`);
const FOUND = [...WEEK, 'easy-1', 'medium-1', 'hard-1'];
const puzzles = new Map([...ALL.map(String), ...FOUND].map((id) => [id, puzzleCalled(id)]));
const boardCalled = (id: string | number) => boardOf(puzzles.get(String(id)).maze);

/** The length of each dash: to the nearest key, however a tie is broken, and at last to the exit. */
function dashes(from: number[], keys: number[][], exit: number[]): number[] {
  const far = (to: number[]) => Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
  if (keys.length === 0) return [far(exit)];
  const nearest = keys.filter((key) => far(key) === Math.min(...keys.map(far)));
  const others = (key: number[]) => keys.filter((other) => other !== key);
  return nearest.flatMap((key) => dashes(key, others(key), exit).map((rest) => far(key) + rest));
}

function expectPuzzle(id: string, board: Board, strict: boolean): void {
  const { par, health, ways } = bruteForce(board);
  expect(puzzles.get(id).appraisal.par).toBe(par);
  expect(dashes(board.start, board.keys ?? [], board.exits[0])).not.toContain(par);
  if (!strict) return;
  expect(bruteForce(board, { throughWalls: false })?.par ?? Number.POSITIVE_INFINITY).toBeGreaterThanOrEqual(
    1.25 * par,
  );
  expect(health).toBeLessThanOrEqual(10);
  expect(ways).toBeLessThanOrEqual(8);
}

describe('by brute force on its file', () => {
  test.each(NUMBERS.slice(0, 5))('lesson %i can be won in its par', (number) => {
    expect(bruteForce(boardCalled(number)).par).toBe(puzzles.get(String(number)).appraisal.par);
  });

  test.each(NUMBERS.slice(5))('puzzle %i is a puzzle', (number) => {
    expectPuzzle(String(number), boardCalled(number), number > 20);
  });

  test.each(FOUND)('so is %s', (id) => expectPuzzle(id, boardCalled(id), true));
});

test.each(BONUS)('puzzle %i is a puzzle, by brute force on its graph', (number) => {
  const { maze, appraisal } = puzzles.get(String(number));
  const data = graphOf(maze);
  const { par, health, ways } = parOfGraph(data);
  const steps = stepsOf(data);
  const dashesFrom = (from: number, keys: number[]): number[] => {
    const far = new Map([[from, 0]]);
    for (const [cell, count] of far) for (const [next] of steps.get(cell)) if (!far.has(next)) far.set(next, count + 1);
    if (keys.length === 0) return [far.get(data.graph.exits[0])];
    const nearest = keys.filter((key) => keys.every((other) => far.get(key) <= far.get(other)));
    return nearest.flatMap((key) =>
      dashesFrom(
        key,
        keys.filter((other) => other !== key),
      ).map((rest) => far.get(key) + rest),
    );
  };
  expect([maze.grid.build !== undefined, appraisal.par, health <= 10, ways <= 8]).toEqual([true, par, true, true]);
  expect(dashesFrom(data.graph.start, data.graph.keys)).not.toContain(par);
  expect(parOfGraph(data, { throughWalls: false, limit: Math.ceil(1.25 * par) - 1 })).toBeUndefined();
});

test('every board fits the window, and hides no trap', () => {
  for (const { maze } of puzzles.values()) {
    const { width, height } = maze.grid.geometry.floors[0];
    const { traps, trapsVisible } = boardOf(maze);
    expect(Math.min(width, height) >= 5 && width <= (maze.grid.build ? 16 : 13) && height <= 13).toBe(true);
    if (traps) expect(trapsVisible).toBe(true);
  }
});

test('after the lessons, each chapter has its own piece in every puzzle, and none of a later one', () => {
  const fields = [[], ['monsters', 'traps'], ['potions'], ['keys'], ['patrols']];
  for (const number of NUMBERS.slice(5)) {
    const chapter = CHAPTERS.indexOf(chapterOf(number));
    const has = (field: string) => field in boardCalled(number);
    expect(
      (fields[chapter] ?? fields.flat()).filter((field) => !has(field)),
      `${number}`,
    ).toEqual([]);
    expect(
      fields
        .slice(chapter + 1)
        .flat()
        .filter(has),
      `${number}`,
    ).toEqual([]);
  }
});

test('a search has to try more at the end of a chapter than at its beginning, and most in the last', () => {
  const tried = (first: number) =>
    [0, 1, 2].reduce((sum, at) => sum + puzzles.get(String(first + at)).appraisal.proof.tried, 0);
  for (const first of [1, 11, 21, 31, 41, 51]) expect(tried(first + 7)).toBeGreaterThan(tried(first));
  for (const last of [8, 18, 28, 38, 48]) expect(tried(58)).toBeGreaterThan(tried(last));
});

// Stars and shared codes name these for good.
test('each name keeps its puzzle', async () => {
  const lines = [...puzzles].map(([id, { maze, appraisal }]) => `${id} ${appraisal.par} ${idOf(maze.data)}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('../../../fixtures/puzzles.txt');
});
