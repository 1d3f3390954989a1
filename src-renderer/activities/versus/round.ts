import { signal } from '@preact/signals';
import type { RuleSet } from '#shared/game/rules';
import type { Step } from '#shared/game/step';
import type { Maze } from '#shared/maze/maze';
import type { Course } from '#shared/versus/course';
import type { Seat } from '#shared/versus/match';
import { Racer, type RacerHost } from './racer';

/** A replay takes as long as the round did, but at most this. */
const REPLAY_MS = 4500;

export interface RoundListener {
  stepped?(racer: Racer, step: Step): void;
  restarted?(racer: Racer): void;
}

/** All the racers on one maze, until the first of them reaches the exit. */
export class Round implements RacerHost {
  readonly racers: readonly Racer[];
  /** Rises whenever a racer has moved, for the panels to follow. */
  readonly changes = signal(0);
  time = 0;
  private readonly listeners: RoundListener[] = [];

  constructor(
    readonly course: Course,
    readonly rules: RuleSet,
    starts: readonly { readonly seat: Seat; readonly maze: Maze }[],
  ) {
    this.racers = starts.map(({ seat, maze }) => new Racer(seat, maze, this));
  }

  /** Ask after `tick`. Everyone who has arrived by then has won, so the order of the seats decides nothing. */
  get winners(): Racer[] {
    return this.racers.filter(({ run }) => run.status === 'won');
  }

  racerIn(seat: Seat | undefined): Racer | undefined {
    return this.racers.find((racer) => racer.seat === seat);
  }

  listen(listener: RoundListener): void {
    this.listeners.push(listener);
  }

  tick(now: number, elapsed: number): void {
    this.time += elapsed;
    for (const racer of this.racers) racer.tick(now);
  }

  onStep(racer: Racer, step: Step): void {
    this.changes.value++;
    for (const listener of this.listeners) listener.stepped?.(racer, step);
  }

  onRestart(racer: Racer): void {
    this.changes.value++;
    for (const listener of this.listeners) listener.restarted?.(racer);
  }
}

/** A finished round, played again by itself. */
export class RoundReplay extends Round {
  constructor(readonly played: Round) {
    super(played.course, played.rules, played.racers);
  }

  get hasEnded(): boolean {
    return this.time >= this.played.time;
  }

  override tick(_: number, elapsed: number): void {
    this.time += elapsed * Math.max(1, this.played.time / REPLAY_MS);
    for (const [at, racer] of this.racers.entries()) {
      const due = this.played.racers[at].events.slice(racer.events.length).filter(({ time }) => time <= this.time);
      for (const event of due) racer.repeat(event);
    }
  }
}
