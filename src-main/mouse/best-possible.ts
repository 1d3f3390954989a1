import FlatQueue from 'flatqueue';
import { HEADINGS, type MouseCourse, movedForward, type Pose, turnedBy } from '#shared/mouse/course';
import { type Measure, roundScore, TOTAL_SHARE, wholeCells } from '#shared/mouse/scorecard';

export type BestPossible = Readonly<Record<Measure | 'score', number>>;

/** About a second for each of the four searches. */
const MAX_STATES = 2_100_000;

interface Costs {
  readonly cell: number;
  readonly turn: number;
  /** Turns before the first move count in the totals, but in no run. */
  readonly firstTurn: number;
  /** Whether a long move is cheaper, as it is in the effective distance. */
  readonly sprints: boolean;
}

/**
 * The lowest possible value of each figure for a mouse that knows the maze. Undefined if there is no route or the maze
 * is huge. Diagonals are included only with `halfSteps`, since a mouse that takes no half steps cannot use them.
 */
export function bestPossible(course: MouseCourse, halfSteps: boolean): BestPossible | undefined {
  const search = new PoseSearch(course, halfSteps ? 1 : 2);
  if (search.states > MAX_STATES) return undefined;
  const distance = search.cheapest({ cell: 1, turn: 0, firstTurn: 0, sprints: false });
  if (distance === Infinity) return undefined;
  const both = 1 + TOTAL_SHARE;
  return {
    distance: wholeCells(distance),
    turns: search.cheapest({ cell: 0, turn: 1, firstTurn: 0, sprints: false }),
    'effective-distance': search.cheapest({ cell: 1, turn: 0, firstTurn: 0, sprints: true }),
    score: roundScore(search.cheapest({ cell: both, turn: both, firstTurn: TOTAL_SHARE, sprints: true })),
  };
}

/** Dijkstra's search over poses. A move of N cells costs min(N, 1 + N/2), so a sprint costs 1, then half per cell. */
class PoseSearch {
  readonly states: number;
  private readonly columns: number;

  /** `stride` is both the smallest move in half steps and the smallest turn in eighths of a circle. */
  constructor(
    private readonly course: MouseCourse,
    private readonly stride: 1 | 2,
  ) {
    const { width, height } = course.maze.grid;
    this.columns = (2 * width) / stride;
    this.states = this.columns * ((2 * height) / stride) * (HEADINGS / stride) * 2;
  }

  cheapest({ cell, turn, firstTurn, sprints }: Costs): number {
    const { course, stride } = this;
    if (course.maze.isExit(course.maze.start)) return 0;
    const costs = new Float64Array(this.states).fill(Infinity);
    const queue = new FlatQueue<[Pose, boolean, number]>();
    const relax = (pose: Pose, sprinting: boolean, cost: number): void => {
      const state = this.stateIndex(pose, sprinting);
      if (cost >= costs[state]) return;
      costs[state] = cost;
      queue.push([pose, sprinting, cost], cost);
    };
    for (let eighths = 0; eighths < HEADINGS; eighths += 2)
      relax(turnedBy(course.start, eighths), false, (firstTurn * Math.min(eighths, HEADINGS - eighths)) / 2);
    let best = Infinity;
    for (let next = queue.pop(); next && next[2] < best; next = queue.pop()) {
      const [pose, sprinting, cost] = next;
      if (cost > costs[this.stateIndex(pose, sprinting)]) continue;
      for (let eighths = stride; eighths <= 2; eighths++)
        for (const way of [eighths, -eighths]) relax(turnedBy(pose, way), false, cost + turn);
      if (sprints) relax(pose, !sprinting, sprinting ? cost : cost + cell);
      if (course.freeHalfSteps(pose, stride) < stride) continue;
      const ahead = movedForward(pose, stride);
      const price = cost + (cell * stride) / (sprinting ? 4 : 2);
      if (course.maze.isExit(course.cellEntered(ahead))) best = Math.min(best, price);
      relax(ahead, sprinting, price);
    }
    return best;
  }

  private stateIndex({ x, y, heading }: Pose, sprinting: boolean): number {
    const shift = this.stride - 1;
    const point = (y >> shift) * this.columns + (x >> shift);
    return (point * (HEADINGS >> shift) + (heading >> shift)) * 2 + Number(sprinting);
  }
}
