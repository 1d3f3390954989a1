import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { GameService } from '#main/api/game-service';
import { MAIN_MODES } from '#main/modes/registry';
import { DATABASE_FILE } from '#main/store/open-database';
import { Store } from '#main/store/store';
import type { SessionId } from '#shared/game/ids';
import { Run } from '#shared/game/run';
import { Maze } from '#shared/maze/maze';
import { type Kept, SIDE_TASKS, type SideTaskId } from './side-tasks';
import { INLINE_WORKERS, SimulatedPage } from './simulated-page';

type Played = { kind: 'played'; session: SessionId; time: number; at: number };
/** `won` comes once the winning save is answered, `ranked` once the score is. */
export type GameReport =
  Played | (Kept & { kind: 'kept'; sideTask: SideTaskId }) | { kind: 'won' | 'ranked'; session: SessionId };

interface Programs {
  readonly killedGame: string;
  readonly worker: string;
}

/** Counted from launch, so that some kills happen during start-up and the first backup. */
const LATEST_KILL_MS = 3000;
const MAX_LOST_MS = 1000;
const ROUNDS_PER_FOLDER = 10;
const AT_ONCE = 3;

async function playUntilKilled(
  folder: string,
  programs: Programs,
): Promise<{ reports: GameReport[]; killedAt: number }> {
  const child = spawn(process.execPath, [programs.killedGame, folder, programs.worker], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let killedAt = 0;
  const timer = setTimeout(() => {
    killedAt = Date.now();
    child.kill('SIGKILL');
  }, randomInt(LATEST_KILL_MS));
  const lines = (await text(child.stdout)).split('\n').slice(0, -1);
  clearTimeout(timer);
  assert(killedAt > 0, 'The game ended before it was killed.');
  return { reports: lines.map((line) => JSON.parse(line) as GameReport), killedAt };
}

class KillTest {
  kills = 0;
  scores = 0;
  readonly sideTasks: Record<SideTaskId, number> = {
    editor: 0,
    puzzles: 0,
    little: 0,
    expedition: 0,
    hunt: 0,
    versus: 0,
    book: 0,
  };
  /** Measured on the game's clock, so that a busy machine cannot fail the test. */
  mostPlayLost = 0;
  oldestStepLost = 0;

  constructor(private readonly programs: Programs) {}

  /** A folder that fails is left for inspection. */
  async runInOneFolder(rounds: number): Promise<void> {
    const folder = mkdtempSync(join(tmpdir(), 'mazewright-kill-'));
    const wins = new Set<SessionId>();
    for (let round = 0; round < rounds; round++) {
      const { reports, killedAt } = await playUntilKilled(folder, this.programs);
      for (const item of reports) if (item.kind === 'won') wins.add(item.session);
      await this.check(folder, reports, killedAt, wins).catch((cause: unknown) => {
        throw new Error(`The check failed in ${folder}`, { cause });
      });
      this.kills++;
    }
    this.scores += wins.size;
    rmSync(folder, { recursive: true });
  }

  private async check(folder: string, reports: GameReport[], killedAt: number, wins: Set<SessionId>): Promise<void> {
    const store = new Store(folder, MAIN_MODES);
    const isRanked = (session: SessionId): boolean =>
      store.read(({ scores }) => scores.ofSession(session)) !== undefined;
    assert.deepEqual(store.status, {});
    // Before the service starts, since that would rank it again.
    for (const item of reports) assert(item.kind !== 'ranked' || isRanked(item.session), 'A score was lost.');

    const service = new GameService(INLINE_WORKERS, store);
    const page = new SimulatedPage(service);
    await page.ask('library.list', { search: '', order: 'newest', favouritesOnly: false, offset: 0 });
    for (const session of wins) assert(isRanked(session), 'A win was lost.');
    const played = reports.filter((item): item is Played => item.kind === 'played' && !isRanked(item.session));
    for (const session of new Set(played.map((item) => item.session))) {
      const ticks = played.filter((item) => item.session === session);
      await this.checkGame(page, ticks, killedAt);
    }
    const kept = reports.findLast((item) => item.kind === 'kept');
    if (kept) {
      await SIDE_TASKS[kept.sideTask].check(page, kept);
      this.sideTasks[kept.sideTask]++;
    }
    service.close();

    const file = new Sqlite(join(folder, DATABASE_FILE));
    assert.equal(file.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(file.pragma('foreign_key_check'), []);
    file.close();
  }

  private async checkGame(page: SimulatedPage, ticks: Played[], killedAt: number): Promise<void> {
    const last = ticks[ticks.length - 1];
    const saved = await page.ask('session.load', { job: 1, session: last.session });
    if (saved) {
      const run = Run.replay(Maze.from(saved.maze.data), saved.rules, saved.events);
      const listed = (await page.ask('session.list', { offset: 0 })).rows.find((row) => row.session === saved.session);
      if (listed) assert.deepEqual([listed.steps, listed.health], [run.steps, run.health]);
    }
    const keptUntil = saved?.time ?? 0;
    assert(last.time - keptUntil <= MAX_LOST_MS, `${last.time - keptUntil} ms of play were lost.`);
    const firstLost = ticks.find(({ time }) => time > keptUntil);
    this.mostPlayLost = Math.max(this.mostPlayLost, last.time - keptUntil);
    this.oldestStepLost = Math.max(this.oldestStepLost, firstLost ? killedAt - firstLost.at : 0);
  }
}

export async function runKillRounds(rounds: number, programs: Programs): Promise<void> {
  const killTest = new KillTest(programs);
  let left = rounds;
  const lane = async (): Promise<void> => {
    while (left > 0) {
      const share = Math.min(left, ROUNDS_PER_FOLDER);
      left -= share;
      await killTest.runInOneFolder(share);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  console.log(
    `${killTest.kills} kills: the database opened whole each time, and all ${killTest.scores} wins are ranked.`,
  );
  const { editor, puzzles, little, expedition, hunt, versus, book } = killTest.sideTasks;
  console.log(
    `Found whole: ${editor} drafts, ${puzzles} solved puzzles, ${little} albums, ${expedition} expeditions, ${hunt} hunts, ${versus} races and ${book} books.`,
  );
  console.log(
    `Most play lost: ${killTest.mostPlayLost} ms. Oldest lost step: ${killTest.oldestStepLost} ms before its kill.`,
  );
}
