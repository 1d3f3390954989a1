import { cpus } from 'node:os';
import { benchConsole } from './console';
import { benchEngine } from './engine/engine';
import { installPeers } from './engine/install-peers';
import { Reference } from './engine/reference';
import { race } from './engine/runner';

const C_RUNS = 15;

/** Runs the named engine and console tables. Returns the C backtracker's time, which the page's tables compare with. */
export async function benchWithoutPage(
  tables: readonly string[],
  root: string,
  caseScript: string,
): Promise<number | undefined> {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
  const reference = Reference.compile(root);
  const needsPeers = tables.includes('algorithms') || tables.includes('solvers');
  await benchEngine(tables, { caseScript, reference, peers: needsPeers ? installPeers(root) : undefined });
  benchConsole(tables, root, reference);
  return reference && (await race([reference.generator('backtracker')], C_RUNS))[0].ms;
}
