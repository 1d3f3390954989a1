import type { Dimensions } from '#shared/grid/area';
import type { Box } from '#shared/grid/geometry';
import type { MazesPerPage } from '#shared/print/book';
import type { Paper } from '#shared/print/export-options';
import { FloorRows, type FloorSpacing } from '../maze/placement';

/* All lengths on a page are in points. */

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export type SlotArrangement = readonly [columns: number, rows: number];

/** A page, and the part of it that mazes and their captions may fill. */
export interface PageFrame extends Dimensions {
  readonly body: Box;
}

export const PAPER_SIZES: Readonly<Record<Paper, Dimensions>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
  '6x9': { width: 432, height: 648 },
  '8x10': { width: 576, height: 720 },
  '8.5x8.5': { width: 612, height: 612 },
};

export const PUZZLE_ARRANGEMENTS: Readonly<Record<MazesPerPage, SlotArrangement>> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
};
/** Answers are packed more densely, since nobody draws on them. Their slots keep about the same proportions. */
export const ANSWER_ARRANGEMENTS: Readonly<Record<MazesPerPage, SlotArrangement>> = {
  1: [2, 2],
  2: [2, 3],
  4: [3, 3],
  6: [3, 4],
};

/** The smallest letters that print on demand accepts. */
export const SMALLEST_TYPE = 7;
export const PAGE_MARGIN = 42;
/** The least distance between two walls that a pencil can still pass, 1.4 mm. */
export const SMALLEST_CELL = 4;
/** The room around a maze for the arrows at its doors. */
export const ARROW_ROOM = 16;
const FLOOR_SPACING: FloorSpacing = { caption: 14, gap: { x: 22, y: ARROW_ROOM } };
const FOOTER = 54;
const GUTTER = 24;
const ROW_GAP = 14;
export const CAPTION = 16;
/** Narrower slots get smaller letters. */
export const WIDE_SLOT = 300;

export function frameOf(page: Dimensions, left: number, right: number, top: number): PageFrame {
  return { ...page, body: { x: left, y: top, width: page.width - (left + right), height: page.height - top - FOOTER } };
}

/** The room for each maze with its caption, in reading order. */
export function slotsOf({ body }: PageFrame, [columns, rows]: SlotArrangement): Box[] {
  const width = (body.width - (columns - 1) * GUTTER) / columns;
  const height = (body.height - (rows - 1) * ROW_GAP) / rows;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: body.x + (at % columns) * (width + GUTTER),
    y: body.y + Math.floor(at / columns) * (height + ROW_GAP),
    width,
    height,
  }));
}

/** Shrinks a box by those amounts at the top, at the bottom and at each side. */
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
export function floorRowsIn(box: Dimensions, floor: Dimensions, floors = 1): FloorRows {
  return FloorRows.best(floors, FLOOR_SPACING, (floorRows) => floorRows.scaleIn(box, floor));
}
