import { adventureIn } from '#main/engine/solvers/question';
import { SOLVERS } from '#main/engine/solvers/registry';
import { startOf, stepsAlong } from '#shared/game/step';
import { headingOf } from '#shared/grid/geometry';
import type { Grid } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';

/** The fewest moves that win under the rules of the game. */
export interface ParRoute {
  readonly route: Route;
  readonly healthLeft: number;
}

/** Clockwise from the right. */
const ARROWS = '→↘↓↙←↖↑↗';
export const WAIT_SIGN = '•';

export function parOf(maze: Maze): ParRoute {
  const solution = SOLVERS.get('optimal').solve(adventureIn(maze));
  if (!solution) throw new UserError('export.cannotBeWon');
  return parAlong(maze, solution.route);
}

export function parAlong(maze: Maze, route: Route): ParRoute {
  const start = startOf(maze);
  const steps = stepsAlong({ maze, rules: 'adventure', monsters: true }, start, route.moves);
  return { route, healthLeft: (steps.at(-1)?.after ?? start).health };
}

/** Writes the moves as in "→3 ↓ •2", because a drawn line does not show where a route waits, or in which order it fetches things. */
export function spellMoves(grid: Grid, route: Route): string {
  const { geometry } = grid;
  const cells = route.cellsOn(grid);
  const signs = Array.from(route.moves, (way, at) => {
    if (way === WAIT) return WAIT_SIGN;
    const climb = geometry.floorOf(cells[at + 1]) - geometry.floorOf(cells[at]);
    if (climb !== 0) return climb > 0 ? '⇧' : '⇩';
    const { x, y } = headingOf(geometry, cells[at], way);
    return ARROWS[(Math.round((4 * Math.atan2(y, x)) / Math.PI) + 8) % 8];
  });
  return signs
    .join('')
    .replace(/(.)\1*/g, (run, sign: string) => `${sign}${run.length > 1 ? run.length : ''} `)
    .trim();
}
