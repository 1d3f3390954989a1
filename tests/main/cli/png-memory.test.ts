import { expect, test } from 'vitest';
import { run } from './run';

/** Makes the program say on leaving how much memory it held at most, in KiB. */
const REPORT = "process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

test('the PNG of the largest weave takes under 500 MiB', () => {
  const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}` };
  const { status, bytes, stderr } = run('-S 1 --weave 60 -W 500 -H 500 --cell-size 11 --solution --format png', {
    env,
  });
  expect([status, bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([0, 5522, 5522]);
  expect(Number(/peak (\d+)/.exec(stderr)[1]) / 1024).toBeLessThan(500);
}, 240_000);
