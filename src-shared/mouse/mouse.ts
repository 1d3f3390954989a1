import type { Cell } from '../grid/grid';
import { type MouseCourse, movedForward, type Pose, turnedBy } from './course';
import { Scorecard } from './scorecard';

/** The simulated robot: its position and the counts of what it has done. */
export class Micromouse {
  readonly scorecard = new Scorecard();
  pose: Pose;
  /** Counts every command to drive, turn or reset, including those that crashed. */
  moves = 0;
  crashes = 0;
  /** The number of moves after which it first stopped in a goal cell. */
  arrivedAfter: number | undefined;
  /** Whether it has ever stopped on the side of a cell, which every diagonal needs. */
  tookHalfSteps = false;
  private cell: Cell;

  constructor(readonly course: MouseCourse) {
    this.pose = course.start;
    this.cell = course.maze.start;
    if (!course.maze.isExit(this.cell)) return;
    this.scorecard.startRun();
    this.enter(this.cell);
  }

  get hasArrived(): boolean {
    return this.arrivedAfter !== undefined;
  }

  /** Whether a wall or post is within `halfSteps`, in the direction `eighths` of a turn clockwise from the heading. */
  seesWall(eighths: number, halfSteps: number): boolean {
    const reach = Math.max(1, halfSteps);
    return this.course.freeHalfSteps(turnedBy(this.pose, eighths), reach) < reach;
  }

  /** Goes as far as it can. Returns false for a crash. */
  drive(halfSteps: number): boolean {
    const { course, scorecard } = this;
    const made = course.freeHalfSteps(this.pose, halfSteps);
    this.moves++;
    if (made > 0) {
      if (this.cell === course.maze.start) scorecard.startRun();
      scorecard.addMove(made / 2);
      this.tookHalfSteps ||= made % 2 === 1;
      this.pose = movedForward(this.pose, made);
      this.enter(course.cellEntered(this.pose));
    }
    const crashed = made === 0 || made < halfSteps;
    if (crashed) this.crashes++;
    return !crashed;
  }

  turn(eighths: number): void {
    this.moves++;
    this.pose = turnedBy(this.pose, eighths);
    this.scorecard.addTurn();
  }

  reset(): void {
    this.moves++;
    this.pose = this.course.start;
    this.cell = this.course.maze.start;
    this.scorecard.reset();
  }

  private enter(cell: Cell): void {
    const { maze } = this.course;
    this.cell = cell;
    if (maze.isExit(cell)) {
      this.arrivedAfter ??= this.moves;
      this.scorecard.finishRun();
    } else if (cell === maze.start) {
      this.scorecard.abandonRun();
    }
  }
}
