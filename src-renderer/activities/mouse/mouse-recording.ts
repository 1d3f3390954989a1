import type { MouseCourse, Pose } from '#shared/mouse/course';
import { type MarkingChange, Markings } from '#shared/mouse/markings';
import { Micromouse } from '#shared/mouse/mouse';
import { Protocol } from '#shared/mouse/protocol';
import type { Statistics } from '#shared/mouse/scorecard';
import { MAX_SCRIPT_MOVES } from '#shared/mouse/script';

/** The state after a move, including all that the program drew before its next move. */
export interface Frame {
  readonly pose: Pose;
  readonly crashes: number;
  readonly statistics: Statistics;
  /** How many of the recorded changes have been made. */
  changes: number;
}

/** Runs a script once and records it, so that it can be played forwards and backwards. */
export class MouseRecording {
  /** The markings at the frame of the last `seek`. */
  readonly markings = new Markings();
  readonly frames: Frame[] = [];
  readonly arrivedAfter: number | undefined;
  private readonly changes: MarkingChange[] = [];
  private applied = 0;

  constructor(course: MouseCourse, script: string) {
    const { frames, changes } = this;
    const mouse = new Micromouse(course);
    const protocol = new Protocol(mouse, new Markings((change) => changes.push(change)));
    // The empty line makes the frame before the first move.
    for (const line of ['', ...script.split('\n')]) {
      protocol.execute(line);
      if (mouse.moves > MAX_SCRIPT_MOVES) break;
      const { pose, crashes, scorecard } = mouse;
      frames[mouse.moves] ??= { pose, crashes, statistics: scorecard.statistics, changes: 0 };
      frames[mouse.moves].changes = changes.length;
    }
    this.arrivedAfter = mouse.arrivedAfter;
  }

  get moves(): number {
    return this.frames.length - 1;
  }

  /** A position beyond the end gives the last frame. */
  frameAt(position: number): Frame {
    return this.frames[Math.min(Math.floor(position), this.moves)];
  }

  seek(position: number): void {
    const wanted = this.frameAt(position).changes;
    while (this.applied !== wanted) {
      const forward = this.applied < wanted;
      const { layer, cell, before, after } = this.changes[forward ? this.applied++ : --this.applied];
      this.markings.set(layer, cell, forward ? after : before);
    }
  }

  /** Between two frames, on the way from one pose to the next. */
  poseAt(position: number): Pose {
    const from = this.frameAt(position).pose;
    const to = this.frameAt(position + 1).pose;
    const share = position % 1;
    const turn = ((to.heading - from.heading + 12) % 8) - 4;
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      heading: from.heading + turn * share,
    };
  }
}
