import type { MazeLayout } from '../pieces/position';
import { decodeStep, type EventBatch } from './event-log';
import type { RuleSet } from './rules';
import { Run } from './run';
import type { Step } from './step';

/** Shows a recorded run as it stood after any number of its events. */
export class LogPlayer {
  /** Seeking backwards replaces this with a new run. */
  run: Run;
  private applied = 0;

  constructor(
    maze: MazeLayout,
    rules: RuleSet,
    private readonly events: EventBatch,
  ) {
    this.run = new Run(maze, rules);
  }

  get duration(): number {
    return this.events.times.at(-1) ?? 0;
  }

  get isAtEnd(): boolean {
    return this.applied === this.events.codes.length;
  }

  /** Brings the run to that time on its clock. */
  seek(time: number, onStep?: (step: Step) => void): void {
    const { codes, times } = this.events;
    const target = this.eventsUntil(time);
    const backwards = target < this.applied;
    if (backwards) {
      this.run = new Run(this.run.maze, this.run.rules);
      this.applied = 0;
    }
    for (; this.applied < target; this.applied++) {
      const move = onStep && !backwards ? decodeStep(codes[this.applied]) : undefined;
      const step = move && this.run.step(move.direction, move.mover, times[this.applied]);
      if (step) onStep?.(step);
      else this.run.apply(codes[this.applied], times[this.applied]);
    }
  }

  /** The time to seek to in order to go one event forwards (1) or backwards (-1) from `time`. */
  timeOfNextEvent(time: number, way: 1 | -1): number {
    const { times } = this.events;
    if (way > 0) return times[this.eventsUntil(time)] ?? this.duration;
    const shown = times[this.eventsUntil(time) - 1] ?? 0;
    return times[this.eventsUntil(shown - 1) - 1] ?? 0;
  }

  private eventsUntil(time: number): number {
    const { times } = this.events;
    let low = 0;
    for (let high = times.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (times[middle] <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
