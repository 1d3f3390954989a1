import { countFloor } from '#main/engine/carving/floor';
import { GENERATORS } from '#main/engine/generators/registry';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { layFloor } from '#main/engine/making/mask';
import type { Dimensions } from '#shared/grid/area';
import { type GridKind, sideOfRadius } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { type Age, BOOK_LIMITS, type BookOrder, type BookTheme, type MazesPerPage, MIXED } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { extentOf } from '../maze/placement';
import { floorRowsIn, MILLIMETRE, SMALLEST_CELL } from '../pages/page-layout';

type FirstAndLast = readonly [first: number, last: number];

export interface AgePreset {
  /** The width of a cell in millimetres, with one maze on an A4 page. */
  readonly cells: FirstAndLast;
  /** The ratings that are aimed at. */
  readonly scores: FirstAndLast;
  /** These are used in turn. Every third maze has a shape, so their number must not be a multiple of three. */
  readonly kinds: readonly GridSpec[];
  readonly theme: BookTheme;
}

const SQUARE = {};
const HEX = { grid: 'hex' } as const;
const ROUND = { grid: 'polar' } as const;
const TRIANGLE = { grid: 'triangle' } as const;
const WOVEN = { weave: MIXED.weave };
const EVERY_KIND = [SQUARE, HEX, ROUND, WOVEN, TRIANGLE, { floors: MIXED.floors }, SQUARE];

export const AGE_PRESETS: Readonly<Record<Age, AgePreset>> = {
  '3-5': { cells: [30, 18], scores: [20, 38], kinds: [SQUARE, SQUARE, HEX, SQUARE, ROUND], theme: 'mixed' },
  '6-8': { cells: [17, 10], scores: [36, 54], kinds: [SQUARE, SQUARE, ROUND, HEX], theme: 'mixed' },
  '9-12': { cells: [10, 6.5], scores: [50, 66], kinds: [SQUARE, HEX, ROUND, WOVEN, TRIANGLE], theme: 'mixed' },
  teens: { cells: [7.5, 5], scores: [60, 78], kinds: EVERY_KIND, theme: 'none' },
  adults: { cells: [5.5, 3.3], scores: [68, 92], kinds: EVERY_KIND, theme: 'none' },
};

export type GridSpec = Pick<Recipe, 'grid' | 'weave' | 'floors'>;
export type MazeSpec = GridSpec & Pick<Recipe, 'width' | 'height' | 'mask'>;

/** The outlines that each grid follows well. */
const SHAPES: Readonly<Record<GridKind, readonly string[]>> = {
  square: ['circle', 'heart', 'diamond', 'star', 'cross', 'ring'],
  hex: ['hexagon', 'heart', 'triangle', 'circle', 'ring'],
  triangle: ['hexagon', 'triangle', 'hexagon'],
  polar: [],
};
const SHAPE_EVERY = 3;
/** Coarser shapes are hard to recognise. */
const SMALLEST_SHAPE = 11;
/** In points. A weave's corridors are narrower than its cells, and stairs bear a letter. */
const SMALLEST = { woven: 6, withStairs: 8 } as const;
/** A row's height, in widths of a column. */
const ROW_HEIGHTS = { square: 1, hex: Math.sqrt(3) / 2, triangle: Math.sqrt(3) } as const;

/** With this many triangles in the width of one square, both grids give a maze about the same number of cells. */
const TRIANGLES = 1.4;

/** In points. A preset leaves floors out of a smaller box. */
const ROOM_FOR_FLOORS = 280;
/** A preset promises a width of corridor, so a shaped maze has at most this many times as many cells across. */
const FINER_SHAPE = 1.3;

/** The kinds that a book takes in turn. */
export function kindsOf({ grid: chosen, weave, floors, age, generator }: BookOrder, box: Dimensions): GridSpec[] {
  const needsSquares = generator !== undefined && GENERATORS.get(generator).needsSquares;
  if (age && !chosen && !weave && (floors ?? 1) === 1 && !needsSquares)
    return AGE_PRESETS[age].kinds.filter((kind) => !kind.floors || Math.min(box.width, box.height) >= ROOM_FOR_FLOORS);
  const grid = chosen ?? 'square';
  const kind = (cells: GridKind, woven = 0, levels = 1): GridSpec => ({
    ...(cells !== 'square' && { grid: cells }),
    ...(woven !== 0 && { weave: woven }),
    ...(levels !== 1 && { floors: levels }),
  });
  if (grid !== 'mixed') return [kind(grid, weave, floors)];
  const [woven, stacked] = [kind('square', weave ?? MIXED.weave), kind('square', 0, floors ?? MIXED.floors)];
  return [kind('square'), kind('hex'), kind('polar'), woven, kind('triangle'), stacked];
}

/** Here `weave` is the number of crossings, which callers only compare with zero. */
export function kindOfMaze({ grid: { build } }: Maze): GridSpec {
  return { grid: build?.kind, floors: build?.floors, weave: build?.bridges?.flat().length };
}

