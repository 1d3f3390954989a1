import { dailyDateOf } from '#shared/game/daily';
import type { MazeId, OpenMaze, SessionId } from '#shared/game/ids';
import { type Place, placeOfDay, placeOfMaze, suitsSmallChild } from '#shared/game/places';
import type { RuleSet } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import type { SavedSession } from '#shared/ipc/records';
import { Maze } from '#shared/maze/maze';
import { MODES, PLAIN_TERMS, type Terms } from '#shared/modes/registry';
import { Clock, Game } from './game';

/** A maze, and the terms on which it is played. */
export interface Setup<T extends Terms = Terms> {
  readonly id: MazeId;
  readonly maze: Maze;
  readonly rules: RuleSet;
  readonly terms: T;
  readonly firstAttempt: boolean;
  readonly place: Place;
  /** Set for a game that was saved before. */
  readonly session?: SessionId;
}

export function setupOf({ id, data }: OpenMaze, rules: RuleSet, terms = PLAIN_TERMS): Setup {
  const own = rules === 'classic' && suitsSmallChild(data) ? 'garden' : placeOfMaze(data);
  const place = MODES[terms.mode].placeOf?.(terms) ?? placeOfDay(dailyDateOf(data.recipe)) ?? own;
  return { id, maze: Maze.from(data), rules, terms, place, firstAttempt: false };
}

/** A new game, or the saved one, paused if it has a clock. Throws if the saved log cannot be played. */
export function gameOf({ maze, rules, terms }: Setup, saved?: SavedSession): Game {
  const run = saved ? Run.replay(maze, rules, saved.events) : new Run(maze, rules);
  const isPaused = saved !== undefined && run.status === 'playing';
  const game = new Game(run, new Clock(saved?.time), isPaused, !MODES[terms.mode].isTimed);
  game.undone.value = [...(saved?.redo ?? [])];
  return game;
}
