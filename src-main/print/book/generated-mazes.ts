import { rate, traceSolution } from '#main/engine/analysis/difficulty';
import { countFloor } from '#main/engine/carving/floor';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import type { Box } from '#shared/grid/geometry';
import type { Maze } from '#shared/maze/maze';
import { cellsOf, type Recipe } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { AGE_PRESETS } from './age-presets';
import { type MazeSpec, type SizedOrder, specOf } from './maze-specs';

interface GeneratedMaze {
  readonly maze: Maze;
  readonly recipe: Recipe;
}

/** Generators with no bias that would reveal the solution. */
const MIX: readonly string[] = ['backtracker', 'kruskal', 'hunt-and-kill', 'wilson', 'prim', 'growing-tree'];
const SCORES = [28, 72] as const;
/** Work is counted in trials, never in time, so that a preview and a book agree. */
const TRIALS = { cells: 150_000, fewest: 12, most: 90, forNovelty: 1000 } as const;
/** Mazes up to this area can come out alike from different seeds. */
const REPEATING_AREA = 100;

/** The mazes that a book makes. Each depends only on the order and its number, so one page can be made alone. */
export class GeneratedMazes {
  private readonly made = new Map<number, GeneratedMaze>();
  private readonly specs: MazeSpec[] = [];
  /** The cells of the small mazes made so far. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly order: SizedOrder,
    private readonly box: Box,
  ) {}

  /** From 0 for the first maze to 1 for the last. */
  rank(index: number): number {
    return index / Math.max(1, this.order.count - 1);
  }

  get(index: number): GeneratedMaze {
    const known = this.made.get(index);
    if (known) return known;
    const spec = this.specOf(index);
    const mayRepeat = spec.width * spec.height <= REPEATING_AREA;
    // A small maze must differ from the earlier ones of its size, which are quickly made.
    for (let earlier = 0; mayRepeat && earlier < index; earlier++) {
      if (!this.made.has(earlier) && JSON.stringify(this.specOf(earlier)) === JSON.stringify(spec)) this.get(earlier);
    }
    const result = this.search(index, spec, mayRepeat);
    if (mayRepeat) this.taken.add(fingerprint(result.maze));
    this.made.set(index, result);
    return result;
  }

  /** The grid, size and shape of a maze, without making it. */
  specOf(index: number): MazeSpec {
    const { firstWidth, lastWidth } = this.order;
    const across = Math.round(firstWidth + (lastWidth - firstWidth) * this.rank(index));
    this.specs[index] ??= specOf(this.order, this.box, index, across);
    return this.specs[index];
  }

  /** Of many candidates, the one whose rating is nearest to what its place in the book asks for. */
  private search(index: number, spec: MazeSpec, mayRepeat: boolean): GeneratedMaze {
    const [first, last] = this.order.age ? AGE_PRESETS[this.order.age].scores : SCORES;
    const wanted = Math.round(first + (last - first) * this.rank(index));
    const random = new Random(`${index}:${this.order.seed}`, 'aim');
    const trials = clamp(TRIALS.cells / cellsOf(spec), TRIALS.fewest, TRIALS.most);
    let best: GeneratedMaze | undefined;
    let bestMiss = Number.POSITIVE_INFINITY;
    for (let trial = 0; bestMiss > 0 && trial < (best ? trials : TRIALS.forNovelty); trial++) {
      const seed = random.seed();
      const recipe = { ...spec, seed, generator: this.order.generator ?? MIX[(index + trial) % MIX.length] };
      const maze = makeMaze(recipe);
      if (mayRepeat && this.taken.has(fingerprint(maze))) continue;
      const { grid, start, exits } = maze;
      const miss = Math.abs(rate(traceSolution(grid, start, exits)?.effort ?? 0, countFloor(grid)).score - wanted);
      if (miss < bestMiss) [best, bestMiss] = [{ maze, recipe }, miss];
    }
    if (!best) throw new UserError('book.tooFewMazes', { width: spec.width, height: spec.height });
    return best;
  }
}

function fingerprint({ grid }: Maze): string {
  return JSON.stringify([grid.width, grid.build]) + Buffer.from(grid.cells).toString('latin1');
}
