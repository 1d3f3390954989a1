import { areaAround, GrowingArea } from '../grid/area';
import { type Cell, type Direction, directionsOf, firstDirection, type Grid, isCrossing } from '../grid/grid';
import { cellAfter } from '../grid/route';
import type { MazeLayout } from '../maze/maze';
import { WordList } from '../util/lists';
import { decodeStep, type EventLog, Signal } from './event-log';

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

/** In cells: all round, over walls too, so that the player knows what passing one leads to. */
export const SIGHT_RADIUS = 2;
/** In cells. Without a limit, a step would cost more in a larger maze. */
export const CORRIDOR_SIGHT = 12;

/** How far one sees, in cells. */
export interface Reach {
  readonly around: number;
  readonly along: number;
}

export const USUAL_REACH: Reach = { around: SIGHT_RADIUS, along: CORRIDOR_SIGHT };

/** What has been seen of a maze. */
export class Sight {
  /** An empty room, into which cells are copied as they are seen. Nothing drawn or planned from it gives the rest away. */
  readonly grid: Grid;
  private readonly uncovered: Uint8Array;
  private news = new GrowingArea();

  constructor(private readonly maze: MazeLayout) {
    this.grid = maze.grid.emptied();
    this.uncovered = new Uint8Array(maze.grid.size);
  }

  covers(cell: Cell): boolean {
    return !this.uncovered[cell];
  }

  /** Where cells have been uncovered since this was last called. */
  takeNews(): GrowingArea {
    const { news } = this;
    this.news = new GrowingArea();
    return news;
  }

  lookFrom(from: Cell, { around, along }: Reach = USUAL_REACH): void {
    const { geometry } = this.grid;
    const eye = geometry.centre(from);
    for (const cell of geometry.cellsIn(areaAround(eye, around))) {
      if (!this.covers(cell)) continue;
      const { x, y } = geometry.centre(cell);
      if (Math.hypot(x - eye.x, y - eye.y) <= around + 0.5) this.uncover(cell);
    }
    for (const direction of directionsOf(this.grid)) this.lookAlong(from, direction, along);
  }

  /** Down a corridor, and one cell into each of its turnings. */
  private lookAlong(from: Cell, direction: Direction, cells: number): void {
    const { grid } = this.maze;
    for (let cell = from, left = cells; left > 0 && grid.passages(cell) & (1 << direction); left--) {
      cell = grid.neighbour(cell, direction);
      this.uncover(cell);
      for (let turnings = grid.passages(cell) & ~(1 << direction); turnings; turnings &= turnings - 1) {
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
    this.news.include(x, y);
    if (!isCrossing(grid, cell)) return;
    // Who sees a bridge sees its tunnel, and the other way round.
    for (const other of grid.geometry.cellsIn(areaAround({ x, y }, 0)))
      if (grid.distance(cell, other) === 0) this.uncover(other);
  }
}

/** What has been seen in a run. It reads the log and not the trail, since an undo unsees nothing. */
export class SightOfLog extends Sight {
  private readonly cellsLeft = new WordList();
  private cell: Cell;
  private eventsRead = 0;

  constructor(
    maze: MazeLayout,
    private readonly log: EventLog,
  ) {
    super(maze);
    this.cell = maze.start;
    this.lookFrom(this.cell);
  }

  upToDate(): this {
    if (this.eventsRead === this.log.length) return this;
    for (const code of this.log.since(this.eventsRead).codes) {
      if (code === Signal.Undo) this.cell = this.cellsLeft.pop();
      const step = decodeStep(code);
      if (!step) continue;
      this.cellsLeft.push(this.cell);
      this.cell = cellAfter(this.grid, this.cell, step.direction);
      this.lookFrom(this.cell);
    }
    this.eventsRead = this.log.length;
    return this;
  }
}
