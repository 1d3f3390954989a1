import { shareCodeOf, withClaimedCode } from '#main/formats/share-code/share-code';
import type { Build } from '#shared/grid/build';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { BOOK_LIMITS, type Paper, type Sheet } from '#shared/print/book';
import type { PrintAs } from '#shared/print/print-as';
import { extentOf, type Size } from '../artwork/placement';
import { parAlong } from './answer';
import { Figure, LARGEST_CELL } from './figure';
import { footer, heading } from './page-labels';
import { ARROW_ROOM, type Frame, inset, PAGE_MARGIN, PAPER_SIZES, shelvesIn } from './page-layout';
import { parNote, rulesNote } from './price-list';
import { withoutMissing } from './typeface';

/** The code of a long seed would run across the key. */
const LONGEST_CODE = 60;
const TOP = PAGE_MARGIN + 3 * ARROW_ROOM;
/** The paper is turned only if that makes the maze so much larger. */
const WORTH_TURNING = 1.05;

interface Extent extends Size {
  readonly build?: Build;
}

/** The paper, upright or on its side, whichever suits the maze. */
export function sheetFor(maze: Extent, paper: Paper = 'a4'): Frame {
  const { width, height } = PAPER_SIZES[paper];
  const [upright, turned] = [framed({ width, height }), framed({ width: height, height: width })];
  const cell = (frame: Frame): number => Math.min(LARGEST_CELL, cellOn(frame, maze));
  return cell(turned) > WORTH_TURNING * cell(upright) ? turned : upright;
}

/** How many points a cell of such a maze gets. */
export function cellOnSheet(maze: Extent, paper?: Paper): number {
  return cellOn(sheetFor(maze, paper), maze);
}

/** Whether the maze has a share code for which the page has no room. */
export function dropsCode(maze: Maze): boolean {
  return withClaimedCode(maze, (code) => code.length > LONGEST_CODE) ?? false;
}

/** One maze on a page of its own, under its name. */
export function singleSheet(maze: Maze, printAs: PrintAs, solution?: Route, paper?: Paper): Sheet {
  const frame = sheetFor(maze.grid, paper);
  const letters = [...withoutMissing(maze.data.name ?? '')];
  const title =
    letters.slice(0, BOOK_LIMITS.titleLength).join('') + (letters.length > BOOK_LIMITS.titleLength ? '…' : '');
  const code = shareCodeOf(maze) ?? '';
  const notes = notesOf(maze, printAs, frame, solution);
  const items = [
    ...(title ? [heading(frame, title)] : []),
    ...new Figure(maze, inset(frame.body, 0, notes.room)).draw(solution, { printAs }),
    ...notes.items,
    ...footer(frame, code.length <= LONGEST_CODE ? code : '', Boolean(maze.grid.build?.floors)),
  ];
  return { width: frame.width, height: frame.height, items, pageCount: 1 };
}

/** The rules, and under them the moves that solve a health puzzle. `room` is what they take from the maze. */
function notesOf(
  maze: Maze,
  printAs: PrintAs,
  { body }: Frame,
  solution?: Route,
): { room: number; items: Sheet['items'] } {
  const box = inset(body, 0, -1.5 * ARROW_ROOM);
  const moves =
    solution && printAs === 'puzzle' ? parNote(maze, box, parAlong(maze, solution)) : { height: 0, items: [] };
  const rules = rulesNote(maze, printAs, inset(box, 0, moves.height));
  return { room: rules.height + moves.height, items: [...rules.items, ...moves.items] };
}

function framed(page: Size): Frame {
  return { ...page, body: inset({ x: 0, y: 0, ...page }, TOP, TOP, PAGE_MARGIN) };
}

function cellOn({ body }: Frame, { width, height, build }: Extent): number {
  const floor = extentOf(width, height, build);
  return shelvesIn(body, floor, build?.floors).scaleIn(body, floor);
}
