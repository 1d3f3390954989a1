// Plays and saves until it is killed, and tells its parent what it has done.
import { randomInt, randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createService } from '#main/api/game-service';
import type { GameReport } from './kill-rounds';
import { SIDE_TASKS, type SideTaskId } from './side-tasks';
import { SimulatedPage } from './simulated-page';

const TICK_MS = 20;
const SAVE_EVERY_TICKS = 15;
/** Far quicker than a player, so that many kills fall near a win. */
const STEPS_PER_TICK = 4;
const MAX_STEPS = 80 * STEPS_PER_TICK;
const LEVEL_MIX = [1, 1, 1, 1, 2, 2, 5, 9] as const;

function report(item: GameReport): void {
  writeSync(1, `${JSON.stringify(item)}\n`);
}

async function playOne(page: SimulatedPage): Promise<void> {
  const game = await page.startLevel(LEVEL_MIX[randomInt(LEVEL_MIX.length)], randomUUID(), 'classic');
  const { session } = game;
  const way = (await game.wayOut()).subarray(0, MAX_STEPS);
  game.stepTime = TICK_MS / STEPS_PER_TICK;
  let saving: Promise<unknown> | undefined;
  for (let tick = 1; game.run.steps < way.length; tick++) {
    await sleep(TICK_MS);
    game.walk(way.subarray(game.run.steps, game.run.steps + STEPS_PER_TICK));
    report({ kind: 'played', session, time: game.time, at: Date.now() });
    if (tick % SAVE_EVERY_TICKS !== 0) continue;
    saving ??= game.save().then(() => {
      saving = undefined;
    });
  }
  await saving;
  await game.save();
  if (game.run.status !== 'won') return;
  report({ kind: 'won', session });
  await page.ask('score.submit', { session });
  report({ kind: 'ranked', session });
}

async function playOn([dataDir, workerPath]: string[]): Promise<void> {
  const service = createService({ dataDir, workerPath });
  const sideTask = Object.keys(SIDE_TASKS)[randomInt(Object.keys(SIDE_TASKS).length)] as SideTaskId;
  void SIDE_TASKS[sideTask].run(new SimulatedPage(service), (kept) => {
    report({ kind: 'kept', sideTask, ...kept });
    return sleep(5 * TICK_MS);
  });
  const page = new SimulatedPage(service);
  for (;;) await playOne(page);
}

void playOn(process.argv.slice(2));
