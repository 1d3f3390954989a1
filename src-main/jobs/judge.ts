import type { EventBatch } from '#shared/game/event-log';
import { LEVELS, type LevelNumber, levelRecipe } from '#shared/game/levels';
import type { RuleSet } from '#shared/game/rules';
import { Run, standingAtStart } from '#shared/game/run';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { makeMaze } from '../engine/making/make-maze';
import { classicIn, problemOf } from '../engine/search/problem';
import type { Problem } from '../engine/search/solver';
import { unlessUnproven } from '../engine/search/state-search';
import { SOLVERS } from '../engine/solvers/registry';
import { packLog } from '../store/log-codec';
import { idOf, type PackedMaze, unpackMaze } from '../store/maze-codec';
import type { ReplayedWin } from '../store/score-store';

export interface Claim {
  readonly maze: PackedMaze;
  readonly rules: RuleSet;
  readonly events: EventBatch;
  /** The level, if this was a first attempt at one. */
  readonly level?: LevelNumber;
  /** Undefined if it has not been computed yet, and null if there is no such walk. */
  readonly shortestWalk?: number | null;
}

export interface JudgedWin extends ReplayedWin {
  readonly shortestWalk: number | null;
  readonly hinted: boolean;
}

/** Replays a log, and throws unless it wins. */
export function judge(claim: Claim): JudgedWin {
  const maze = unpackMaze(claim.maze);
  const run = Run.replay(maze, claim.rules, claim.events);
  if (run.status !== 'won') throw new UserError('store.notWon');
  const { control, steps, health, wallsPassed } = run;
  return {
    control,
    steps,
    health,
    wallsPassed,
    monsters: run.withMonsters,
    fog: run.inFog,
    hinted: run.wasShownTheWay,
    time: run.log.lastTime,
    packedLog: packLog(claim.events),
    rankedLevel: isLevel(maze, claim) ? claim.level : undefined,
    shortestWalk: claim.shortestWalk === undefined ? shortestWalkIn(maze) : claim.shortestWalk,
  };
}

export function parOf(task: { maze: PackedMaze; rules: RuleSet; monsters: boolean }): number | null {
  const maze = unpackMaze(task.maze);
  return stepsOf('optimal', problemOf(maze, standingAtStart(maze, task.rules, task.monsters)));
}

/** A file can carry any recipe, so the level is made again from the seed and compared. */
function isLevel({ data }: Maze, claim: Claim): boolean {
  const level = LEVELS.find(({ number }) => number === claim.level);
  const seed = data.recipe?.seed;
  if (!level || !seed || seed.length > MAX_SEED_LENGTH) return false;
  return data.width === level.width && idOf(makeMaze(levelRecipe(level, seed)).data) === claim.maze.id;
}

/** The shortest walk that passes no wall and collects every key. */
export function shortestWalkIn(maze: Maze): number | null {
  const problem = classicIn(maze);
  return stepsOf(problem.amongPieces ? 'optimal' : 'bfs', problem);
}

/** Null where there is no route, or no proof of one. */
function stepsOf(solver: string, problem: Problem): number | null {
  const solution = unlessUnproven(() => SOLVERS.get(solver).solve(problem));
  return solution && !solution.approximate ? solution.route.steps : null;
}
