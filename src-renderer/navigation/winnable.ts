import type { JobId } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import { standingAtStart } from '#shared/game/run';
import type { Setup } from '../activities/play/setup';
import type { Client } from '../host/client';

/** The player did not ask for this check, so it is skipped where it would keep a worker busy for long. */
const MOST_CELLS = 1_000_000;

/** Whether a search proves that the maze cannot be won under those rules. False where nothing can be proven. */
async function cannotBeWon(
  client: Pick<Client, 'call'>,
  job: JobId,
  { id, maze }: Pick<Setup, 'id' | 'maze'>,
  rules: RuleSet,
): Promise<boolean> {
  if (maze.grid.area > MOST_CELLS) return false;
  const standing = standingAtStart(maze, rules);
  const route = await client.call('route.solve', { job, solver: 'optimal', maze: id, standing }).catch(() => undefined);
  return route === null;
}

/** Under which rules the maze cannot be won: `both`, only the ones that are asked about, or undefined if it can be. */
export async function unwinnableUnder(
  client: Pick<Client, 'call'>,
  job: JobId,
  setup: Pick<Setup, 'id' | 'maze'>,
  rules: RuleSet,
): Promise<RuleSet | 'both' | undefined> {
  if (!(await cannotBeWon(client, job, setup, rules))) return undefined;
  return (await cannotBeWon(client, job, setup, otherRules(rules))) ? 'both' : rules;
}

export function otherRules(rules: RuleSet): RuleSet {
  return rules === 'classic' ? 'adventure' : 'classic';
}
