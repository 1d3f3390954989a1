import { expect, test } from 'vitest';
import { dailyRecipe } from '#shared/game/daily';
import { Mover, RunEvent } from '#shared/game/event-log';
import { MEDALS } from '#shared/game/medals';
import { Run } from '#shared/game/run';
import { Maze } from '#shared/maze/maze';
import { at, movesOf, row } from '#tests/support/boards';
import { Copy, fault } from '#tests/support/store-rig';
import { SimulatedGame } from '../../../scripts/store/simulated-page';

/** Puzzle 3, whose par is 6. */
const [PAR, ROUND_ABOUT] = ['ESENEE', 'ESENESEN'].map(movesOf);

const progressOf = (copy: Copy) => copy.ask('progress.get', { rules: 'adventure', monsters: true });
const starsOf = async (copy: Copy) =>
  (await progressOf(copy)).puzzles.map(({ puzzle, stars, moves }) => [puzzle, stars, moves]);
const handIn = async (copy: Copy, game: SimulatedGame) =>
  copy.ask('puzzle.submit', { session: (await game.save()).session });

test('the best solve is kept, a hint costs the third star, and an undo nothing', async () => {
  const copy = new Copy();
  const seen = [];
  for (const solve of [
    (game: SimulatedGame) => game.walk(ROUND_ABOUT),
    (game: SimulatedGame) => game.signal(RunEvent.Hint).walk(PAR),
    (game: SimulatedGame) => game.walk(movesOf('S')).signal(RunEvent.Undo).walk(PAR),
    (game: SimulatedGame) => game.walk(ROUND_ABOUT),
  ]) {
    await handIn(copy, solve(await copy.startPuzzle('3')));
    seen.push(...(await starsOf(copy)));
  }
  expect(seen.map(String)).toEqual(['3,1,8', '3,2,6', '3,3,6', '3,3,6']);
  expect([await copy.sessions(), await starsOf(copy.restart())]).toEqual([[], [['3', 3, 6]]]);
});

test('stars belong to a player', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  await handIn(copy, (await copy.startPuzzle('3')).walk(PAR));
  await copy.playAs('Bo');
  expect(await starsOf(copy)).toEqual([]);
  await copy.playAs('Ann');
  expect(await starsOf(copy)).toHaveLength(1);
});

test('a solve that was saved but never handed in has its stars at the next start', async () => {
  const copy = new Copy();
  await (await copy.startPuzzle('3')).walk(PAR).save();
  const next = copy.restart();
  await expect.poll(() => starsOf(next)).toEqual([['3', 3, 6]]);
});

test('main takes neither the page’s par nor its word for which puzzle was played', async () => {
  const copy = new Copy();
  const { maze } = await copy.startPuzzle('3');
  const claiming = (id: string) => new SimulatedGame(copy, maze, 'adventure', { mode: 'puzzle', id, par: 99 });
  await expect(handIn(copy, claiming('60').walk(PAR))).rejects.toMatchObject(fault('run.impossible'));
  await expect(handIn(copy, claiming('3').walk(movesOf('E')))).rejects.toMatchObject(fault('store.notWon'));
  await handIn(copy, claiming('3').walk(ROUND_ABOUT));
  expect(await starsOf(copy)).toEqual([['3', 1, 8]]);
});

test('a maze with pieces is resumed, ranked against its par, and kept in the library', async () => {
  const first = new Copy();
  const board = row(6, { version: 2, start: [1, 0], keys: at(0), potions: at(2), health: 20, patrols: [at(4, 3)] });
  const game = await first.startSmall({ ...board, monsters: [], traps: [] });
  await game.walk(movesOf('W.EE')).save();
  await first.ask('library.keep', { maze: game.maze.id, name: 'Locked' });
  const copy = first.restart();
  const saved = await copy.ask('session.load', { job: 1 });
  expect(Run.replay(Maze.from(saved.maze.data), saved.rules, saved.events).position).toEqual(game.run.position);
  const kept = await copy.ask('library.load', { job: 1, maze: game.maze.id });
  expect(kept.data.pieces).toEqual(game.maze.data.pieces);
  const { row: score } = await new SimulatedGame(copy, kept).win();
  expect(score).toMatchObject({ steps: 6, par: 6, health: 15 });
});

