import { PROGRESS_MASK } from '../recording/observers';
import type { Site, WalkSteps } from './generator';
import { spreadOf } from './resistance';

/** A walker takes sixteen steps with each draw. */
const STEPS_PER_STRETCH = 16 * (PROGRESS_MASK + 1);

/** A random walk can wander for long without carving, so its steps count as progress too. It never goes back. */
export class WalkProgress {
  private steps = 0;
  /** Measured only once the walk has proved long. */
  private expected: number | undefined;

  constructor(
    private readonly site: Site,
    private readonly walkSteps: WalkSteps,
  ) {}

  /** Call it each time that the count of draws passes `PROGRESS_MASK`. */
  wandered(done: number): void {
    if (!this.site.progress) return;
    this.expected ??= this.walkSteps(spreadOf(this.site.grid));
    this.steps += STEPS_PER_STRETCH;
    this.carved(done);
  }

  carved(done: number): void {
    this.site.progress?.(1 - (1 - done) / (1 + this.steps / (this.expected ?? 1)));
  }
}
