import { type Figure, printHeading, printRow, type Selection, selectsRow, type Target } from '../table';
import { SIDE } from './case';
import type { Reference } from './reference';
import { type Sample, startCase, timeInTurns } from './runner';

const ROUNDS = 20;
const PEER_ROUNDS = 3;
const PEER_SOLVERS = ['easystarjs', 'pathfinding A*', 'pathfinding breadth-first', 'rot-js Dijkstra'];

export interface Setup {
  readonly caseScript: string;
  readonly reference: Reference | undefined;
  /** The folder that the npm peers are installed in. */
  readonly peers: string | undefined;
}

interface Algorithm {
  readonly work: string;
  readonly name: string;
  /** The C generator to measure against, if not the backtracker. */
  readonly c?: string;
  readonly target?: Target;
  readonly peer?: { readonly name: string; readonly target?: Target };
}

const ALGORITHMS: readonly Algorithm[] = [
  {
    work: 'Backtracker',
    name: 'backtracker',
    target: { atMost: 1.2 },
    peer: { name: '@sbj42/maze-generator', target: { faster: 7 } },
  },
  { work: 'Division', name: 'division', c: 'division', target: { atMost: 2 } },
  { work: 'Kruskal', name: 'kruskal', c: 'kruskal', target: { atMost: 2 } },
  { work: 'Eller', name: 'eller', target: { atMost: 2 }, peer: { name: 'rot-js Eller' } },
  { work: 'Prim', name: 'prim', target: { atMost: 5 } },
  { work: 'Wilson', name: 'wilson', target: { atMost: 10 } },
  { work: 'Main path', name: 'main-path', target: { atMost: 4 } },
  { work: 'F9 with hazards and checks', name: 'make-f9' },
  { work: 'Exact autopilot, F9', name: 'autopilot-f9', target: { atMost: 15, withinMiB: 150 } },
  { work: 'Exact autopilot, F9, 10% loops', name: 'autopilot-some-loops', target: { atMost: 15, withinMiB: 150 } },
  { work: 'Exact autopilot, 50% loops', name: 'autopilot-loops', target: { atMost: 15, withinMiB: 150 } },
  { work: 'The slowest hint of the campaign', name: 'puzzle-hint', target: { atMost: 10 } },
  { work: 'From a picture: shape, 200 x 200', name: 'shape', target: { atMost: 20 } },
  { work: 'From a picture: shade, 200 x 200', name: 'shade', target: { atMost: 20 } },
  { work: 'From a picture: reveal, 200 x 200', name: 'reveal', target: { atMost: 20 } },
];

export async function benchEngine(selection: Selection, setup: Setup): Promise<void> {
  const { tables } = selection;
  const [algorithms, solvers, hexagons] = ['algorithms', 'solvers', 'hexagons'].map((name) => tables.includes(name));
  if (!(algorithms || solvers || hexagons)) return;
  printHeading(`Engine, ${SIDE} x ${SIDE}: least of ${ROUNDS} runs in turn with C; peers, least of ${PEER_ROUNDS}`);
  for (const algorithm of algorithms ? ALGORITHMS : [])
    if (selectsRow(selection, algorithm.work)) await compareWithC(algorithm, setup);
  if (solvers) await compareSolvers(setup);
  if (hexagons) await compareGrids(setup);
}

async function compareGrids({ caseScript }: Setup): Promise<void> {
  const pair = (work: string): Promise<Sample[]> =>
    timeInTurns([startCase(caseScript, `${work}-hex`), startCase(caseScript, `${work}-square`)], ROUNDS);
  const common = { against: 'squares', target: { atMost: 3 } };
  const [carved, other] = await pair('carve');
  printRow({ ...common, work: 'Backtracker, 500 x 500 hexagons', ours: carved, other });
  const [hex, square] = (await pair('solve')).map(perMillion);
  printRow({ ...common, work: 'Breadth-first, a million hexagons', ours: hex, other: square });
}

async function compareWithC({ work, name, c = 'backtracker', target, peer }: Algorithm, setup: Setup): Promise<void> {
  const { caseScript, reference } = setup;
  const baseline = reference ? [reference.generator(c)] : [];
  const [ours, other] = await timeInTurns([startCase(caseScript, name), ...baseline], ROUNDS);
  printRow({ work, ours, against: `C ${c}`, other, target });
  if (peer) printRow({ work, ours, against: peer.name, other: await timePeer(peer.name, setup), target: peer.target });
}

async function compareSolvers(setup: Setup): Promise<void> {
  const { caseScript, reference } = setup;
  const [ours, c] = await timeInTurns(
    [startCase(caseScript, 'bfs'), ...(reference ? [reference.solver()] : [])],
    ROUNDS,
  );
  const row = { work: 'Breadth-first, a million cells', against: 'C breadth-first', target: { atMost: 1.4 } };
  printRow({ ...row, ours: perMillion(ours), other: c && perMillion(c) });
  for (const name of PEER_SOLVERS) {
    const other = await timePeer(name, setup);
    if (other && other.steps !== ours.steps) throw new Error(`${name} takes ${other.steps} steps, not ${ours.steps}.`);
    printRow({ work: `Breadth-first, ${ours.steps} steps`, ours, against: name, other, target: { faster: 30 } });
  }
}

async function timePeer(name: string, { caseScript, peers }: Setup): Promise<Sample | undefined> {
  return peers ? (await timeInTurns([startCase(caseScript, name, peers)], PEER_ROUNDS))[0] : undefined;
}

/** The C program solves a maze of its own, so only the time for each cell can be compared. */
function perMillion({ ms, peakMiB, expanded = Number.NaN }: Sample): Figure {
  return { ms: (ms * 1e6) / expanded, peakMiB };
}
