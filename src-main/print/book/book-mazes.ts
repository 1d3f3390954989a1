import { rate, traceSolution } from '#main/engine/analysis/difficulty';
import { countFloor } from '#main/engine/carving/floor';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { makeShareCode, shareCodeOf } from '#main/formats/share-code/share-code';
import { solutionOf } from '#main/formats/solution';
import type { Box } from '#shared/grid/geometry';
import { Maze, type MazeData } from '#shared/maze/maze';
import { linesOf } from '#shared/maze/phrase';
import { cellsOf, type Recipe } from '#shared/maze/recipe';
import { dotsOfText, phraseOfMask, textMask } from '#shared/maze/text-mask';
import { type BookEntry, hasScenes } from '#shared/print/book';
import type { PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { answerOf, hasMoreThanWalls, parRouteOf, printAsOf } from '../answers';
import { SMALLEST_CELL } from '../pages/page-layout';
import { withoutMissing } from '../pages/typeface';
import { BookSchedule, MIX } from './book-schedule';
import { cellSizeFor, kindOfMaze, type MazeSpec, type SizedOrder, smallestCellOf } from './maze-specs';
import { BookPuzzles } from './puzzles/book-puzzles';
import { SceneMazes } from './scene-mazes';
import { type BookMaze, type PrintedMaze, SlotPainter } from './slot-painter';

/** In points. A piece in a smaller cell cannot be made out. */
const SMALLEST_WITH_PIECES = 8;
/** A letter's stroke must be this many cells wide, or it would be a corridor and not a maze. */
const LEAST_STROKE = 2;
/** The preferred size of a word's cells in points, if the order names no age. */
const WORD_CELL = 11;
/** A word leaves much of a page empty, so its letters are stretched in height by up to this factor. */
const WORD_STRETCH = 1.5;

/** The mazes of a book in their order: the word, the included ones, and those that the book makes. */
export class BookMazes {
  readonly word?: Maze;
  /** The word and the included ones. */
  readonly own: readonly PrintedMaze[];
  private readonly schedule: BookSchedule;
  private readonly generated: GeneratedMazes;
  /** Takes the place of `generated` in a book of pictures. */
  readonly scenes?: SceneMazes;
  /** Takes the place of `generated` in a book of health puzzles. */
  readonly puzzles?: BookPuzzles;
  private readonly known = new Map<string | MazeData, BookMaze>();
  private readonly replacements = new Map<MazeData, PrintedMaze>();

  constructor(
    private readonly order: SizedOrder,
    private readonly slot: Box,
  ) {
    const box = new SlotPainter(order).wallsIn(slot);
    const { text, include = [] } = order;
    this.word = text === undefined ? undefined : wordMaze(text, order, box);
    const included = include.map((data, at) => withMazeName(data, at, () => checkFit(Maze.from(data), order, slot)));
    this.own = [...(this.word ? [{ maze: this.word, printAs: 'walls' } as const] : []), ...included];
    this.schedule = new BookSchedule(order, box);
    this.generated = new GeneratedMazes(order, this.schedule);
    this.scenes = hasScenes(order) ? new SceneMazes(order, slot, this.schedule) : undefined;
    this.puzzles = order.puzzles && new BookPuzzles(order.puzzles, order);
  }

  get(entry: BookEntry): BookMaze {
    const { index, reroll = 0, replacement } = entry;
    const key = replacement ?? `${index}:${reroll}`;
    const known = this.known.get(key);
    if (known) return known;
    const own = this.ownOf(entry);
    const result = own ? this.solved(own, index) : this.madeAt(index - this.own.length, reroll);
    this.known.set(key, result);
    return result;
  }

  /** Undefined for a maze that the book generates. */
  ownOf({ index, reroll, replacement }: BookEntry): PrintedMaze | undefined {
    const { order, slot, word } = this;
    if (replacement) {
      const check = (): PrintedMaze => checkFit(Maze.from(replacement), order, slot);
      const printed = this.replacements.get(replacement) ?? withMazeName(replacement, index, check);
      this.replacements.set(replacement, printed);
      return printed;
    }
    if (index > 0 || !reroll || !word?.data.recipe) return this.own.at(index);
    const seed = new Random(`${reroll}:${order.seed}`, 'aim').seed();
    return { maze: makeMaze({ ...(word.data.recipe as Recipe), seed }), printAs: 'walls' };
  }

  /** The grid and size of a generated maze, without making it. */
  specOf(index: number): MazeSpec {
    return (this.scenes ?? this.schedule).specOf(index);
  }

  private madeAt(index: number, reroll: number): BookMaze {
    if (this.puzzles) return this.puzzles.get(index, reroll);
    if (this.scenes) return this.scenes.get(index, reroll);
    const { maze, recipe } = reroll > 0 ? this.generated.rerolled(index, reroll) : this.generated.get(index);
    const level = this.schedule.level(index);
    return { maze, printAs: 'walls', level, code: makeShareCode(recipe), answer: () => solutionOf(maze) };
  }

  /** It is solved at once, so that no book holds a maze without a way out, even if it has no answers. */
  private solved({ maze, printAs }: PrintedMaze, index: number): BookMaze {
    return withMazeName(maze.data, index - Number(this.word !== undefined), () => {
      const par = printAs === 'puzzle' ? parRouteOf(maze) : undefined;
      const route = par?.route ?? answerOf(maze, printAs);
      const code = this.order.codes === false ? undefined : shareCodeOf(maze);
      return { maze, printAs, par, code, name: captionOf(maze.data), answer: () => route };
    });
  }
}

/** The size of the maze's cells in that box, divided by the smallest readable size. */
export function legibilityIn(box: Box, { maze, printAs }: PrintedMaze): number {
  const { width, height } = maze.grid;
  const kind = kindOfMaze(maze);
  const least = Math.max(printAs === 'walls' ? 0 : SMALLEST_WITH_PIECES, smallestCellOf(kind));
  return cellSizeFor(box, { ...kind, width, height }) / least;
}

function checkFit(maze: Maze, order: SizedOrder, slot: Box): PrintedMaze {
  const { width, height } = maze.grid;
  const tooFine = new UserError('book.ownTooFine', { width, height });
  // The whole slot is tried first, since what follows takes a search through what may be a huge maze.
  if (legibilityIn(slot, { maze, printAs: 'walls' }) < 1) throw tooFine;
  const printed = { maze, printAs: printAsInBook(maze, order.printAs) };
  if (legibilityIn(new SlotPainter(order).wallsOf(printed, slot), printed) < 1) throw tooFine;
  return printed;
}

/** By default a book hides no piece, so a level with scattered hazards becomes a health puzzle. */
function printAsInBook(maze: Maze, chosen?: PrintAs): PrintAs {
  if (!hasMoreThanWalls(maze)) return 'walls';
  const printAs = printAsOf(maze, chosen);
  return printAs === 'walls' && !chosen ? 'puzzle' : printAs;
}

/** The library adds the seed to a name, and calls a maze without one "Maze". Neither tells a reader anything. */
function captionOf({ name = '', recipe }: MazeData): string {
  const own = name.replace(` · ${recipe?.seed}`, '');
  return own === t('hud.ownMaze') ? '' : withoutMissing(own);
}

/** Runs `work`, and adds to its error which of the included mazes caused it. */
function withMazeName<Value>({ name }: MazeData, at: number, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const which = name ? `${at + 1} (${withoutMissing(name)})` : at + 1;
    throw new UserError('book.included', { which, reason: error.message });
  }
}

