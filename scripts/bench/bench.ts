import { cpus } from 'node:os';
import { benchConsole } from './console';
import { benchEngine } from './engine/engine';
import { installPeers } from './engine/install-peers';
import { Reference } from './engine/reference';
import { timeInTurns } from './engine/runner';
import type { Selection } from './table';

const C_RUNS = 15;

/** Runs the named engine and console tables. Returns the C backtracker's time, which the page's tables compare with. */
export async function benchWithoutPage(
  selection: Selection,
  root: string,
  caseScript: string,
): Promise<number | undefined> {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
  const reference = Reference.compile(root);
  const needsPeers = ['algorithms', 'solvers'].some((table) => selection.tables.includes(table));
  await benchEngine(selection, { caseScript, reference, peers: needsPeers ? installPeers(root) : undefined });
  benchConsole(selection, root, reference);
  return reference && (await timeInTurns([reference.generator('backtracker')], C_RUNS))[0].ms;
}
