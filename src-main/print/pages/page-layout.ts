import type { MazesPerPage, Paper } from '#shared/print/book';
import { Shelves, type Size, type Spacing } from '../artwork/placement';

/** In points. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Arrangement = readonly [columns: number, rows: number];

/** A page, and the part of it that mazes and their captions may fill. */
export interface Frame extends Size {
  readonly body: Box;
}

export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
  '6x9': { width: 432, height: 648 },
  '8x10': { width: 576, height: 720 },
  '8.5x8.5': { width: 612, height: 612 },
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
const FLOOR_SPACING: Spacing = { caption: 14, gap: { x: 22, y: ARROW_ROOM } };
const FOOTER = 54;
const GUTTER = 24;
const ROW_GAP = 14;
export const CAPTION = 16;
/** Narrower slots get smaller letters. */
export const WIDE_SLOT = 300;

export function frameOf(page: Size, left: number, right: number, top: number): Frame {
  return { ...page, body: { x: left, y: top, width: page.width - (left + right), height: page.height - top - FOOTER } };
}

/** The room for each maze with its caption, in reading order. */
export function slotsOf({ body }: Frame, [columns, rows]: Arrangement): Box[] {
  const width = (body.width - (columns - 1) * GUTTER) / columns;
  const height = (body.height - (rows - 1) * ROW_GAP) / rows;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: body.x + (at % columns) * (width + GUTTER),
    y: body.y + Math.floor(at / columns) * (height + ROW_GAP),
    width,
    height,
  }));
}

/** What is left of a box without so much at the top, at the bottom and at each side. */
export function inset({ x, y, width, height }: Box, top: number, bottom = top, side = 0): Box {
  return { x: x + side, y: y + top, width: width - 2 * side, height: height - top - bottom };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The part of a slot that the walls may fill. */
export function mazeBox({ x, y, width, height }: Box): Box {
  return { x, y: y + CAPTION + ARROW_ROOM, width, height: height - CAPTION - 2 * ARROW_ROOM };
}

/** The arrangement in which floors of that many cells come out largest. */
export function shelvesIn(box: Size, floor: Size, floors = 1): Shelves {
  return Shelves.best(floors, FLOOR_SPACING, (shelves) => shelves.scaleIn(box, floor));
}