/** The cell size suits the age as nearly as it can, given that a stroke is a whole number of cells wide. */
function wordMaze(word: string, { lastWidth, seed, age, generator = 'backtracker' }: SizedOrder, box: Box): Maze {
  const mask = textMask(phraseOfMask(textMask(word)) ? linesOf(word, box).join('\n') : word);
  const rows = dotsOfText(mask);
  const dots = { width: rows[0].length, height: rows.length };
  const dot = Math.min(box.width / dots.width, box.height / dots.height);
  const most = Math.floor(dot / SMALLEST_CELL);
  if (most < LEAST_STROKE) throw new UserError('book.longWord', { word });
  const cell = age ? box.width / lastWidth : WORD_CELL;
  const across = Math.min(most, Math.max(LEAST_STROKE, Math.round(dot / cell)));
  const down = Math.max(across, Math.floor(across * Math.min(WORD_STRETCH, box.height / dots.height / dot)));
  return makeMaze({ width: across * dots.width, height: down * dots.height, mask, generator, seed });
}

interface GeneratedMaze {
  readonly maze: Maze;
  readonly recipe: Recipe;
}

/** Work is counted in trials, never in time, so that a preview and a book agree. */
const TRIALS = { cells: 150_000, fewest: 12, most: 90, forNovelty: 1000 } as const;
/** Mazes up to this area can come out alike from different seeds. */
const REPEATING_AREA = 100;

