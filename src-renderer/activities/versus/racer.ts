import { Avatar } from '#renderer/board/avatar';
import { Mover } from '#shared/game/event-log';
import type { RuleSet } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import type { Step } from '#shared/game/step';
import type { Direction } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import type { Course } from '#shared/versus/course';
import type { Finish, Seat } from '#shared/versus/match';
import { Game } from '../play/game';
import { KeyWalker } from '../play/key-walker';

/** How long a racer who has died waits before starting again. */
export const FALLEN_MS = 2000;

/** What a racer needs from their round. */
export interface RacerHost {
  readonly course: Course;
  readonly rules: RuleSet;
  /** In milliseconds since the countdown ended. */
  readonly time: number;
  onStep(racer: Racer, step: Step): void;
  onRestart(racer: Racer): void;
}

/** A step or, without a direction, a new start after a death. */
export interface RacerEvent {
  readonly time: number;
  readonly direction?: Direction;
}

/** One person in one round, with a run and keys of their own. After a death they start again, so nobody sits out. */
export class Racer {
  readonly avatar: Avatar;
  readonly events: RacerEvent[] = [];
  game: Game;
  walker: KeyWalker;
  /** The way that they last tried in vain, until they step. */
  bump: Direction | undefined;
  lastDamage: { readonly amount: number; readonly time: number } | undefined;
  private closest: number;

  /** `maze` is the course's maze with this racer's start. */
  constructor(
    readonly seat: Seat,
    readonly maze: Maze,
    private readonly host: RacerHost,
  ) {
    this.game = this.newGame();
    this.walker = new KeyWalker(this.game);
    this.avatar = new Avatar(this.run);
    this.closest = this.stepsToExit;
  }

  get run(): Run {
    return this.game.run;
  }

  get stepsToExit(): number {
    return this.host.course.stepsToExit(this.run.cell);
  }

  /** The steps that their start saves. */
  get headStart(): number {
    const { course } = this.host;
    return course.length - course.stepsToExit(this.maze.start);
  }

  get finish(): Finish {
    const stepsGained = this.host.course.stepsToExit(this.maze.start) - this.closest;
    return { seat: this.seat, hasWon: this.run.status === 'won', stepsGained };
  }

  /** Follows the held keys, or starts again once a death has been waited out. */
  tick(now: number): void {
    const { status } = this.run;
    if (status === 'playing') this.walker.tick(now);
    else if (status === 'dead' && this.host.time >= (this.lastDamage?.time ?? 0) + FALLEN_MS) this.restart();
  }

  /** Does again what a racer did. */
  repeat({ direction }: RacerEvent): void {
    if (direction === undefined) this.restart();
    else this.game.step(direction, Mover.Keys);
  }

  private restart(): void {
    this.game = this.newGame();
    this.walker = new KeyWalker(this.game);
    this.avatar.syncWith(this.run);
    this.events.push({ time: this.host.time });
    this.host.onRestart(this);
  }

  private newGame(): Game {
    const game = new Game(new Run(this.maze, this.host.rules));
    game.listen({
      stepped: (step) => this.noteStep(step),
      bumped: (direction) => {
        this.bump = direction;
        this.avatar.nudge(direction);
      },
    });
    return game;
  }

  private noteStep(step: Step): void {
    const { time } = this.host;
    this.bump = undefined;
    this.closest = Math.min(this.closest, this.stepsToExit);
    this.events.push({ time, direction: this.run.directionOfStep(this.run.steps - 1) });
    if (step.damage > 0) this.lastDamage = { amount: step.damage, time };
    this.host.onStep(this, step);
  }
}
