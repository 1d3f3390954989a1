import { Comparison, mostRuns } from '#main/engine/comparing/comparison';
import { SOLVERS } from '#main/engine/solvers/registry';
import type { Recipe } from '#shared/maze/recipe';

type Case = Partial<Recipe> & { readonly solvers?: readonly string[] };

const SAMPLE_SECONDS = 0.3;
const sized = (width: number, height = width): Case => ({ width, height });

const CASES: readonly Case[] = [
  sized(3),
  { ...sized(3), floors: 9 },
  { ...sized(20), solvers: SOLVERS.ids },
  { ...sized(20), weave: 100 },
  { generator: 'kruskal' },
  { generator: 'aldous-broder' },
  { generator: 'wilson', ...sized(1000, 2) },
  { generator: 'wilson', grid: 'triangle', ...sized(4, 500) },
  { generator: 'main-path', exit: 'farthest' },
  { generator: 'main-path', options: { 'branch-chance': 1, 'branch-length': 1 } },
  { generator: 'hunt-and-kill', ...sized(10_000, 10) },
  { generator: 'growing-tree', options: { pick: 'oldest' } },
  { generator: 'division', options: { 'min-room': 5 }, exit: 'farthest' },
  { generator: 'kruskal', ...sized(1000), solvers: SOLVERS.ids },
  { loops: 100, exit: 'farthest' },
  { generator: 'kruskal', loops: 100, exit: 'farthest', ...sized(200) },
  { mask: 'heart', hazards: { monsters: 100, traps: 12, weakWallPercent: 10 }, solvers: ['optimal'] },
  { grid: 'hex', generator: 'main-path' },
  { grid: 'hex', loops: 10, solvers: SOLVERS.ids },
  { grid: 'triangle', loops: 100, exit: 'farthest' },
  { grid: 'polar', ...sized(101), exit: 'edge' },
  { grid: 'polar', ...sized(301), floors: 3 },
  { weave: 1 },
  { weave: 100, ...sized(500) },
  { floors: 2, ...sized(350) },
  { floors: 9 },
  { generator: 'kruskal', floors: 9, weave: 100 },
];

/** For each recipe, prints the most runs that `compare` allows, and how many minutes they would take here. */
export function printCosts(): void {
  for (const { solvers: ids = [], ...parts } of CASES) {
    const recipe = { generator: 'backtracker', seed: 'costs', width: 100, height: 100, ...parts };
    const solvers = ids.map((id) => SOLVERS.get(id));
    const entrants = [{ name: '', recipe }];
    const most = mostRuns(entrants, solvers);
    let [runs, seconds] = [1, 0];
    for (; ; runs *= 2) {
      seconds = processorSeconds(() => new Comparison(entrants, solvers, runs).run());
      if (seconds >= SAMPLE_SECONDS) break;
    }
    const minutes = ((seconds / runs) * most) / 60;
    console.log(`${minutes.toFixed(1)} min\t${most} runs\t${ids.length} solvers\t${JSON.stringify(parts)}`);
  }
}

function processorSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
