import { cpus } from 'node:os';
import { benchConsole } from './console';
import { benchEngine } from './engine/engine';
import { installPeers } from './engine/install-peers';
import { Reference } from './engine/reference';
import { race } from './engine/runner';

const C_RUNS = 15;

/** Runs the engine and console parts, if asked for. Returns the C backtracker's time, the page's yardstick too. */
export async function benchWithoutPage(
  parts: readonly string[],
  root: string,
  caseScript: string,
): Promise<number | undefined> {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
  const reference = Reference.compile(root);
  if (parts.includes('engine')) await benchEngine({ caseScript, reference, peers: installPeers(root) });
  if (parts.includes('console')) benchConsole(root, reference);
  return reference && (await race([reference.generator('backtracker')], C_RUNS))[0].ms;
}
