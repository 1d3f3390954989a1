import { setTimeout as sleep } from 'node:timers/promises';
import type { Standing } from '#shared/game/run';
import type { MadeMaze } from '#shared/ipc/algorithms';
import { startHost } from '#tests/support/browser-host';
import { SocketClient } from '#tests/support/socket-client';
import { report, residentMiB } from './measures';

const SIDES = [1000, 5000];
const PING_EVERY_MS = 5;

/** The longest that the main process takes to answer `pinger`, a second connection, while `work` runs. */
async function longestWait(pinger: SocketClient, work: () => Promise<void>): Promise<number> {
  let [busy, longest] = [true, 0];
  const pinging = (async (): Promise<void> => {
    while (busy) {
      const began = performance.now();
      await pinger.call('job.cancel', { job: 0 });
      longest = Math.max(longest, performance.now() - began);
      await sleep(PING_EVERY_MS);
    }
  })();
  await work();
  busy = false;
  await pinging;
  return longest;
}

async function makeKeepAndSolve(client: SocketClient, side: number): Promise<void> {
  const recipe = { generator: 'backtracker', seed: '1', width: side, height: side };
  const made = await client.call('maze.generate', { job: 1, recipe, record: true });
  if (!made.ok) throw new Error(made.fault.code);
  const { id: maze, data } = (made.value as MadeMaze).maze;
  const standing: Standing = { rules: 'adventure', from: data.start, health: 100, monsters: true, spent: [] };
  await client.call('library.keep', { maze, name: 'Bench' });
  await client.call('route.solve', { job: 2, maze, standing, solver: 'optimal' });
}

export async function benchHost(): Promise<void> {
  const host = await startHost();
  const [client, pinger] = [await SocketClient.open(host.url), await SocketClient.open(host.url)];
  await sleep(1000);
  const before = residentMiB(host.pid);
  const recipe = { generator: 'kruskal', seed: '1', width: 5000, height: 5000 };
  const making = client.call('maze.generate', { job: 1, recipe, record: false });
  await sleep(2500);
  const during = residentMiB(host.pid);
  await client.call('job.cancel', { job: 1 });
  await making;
  await sleep(100);
  const sizes = [before, during, residentMiB(host.pid)].map((size) => size.toFixed(0));
  report('Main before, during and 0.1 s after a cancelled job', `${sizes.join(', ')} MiB`);

  for (const side of SIDES) {
    const wait = await longestWait(pinger, () => makeKeepAndSolve(client, side));
    report(`Longest wait for main at ${side} x ${side}`, `${wait.toFixed(0)} ms`);
  }
  await host.stop();
}
