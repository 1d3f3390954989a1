import { FloorRun } from '../expedition/floor-run';
import type { Floor } from '../expedition/plan';
import type { EventLog, Mover } from '../game/event-log';
import { type Step, USUAL_PRICES } from '../game/step';
import { type Cell, type Direction, directionsOf } from '../grid/grid';
import { WAIT } from '../grid/route';
import { GATE } from '../pieces/gate';
import { HUNTER } from '../pieces/hunter';
import { GONE } from '../pieces/kind';
import { Turn } from '../pieces/turn';
import { HuntChase, type Mood, watchedFrom } from './hunt-chase';
import type { Aim, Tool } from './tools';

/** The gems for each hunter that is caught. */
export const BOUNTY = 1;

export interface SeenHunter {
  readonly index: number;
  readonly cell: Cell;
  readonly mood: Mood;
  /** The moves until it is asleep. */
  readonly moves: number;
}

/** One floor of a hunt: the floor of an expedition, with hunters that sleep and tools to use on them. */
export class HuntRun extends FloorRun {
  /** Hunters that were lured onto a hazard. */
  lured = 0;
  /** Those, and the ones that a snare or a spear took. */
  caught = 0;
  /** Hunters that reached the player. */
  met = 0;
  hasPassedGate = false;

  constructor(floor: Floor, health: number, log: EventLog) {
    super(floor, health, [], log);
    const { grid, pieces } = this.maze;
    this.alter({ ...this.position, chase: HuntChase.asleep(pieces.of(HUNTER).length, floor.isLair) });
    if (floor.isLair) for (let cell = 0; cell < grid.size; cell++) if (grid.isFloor(cell)) this.uncovered.uncover(cell);
    this.showHunters();
  }

  get chase(): HuntChase {
    return HuntChase.of(this.position);
  }

  /** Those that are not in fog. */
  get hunters(): SeenHunter[] {
    return this.hunterCells.flatMap((cell, index) =>
      cell === GONE || this.sight?.covers(cell) ? [] : { index, cell, ...this.chase.mindOf(index) },
    );
  }

  /** The cells in which the player would wake a hunter. */
  get watched(): Cell[] {
    const sleepers = this.hunters.filter(({ mood }) => mood === 'asleep');
    return [...new Set(sleepers.flatMap(({ cell }) => watchedFrom(this, this.position, cell)))];
  }

  override get gems(): number {
    return super.gems + BOUNTY * this.caught;
  }

  override get sightings(): number {
    return super.sightings + this.hunterCells.filter((cell) => cell === GONE || !this.uncovered.covers(cell)).length;
  }

  private get hunterCells(): readonly Cell[] {
    return this.position.pieceCells[HUNTER.name] ?? [];
  }

  /** All the ways in which a tool can be used now. */
  aimsOf(tool: Tool): Aim[] {
    if (this.status !== 'playing') return [];
    const isFog = (cell: Cell): boolean => this.uncovered.covers(cell);
    const around = { conditions: this.asSeen, position: this.position, isFog };
    return (tool.actsAllRound ? [WAIT] : directionsOf(this.maze.grid)).flatMap((way) => {
      const aim = tool.aim(around, way);
      return aim ? { ...aim, way } : [];
    });
  }

  /** What a tool would do. It changes nothing. */
  tryOut(tool: Tool, aim: Aim): Step {
    const turn = new Turn(this, USUAL_PRICES, this.position, WAIT, 0);
    turn.after.moves = this.position.moves;
    tool.use?.(turn, aim);
    return turn;
  }

  /** The aim must be one of `aimsOf`. The caller keeps the charges and the log. */
  use(tool: Tool, aim: Aim): Step {
    const done = this.tryOut(tool, aim);
    this.alter(done.after);
    if (tool.lights) for (const cell of aim.cells) this.uncovered.uncover(cell);
    this.lookAround();
    this.takeNote(done);
    return done;
  }

  override step(direction: Direction, mover: Mover, time: number): Step | undefined {
    const { cell: from, spent } = this.position;
    const taken = super.step(direction, mover, time);
    if (!taken) return undefined;
    const { cell: to, spent: spentNow } = taken.after;
    const isOnHazard = (cell: Cell): boolean => spentNow.includes(cell, spent.length);
    this.lured += taken.events.filter(({ deed, cell }) => deed === 'lure' && isOnHazard(cell)).length;
    this.hasPassedGate ||= from !== to && this.maze.pieces.of(GATE).some((at) => at.includes(from) && at.includes(to));
    this.takeNote(taken);
    return taken;
  }

  private takeNote({ events }: Step): void {
    this.caught += events.filter(({ deed }) => deed === 'lure').length;
    this.met += events.filter(({ kind, hurts }) => kind === HUNTER && hurts).length;
    this.showHunters();
  }

  /** A hunter is shown once it is awake or a cell that it watches has been seen, so that none comes as a surprise. */
  private showHunters(): void {
    const { uncovered } = this;
    for (const [index, cell] of this.hunterCells.entries()) {
      if (cell === GONE) continue;
      const isAsleep = this.chase.mindOf(index).mood === 'asleep';
      const cells = [cell, ...(isAsleep ? watchedFrom(this, this.position, cell) : [])];
      if (!isAsleep || cells.some((each) => !uncovered.covers(each))) for (const each of cells) uncovered.uncover(each);
    }
  }
}
