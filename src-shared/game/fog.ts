import { areaAround, GrowingArea } from '../grid/area';
import { type Cell, type Direction, directionsOf, firstDirection, type Grid, isCrossing } from '../grid/grid';
import { cellAfter } from '../grid/route';
import type { Conditions, MazeLayout } from '../pieces/position';
import { WordList } from '../util/lists';
import { decodeStep, type EventLog, RunEvent } from './event-log';
import { Trail } from './trail';

/** `unbroken` is fog that has hidden the maze ever since it appeared. Only that ranks as in fog. */
export const FOG_STATES = ['off', 'on', 'unbroken'] as const;
export type FogState = (typeof FOG_STATES)[number];

/** The fog after a signal. A death shows the whole maze, so undoing one ends unbroken fog. */
export function fogAfter(fog: FogState, signal: RunEvent, wasDead: boolean): FogState {
  if (signal === RunEvent.FogFromStart) return 'unbroken';
  if (signal === RunEvent.FogOff) return 'off';
  if (fog === 'off') return signal === RunEvent.FogOn ? 'on' : 'off';
  // A solver can be watched at work on the whole maze.
  return wasDead || signal === RunEvent.MazeSeen || signal === RunEvent.Solver ? 'on' : fog;
}

/** How many cells the player sees in all directions. It reaches over walls, to show what passing one leads to. */
export const SIGHT_RADIUS = 2;
/** How many cells the player sees along a corridor. Without a limit, a step would cost more in a larger maze. */
export const CORRIDOR_SIGHT = 12;

/** How far the player sees, in cells. */
export interface SightRange {
  readonly around: number;
  readonly along: number;
}

export const USUAL_SIGHT: SightRange = { around: SIGHT_RADIUS, along: CORRIDOR_SIGHT };

/** What has been seen of a maze. */
export class Sight {
  /** It starts as an empty room, and cells are copied in as they are seen. So it cannot reveal the rest of the maze. */
  readonly grid: Grid;
  private readonly uncovered: Uint8Array;
  private newlySeen = new GrowingArea();

  constructor(private readonly maze: MazeLayout) {
    this.grid = maze.grid.emptied();
    this.uncovered = new Uint8Array(maze.grid.size);
  }

  covers(cell: Cell): boolean {
    return !this.uncovered[cell];
  }

  /** Where cells have been uncovered since this was last called. */
  takeNewlySeen(): GrowingArea {
    const { newlySeen } = this;
    this.newlySeen = new GrowingArea();
    return newlySeen;
  }

  /** `opened` are the walls that have become passages, as in a `Position`. */
  lookFrom(from: Cell, { around, along }: SightRange = USUAL_SIGHT, opened: readonly number[] = []): void {
    const { geometry } = this.grid;
    const eye = geometry.centre(from);
    for (const cell of geometry.cellsIn(areaAround(eye, around))) {
      if (!this.covers(cell)) continue;
      const { x, y } = geometry.centre(cell);
      if (Math.hypot(x - eye.x, y - eye.y) <= around + 0.5) this.uncover(cell);
    }
    for (const direction of directionsOf(this.grid)) this.lookAlong(from, direction, along, opened);
  }

  /** Down a corridor, and one cell into each of its turnings. */
  private lookAlong(from: Cell, direction: Direction, cells: number, opened: readonly number[]): void {
    const { grid } = this.maze;
    const passages = (cell: Cell): number =>
      opened.reduce((ways, id) => (id >> 3 === cell ? ways | (1 << (id & 7)) : ways), grid.passages(cell));
    for (let cell = from, left = cells; left > 0 && passages(cell) & (1 << direction); left--) {
      cell = grid.neighbour(cell, direction);
      this.uncover(cell);
      for (let turnings = passages(cell) & ~(1 << direction); turnings; turnings &= turnings - 1) {
        this.uncover(grid.neighbour(cell, firstDirection(turnings)));
      }
    }
  }

  /** Copies a cell and its sides. */
  uncover(cell: Cell): void {
    if (this.uncovered[cell]) return;
    this.uncovered[cell] = 1;
    const { grid } = this;
    const whole = this.maze.grid;
    if (whole.isSolid(cell)) grid.makeSolid(cell);
    else grid.setHazard(cell, whole.hazardAt(cell));
    for (const direction of directionsOf(grid)) {
      const neighbour = grid.neighbour(cell, direction);
      if (!whole.isSolid(neighbour)) grid.setSide(cell, direction, whole.side(cell, direction));
      else if (!grid.isSolid(neighbour)) grid.makeSolid(neighbour);
    }
    const { x, y } = grid.geometry.centre(cell);
    this.newlySeen.include(x, y);
    if (!isCrossing(grid, cell)) return;
    // A bridge and its tunnel are uncovered together.
    for (const other of grid.geometry.cellsIn(areaAround({ x, y }, 0)))
      if (grid.distance(cell, other) === 0) this.uncover(other);
  }
}

/** What has been seen in a run. It reads the whole log, since what was seen before an undo stays uncovered. */
export class SightOfLog extends Sight {
  private readonly earlierCells = new WordList();
  private cell: Cell;
  private eventsRead = 0;
  /** Only where a wall can break: the game is played again, to know which were broken at each move. */
  private readonly trail: Trail | undefined;
  private monsters = true;

  constructor(
    { maze, rules, prices }: Omit<Conditions, 'monsters'>,
    private readonly log: EventLog,
  ) {
    super(maze);
    this.trail = maze.pieces.interact ? new Trail({ maze, rules, prices }) : undefined;
    this.cell = maze.start;
    this.lookFrom(this.cell);
  }

  upToDate(): this {
    if (this.eventsRead === this.log.length) return this;
    for (const code of this.log.since(this.eventsRead).codes) {
      if (code === RunEvent.Undo) this.cell = this.earlierCells.pop();
      if (code === RunEvent.Undo) this.trail?.takeBack();
      if (code === RunEvent.MonstersOn || code === RunEvent.MonstersOff) this.monsters = code === RunEvent.MonstersOn;
      const step = decodeStep(code);
      if (!step) continue;
      this.earlierCells.push(this.cell);
      this.cell = cellAfter(this.grid, this.cell, step.direction);
      this.lookFrom(this.cell, USUAL_SIGHT, this.trail?.extend(step.direction, this.monsters)?.after.opened);
    }
    this.eventsRead = this.log.length;
    return this;
  }
}