/** The mazes that a book makes. Each depends only on the order and its number, so one page can be made alone. */
export class GeneratedMazes {
  private readonly made = new Map<number, GeneratedMaze>();
  /** The cells of the small mazes made so far. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly order: SizedOrder,
    private readonly schedule: BookSchedule,
  ) {}

  get(index: number): GeneratedMaze {
    const known = this.made.get(index);
    if (known) return known;
    const mayRepeat = this.mayRepeat(index);
    // A small maze must differ from the earlier ones of its size, which are quickly made.
    for (let earlier = 0; mayRepeat && earlier < index; earlier++)
      if (!this.made.has(earlier) && this.haveSameSpec(earlier, index)) this.get(earlier);
    const result = this.search(index, `${index}`, (maze) => !mayRepeat || !this.taken.has(fingerprint(maze)));
    if (mayRepeat) this.taken.add(fingerprint(result.maze));
    this.made.set(index, result);
    return result;
  }

  /** Another maze of the same size, shape and difficulty. It does not depend on which others were rerolled. */
  rerolled(index: number, reroll: number): GeneratedMaze {
    const all = Array.from({ length: this.order.count }, (_, other) => other);
    const mayRepeat = this.mayRepeat(index);
    const alike = mayRepeat ? all.filter((other) => this.haveSameSpec(other, index)) : [];
    const taken = new Set(alike.map((other) => fingerprint(this.get(other).maze)));
    // A hash assigns each possible maze of a small size to one of its places, so two places can never get the same one.
    const isFree = (cells: string): boolean =>
      !taken.has(cells) && alike[new Random(cells, 'aim').below(alike.length)] === index;
    return this.search(index, `${index}/${reroll}`, (maze) => !mayRepeat || isFree(fingerprint(maze)));
  }

  private mayRepeat(index: number): boolean {
    const { width, height } = this.schedule.specOf(index);
    return width * height <= REPEATING_AREA;
  }

  private haveSameSpec(index: number, other: number): boolean {
    return JSON.stringify(this.schedule.specOf(index)) === JSON.stringify(this.schedule.specOf(other));
  }

  /** Of many candidates, the one whose rating is nearest to what its place in the book asks for. */
  private search(index: number, stream: string, isNew: (maze: Maze) => boolean): GeneratedMaze {
    const spec = this.schedule.specOf(index);
    const wanted = this.schedule.score(index);
    const random = new Random(`${stream}:${this.order.seed}`, 'aim');
    const trials = clamp(TRIALS.cells / cellsOf(spec), TRIALS.fewest, TRIALS.most);
    let best: GeneratedMaze | undefined;
    let bestMiss = Number.POSITIVE_INFINITY;
    for (let trial = 0; bestMiss > 0 && trial < (best ? trials : TRIALS.forNovelty); trial++) {
      const seed = random.seed();
      const recipe = { ...spec, seed, generator: this.order.generator ?? MIX[(index + trial) % MIX.length] };
      const maze = makeMaze(recipe);
      if (!isNew(maze)) continue;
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
