import { openNeighbours } from '#tests/support/reference';

/** Whether a straight look down the corridor shows its end, and no side opening. */
function isPlainlyDead(maze, from, into) {
  for (let cell = into; !maze.isExit(cell); cell += into - from) {
    const ways = openNeighbours(maze.grid, cell);
    if (ways.length === 1) return true;
    if (ways.length > 2 || !ways.includes(cell + into - from)) return false;
  }
  return false;
}

/** The steps of a walker who remembers the way, skips visible dead ends, and follows a shaky compass. */
export function explore(maze, random) {
  const { grid } = maze;
  const [exitX, exitY] = grid.pointOf(maze.exits[0]);
  const gap = (cell) => Math.hypot(grid.xOf(cell) - exitX, grid.yOf(cell) - exitY) + random.below(3000) / 1000;
  const seen = new Set([maze.start]);
  const trail = [maze.start];
  let steps = 0;
  for (; !maze.isExit(trail.at(-1)); steps++) {
    const cell = trail.at(-1);
    const ways = openNeighbours(grid, cell).filter((next) => !seen.has(next) && !isPlainlyDead(maze, cell, next));
    const [best] = ways.map((next) => [next, gap(next)]).sort((a, b) => a[1] - b[1]);
    if (best) {
      seen.add(best[0]);
      trail.push(best[0]);
    } else trail.pop();
  }
  return steps;
}

export function correlation(pairs) {
  const mean = (of) => pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [meanX, meanY] = [mean(([x]) => x), mean(([, y]) => y)];
  const spread = Math.sqrt(mean(([x]) => (x - meanX) ** 2) * mean(([, y]) => (y - meanY) ** 2));
  return mean(([x, y]) => (x - meanX) * (y - meanY)) / spread;
}
