import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { planOf } from '#main/engine/expedition/expedition';
import { Expedition } from '#shared/expedition/expedition';
import { Run } from '#shared/game/run';
import { Maze } from '#shared/maze/maze';
import { scratchFolder } from '#tests/support/scratch';
import { Copy } from '#tests/support/store-rig';

/** The database was left by playing the second release in a browser, and the files were written by its console. */
const FIXTURES = resolve(import.meta.dirname, '../../fixtures/release-2');

function openDatabase(): Copy {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, 'player.db'), join(folder, 'mazewright.db'));
  return new Copy(folder);
}

test('the player, stars, win and library of the second release are all there', async () => {
  const copy = openDatabase();
  expect(await copy.status()).toEqual({});
  expect(await copy.players()).toMatchObject([{ name: 'Оля' }]);
  const { puzzles, latest } = await copy.ask('progress.get', { rules: 'adventure', monsters: true });
  expect(puzzles.map(({ puzzle, stars, moves }) => [puzzle, stars, moves]).sort()).toEqual([
    ['1', 3, 14],
    ['2', 2, 4],
    ['25', 3, 16],
  ]);
  expect(latest).toMatchObject([
    { player: 'Оля', steps: 7, health: 100, control: 'manual', par: 5, medals: ['healthy', 'noWalls'] },
  ]);
  expect(await copy.library()).toMatchObject([{ id: '7e8105fc3ce9a3be5254104ae43310af', width: 6, height: 2 }]);
});

test('its expedition and its puzzle go on where they were left', async () => {
  const copy = openDatabase();
  const rows = await copy.sessions();
  expect(rows).toMatchObject([
    { terms: { mode: 'expedition', seed: '7', depth: 2 } },
    { terms: { mode: 'puzzle', id: '41', par: 8 } },
  ]);
  const [expedition, puzzle] = await Promise.all(
    rows.map(({ session }, job) => copy.ask('session.load', { job: job + 1, session })),
  );
  const descent = Expedition.replay(planOf('7'), expedition.events);
  expect([descent.depth, descent.summary.steps, descent.summary.health]).toEqual([2, 46, 100]);
  const run = Run.replay(Maze.from(puzzle.maze.data), puzzle.rules, puzzle.events);
  expect([run.status, run.steps, run.health]).toEqual(['playing', 3, 15]);
});

test('its draft keeps the name that was drawn as its solution', async () => {
  const draft = await openDatabase().ask('draft.load', {});
  const { grid, start, exits } = Maze.from(draft.maze);
  const way = [...draft.way];
  expect([way.length, way[0], way.at(-1)]).toEqual([104, start, exits[0]]);
  const isJoined = (cell: number, next: number) =>
    [0, 1, 2, 3].some((side) => grid.passages(cell) & (1 << side) && grid.neighbour(cell, side) === next);
  expect(way.slice(1).every((cell, at) => isJoined(way[at], cell))).toBe(true);
});

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.maze')))(
  '%s of the second release is written back as it was',
  async (name) => {
    const copy = new Copy();
    const bytes = readFileSync(join(FIXTURES, name));
    const { id: maze } = await copy.ask('maze.decode', { job: 1, file: { name, bytes } });
    expect(Buffer.from((await copy.ask('maze.encode', { maze })).bytes).toString()).toBe(bytes.toString());
  },
);
