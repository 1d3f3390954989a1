import { type Graphic, INK, stroked, text } from '#shared/drawing/graphics';
import { cornersOf, polygon, segment } from '#shared/drawing/paths';
import type { Box } from '#shared/grid/geometry';
import type { Maze } from '#shared/maze/maze';
import type { BookOrder } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';
import { CELL_LINES_FROM } from '../../maze/maze-layers';
import { parNote } from '../../pages/foot-notes';
import { caption, horizontalRule } from '../../pages/page-labels';
import { CAPTION, inset, SMALLEST_TYPE } from '../../pages/page-layout';
import { PaperMaze } from '../../pages/paper-maze';
import { fitted, widthOf } from '../../pages/typeface';
import type { HealthPuzzle } from './book-puzzles';

type Painted = Pick<HealthPuzzle, 'maze' | 'level' | 'answer'> & Partial<Pick<HealthPuzzle, 'par'>>;

/** The boxes in which the reader counts down the health. The best route of a hard puzzle fills nine or ten. */
const BOXES = 12;
/** In multiples of the font size. */
const SPACING = { line: 1.7, gap: 0.7 } as const;
const LARGEST_BOX = 36;
/** In points. On a larger board, the usual walls would look thin. */
const BOLD_FROM = 280;

/** Fills the place of one generated health puzzle. The prices are on the page of rules, which leaves room to count. */
export class PuzzlePainter {
  constructor(private readonly order: Pick<BookOrder, 'dots' | 'bound'>) {}

  puzzle(slot: Box, _index: number, number: number, { maze, level, answer }: Painted): Graphic[] {
    const size = clamp(Math.min(slot.width, slot.height) / 26, SMALLEST_TYPE, 15);
    const room = inset(slot, CAPTION + SPACING.gap * size, 0);
    const countHeight = Math.min(LARGEST_BOX, room.width / BOXES, 2.6 * size);
    const below = (SPACING.line + 2 * SPACING.gap) * size + countHeight;
    const side = Math.min(room.width, room.height - below);
    const top = room.y + (room.height - below - side) / 2;
    const width = Math.min(room.width, Math.max(side, BOXES * countHeight));
    const [x, y] = [room.x + (room.width - width) / 2, top + side + SPACING.line * size];
    const board = closedBoard(maze, { ...room, y: top, height: side });
    const { health } = maze.pieces;
    const task = text(t('puzzleBook.task', { health, par: answer().steps }), x, y, size, { bold: true });
    return [
      ...caption(slot, {
        number,
        label: t('puzzleBook.number', { number }),
        ...(this.order.dots !== false && { level }),
      }),
      ...cellLines(board),
      ...board.draw(undefined, { printAs: 'puzzle' }),
      task,
      ...movesLine(x + widthOf(task) + 1.5 * size, x + width, y, size),
      ...healthBoxes({ x, y: y + SPACING.gap * size, width, height: countHeight }, [health]),
    ];
  }

  answer(slot: Box, number: number, { maze, par, answer }: Painted): Graphic[] {
    const room = inset(slot, CAPTION + 6, (par ? parNote(maze, slot, par).height : 0) + 5);
    const spare = Math.max(0, room.height - room.width);
    const board = closedBoard(maze, inset(room, 0, spare));
    return [
      ...caption(slot, { number, label: t('puzzleBook.number', { number }) }),
      ...board.draw(answer(), { printAs: 'puzzle', isBound: this.order.bound }),
      ...(par ? parNote(maze, inset(slot, 0, spare), par).items : []),
    ];
  }
}

/** A puzzle's ends lie anywhere, and its route may pass over them. So they get their marks, but never a door. */
export function closedBoard(maze: Maze, box: Box): PaperMaze {
  const board = new PaperMaze(maze, box, box.height > BOLD_FROM ? 'bold' : 'usual');
  board.doors.clear();
  return board;
}

/** A row of boxes, of which the first hold those numbers. */
export function healthBoxes({ x, y, width, height }: Box, numbers: readonly number[], count = BOXES): Graphic[] {
  const step = width / count;
  const size = Math.max(SMALLEST_TYPE, 0.45 * height);
  return Array.from({ length: count }, (_, at) => x + at * step).flatMap((left, at) => [
    stroked(polygon(cornersOf({ x: left, y, width: step, height })), INK.grey, 0.6),
    ...(at < numbers.length
      ? [text(`${numbers[at]}`, left + step / 2, y + height / 2 + 0.36 * size, size, { anchor: 'middle', bold: true })]
      : []),
  ]);
}

/** The reader must count cells, even where they are so small that a maze is drawn without these lines. */
function cellLines({ maze, placement, cell }: PaperMaze): Graphic[] {
  if (cell >= CELL_LINES_FROM) return [];
  const { x, y } = placement.at({ x: 0, y: 0 });
  const side = cell * maze.grid.width;
  const offsets = Array.from({ length: maze.grid.width }, (_, at) => at * cell);
  const lines = offsets.map((at) => segment(x + at, y, x + at, y + side) + segment(x, y + at, x + side, y + at));
  return [stroked(lines.join(''), INK.ground, 0.5)];
}

/** A blank for the reader's own number of moves, with as long a label as there is room for. */
function movesLine(from: number, to: number, y: number, size: number): Graphic[] {
  const blank = 2.6 * size;
  const label = text(t('puzzleBook.myMoves'), to - blank - 0.4 * size, y, size, { anchor: 'end', colour: INK.grey });
  const shrunk = fitted(label, label.x - from);
  return shrunk.size < SMALLEST_TYPE ? [] : [shrunk, horizontalRule(to - blank, to, y + 1)];
}
