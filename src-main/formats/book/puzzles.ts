import type { Maze } from '../../../src-shared/maze/maze';
import type { Recipe } from '../../../src-shared/maze/recipe';
import { BOOK_LIMITS, type BookOrder } from '../../../src-shared/print/book';
import { UserError } from '../../../src-shared/text/user-error';
import { rate, traceSolution } from '../../engine/analysis/difficulty';
import { countFloor } from '../../engine/carving/floor';
import { GENERATORS } from '../../engine/generators/registry';
import { makeMaze } from '../../engine/making/make-maze';
import { layFloor } from '../../engine/making/mask';
import { Random } from '../../engine/random/random';
import { type Box, SMALLEST_CELL } from './page-layout';

export interface Puzzle {
  readonly maze: Maze;
  readonly recipe: Recipe;
}

type Plan = Pick<Recipe, 'width' | 'height' | 'mask'>;

/** Generators without a bias that gives the way away. */
const MIX: readonly string[] = ['backtracker', 'kruskal', 'hunt-and-kill', 'wilson', 'prim', 'growing-tree'];
const SHAPES: readonly string[] = ['circle', 'heart', 'diamond', 'star', 'cross', 'ring'];
const SHAPE_EVERY = 3;
/** Coarser shapes are hard to recognise. */
const SMALLEST_SHAPE = 11;
const SCORES = { first: 28, last: 72 } as const;
/** Work is counted in trials, never in time, so that a preview and a book agree. */
const TRIALS = { cells: 150_000, fewest: 12, most: 90, forNovelty: 1000 } as const;
/** Mazes up to this area can come out alike from different seeds. */
const REPEATING_AREA = 100;

/** The mazes of a book. Each follows from the order and its number, so a page can be made by itself. */
export class Puzzles {
  private readonly made = new Map<number, Puzzle>();
  /** The cells of the small mazes made so far. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly order: BookOrder,
    private readonly box: Box,
  ) {}

  /** From 0 for the first maze to 1 for the last. */
  rank(index: number): number {
    return index / Math.max(1, this.order.count - 1);
  }

  get(index: number): Puzzle {
    const known = this.made.get(index);
    if (known) return known;
    const plan = this.planOf(index);
    const mayRepeat = plan.width * plan.height <= REPEATING_AREA;
    // A small maze must differ from the earlier ones of its size, which are quickly made.
    for (let earlier = 0; mayRepeat && earlier < index; earlier++) {
      if (this.widthOf(earlier) === plan.width) this.get(earlier);
    }
    const puzzle = this.search(index, plan, mayRepeat);
    if (mayRepeat) this.taken.add(fingerprint(puzzle.maze));
    this.made.set(index, puzzle);
    return puzzle;
  }

  private widthOf(index: number): number {
    const { firstWidth, lastWidth } = this.order;
    return Math.round(firstWidth + (lastWidth - firstWidth) * this.rank(index));
  }

  private planOf(index: number): Plan {
    const { shapes, generator, count } = this.order;
    const width = this.widthOf(index);
    const height = Math.max(BOOK_LIMITS.side.min, Math.round((width * this.box.height) / this.box.width));
    const isTurn = shapes && index % SHAPE_EVERY === SHAPE_EVERY - 2 && index < count - 1;
    if (!isTurn || (generator !== undefined && GENERATORS.get(generator).needsRectangle)) return { width, height };
    // A shape gets about as many cells as the rectangle that it stands in for, so that it is no step back.
    const mask = SHAPES[Math.floor(index / SHAPE_EVERY) % SHAPES.length];
    const sample = layFloor({ generator: MIX[0], seed: mask, width: 40, height: 40, mask });
    const side = Math.round(Math.sqrt((width * height * sample.area) / countFloor(sample)));
    const fits = side >= SMALLEST_SHAPE && side * SMALLEST_CELL <= Math.min(this.box.width, this.box.height);
    return fits ? { width: side, height: side, mask } : { width, height };
  }

  /** Of many candidates, the one whose rating is nearest to what its place in the book asks for. */
  private search(index: number, plan: Plan, mayRepeat: boolean): Puzzle {
    const wanted = Math.round(SCORES.first + (SCORES.last - SCORES.first) * this.rank(index));
    const random = new Random(`${index}:${this.order.seed}`, 'aim');
    const trials = Math.max(TRIALS.fewest, Math.min(TRIALS.most, TRIALS.cells / (plan.width * plan.height)));
    let best: Puzzle | undefined;
    let bestMiss = Number.POSITIVE_INFINITY;
    for (let trial = 0; bestMiss > 0 && trial < (best ? trials : TRIALS.forNovelty); trial++) {
      const seed = random.seed();
      const recipe = { ...plan, seed, generator: this.order.generator ?? MIX[(index + trial) % MIX.length] };
      const maze = makeMaze(recipe);
      if (mayRepeat && this.taken.has(fingerprint(maze))) continue;
      const { grid, start, exits } = maze;
      const miss = Math.abs(rate(traceSolution(grid, start, exits)?.effort ?? 0, countFloor(grid)).score - wanted);
      if (miss < bestMiss) [best, bestMiss] = [{ maze, recipe }, miss];
    }
    if (!best) throw new UserError('book.tooFewMazes', { width: plan.width, height: plan.height });
    return best;
  }
}

function fingerprint({ grid }: Maze): string {
  return Buffer.from(grid.cells).toString('latin1');
}
