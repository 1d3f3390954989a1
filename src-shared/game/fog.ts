import { Signal } from './event-log';

/** `unbroken` is fog that has hidden the maze ever since it appeared. Only that ranks as in fog. */
export const FOG_STATES = ['off', 'on', 'unbroken'] as const;
export type FogState = (typeof FOG_STATES)[number];

/** The fog after a signal. `wasDead` because the maze lies open at a death, which an undo can take back. */
export function fogAfter(fog: FogState, signal: Signal, wasDead: boolean): FogState {
  if (signal === Signal.FogFromStart) return 'unbroken';
  if (signal === Signal.FogOff) return 'off';
  if (fog === 'off') return signal === Signal.FogOn ? 'on' : 'off';
  // A solver can be watched at work on the whole maze.
  return wasDead || signal === Signal.MazeSeen || signal === Signal.Solver ? 'on' : fog;
}
