import type { Direction } from '../grid/grid';
import { type Cell, Hazard, Side } from '../grid/grid';
import { Route } from '../grid/route';
import { opposite } from '../grid/square/cardinals';
import type { SquareGrid } from '../grid/square/square-grid';
import type { Maze } from '../maze/maze';
import { UserError } from '../text/user-error';
import { ByteList } from '../util/lists';
import { decodeStep, type EventBatch, type EventCode, EventLog, Mover, Signal, stepCode } from './event-log';
import { type FogState, fogAfter } from './fog';
import { FULL_HEALTH, hazardCost, type RuleSet, wallCost } from './rules';
import { Sight } from './sight';

export type RunStatus = 'playing' | 'won' | 'dead';

/** What a run counts as, by `Mover`. */
export const CONTROLS = ['manual', 'mouse', 'assisted'] as const;
export type Control = (typeof CONTROLS)[number];

export interface Step {
  readonly from: Cell;
  readonly to: Cell;
  readonly direction: Direction;
  /** What was paid for a wall; 0 in a passage. */
  readonly wallDamage: number;
  /** What was met in the new cell. */
  readonly hazard: Hazard;
}

/** Where a run stands: all that a solver needs to know about it. */
export interface Standing {
  readonly rules: RuleSet;
  readonly from: Cell;
  readonly health: number;
  readonly monsters: boolean;
  /** Cells whose monster or trap is used up. */
  readonly spent: readonly Cell[];
}

/** A run's state as it is stored, less its trail and its log. */
export interface RunState {
  readonly cell: Cell;
  /** Can pass the full health, at a death. */
  readonly damage: number;
  readonly wallsPassed: number;
  readonly spent: readonly Cell[];
  readonly monstersOn: boolean;
  readonly monstersWereOff: boolean;
  readonly fog: FogState;
  readonly control: Control;
}

/** In a byte of the trail, above the direction: this step used up the hazard that it arrived at. */
const MET_HAZARD = 4;

/** One attempt at a maze. The rules live here, and nowhere else; the same events always give the same run. */
export class Run {
  readonly log = new EventLog();
  private readonly trail = new ByteList();
  private readonly spent = new Set<Cell>();
  /** Whoever follows the trail can tell by this that it has been cut back. */
  undos = 0;
  private position: Cell;
  private damage = 0;
  private wallCount = 0;
  private monstersAreOn = true;
  private monstersWereOff = false;
  private fog: FogState = 'off';
  private seen: Sight | undefined;
  private mostHelp: Mover = Mover.Keys;

  constructor(
    readonly maze: Maze,
    readonly rules: RuleSet,
  ) {
    this.position = maze.start;
  }

  /** Plays a log again. Throws if the rules would not have allowed one of its events. */
  static replay(maze: Maze, rules: RuleSet, { codes, times }: EventBatch): Run {
    if (codes.length !== times.length) throw new UserError('run.impossible');
    const run = new Run(maze, rules);
    for (let at = 0; at < codes.length; at++) {
      const inOrder = times[at] >= run.log.lastTime;
      if (!inOrder || !run.apply(codes[at], times[at])) throw new UserError('run.impossible');
    }
    return run;
  }

  /** Takes up a stored run where it stood. Throws if the state does not fit the maze. */
  static restore(maze: Maze, rules: RuleSet, saved: { state: RunState; trail: Uint8Array; events: EventBatch }): Run {
    const { state, trail, events } = saved;
    const { grid } = maze;
    const cells = new Route(
      maze.start,
      trail.map((step) => step & 3),
    ).cellsOn(grid);
    const fits =
      cells.at(-1) === state.cell && [cells, state.spent].every((some) => some.every((cell) => grid.isFloor(cell)));
    if (!fits) throw new UserError('run.impossible');
    const run = new Run(maze, rules);
    run.position = state.cell;
    run.damage = state.damage;
    run.wallCount = state.wallsPassed;
    run.monstersAreOn = state.monstersOn;
    run.monstersWereOff = state.monstersWereOff;
    run.fog = state.fog;
    run.mostHelp = CONTROLS.indexOf(state.control) as Mover;
    for (const cell of state.spent) run.spent.add(cell);
    run.trail.append(trail);
    for (let at = 0; at < events.codes.length; at++) run.log.append(events.codes[at], events.times[at]);
    return run;
  }

  get state(): RunState {
    const { cell, damage, wallsPassed, monstersWereOff, fog, control, monstersAreOn: monstersOn } = this;
    return { cell, damage, wallsPassed, monstersWereOff, fog, control, monstersOn, spent: [...this.spent] };
  }

  get cell(): Cell {
    return this.position;
  }

  get health(): number {
    return Math.max(0, FULL_HEALTH - this.damage);
  }

  get steps(): number {
    return this.trail.length;
  }

  get wallsPassed(): number {
    return this.wallCount;
  }

  get status(): RunStatus {
    if (this.health === 0) return 'dead';
    return this.maze.isExit(this.position) ? 'won' : 'playing';
  }

