import { Journey } from '#shared/expedition/journey';
import { Signal } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import type { SavedSession } from '#shared/ipc/records';
import { Expedition } from '../activities/expedition/expedition';
import { FloorPlay } from '../activities/expedition/floor-play';
import { Clock, Game } from '../activities/play/game';
import { Play } from '../activities/play/play';
import { type Setup, setupOf } from '../activities/play/setup';
import { PuzzlePlay } from '../activities/puzzle/puzzle-play';
import type { Services } from '../shell/services';

/** A new game of a setup's mode. One on a plain maze takes the settings, and its fog comes down before the first frame. */
export function newPlay(services: Services, setup: Setup, fog: Signal = Signal.FogFromStart): Play {
  const { maze, rules, puzzle, plan } = setup;
  if (plan) return new FloorPlay(services, new Expedition(services, setup, new Journey(plan)));
  const run = new Run(maze, rules);
  if (puzzle) return new PuzzlePlay(services, setup, new Game(run, undefined, false, true), puzzle);
  if (services.preferences.get('fog')) run.signal(fog, 0);
  if (run.monsters && !services.preferences.get('monsters')) run.signal(Signal.MonstersOff, 0);
  return new Play(services, setup, new Game(run));
}

/** A saved game, paused where it has a clock. It keeps its own switches. Throws if its log cannot be played. */
export function savedPlay(services: Services, { maze, events, time, redo, ...terms }: SavedSession): Play {
  const setup = setupOf(maze, terms);
  const { rules, puzzle, plan } = terms;
  if (plan) return new FloorPlay(services, new Expedition(services, setup, Journey.replay(plan, events)));
  const run = Run.replay(setup.maze, rules, events);
  const game = new Game(run, new Clock(time), run.status === 'playing', puzzle !== undefined);
  game.undone.value = [...redo];
  return puzzle ? new PuzzlePlay(services, setup, game, puzzle) : new Play(services, setup, game);
}
