import type { MazesPerPage, Paper } from '../../../src-shared/print/book';
import { Shelves, type Size, type Spacing } from '../artwork/placement';

/** In points. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Arrangement = readonly [columns: number, rows: number];

export const PAPER_SIZES: Readonly<Record<Paper, { readonly width: number; readonly height: number }>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const PUZZLE_ARRANGEMENTS: Readonly<Record<MazesPerPage, Arrangement>> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
};
/** Denser, since nobody draws on an answer, but with slots of about the same proportions. */
export const ANSWER_ARRANGEMENTS: Readonly<Record<MazesPerPage, Arrangement>> = {
  1: [2, 2],
  2: [2, 3],
  4: [3, 3],
  6: [3, 4],
};

export const PAGE_MARGIN = 42;
/** The least distance between two walls that a pencil can still pass, 1.4 mm. */
export const SMALLEST_CELL = 4;
/** Around a maze, for its arrows. */
export const ARROW_ROOM = 16;
export const FLOOR_SPACING: Spacing = { caption: 14, gap: { x: 22, y: ARROW_ROOM } };
const HEADER = 106;
const FOOTER = 54;
const GUTTER = 24;
const ROW_GAP = 14;
const CAPTION = 16;

/** The room for each maze with its caption, in reading order. */
export function slotsOf(paper: Paper, [columns, rows]: Arrangement): Box[] {
  const page = PAPER_SIZES[paper];
  const width = (page.width - 2 * PAGE_MARGIN - (columns - 1) * GUTTER) / columns;
  const height = (page.height - HEADER - FOOTER - (rows - 1) * ROW_GAP) / rows;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: PAGE_MARGIN + (at % columns) * (width + GUTTER),
    y: HEADER + Math.floor(at / columns) * (height + ROW_GAP),
    width,
    height,
  }));
}

/** The part of a slot that the walls may fill. */
export function mazeBox({ x, y, width, height }: Box): Box {
  return { x, y: y + CAPTION + ARROW_ROOM, width, height: height - CAPTION - 2 * ARROW_ROOM };
}

/** The arrangement in which floors of that many cells come out largest. */
export function shelvesIn(box: Size, floor: Size, floors = 1): Shelves {
  return Shelves.best(floors, FLOOR_SPACING, (shelves) => shelves.scaleIn(box, floor));
}
