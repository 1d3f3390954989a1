export const MEASURES = ['distance', 'turns', 'effective-distance'] as const;
export type Measure = (typeof MEASURES)[number];
export type Statistics = Readonly<Record<`${'total' | 'best-run' | 'current-run'}-${Measure}` | 'score', number>>;

/** The protocol's answer where there is no figure yet. */
export const NO_FIGURE = -1;
/** The weight of the total driving in the score, which is added to the cost of the best run. */
export const TOTAL_SHARE = 0.1;
const SCORE_WITHOUT_GOAL = 2000;
const RESET_PENALTY = 15;

class DrivingTotals {
  distance = 0;
  turns = 0;
  effective = 0;

  get cost(): number {
    return this.turns + this.effective;
  }
}

/** Every score is a multiple of 0.025, so this only removes floating-point error. */
export function roundScore(score: number): number {
  return Math.round(score * 1000) / 1000;
}

/** Programs parse distances as integers, as mms reports them. As in mms, a single half step rounds up to 1. */
export function wholeCells(distance: number): number {
  return Math.ceil(distance);
}

/** The statistics of the mms protocol. Distances are in cells, as mms's README says, though its source counts half steps. */
export class Scorecard {
  private readonly total = new DrivingTotals();
  private current = new DrivingTotals();
  private best: DrivingTotals | undefined;
  private isRunning = false;
  private penalty = 0;

  get statistics(): Statistics {
    const { total, current, best } = this;
    return {
      'total-distance': wholeCells(total.distance),
      'total-turns': total.turns,
      'total-effective-distance': total.effective,
      'best-run-distance': best ? wholeCells(best.distance) : NO_FIGURE,
      'best-run-turns': best?.turns ?? NO_FIGURE,
      'best-run-effective-distance': best?.effective ?? NO_FIGURE,
      'current-run-distance': wholeCells(current.distance),
      'current-run-turns': current.turns,
      'current-run-effective-distance': current.effective,
      score: best ? roundScore(best.cost + TOTAL_SHARE * total.cost) : SCORE_WITHOUT_GOAL,
    };
  }

  startRun(): void {
    this.current = new DrivingTotals();
    this.isRunning = true;
    for (const totals of this.counting) totals.effective += this.penalty;
    this.penalty = 0;
  }

  /** One straight move, in which each cell after the second counts half. */
  addMove(cells: number): void {
    for (const totals of this.counting) {
      totals.distance += cells;
      totals.effective += Math.min(cells, cells / 2 + 1);
    }
  }

  addTurn(): void {
    for (const totals of this.counting) totals.turns++;
  }

  finishRun(): void {
    if (this.isRunning && (!this.best || this.current.cost < this.best.cost)) this.best = this.current;
    this.isRunning = false;
  }

  abandonRun(): void {
    this.isRunning = false;
  }

  reset(): void {
    this.abandonRun();
    this.penalty = RESET_PENALTY;
  }

  private get counting(): DrivingTotals[] {
    return this.isRunning ? [this.total, this.current] : [this.total];
  }
}