  get monstersOn(): boolean {
    return this.rules === 'adventure' && this.monstersAreOn;
  }

  /** Whether monsters were on from the first step until now. */
  get withMonsters(): boolean {
    return this.monstersOn && !this.monstersWereOff;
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
    this.seen ??= new Sight(this.maze, this.log);
    return this.seen;
  }

  /** The maze as the player sees it. */
  get shownGrid(): SquareGrid {
    return this.sight?.grid ?? this.maze.grid;
  }

  get control(): Control {
    return CONTROLS[this.mostHelp];
  }

  get standing(): Standing {
    const { rules, health } = this;
    return { rules, health, from: this.position, monsters: this.monstersOn, spent: [...this.spent] };
  }

  /** The trail from that step on, as it is stored. */
  trailSince(step: number): Uint8Array {
    return this.trail.slice(step);
  }

  directionOfStep(step: number): Direction {
    return this.trail.items[step] & 3;
  }

  /** The hazard that would hurt in a cell now, seen or not. */
  dangerAt(cell: Cell): Hazard {
    const hazard = this.maze.grid.hazardAt(cell);
    if (hazard === Hazard.None || this.rules === 'classic' || this.spent.has(cell)) return Hazard.None;
    return hazard === Hazard.Monster && !this.monstersAreOn ? Hazard.None : hazard;
  }

  showsMonster(cell: Cell): boolean {
    return this.dangerAt(cell) === Hazard.Monster;
  }

  showsSprungTrap(cell: Cell): boolean {
    return this.maze.grid.hazardAt(cell) === Hazard.Trap && this.spent.has(cell);
  }

  /** What it costs to leave the player's cell that way: 0 through a passage, infinite where nothing helps. */
  priceOf(direction: Direction): number {
    const side = this.maze.grid.side(this.position, direction);
    return wallCost(this.rules === 'classic' && side !== Side.Passage ? Side.Sealed : side);
  }

  /** A wall never takes the last point of health. */
  canStep(direction: Direction): boolean {
    return this.status === 'playing' && this.priceOf(direction) < this.health;
  }

  /** Moves one cell, through a wall if there is one. Undefined, with nothing logged, if the rules forbid it. */
  step(direction: Direction, mover: Mover, time: number): Step | undefined {
    if (!this.canStep(direction)) return undefined;
    const from = this.position;
    const to = this.maze.grid.neighbour(from, direction);
    const wallDamage = this.priceOf(direction);
    const hazard = this.dangerAt(to);
    this.position = to;
    this.damage += wallDamage + hazardCost(hazard);
    if (wallDamage > 0) this.wallCount++;
    if (hazard !== Hazard.None) this.spent.add(to);
    if (!this.monstersAreOn) this.monstersWereOff = true;
    if (mover > this.mostHelp) this.mostHelp = mover;
    this.trail.push(direction | (hazard === Hazard.None ? 0 : MET_HAZARD));
    this.log.append(stepCode(direction, mover), time);
    return { from, to, direction, wallDamage, hazard };
  }

  /** Returns false, with nothing logged, if the rules forbid it. */
  signal(signal: Signal, time: number): boolean {
    if (signal === Signal.Undo ? !this.canUndo : this.status !== 'playing') return false;
    if (signal === Signal.FogFromStart && this.log.length > 0) return false;
    const wasDead = this.status === 'dead';
    switch (signal) {
      case Signal.MonstersOff:
      case Signal.MonstersOn:
        this.monstersAreOn = signal === Signal.MonstersOn;
        if (!this.monstersAreOn && this.steps > 0) this.monstersWereOff = true;
        break;
      case Signal.Undo:
        this.takeStepBack();
        this.mostHelp = Mover.Machine;
        break;
      case Signal.Hint:
      case Signal.Solver:
      case Signal.Autopilot:
        this.mostHelp = Mover.Machine;
        break;
      case Signal.Pause:
      case Signal.Resume:
      case Signal.FogFromStart:
      case Signal.FogOn:
      case Signal.FogOff:
      case Signal.MazeSeen:
        break;
      default:
        return false;
    }
    this.fog = fogAfter(this.fog, signal, wasDead);
    this.log.append(signal, time);
    return true;
  }

  apply(code: EventCode, time: number): boolean {
    const step = decodeStep(code);
    return step ? this.step(step.direction, step.mover, time) !== undefined : this.signal(code as Signal, time);
  }

  get canUndo(): boolean {
    return this.steps > 0 && this.status !== 'won';
  }

  private takeStepBack(): void {
    const { grid } = this.maze;
    const last = this.trail.pop();
    this.undos++;
    const back = opposite(last & 3);
    const wallDamage = this.priceOf(back);
    if (wallDamage > 0) this.wallCount--;
    this.damage -= wallDamage;
    if (last & MET_HAZARD) {
      this.damage -= hazardCost(grid.hazardAt(this.position));
      this.spent.delete(this.position);
    }
    this.position = grid.neighbour(this.position, back);
  }
}