/** The smallest readable size of such a cell, in points. */
export function smallestCellOf({ weave, floors }: GridSpec): number {
  if (floors) return SMALLEST.withStairs;
  return weave ? SMALLEST.woven : SMALLEST_CELL;
}

/** The size of a cell in that box, in points. */
export function cellSizeFor(box: Dimensions, { width, height, grid = 'square', floors }: MazeSpec): number {
  const floor = extentOf(width, height, { kind: grid });
  return floorRowsIn(box, floor, floors).scaleIn(box, floor);
}

/** A maze that fills the box, with cells of the size at which `across` of them span its width. Floors share the box. */
function specIn(box: Dimensions, across: number, kind: GridSpec): MazeSpec {
  const { grid = 'square', floors } = kind;
  const room = floorRowsIn(box, { width: 1, height: 1 }, floors).roomIn(box);
  const least = BOOK_LIMITS.side.min;
  const width = Math.max(least, Math.floor(across * (grid === 'triangle' ? TRIANGLES : 1) * (room.width / box.width)));
  const rows = (width * room.height) / room.width;
  if (grid === 'polar') {
    const side = sideOfRadius(Math.floor(clamp(width, least, rows) / 2));
    return { ...kind, width: side, height: side };
  }
  return { ...kind, width, height: Math.max(least, (floors ? Math.floor : Math.round)(rows / ROW_HEIGHTS[grid])) };
}

/** The kind, size and outline of the maze at that place in a book. */
export function specOf(order: BookOrder, box: Dimensions, index: number, across: number): MazeSpec {
  const { shapes, generator, count } = order;
  const kinds = kindsOf(order, box);
  const spec = specIn(box, across, kinds[index % kinds.length]);
  const { grid = 'square', floors } = spec;
  const isTurn = shapes && index % SHAPE_EVERY === SHAPE_EVERY - 2 && index < count - 1;
  if (!isTurn || floors || grid === 'polar' || (generator !== undefined && GENERATORS.get(generator).needsRectangle))
    return spec;
  // A shape gets about as many cells as the rectangle that it replaces, so that it is no easier.
  const mask = SHAPES[grid][Math.floor(index / SHAPE_EVERY) % SHAPES[grid].length];
  const square = (width: number): MazeSpec => ({ ...spec, width, height: Math.round(width / ROW_HEIGHTS[grid]), mask });
  const sample = layFloor({ ...square(40), generator: '', seed: mask });
  const equal = Math.sqrt((spec.width * spec.height * 40 * 40) / countFloor(sample));
  const finest = (FINER_SHAPE * spec.width * Math.min(box.width, box.height)) / box.width;
  const side = Math.round(order.age ? Math.min(equal, finest) : equal);
  const fits = side >= SMALLEST_SHAPE && side * smallestCellOf(spec) <= Math.min(box.width, box.height);
  return fits ? square(side) : spec;
}

export type SizedOrder = BookOrder & Required<Pick<BookOrder, 'firstWidth' | 'lastWidth'>>;

/** From cells that suit a crayon to cells of about 4 to 6 mm. */
const USUAL_WIDTHS: Readonly<Record<MazesPerPage, readonly [first: number, last: number]>> = {
  1: [8, 30],
  2: [10, 34],
  4: [6, 18],
  6: [7, 20],
};
/** The width of the box on an A4 page, for which the presets are given. */
const FULL_BOX = 511;
/** A smaller box gets both fewer and smaller cells. The cell size scales with the box's width to this power. */
const CELL_EXPONENT = 0.35;

/** Fills in the widths that the order leaves open, and refuses mazes that would not fit the box. */
export function sized(order: BookOrder, box: Dimensions): SizedOrder {
  const { perPage, generator = 'backtracker' } = order;
  const kinds = kindsOf(order, box);
  for (const kind of kinds) checkRecipe({ ...kind, generator, seed: 'any', width: 5, height: 5 });
  const limit = Math.floor(box.width / Math.max(...kinds.map(smallestCellOf)));
  const [first, last] = usualWidths(order, box).map((width) => clamp(width, BOOK_LIMITS.side.min, limit));
  const firstWidth = order.firstWidth ?? Math.min(first, order.lastWidth ?? first);
  const lastWidth = order.lastWidth ?? Math.max(last, firstWidth);
  if (lastWidth < firstWidth) throw new UserError('book.shrinking', { firstWidth, lastWidth });
  if (lastWidth > limit) throw new UserError('book.tooFine', { perPage, limit, value: lastWidth });
  for (const kind of kinds) {
    if (kind.floors && cellSizeFor(box, specIn(box, firstWidth, kind)) < smallestCellOf(kind))
      throw new UserError('book.tooManyFloors', { perPage, floors: kind.floors });
  }
  return { ...order, firstWidth, lastWidth };
}

function usualWidths({ age, perPage }: BookOrder, { width }: Dimensions): readonly number[] {
  if (!age) return USUAL_WIDTHS[perPage];
  return AGE_PRESETS[age].cells.map((cell) =>
    Math.round(width / (cell * MILLIMETRE * (width / FULL_BOX) ** CELL_EXPONENT)),
  );
}
