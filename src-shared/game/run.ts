import { type Cell, type Direction, type Grid, Hazard } from '../grid/grid';
import type { MazeLayout } from '../maze/maze';
import type { Pickup } from '../maze/pieces';
import { UserError } from '../text/user-error';
import { decodeStep, type EventBatch, type EventCode, EventLog, Mover, Signal, stepCode } from './event-log';
import { type FogState, fogAfter, type Sight, SightOfLog } from './fog';
import type { RuleSet } from './rules';
import {
  type Conditions,
  damageOf,
  dangerAt,
  type Position,
  type Prices,
  pickupAt,
  priceOf,
  type RunStatus,
  type Step,
  statusOf,
  step,
  stepsAlong,
} from './step';
import { Trail } from './trail';

/** What a run counts as, by `Mover`. */
export const CONTROLS = ['manual', 'mouse', 'assisted'] as const;
export type Control = (typeof CONTROLS)[number];

const SIGNALS: readonly number[] = Object.values(Signal);
const HELP: readonly Signal[] = [Signal.Undo, Signal.Hint, Signal.Solver, Signal.Autopilot];

/** Where a run stands: all that a solver needs to know about it. */
export interface Standing {
  readonly rules: RuleSet;
  readonly from: Cell;
  readonly health: number;
  readonly monsters: boolean;
  /** These three are as in a `Position`. */
  readonly spent: readonly Cell[];
  readonly beaten?: readonly number[];
  readonly moves?: number;
}

/** What the player can tell of some moves beforehand. */
export interface Outlook {
  readonly damage: number;
  /** The first that they meet. A patrol counts as a monster. */
  readonly meets: Hazard;
  readonly isDeadly: boolean;
}

/** What lists show of a run without replaying it. Nothing is ever resumed or ranked from it. */
export interface RunSummary {
  readonly status: RunStatus;
  readonly health: number;
  readonly steps: number;
  readonly fog: FogState;
  readonly control: Control;
}

/** One attempt at a maze. Its log is the only truth: all else follows from the events, and is never stored. */
export class Run implements Conditions {
  /** Whoever follows the trail can tell by this that it has been cut back. */
  undos = 0;
  private readonly trail: Trail;
  private monstersAreOn = true;
  private monstersWereOff = false;
  private shownTheWay = false;
  private fog: FogState = 'off';
  private seen: SightOfLog | undefined;
  private mostHelp: Mover = Mover.Keys;

  constructor(
    readonly maze: MazeLayout,
    readonly rules: RuleSet,
    readonly prices?: Prices,
    readonly log = new EventLog(),
  ) {
    this.trail = new Trail({ maze, rules, prices });
  }

  /** Plays a log again. Throws if the rules would not have allowed one of its events. */
  static replay(maze: MazeLayout, rules: RuleSet, { codes, times }: EventBatch): Run {
    if (codes.length !== times.length) throw new UserError('run.impossible');
    const run = new Run(maze, rules);
    for (let at = 0; at < codes.length; at++) {
      const inOrder = times[at] >= run.log.lastTime;
      if (!inOrder || !run.apply(codes[at], times[at])) throw new UserError('run.impossible');
    }
    return run;
  }

  get position(): Position {
    return this.trail.position;
  }

  get cell(): Cell {
    return this.position.cell;
  }

  get health(): number {
    return this.position.health;
  }

  get steps(): number {
    return this.trail.length;
  }

  get wallsPassed(): number {
    return this.position.wallsPassed;
  }

  get status(): RunStatus {
    return statusOf(this.maze, this.position);
  }

  /** Whether monsters are on now. */
  get monsters(): boolean {
    return this.rules === 'adventure' && this.monstersAreOn;
  }

  /** Whether monsters were on from the first step until now. */
  get withMonsters(): boolean {
    return this.monsters && !this.monstersWereOff;
  }

  get fogOn(): boolean {
    return this.fog !== 'off';
  }

  /** Whether fog has hidden the maze from the moment it appeared. */
  get inFog(): boolean {
    return this.fog === 'unbroken';
  }

  /** Undefined where no fog hides the maze: it is off, or the game has ended. */
  get sight(): Sight | undefined {
    if (!this.fogOn || this.status !== 'playing') return undefined;
    this.seen ??= new SightOfLog(this.maze, this.log);
    return this.seen.upToDate();
  }

