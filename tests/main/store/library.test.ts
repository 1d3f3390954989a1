import { expect, test } from 'vitest';
import { Mover } from '#shared/game/event-log';
import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import { DEFAULT_SETTINGS } from '#shared/ipc/settings';
import { recipeOf } from '#tests/support/grids';
import { AWKWARD_NAMES, Copy } from '#tests/support/store-rig';

/** Each is narrower than the one before. */
async function keep(copy: Copy, names: readonly string[]) {
  const mazes = [];
  for (const [at, name] of names.entries()) {
    const recipe = { generator: 'main-path', seed: name.slice(0, 9), width: 20 - at, height: 5 };
    const { maze } = await copy.ask('maze.generate', { job: 1, recipe, record: false });
    await copy.ask('library.keep', { maze: maze.id, name });
    mazes.push(maze);
  }
  return mazes;
}

const namesIn = async (copy: Copy, query = {}) => (await copy.library(query)).map(({ name }) => name);

test('a kept maze opens and exports after a restart, under its name in the library', async () => {
  const first = new Copy();
  const [{ id, data }] = await keep(first, ['Old']);
  await first.ask('library.change', { maze: id, name: 'Новый' });
  const copy = first.restart();
  expect((await copy.ask('maze.encode', { maze: id })).name).toBe('Новый.maze');
  expect(await copy.ask('library.load', { job: 1, maze: id })).toEqual({ id, data: { ...data, name: 'Новый' } });
});

test('every part of a recipe is stored, so that the share code outlasts a restart', async () => {
  const first = new Copy();
  const recipe = {
    ...{ generator: 'growing-tree', seed: '18446744073709551615', width: 40, height: 30, options: {} },
    ...{ loops: 20, exit: 'farthest', mask: 'heart', hazards: { monsters: 3, traps: 2, weakWallPercent: 15 } },
  } as const;
  const { maze } = await first.ask('maze.generate', { job: 1, recipe, record: false });
  const code = await first.ask('share.code', { job: 1, maze: maze.id });
  await first.ask('library.keep', { maze: maze.id, name: 'Heart' });
  const copy = first.restart();
  expect((await copy.ask('library.load', { job: 1, maze: maze.id })).data.recipe).toEqual(maze.data.recipe);
  expect(code).not.toBeNull();
  expect((await copy.library())[0].thumbnail, 'a shape is shown whole').toMatchObject({ width: 40, height: 30 });
  expect(await copy.ask('share.code', { job: 1, maze: maze.id })).toBe(code);
});

test('a maze keeps its own name, and keeping it again changes nothing', async () => {
  const copy = new Copy();
  const { id } = await copy.open({ name: 'Its own' });
  await copy.ask('library.keep', { maze: id, name: 'Spare' });
  await copy.ask('library.change', { maze: id, favourite: true });
  const before = await copy.library();
  await copy.ask('library.keep', { maze: id, name: 'Again' });
  expect(before).toMatchObject([{ name: 'Its own', favourite: true }]);
  expect(await copy.library()).toEqual(before);
});

test('a search is literal, and blind to letter case in any script', async () => {
  const copy = new Copy();
  const names = [...AWKWARD_NAMES, 'Straße', 'ΟΔΥΣΣΕΑΣ'];
  await keep(copy, names);
  expect(await namesIn(copy)).toEqual(names.toReversed());
  const searches = {
    "');": 0,
    '<IMG': 1,
    '%': 2,
    _: 2,
    '\\': 2,
    'ЛАБИРИНТ ёж': 3,
    '🐉': 4,
    STRASSE: 6,
    οδυσ: 7,
    '19X5': 1,
  };
  for (const [search, at] of Object.entries(searches))
    expect(await namesIn(copy, { search }), search).toEqual([names[at]]);
  expect(await namesIn(copy, { search: 'Main-Path' })).toHaveLength(names.length);
});