test('a level shows its fastest run, its fastest on foot, and the medals of both ways', async () => {
  const copy = new Copy();
  const careful = await copy.startLevel(1, 'medals');
  const { row: onFoot } = await careful.win();
  const dash = await copy.startLevel(1, 'dash');
  const request = { job: 1, maze: dash.maze.id, standing: dash.run.standing, solver: 'optimal' };
  await dash.walk((await copy.ask('route.solve', request)).moves).save();
  const { row: fastest, medalsHeld } = await copy.ask('score.submit', { session: dash.session });
  expect(onFoot.medals).toEqual(['direct', 'healthy', 'noWalls']);
  expect([fastest.medals.includes('noWalls'), fastest.medals.at(-1), medalsHeld]).toEqual([false, 'nearPar', MEDALS]);
  expect(await progressOf(copy)).toMatchObject({
    levels: [{ level: 1, fastest: { score: fastest.score }, onFoot: { score: onFoot.score }, medals: MEDALS }],
    latest: [{ score: fastest.score }, { score: onFoot.score }],
  });
});

test('a daily maze that is won marks its own day', async () => {
  const copy = new Copy();
  const { maze } = await copy.ask('maze.generate', { job: 1, recipe: dailyRecipe('2026-01-02'), record: false });
  await new SimulatedGame(copy, maze).win();
  expect((await progressOf(copy)).dailyMazes).toMatchObject([{ day: '2026-01-02' }]);
});

test('a day has the medals of its unaided wins, and an assisted win adds none anywhere', async () => {
  const copy = new Copy();
  const { maze } = await copy.ask('maze.generate', { job: 1, recipe: dailyRecipe('2026-01-02'), record: false });
  const dash = new SimulatedGame(copy, maze);
  const request = { job: 1, maze: maze.id, standing: dash.run.standing, solver: 'optimal' };
  await dash.walk((await copy.ask('route.solve', request)).moves).save();
  const { row: best } = await copy.ask('score.submit', { session: dash.session });
  await new SimulatedGame(copy, maze).win();
  expect((await progressOf(copy)).dailyMazes).toMatchObject([{ score: best.score, medals: MEDALS }]);

  await copy.playAs('Bo');
  await new SimulatedGame(copy, maze).win(Mover.Machine);
  await (await copy.startLevel(1, 'helped')).win(Mover.Machine);
  const none = { medals: [], rank: undefined };
  expect(await progressOf(copy)).toMatchObject({ levels: [], dailyMazes: [none], latest: [none, none] });
});

test('a daily counts for the streak only if it is solved on its day or later, also in an older database', async () => {
  const copy = new Copy();
  for (const day of ['2024-01-01', '2999-01-07']) {
    const { maze } = await copy.ask('maze.generate', { job: 1, recipe: dailyRecipe(day), record: false });
    await new SimulatedGame(copy, maze).win();
  }
  // Mondays, whose puzzles are quick to find.
  for (const day of ['2024-01-08', '2999-01-14']) {
    const game = await copy.startPuzzle(day);
    const request = { job: 1, maze: game.maze.id, standing: game.run.standing, solver: 'optimal' };
    await handIn(copy, game.walk((await copy.ask('route.solve', request)).moves));
  }
  const { streakDays } = await progressOf(copy);
  expect(streakDays.map(({ day }) => day)).toEqual(['2024-01-01', '2024-01-08']);
  for (const undo of [
    'DROP TABLE books',
    'DROP TABLE versus_rounds',
    'DROP TABLE versus_match',
    'DROP TABLE stickers',
    'ALTER TABLE sessions DROP COLUMN little',
    'DROP TABLE hunts',
    'DROP TABLE hunt_kits',
    'ALTER TABLE sessions DROP COLUMN hunt',
    'DROP TABLE streak_days',
    'DROP INDEX latest_sessions',
    'ALTER TABLE sessions DROP COLUMN redo',
    'ALTER TABLE mazes DROP COLUMN pieces',
    'PRAGMA user_version = 6',
  ])
    copy.sql(undo);
  expect((await progressOf(copy.restart())).streakDays).toEqual(streakDays);
});

test('a win goes by its maze’s name, whether that came with the maze or from the library', async () => {
  const copy = new Copy();
  const { maze } = (await (await copy.startSmall()).win()).row;
  await (await copy.startSmall({ name: 'Eva' })).win();
  expect((await progressOf(copy)).latest[0].name).toBe('Eva');
  await copy.ask('library.keep', { maze, name: '' });
  await copy.ask('library.change', { maze, name: 'Noah' });
  expect((await progressOf(copy)).latest[0].name).toBe('Noah');
});

test('a win on a level’s maze that was played before names the table that it misses', async () => {
  const copy = new Copy();
  const first = await (await copy.startLevel(1, 'handed over')).win();
  await copy.playAs('Bo');
  const second = await (await copy.startLevel(1, 'handed over')).win();
  expect([first.missedLevel, second.missedLevel]).toEqual([undefined, 1]);
});
