import type { Build } from '../../../src-shared/grid/build';
import type { Route } from '../../../src-shared/grid/route';
import type { Maze } from '../../../src-shared/maze/maze';
import { BOOK_LIMITS, type Sheet } from '../../../src-shared/print/book';
import { extentOf } from '../artwork/placement';
import { shareCodeOf, withClaimedCode } from '../share-code/share-code';
import { Figure } from './figure';
import { footer, heading } from './page-labels';
import { ARROW_ROOM, PAGE_MARGIN, PAPER_SIZES, shelvesIn } from './page-layout';
import { withoutMissing } from './typeface';

const PAPER = 'a4';
/** The code of a long seed would run across the key. */
const LONGEST_CODE = 60;

const TOP = PAGE_MARGIN + 3 * ARROW_ROOM;
export const SHEET_BOX = {
  x: PAGE_MARGIN,
  y: TOP,
  width: PAPER_SIZES[PAPER].width - 2 * PAGE_MARGIN,
  height: PAPER_SIZES[PAPER].height - 2 * TOP,
};

/** How many points a cell of such a maze gets. */
export function cellOnSheet(width: number, height: number, build: Build): number {
  const floor = extentOf(width, height, build);
  return shelvesIn(SHEET_BOX, floor, build.floors).scaleIn(SHEET_BOX, floor);
}

/** Whether the maze has a share code for which the page has no room. */
export function dropsCode(maze: Maze): boolean {
  return withClaimedCode(maze, (code) => code.length > LONGEST_CODE) ?? false;
}

/** One maze on a page of its own, under its name. */
export function singleSheet(maze: Maze, solution?: Route): Sheet {
  const { width, height } = PAPER_SIZES[PAPER];
  const letters = [...withoutMissing(maze.data.name ?? '')];
  const title =
    letters.slice(0, BOOK_LIMITS.titleLength).join('') + (letters.length > BOOK_LIMITS.titleLength ? '…' : '');
  const code = shareCodeOf(maze) ?? '';
  const items = [
    ...(title ? [heading(PAPER, title)] : []),
    ...new Figure(maze, SHEET_BOX).draw(solution),
    ...footer(PAPER, code.length <= LONGEST_CODE ? code : '', Boolean(maze.grid.build?.floors)),
  ];
  return { width, height, items, pageCount: 1 };
}
