import { shareCodeOf, withClaimedCode } from '#main/formats/share-code/share-code';
import type { Graphic } from '#shared/drawing/graphics';
import type { Dimensions } from '#shared/grid/area';
import type { Build } from '#shared/grid/build';
import type { Box } from '#shared/grid/geometry';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { BOOK_LIMITS, type PrintPage } from '#shared/print/book';
import type { Paper, PrintAs } from '#shared/print/export-options';
import { parAlong } from '../answers';
import { extentOf } from '../maze/placement';
import { type FootNote, parNote, rulesNote, walkNote } from './foot-notes';
import { footer, heading } from './page-labels';
import { ARROW_ROOM, floorRowsIn, inset, PAGE_MARGIN, PAPER_SIZES, type PageFrame } from './page-layout';
import { LARGEST_CELL, PaperMaze } from './paper-maze';
import { withoutMissing } from './typeface';

/** A longer share code would overlap the key at the foot of the page. */
const LONGEST_CODE = 60;
const TOP = PAGE_MARGIN + 3 * ARROW_ROOM;
/** The paper is turned only if that makes the maze larger by this factor. */
const WORTH_TURNING = 1.05;

interface MazeDimensions extends Dimensions {
  readonly build?: Build;
}

/** What a page shows in place of the plain maze, and its title if the maze has no name. */
export interface PageStory {
  readonly title: string;
  draw(box: Box): Graphic[];
}

/** The paper, upright or on its side, whichever suits the maze. */
export function frameFor(maze: MazeDimensions, paper: Paper = 'a4'): PageFrame {
  const { width, height } = PAPER_SIZES[paper];
  const [upright, turned] = [framed({ width, height }), framed({ width: height, height: width })];
  const cell = (frame: PageFrame): number => Math.min(LARGEST_CELL, cellOn(frame, maze));
  return cell(turned) > WORTH_TURNING * cell(upright) ? turned : upright;
}

/** The size of a cell in points, for a maze of these dimensions. */
export function cellOnPage(maze: MazeDimensions, paper?: Paper): number {
  return cellOn(frameFor(maze, paper), maze);
}

/** Whether the maze has a share code for which the page has no room. */
export function dropsCode(maze: Maze): boolean {
  return withClaimedCode(maze, (code) => code.length > LONGEST_CODE) ?? false;
}

/** One maze on a page of its own, under its name. */
export function singlePage(
  maze: Maze,
  printAs: PrintAs,
  solution?: Route,
  paper?: Paper,
  story?: PageStory,
): PrintPage {
  const frame = frameFor(maze.grid, paper);
  const letters = [...withoutMissing(maze.data.name || (story?.title ?? ''))];
  const title =
    letters.slice(0, BOOK_LIMITS.titleLength).join('') + (letters.length > BOOK_LIMITS.titleLength ? '…' : '');
  const code = shareCodeOf(maze) ?? '';
  const notes = notesOf(maze, printAs, frame, solution);
  const box = inset(frame.body, 0, notes.height);
  const items = [
    ...(title ? [heading(frame, title)] : []),
    ...(story?.draw(box) ?? new PaperMaze(maze, box).draw(solution, { printAs })),
    ...notes.items,
    ...footer(frame, code.length <= LONGEST_CODE ? code : '', Boolean(maze.grid.build?.floors)),
  ];
  return { width: frame.width, height: frame.height, items, pageCount: 1 };
}

/** The rules, and under them the moves that solve a health puzzle. */
function notesOf(maze: Maze, printAs: PrintAs, { body }: PageFrame, solution?: Route): FootNote {
  const box = inset(body, 0, -1.5 * ARROW_ROOM);
  const moves =
    solution && printAs === 'puzzle'
      ? parNote(maze, box, parAlong(maze, solution))
      : walkNote(maze, printAs, box, solution);
  const rules = rulesNote(maze, printAs, inset(box, 0, moves.height));
  return { height: rules.height + moves.height, items: [...rules.items, ...moves.items] };
}

function framed(page: Dimensions): PageFrame {
  return { ...page, body: inset({ x: 0, y: 0, ...page }, TOP, TOP, PAGE_MARGIN) };
}

function cellOn({ body }: PageFrame, { width, height, build }: MazeDimensions): number {
  const floor = extentOf(width, height, build);
  return floorRowsIn(body, floor, build?.floors).scaleIn(body, floor);
}
