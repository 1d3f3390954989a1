import type { Direction } from '../grid/grid';
import { WAIT } from '../grid/route';
import { ByteList, WordList } from '../util/lists';

/** What made a move, from least to most help. A run is ranked by the most help that it used. */
export const Mover = { Keys: 0, Mouse: 1, Machine: 2 } as const;
export type Mover = (typeof Mover)[keyof typeof Mover];

/** Events other than steps. These numbers are stored, so they never change. */
export const RunEvent = {
  MonstersOff: 16,
  MonstersOn: 17,
  Pause: 18,
  Resume: 19,
  Hint: 20,
  Solver: 21,
  Autopilot: 22,
  Undo: 23,
  /** The maze appeared in fog. It is allowed only as the first event. */
  FogFromStart: 24,
  FogOn: 25,
  FogOff: 26,
  /** The whole maze was shown somewhere else, though the fog stayed on. */
  MazeSeen: 27,
} as const;
export type RunEvent = (typeof RunEvent)[keyof typeof RunEvent];

/**
 * A `RunEvent` or a move. Directions 0 to 3 are coded as `4 * mover + direction`, directions 4 to 7 in the same way
 * from 32 on, and a wait as `28 + mover`.
 */
export type EventCode = number;

const WAITS = 28;
const FURTHER_STEPS = 32;

export function stepCode(direction: Direction, mover: Mover): EventCode {
  if (direction === WAIT) return WAITS + mover;
  return (direction < 4 ? 0 : FURTHER_STEPS) + mover * 4 + (direction & 3);
}

export function decodeStep(code: EventCode): { direction: Direction; mover: Mover } | undefined {
  if (code >= WAITS && code <= WAITS + Mover.Machine) return { direction: WAIT, mover: (code - WAITS) as Mover };
  const plain = code & ~FURTHER_STEPS;
  if (plain > stepCode(3, Mover.Machine)) return undefined;
  return { direction: (code & 3) + (code === plain ? 0 : 4), mover: (plain >> 2) as Mover };
}

export interface EventBatch {
  readonly codes: Uint8Array;
  /** Milliseconds on the run's clock, which stands still in a pause. */
  readonly times: Uint32Array;
}

/** All that happened in a run, in order. Nothing is ever removed: an undo is one more event. */
export class EventLog {
  private readonly codes = new ByteList();
  private readonly times = new WordList();

  get length(): number {
    return this.codes.length;
  }

  get lastTime(): number {
    return this.length > 0 ? this.times.items[this.length - 1] : 0;
  }

  append(code: EventCode, time: number): void {
    this.times.push(Math.max(Math.round(time), this.lastTime));
    this.codes.push(code);
  }

  /** The events from that index on. */
  since(index: number): EventBatch {
    return { codes: this.codes.slice(index), times: this.times.slice(index) };
  }
}
