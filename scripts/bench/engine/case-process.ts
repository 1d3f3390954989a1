// Runs one case in its own process, so that memory and compiled code are not shared. Each message starts a run.
import { OUR_CASES } from './our-cases';
import { peerCases } from './peer-cases';
import type { Sample } from './runner';

const [name, peers] = process.argv.slice(2);
const setUp = (peers ? peerCases(peers) : OUR_CASES)[name]();

process.on('message', () => {
  const work = setUp();
  const began = performance.now();
  const counts = work();
  const ms = performance.now() - began;
  process.send?.({ ...counts, ms, peakMiB: process.resourceUsage().maxRSS / 1024 } satisfies Sample);
});