test('sorts by date, name or size, with or without the favourites alone', async () => {
  const copy = new Copy();
  const mazes = await keep(copy, ['maze 10', 'Zoo', 'Maze 2', 'Éclair']);
  expect(await namesIn(copy, { order: 'name' })).toEqual(['Éclair', 'Maze 2', 'maze 10', 'Zoo']);
  expect(await namesIn(copy, { order: 'size' })).toEqual(['Éclair', 'Maze 2', 'Zoo', 'maze 10']);
  for (const { id } of mazes.slice(0, 2)) await copy.ask('library.change', { maze: id, favourite: true });
  expect(await namesIn(copy, { favouritesOnly: true })).toEqual(['Zoo', 'maze 10']);
});

test('a long name is cut between characters', async () => {
  const copy = new Copy();
  await keep(copy, [` ${'🐉'.repeat(500)}`]);
  expect(await namesIn(copy)).toEqual(['🐉'.repeat(MAX_NAME_LENGTH)]);
});

test('a search finds the generators that the page names', async () => {
  const copy = new Copy();
  const { maze } = await copy.startLevel(3, 'a');
  await copy.ask('library.keep', { maze: maze.id, name: 'Mine' });
  expect(await namesIn(copy, { search: 'Рекурсивный', generators: ['kruskal', 'division'] })).toEqual(['Mine']);
  expect(await namesIn(copy, { search: 'Рекурсивный', generators: ['kruskal'] })).toEqual([]);
});

test('a search finds a grid by its own name, and by the one that the page shows', async () => {
  const copy = new Copy();
  for (const kind of ['hex', 'weave', 'polar floors']) {
    const { maze } = await copy.ask('maze.generate', { job: 1, recipe: recipeOf(kind, 7, 7), record: false });
    await copy.ask('library.keep', { maze: maze.id, name: kind[0] });
  }
  expect(await namesIn(copy, { search: 'Hex' })).toEqual(['h']);
  expect(await namesIn(copy, { search: 'floors' })).toEqual(['p']);
  expect(await namesIn(copy, { search: 'плет', kinds: ['weave'] })).toEqual(['w']);
});

test('the best result is unaided if any is', async () => {
  const copy = new Copy();
  const [helped, slow] = [await copy.startSmall(), await copy.startSmall()];
  await copy.ask('library.keep', { maze: slow.maze.id, name: 'Small' });
  await copy.playAs('Ann');
  await helped.win(Mover.Machine);
  expect(await copy.library()).toMatchObject([{ best: { time: 300, control: 'assisted' } }]);
  await copy.playAs('Bob');
  slow.stepTime = 1000;
  await slow.win();
  expect(await copy.library()).toMatchObject([{ best: { time: 3000, control: 'manual' } }]);
});

test('a bad row is left out of its list', async () => {
  const copy = new Copy();
  const [{ id }] = await keep(copy, ['Bad', 'Good']);
  copy.sql("UPDATE mazes SET thumbnail = x'00' WHERE id = ?", id);
  expect(await namesIn(copy)).toEqual(['Good']);
});

test('settings last, and a bad one falls back alone', async () => {
  const copy = new Copy();
  const good = { solvers: [AWKWARD_NAMES[0]], windowWidth: 900, ghost: false };
  await copy.ask('settings.change', { ...good, rules: 'classic', trail: false });
  copy.sql(`REPLACE INTO settings VALUES ('rules', '"easy"'), ('trail', '{'), ('unheardOf', '1')`);
  expect((await copy.restart().ask('app.welcome', {})).settings).toEqual({ ...DEFAULT_SETTINGS, ...good });
});

test('a size is found however it is typed, and the best run says its rules', async () => {
  const copy = new Copy();
  const { maze } = (await (await copy.startLevel(1, 'seed', 'classic')).win()).row;
  await copy.ask('library.keep', { maze, name: 'One' });
  for (const search of ['18x17', '18 x 17', '18×17', '18 × 17', '18 Х 17', '18*17', '18 x'])
    expect(await copy.library({ search }), search).toMatchObject([{ best: { rules: 'classic', fog: false } }]);
  expect(await copy.library({ search: '18 x 18' })).toEqual([]);
});
