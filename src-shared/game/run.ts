import { type Cell, type Direction, type Grid, Hazard } from '../grid/grid';
import type { CellKind, PieceKind, PieceOf } from '../pieces/kind';
import { MONSTER } from '../pieces/monster';
import {
  type Conditions,
  dangerAt,
  type MazeLayout,
  openWalls,
  type Position,
  type Prices,
  pickupAt,
  piecesLeft,
} from '../pieces/position';
import { UserError } from '../text/user-error';
import { decodeStep, type EventBatch, type EventCode, EventLog, Mover, RunEvent, stepCode } from './event-log';
import { type FogState, fogAfter, type Sight, SightOfLog } from './fog';
import { type KnownGame, knownGame } from './known-game';
import type { RuleSet } from './rules';
import { damageOf, priceOf, type RunStatus, type Step, statusOf, step, stepsAlong } from './step';
import { Trail } from './trail';

/** How a run is ranked, indexed by `Mover`. */
export const CONTROLS = ['manual', 'mouse', 'assisted'] as const;
export type Control = (typeof CONTROLS)[number];

const RUN_EVENTS: readonly number[] = Object.values(RunEvent);
const HELP: readonly RunEvent[] = [RunEvent.Undo, RunEvent.Hint, RunEvent.Solver, RunEvent.Autopilot];

/** All that a solver needs to know about a run. The optional fields default to the start of the game. */
export interface Standing
  extends Pick<Position, 'health' | 'spent'>,
    Partial<Pick<Position, 'moves' | 'pieceCells' | 'opened'>> {
  readonly rules: RuleSet;
  readonly monsters: boolean;
  readonly from: Cell;
}

export function standingAtStart(
  { start, pieces }: Pick<MazeLayout, 'start' | 'pieces'>,
  rules: RuleSet,
  monsters = rules === 'adventure',
): Standing {
  return { rules, monsters, from: start, health: pieces.health, spent: [] };
}

/** What the player can know about some moves before making them. */
export interface Forecast {
  readonly damage: number;
  /** The first danger that they meet. Any kind of monster counts as `Hazard.Monster`. */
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

/** One attempt at a maze. Only its log is stored. Everything else is worked out from the events. */
export class Run implements Conditions {
  /** Views compare this count to notice an undo. */
  undos = 0;
  private readonly trail: Trail;
  private monstersAreOn = true;
  private monstersWereOff = false;
  private shownTheWay = false;
  private fog: FogState = 'off';
  private seen: SightOfLog | undefined;
  private openedGrid: { readonly madeFor: object; readonly grid: Grid } | undefined;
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

  get lastStep(): Step | undefined {
    return this.trail.lastStep;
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

  /** Undefined if fog is off or the game has ended. */
  get sight(): Sight | undefined {
    if (!this.fogOn || this.status !== 'playing') return undefined;
    this.seen ??= new SightOfLog(this, this.log);
    return this.seen.upToDate();
  }

  /** The maze as the player sees it. */
  get shownGrid(): Grid {
    const { position, sight } = this;
    const grid = sight?.grid ?? this.maze.grid;
    if (position.opened.length === 0) return grid;
    // In fog the grid changes with every move.
    const madeFor = sight ? position : position.opened;
    if (this.openedGrid?.madeFor !== madeFor)
      this.openedGrid = { madeFor, grid: openWalls(grid.clone(), position.opened) };
    return this.openedGrid.grid;
  }

  get control(): Control {
    return CONTROLS[this.mostHelp];
  }

  get canUndo(): boolean {
    return this.steps > 0 && this.status !== 'won';
  }

  get standing(): Standing {
    const { cell, health, spent, moves, pieceCells, opened } = this.position;
    return { rules: this.rules, monsters: this.monsters, from: cell, health, spent, moves, pieceCells, opened };
  }

  /** Whether a hint or a solver was shown. Unlike in `control`, an undo does not count. */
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
    return dangerAt(this, this.position, cell) === MONSTER;
  }

  pickupAt(cell: Cell): CellKind | undefined {
    return pickupAt(this, this.position, cell);
  }

  piecesLeft<Kind extends PieceKind>(kind: Kind): readonly PieceOf<Kind>[] {
    return piecesLeft(this, this.position, kind);
  }

  /** The rules as far as the player can see: without the hidden traps. */
  get asSeen(): Conditions {
    return { maze: this.maze, rules: this.rules, monsters: this.monsters, prices: this.prices, hidesTraps: true };
  }

  /** Like `asSeen`, and without what the fog hides. */
  get known(): KnownGame {
    return knownGame(this.asSeen, this.position, this.sight);
  }

  /** The steps that the player can expect of some moves. */
  stepsAhead(moves: Iterable<Direction>): Step[] {
    const { conditions, position } = this.known;
    return stepsAlong(conditions, position, moves);
  }

  foresee(moves: Iterable<Direction>): Forecast {
    const steps = this.stepsAhead(moves);
    const enemy = steps.flatMap(({ events }) => events).find(({ hurts }) => hurts)?.kind;
    return {
      damage: damageOf(steps),
      meets: enemy ? (enemy.hazard ?? Hazard.Monster) : Hazard.None,
      isDeadly: (steps.at(-1)?.after ?? this).health === 0,
    };
  }

  /** Whether the player has seen clues to a hidden trap that way. Only a mode can give such clues. */
  suspects(_direction: Direction): boolean {
    return false;
  }

  /** How many dangers have come into view. A clicked walk stops when this rises. Only a mode counts any. */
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
  signal(signal: RunEvent, time: number): boolean {
    if (signal === RunEvent.Undo ? !this.canUndo : this.status !== 'playing') return false;
    if (signal === RunEvent.FogFromStart && this.log.length > 0) return false;
    this.fog = fogAfter(this.fog, signal, this.status === 'dead');
    if (HELP.includes(signal)) this.mostHelp = Mover.Machine;
    if (HELP.includes(signal) && signal !== RunEvent.Undo) this.shownTheWay = true;
    if (signal === RunEvent.Undo) {
      this.trail.takeBack();
      this.undos++;
    } else if (signal === RunEvent.MonstersOff || signal === RunEvent.MonstersOn) {
      this.monstersAreOn = signal === RunEvent.MonstersOn;
      if (!this.monstersAreOn && this.steps > 0) this.monstersWereOff = true;
    }
    this.log.append(signal, time);
    return true;
  }

  apply(code: EventCode, time: number): boolean {
    const move = decodeStep(code);
    if (move) return this.step(move.direction, move.mover, time) !== undefined;
    return RUN_EVENTS.includes(code) && this.signal(code as RunEvent, time);
  }

  /** Changes the position without a move. An undo would lose the change, so use it only where undo is off. */
  protected alter(position: Position): void {
    this.trail.position = position;
  }
}