  /** The maze as the player sees it. */
  get shownGrid(): Grid {
    return this.sight?.grid ?? this.maze.grid;
  }

  get control(): Control {
    return CONTROLS[this.mostHelp];
  }

  get canUndo(): boolean {
    return this.steps > 0 && this.status !== 'won';
  }

  get standing(): Standing {
    const { cell, health, spent, beaten, moves } = this.position;
    return { rules: this.rules, monsters: this.monsters, from: cell, health, spent, beaten, moves };
  }

  /** Whether a hint or a solver was shown. Unlike `control`, it does not mind an undo. */
  get wasShownTheWay(): boolean {
    return this.shownTheWay;
  }

  get summary(): RunSummary {
    const { status, health, steps, fog, control } = this;
    return { status, health, steps, fog, control };
  }

  directionOfStep(index: number): Direction {
    return this.trail.directionAt(index);
  }

  showsMonster(cell: Cell): boolean {
    return dangerAt(this, this.position, cell) === Hazard.Monster;
  }

  pickupAt(cell: Cell): Pickup | undefined {
    return pickupAt(this, this.position, cell);
  }

  /** The paths of the patrols that are still about. */
  get patrols(): readonly (readonly Cell[])[] {
    const { beaten } = this.position;
    return this.monsters ? this.maze.pieces.patrols.filter((_, patrol) => !beaten.includes(patrol)) : [];
  }

  /** The rules as far as the player can see: without the hidden traps. */
  get asSeen(): Conditions {
    return { maze: this.maze, rules: this.rules, monsters: this.monsters, prices: this.prices, hidesTraps: true };
  }

  foresee(moves: Iterable<Direction>): Outlook {
    const steps = stepsAlong(this.asSeen, this.position, moves);
    const meets = steps.map(({ hazard, metPatrol }) => (metPatrol ? Hazard.Monster : hazard)).find(Boolean);
    return {
      damage: damageOf(steps),
      meets: meets ?? Hazard.None,
      isDeadly: (steps.at(-1)?.after ?? this).health === 0,
    };
  }

  /** Whether what the player has seen allows a hidden trap that way. A plain maze gives no such clue. */
  suspects(_direction: Direction): boolean {
    return false;
  }

  /** It rises whenever a danger comes into view that should stop a walk. In a plain maze none does. */
  get sightings(): number {
    return 0;
  }

  priceOf(direction: Direction): number {
    return priceOf(this, this.position, direction);
  }

  canStep(direction: Direction): boolean {
    return step(this, this.position, direction) !== undefined;
  }

  /** Waits, or moves one cell, through a wall if there is one. Undefined, with nothing logged, if the rules forbid it. */
  step(direction: Direction, mover: Mover, time: number): Step | undefined {
    const taken = this.trail.extend(direction, this.monstersAreOn);
    if (!taken) return undefined;
    if (!this.monstersAreOn) this.monstersWereOff = true;
    if (mover > this.mostHelp) this.mostHelp = mover;
    this.log.append(stepCode(direction, mover), time);
    return taken;
  }

  /** Returns false, with nothing logged, if the rules forbid it. */
  signal(signal: Signal, time: number): boolean {
    if (signal === Signal.Undo ? !this.canUndo : this.status !== 'playing') return false;
    if (signal === Signal.FogFromStart && this.log.length > 0) return false;
    this.fog = fogAfter(this.fog, signal, this.status === 'dead');
    if (HELP.includes(signal)) this.mostHelp = Mover.Machine;
    if (HELP.includes(signal) && signal !== Signal.Undo) this.shownTheWay = true;
    if (signal === Signal.Undo) {
      this.trail.takeBack();
      this.undos++;
    } else if (signal === Signal.MonstersOff || signal === Signal.MonstersOn) {
      this.monstersAreOn = signal === Signal.MonstersOn;
      if (!this.monstersAreOn && this.steps > 0) this.monstersWereOff = true;
    }
    this.log.append(signal, time);
    return true;
  }

  apply(code: EventCode, time: number): boolean {
    const move = decodeStep(code);
    if (move) return this.step(move.direction, move.mover, time) !== undefined;
    return SIGNALS.includes(code) && this.signal(code as Signal, time);
  }
}
