import type { Box } from '#shared/grid/geometry';
import { DIFFICULTY_DOTS } from '../pages/page-labels';
import { AGE_PRESETS, type MazeSpec, type SizedOrder, specOf } from './maze-specs';

/** Generators with no bias that would reveal the solution. */
export const MIX: readonly string[] = ['backtracker', 'kruskal', 'hunt-and-kill', 'wilson', 'prim', 'growing-tree'];
const SCORES = [28, 72] as const;

/** How the size and the difficulty of generated mazes rise through a book. */
export class BookSchedule {
  private readonly specs: MazeSpec[] = [];

  constructor(
    private readonly order: SizedOrder,
    private readonly box: Box,
  ) {}

  /** From 0 for the first maze to 1 for the last. */
  rank(index: number): number {
    return index / Math.max(1, this.order.count - 1);
  }

  /** The number of its dots. */
  level(index: number): number {
    return Math.min(DIFFICULTY_DOTS, 1 + Math.floor(DIFFICULTY_DOTS * this.rank(index)));
  }

  /** The rating that is aimed at. */
  score(index: number): number {
    const [first, last] = this.order.age ? AGE_PRESETS[this.order.age].scores : SCORES;
    return Math.round(first + (last - first) * this.rank(index));
  }

  /** The grid, size and shape of a maze, without making it. */
  specOf(index: number): MazeSpec {
    const { firstWidth, lastWidth } = this.order;
    const across = Math.round(firstWidth + (lastWidth - firstWidth) * this.rank(index));
    this.specs[index] ??= specOf(this.order, this.box, index, across);
    return this.specs[index];
  }
}
