import type { Plan } from '#shared/expedition/plan';
import { type Place, placeOf } from '#shared/game/places';
import type { MazeId, OpenMaze } from '#shared/ipc/contract';
import type { SessionId, Terms } from '#shared/ipc/records';
import { Maze } from '#shared/maze/maze';

/** A maze, and the terms on which it is played. */
export interface Setup extends Terms {
  readonly id: MazeId;
  readonly maze: Maze;
  readonly firstAttempt: boolean;
  /** The PNG that gave the maze its shape, while it is still at hand. */
  readonly picture?: Uint8Array;
  /** Set for a game that was saved before. */
  readonly session?: SessionId;
  /** An expedition's floors. */
  readonly plan?: Plan;
  /** Wins over the place that a level, a puzzle or a daily has of its own. */
  readonly place?: Place;
}

export function setupOf({ id, data }: OpenMaze, terms: Terms & Partial<Setup>): Setup {
  return { firstAttempt: false, ...terms, id, maze: Maze.from(data) };
}

export function placeOfSetup({ place, level, puzzle, maze }: Setup): Place | undefined {
  return place ?? placeOf({ level, puzzle, recipe: maze.data.recipe });
}
