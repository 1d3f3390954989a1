import { STEPS_PER_SECOND } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import { GrowingArea } from '#shared/grid/area';
import type { Edge, Spot } from '#shared/grid/geometry';
import { headingOf } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import { cellAfter, WAIT } from '#shared/grid/route';
import { LinkLayer } from './scene/link-layer';
import { type Footing, Stride } from './scene/stride';

/** The picture never lags the run by more steps than this. */
const MOST_BEHIND = 3;
const NUDGE = { ms: 170, cells: 0.17 } as const;

/** The player as drawn: it glides after the run, and lays the trail as it goes. */
export class Avatar {
  facing: Spot = { x: 0, y: 1 };
  trail: LinkLayer;
  private cell: Cell;
  /** Whole steps drawn, and the share of the next one. */
  private drawn = 0;
  private part = 0;
  private nudgeLeft = 0;
  private undos: number;

  constructor(private run: Run) {
    this.trail = new LinkLayer(run.maze.grid);
    this.cell = run.maze.start;
    this.undos = run.undos;
    this.layTrail(run.steps);
  }

  /** Lays the trail afresh if the run is another one or has gone back, and returns whether it did. */
  keepUpWith(run: Run): boolean {
    if (run === this.run && run.undos === this.undos) return false;
    this.run = run;
    this.undos = run.undos;
    this.trail = new LinkLayer(run.maze.grid);
    this.cell = run.maze.start;
    this.drawn = this.part = 0;
    this.layTrail(run.steps);
    return true;
  }

  get spot(): Footing {
    const spot = this.stride.at(this.part);
    const nudge = NUDGE.cells * Math.sin((Math.PI * this.nudgeLeft) / NUDGE.ms);
    return { ...spot, x: spot.x + this.facing.x * nudge, y: spot.y + this.facing.y * nudge };
  }

  /** From the end of the trail to the player. */
  get trailTip(): readonly Edge[] {
    return this.stride.shownUpTo(this.part);
  }

  private get stride(): Stride {
    const { grid } = this.run.maze;
    const next = this.isGliding ? cellAfter(grid, this.cell, this.run.directionOfStep(this.drawn)) : this.cell;
    return new Stride(grid, this.cell, next);
  }

  /** How many moves are drawn, with the share of the one under way. */
  get moves(): number {
    return this.drawn + this.part;
  }

  get isGliding(): boolean {
    return this.drawn < this.run.steps;
  }

  get isMoving(): boolean {
    return this.isGliding || this.nudgeLeft > 0;
  }

  nudge(direction: Direction): void {
    if (this.isGliding) return;
    this.face(this.cell, direction);
    this.nudgeLeft = NUDGE.ms;
  }

  /** Returns where the trail has grown. */
  tick(elapsed: number, still: boolean): GrowingArea {
    const behind = this.run.steps - this.drawn - this.part;
    const pace = (Math.max(1, behind) * STEPS_PER_SECOND * elapsed) / 1000;
    const reached = this.part + (still ? behind : Math.min(behind, Math.max(pace, behind - MOST_BEHIND)));
    // Rounding errors must not leave the last step a hair short for ever.
    const whole = Math.floor(reached + 1e-6);
    const grown = this.layTrail(whole);
    this.part = this.isGliding ? Math.max(0, reached - whole) : 0;
    this.nudgeLeft = still || behind > 0 ? 0 : Math.max(0, this.nudgeLeft - elapsed);
    if (this.isGliding) this.face(this.cell, this.run.directionOfStep(this.drawn));
    return grown;
  }

  private face(cell: Cell, direction: Direction): void {
    if (direction !== WAIT) this.facing = headingOf(this.run.maze.grid.geometry, cell, direction);
  }

  private layTrail(steps: number): GrowingArea {
    const { geometry } = this.run.maze.grid;
    const grown = new GrowingArea();
    for (let left = steps; left > 0; left--) {
      const direction = this.run.directionOfStep(this.drawn++);
      if (left === 1) this.face(this.cell, direction);
      const from = geometry.centre(this.cell);
      this.cell = this.trail.link(this.cell, direction);
      const to = geometry.centre(this.cell);
      grown.include(from.x, from.y);
      grown.include(to.x, to.y);
    }
    return grown;
  }
}
