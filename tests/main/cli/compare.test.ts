import { expect, test } from 'vitest';
import { Comparison } from '#main/engine/comparing/comparison';
import { expectRefusal, run } from './run';

function rowsOf(flags: string): Record<string, string>[] {
  const [names, ...rows] = run(`compare --csv ${flags}`)
    .stdout.trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  for (const row of rows) expect(row).toHaveLength(names.length);
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** At 21 x 34, the mean and standard deviation of 100 runs, by Eric Conrad in econrad003/maze4c. */
const PUBLISHED_DEAD_ENDS: Record<string, [number, number]> = {
  backtracker: [74.4, 5.2],
  'hunt-and-kill:hunt=random': [81.5, 5.8],
  'binary-tree': [178.9, 6.5],
  sidewinder: [195.8, 6.8],
  'aldous-broder': [207.8, 6.9],
  wilson: [208.4, 7.3],
  prim: [216.2, 7.6],
  kruskal: [216.9, 7.7],
};

test('dead ends agree with the published means and spreads', () => {
  const names = Object.keys(PUBLISHED_DEAD_ENDS);
  const rows = rowsOf(`-W 34 -H 21 -S 1 --runs 200 --solver none -A ${names}`);
  expect(rows.map(({ generator }) => generator)).toEqual(names);
  for (const { generator, deadEndsMean, deadEndsSd } of rows) {
    const [mean, deviation] = PUBLISHED_DEAD_ENDS[generator];
    const standardError = deviation * Math.sqrt(1 / 100 + 1 / 200);
    expect(Math.abs(Number(deadEndsMean) - mean), generator).toBeLessThan(3 * standardError);
    expect(Math.abs(Number(deadEndsSd) / deviation - 1), generator).toBeLessThan(0.25);
  }
});

test('the figures are those of info and solve on each seed', () => {
  const flags = '-W 12 -H 9 --grid hex --loops 30 --exit farthest -A prim';
  const [first, second] = ['x-1', 'x-2'].map((seed) => {
    const input = run(`${flags} -S ${seed} --format maze`).bytes;
    const info = JSON.parse(run('info - --json', { input }).stdout);
    return {
      ...info,
      difficulty: info.difficulty.score,
      ...JSON.parse(run('solve - --json --solver dfs', { input }).stdout),
    };
  });
  const [row] = rowsOf(`${flags} -S x --runs 2 --solver dfs`);
  for (const name of ['deadEnds', 'junctions', 'solutionLength', 'decisions', 'difficulty', 'visited', 'steps']) {
    expect(Number(row[`${name}Mean`]), name).toBe((first[name] + second[name]) / 2);
    expect(Number(row[`${name}Sd`]), name).toBeCloseTo(Math.abs(first[name] - second[name]) / Math.SQRT2, 2);
  }
});

test('it needs no flags, and the seed that it names repeats the tables', () => {
  const { stdout, stderr, status } = run('compare --runs 3');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Dead ends.*\nbacktracker +\d+\.\d +\(\d+\.\d\)/);
  expect(stdout).toMatch(/Cells visited\nGenerator +bfs +dfs/);
  expect(stdout).not.toMatch(/Mazes solved/);
  // Only where there are loops, as `main-path` leaves, do the routes differ.
  expect(stdout).toMatch(/Steps of/);
  expect(run('compare --runs 3 -A prim -S 1').stdout).not.toMatch(/Steps of/);
  expect(run(`compare --runs 3 -S ${/^Seed: (\d+)\n$/.exec(stderr)?.[1]}`).stdout).toBe(stdout);
});

test('other grids leave out the generators that need squares, and failures are counted', () => {
  const { stdout } = run('compare --grid polar --runs 5 --loops 100 --solver left-hand -S 1');
  expect(stdout).toMatch(/Mazes solved\nGenerator +left-hand\nbacktracker +[0-4]\n/);
  expect(stdout).not.toMatch(/eller|NaN/);
});

test('progress only rises, and ends at 1', () => {
  const seen: number[] = [];
  const entrants = ['wilson', 'prim'].map((name) => ({
    name,
    recipe: { generator: name, seed: '1', width: 9, height: 9 },
  }));
  new Comparison(entrants, [], 3).run({ progress: (fraction) => seen.push(fraction) });
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

test.each([
  ['-A prim,nobody', '"nobody"'],
  ['-A division:walls=nine', 'nine'],
  ['-A eller --grid hex', 'eller'],
  ['--solver bfs,nobody', '"nobody"'],
  ['--runs 0', '--runs'],
  ['-W 10', '-H'],
  ['-W 1000 -H 1000', 'Give --runs'],
  ['-W 10000 -H 2 -A aldous-broder --runs 1000', 'too long'],
  ['-W 100 -H 100 --floors 9 --weave 100 -A kruskal --solver none --runs 1000', 'Give --runs'],
  ['-W 100 -H 100 -A main-path:branch-chance=1:branch-length=1 --solver none --runs 50000', 'Give --runs'],
  ['-W 8000 -H 8000', 'Even one run'],
])('%s is refused', (flags, cause) => expectRefusal(run(`compare ${flags}`), cause));
