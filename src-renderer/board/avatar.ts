import { STEPS_PER_SECOND } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import { GrowingArea } from '#shared/grid/area';
import { type Edge, headingOf, type Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import { cellAfter, WAIT } from '#shared/grid/route';
import { type FigureSpot, MoveLine } from './scene/move-line';
import { PathLines } from './scene/path-lines';

/** In steps. */
const MAX_LAG = 3;
const NUDGE = { ms: 170, cells: 0.17 } as const;

/** The player as drawn. It glides to the run's position, and extends the trail as it goes. */
export class Avatar {
  facing: Spot = { x: 0, y: 1 };
  trail: PathLines;
  private cell: Cell;
  /** The number of whole steps drawn, and the share of the next step. */
  private drawn = 0;
  private part = 0;
  private nudgeLeft = 0;
  private undos: number;

  constructor(private run: Run) {
    this.trail = new PathLines(run.maze.grid);
    this.cell = run.maze.start;
    this.undos = run.undos;
    this.extendTrail(run.steps);
  }

  /** Rebuilds the trail if the run was replaced or a move was undone. Returns whether it did. */
  syncWith(run: Run): boolean {
    if (run === this.run && run.undos === this.undos) return false;
    this.run = run;
    this.undos = run.undos;
    this.trail = new PathLines(run.maze.grid);
    this.cell = run.maze.start;
    this.drawn = this.part = 0;
    this.extendTrail(run.steps);
    return true;
  }

  get spot(): FigureSpot {
    const spot = this.move.at(this.part);
    const nudge = NUDGE.cells * Math.sin((Math.PI * this.nudgeLeft) / NUDGE.ms);
    return { ...spot, x: spot.x + this.facing.x * nudge, y: spot.y + this.facing.y * nudge };
  }

  /** The line from the end of the trail to the player. */
  get trailTip(): readonly Edge[] {
    return this.move.shownUpTo(this.part);
  }

  private get move(): MoveLine {
    const { grid } = this.run.maze;
    const next = this.isGliding ? cellAfter(grid, this.cell, this.run.directionOfStep(this.drawn)) : this.cell;
    return new MoveLine(grid, this.cell, next);
  }

  /** The number of moves drawn, including a fraction for the current one. */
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
  tick(elapsed: number, reducesMotion: boolean): GrowingArea {
    const behind = this.run.steps - this.drawn - this.part;
    const pace = (Math.max(1, behind) * STEPS_PER_SECOND * elapsed) / 1000;
    const reached = this.part + (reducesMotion ? behind : Math.min(behind, Math.max(pace, behind - MAX_LAG)));
    // A rounding error must not leave the last step unfinished for ever.
    const whole = Math.floor(reached + 1e-6);
    const grown = this.extendTrail(whole);
    this.part = this.isGliding ? Math.max(0, reached - whole) : 0;
    this.nudgeLeft = reducesMotion || behind > 0 ? 0 : Math.max(0, this.nudgeLeft - elapsed);
    if (this.isGliding) this.face(this.cell, this.run.directionOfStep(this.drawn));
    return grown;
  }

  private face(cell: Cell, direction: Direction): void {
    if (direction !== WAIT) this.facing = headingOf(this.run.maze.grid.geometry, cell, direction);
  }

  private extendTrail(steps: number): GrowingArea {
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
