import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { GameService } from '#main/api/game-service';
import { TASKS } from '#main/jobs/tasks';
import { MAIN_MODES } from '#main/modes/registry';
import { packLog } from '#main/store/log-codec';
import { packMaze } from '#main/store/maze-codec';
import { DATABASE_FILE } from '#main/store/open-database';
import { Store } from '#main/store/store';
import type { ListPage, MazeId } from '#shared/game/ids';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { LIBRARY_ORDERS, type LibraryQuery, PAGE_SIZE } from '#shared/ipc/records';
import type { ScoreTableId } from '#shared/modes/maze/scores';
import { INLINE_WORKERS, SimulatedGame, SimulatedPage } from './simulated-page';

const SAMPLES = 300;
const STEPS_PER_SAVE = 3;
const SESSIONS = 40;

/** Gets ready, and returns the work that is to be timed. */
type Sample = () => Promise<() => Promise<unknown>>;

/** Takes turns between the two, so that a busy moment slows both. */
async function compare(label: string, small: Sample, large: Sample): Promise<void> {
  const times: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [side, prepare] of [small, large].entries()) {
      const work = await prepare();
      const start = performance.now();
      await work();
      times[side].push(performance.now() - start);
    }
  }
  const [a, b] = times.map((list) => list.toSorted((x, y) => x - y)[SAMPLES >> 1]);
  console.log(`| ${label} | ${a.toFixed(3)} ms | ${b.toFixed(3)} ms | ${(b / a).toFixed(2)} |`);
}

function startIn(folder: string): { page: SimulatedPage; service: GameService } {
  const service = new GameService(INLINE_WORKERS, new Store(folder, MAIN_MODES));
  return { service, page: new SimulatedPage(service) };
}

async function compareSaves(root: string): Promise<void> {
  const [small, large] = ['short', 'long'].map((name) => startIn(join(root, name)));
  const short = await small.page.startLevel(1, 'benchmark', 'classic');
  const long = await large.page.startLevel(9, 'benchmark', 'classic');
  while (long.run.steps < 100_000) await long.pace(STEPS_PER_SAVE).save();
  const nextSave = (game: SimulatedGame): (() => Promise<unknown>) => {
    game.pace(STEPS_PER_SAVE);
    return () => game.save();
  };
  await compare(
    'Autosave: step 10 of F1, step 100,000 of F9',
    async () =>
      nextSave(
        await new SimulatedGame(small.page, short.maze, short.rules, short.terms).pace(10 - STEPS_PER_SAVE).save(),
      ),
    async () => nextSave(long),
  );
  for (const { service } of [small, large]) service.close();
}

/** Half of the scores are on the first maze, which is returned, so that even the small store fills its pages. */
async function fill(folder: string, mazeCount: number, scoreCount: number): Promise<MazeId> {
  const made = Array.from({ length: mazeCount }, (_, n) => levelRecipe(LEVELS[0], `seed ${n}`)).map(
    (recipe) => TASKS.generate({ recipe, record: false }, () => undefined).maze,
  );
  const packed = await Promise.all(made.map(({ data }) => packMaze(data)));
  const packedLog = packLog({ codes: new Uint8Array(100), times: new Uint32Array(100).map((_, at) => at * 100) });
  const store = new Store(folder, MAIN_MODES);
  store.write(({ mazes, library, scores, players }) => {
    for (const [n, maze] of made.entries()) {
      mazes.add(maze, packed[n]);
      library.keep(maze, `Maze ${randomUUID()}`);
      library.change({ maze: maze.id, favourite: n % 3 === 0 });
    }
    for (let n = 0; n < scoreCount; n++) {
      const maze = made[n % 2 === 0 ? 0 : n % mazeCount].id;
      const result = { time: 10_000 + ((n * 7919) % 50_000), steps: 100, health: 80, wallsPassed: 0, packedLog };
      scores.add(
        { session: randomUUID(), maze, rules: 'adventure', player: players.add(`Player ${n % 7}`) },
        { ...result, control: n % 5 === 0 ? 'mouse' : 'manual', monsters: true, rankedLevel: 1 },
      );
    }
  });
  const service = new GameService(INLINE_WORKERS, store);
  const page = new SimulatedPage(service);
  for (const maze of made.slice(0, SESSIONS)) await new SimulatedGame(page, maze, 'classic').pace(2).save();
  service.close();
  return made[0].id;
}

async function comparePanels(root: string): Promise<void> {
  const sides: (ReturnType<typeof startIn> & { maze: MazeId })[] = [];
  const notes: string[] = [];
  for (const [mazes, scores] of [
    [100, 100],
    [10_000, 100_000],
  ]) {
    const folder = join(root, String(mazes));
    const maze = await fill(folder, mazes, scores);
    const start = performance.now();
    sides.push({ ...startIn(folder), maze });
    const megabytes = statSync(join(folder, DATABASE_FILE)).size / 1e6;
    notes.push(`${mazes} mazes: ${megabytes.toFixed(1)} MB, opened in ${(performance.now() - start).toFixed(0)} ms`);
  }
  type Opening = (side: (typeof sides)[number]) => Promise<ListPage<unknown>>;
  const panel = async (label: string, open: Opening, rows = PAGE_SIZE): Promise<void> => {
    for (const side of sides) assert.equal((await open(side)).rows.length, rows, label);
    const [small, large] = sides.map((side) => async () => () => open(side));
    await compare(label, small, large);
  };
  const library =
    (query: Partial<LibraryQuery>): Opening =>
    ({ page }) =>
      page.ask('library.list', { search: '', order: 'newest', favouritesOnly: false, offset: 0, ...query });
  const scores = (
    page: SimulatedPage,
    scope: ScoreTableId['scope'],
    control: ScoreTableId['control'],
  ): Promise<ListPage<unknown>> =>
    page.ask('score.list', { table: { scope, control, rules: 'adventure', monsters: true }, offset: 0 });

  await panel('Continue', ({ page }) => page.ask('session.list', { offset: 0 }));
  for (const order of LIBRARY_ORDERS) await panel(`Library, ${order}`, library({ order }));
  await panel('Library, favourites by name', library({ order: 'name', favouritesOnly: true }));
  await panel('Leaderboard of a level', ({ page }) => scores(page, { level: 1 }, 'unaided'));
  await panel('Leaderboard of a level, manual', ({ page }) => scores(page, { level: 1 }, 'manual'));
  await panel('Leaderboard of a maze', ({ page, maze }) => scores(page, { maze }, 'unaided'));
  await panel('Library, a search that finds nothing', library({ search: 'nowhere' }), 0);
  console.log(`\n${notes.join('\n')}`);
  for (const { service } of sides) service.close();
}

export async function printBenchmark(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'mazewright-benchmark-'));
  console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.version}. Medians of ${SAMPLES}.\n`);
  console.log('| Request | Small | Large | Ratio |\n| --- | --- | --- | --- |');
  try {
    await compareSaves(root);
    await comparePanels(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
