import { type Graphic, group, INK, stroked, text } from '#shared/drawing/graphics';
import { segment } from '#shared/drawing/paths';
import type { Box } from '#shared/grid/geometry';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { PrintPage } from '#shared/print/book';
import type { Paper, PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { parAlong } from '../answers';
import { parNote, rulesNote, walkNote } from './foot-notes';
import { ARROW_ROOM, inset, PAPER_SIZES, SMALLEST_TYPE } from './page-layout';
import { PaperMaze } from './paper-maze';
import { shortened, withoutMissing } from './typeface';

/** Home printers leave about this much of each edge blank. */
const MARGIN = 24;
const HEADING = 30;
const FOLD_MARK = 14;

/** What a card shows. */
export interface CardContent {
  readonly maze: Maze;
  readonly printAs: PrintAs;
  readonly solution?: Route;
}

/**
 * One sheet, printed on one side and folded in half, with the maze on its front and the answer on its back. A tall maze
 * gets a card that opens like a book. A wide one gets a card that is folded at the top, so its back is upside down.
 */
export class FoldedCard {
  /** The size of a cell on the front, in points. */
  readonly cell: number;
  private readonly isFoldedAtTop: boolean;
  private readonly front: Box;

  constructor(
    private readonly content: CardContent,
    paper: Paper = 'a4',
  ) {
    const { width: short, height: long } = PAPER_SIZES[paper];
    const fronts = [
      { x: long / 2, y: 0, width: long / 2, height: short },
      { x: 0, y: long / 2, width: short, height: long / 2 },
    ];
    const [tall, wide] = fronts.map((front) => new PaperMaze(content.maze, this.roomIn(front, this.title)).cell);
    this.isFoldedAtTop = wide > tall;
    this.front = fronts[Number(this.isFoldedAtTop)];
    this.cell = Math.max(tall, wide);
  }

  page(): PrintPage {
    const { front, isFoldedAtTop } = this;
    const [width, height] = [front.x + front.width, front.y + front.height];
    const back = this.back({ ...front, x: 0, y: 0 });
    const folds = isFoldedAtTop
      ? [MARGIN, width - MARGIN - FOLD_MARK].map((x) => segment(x, front.y, x + FOLD_MARK, front.y))
      : [MARGIN, height - MARGIN - FOLD_MARK].map((y) => segment(front.x, y, front.x, y + FOLD_MARK));
    const items: Graphic[] = [
      ...this.puzzle(front),
      ...(isFoldedAtTop ? [group(back, { x: front.width, y: front.height }, 180)] : back),
      stroked(folds.join(''), INK.rule, 0.5),
    ];
    return { width, height, items, pageCount: 1 };
  }

  private get title(): string {
    return withoutMissing(this.content.maze.data.name ?? '');
  }

  private puzzle(side: Box): Graphic[] {
    const { maze, printAs } = this.content;
    const room = this.roomIn(side, this.title);
    const rules = rulesNote(maze, printAs, inset(room, 0, -ARROW_ROOM));
    return [
      ...heading(side, this.title, INK.black),
      ...new PaperMaze(maze, inset(room, 0, rules.height)).draw(undefined, { printAs }),
      ...rules.items,
    ];
  }

  private back(side: Box): Graphic[] {
    const { maze, printAs, solution } = this.content;
    const title = t('printing.page.answer');
    const room = this.roomIn(side, title);
    const foot = inset(room, 0, -ARROW_ROOM);
    const moves =
      solution && printAs === 'puzzle'
        ? parNote(maze, foot, parAlong(maze, solution))
        : walkNote(maze, printAs, foot, solution);
    return [
      ...heading(side, title, INK.grey),
      ...new PaperMaze(maze, inset(room, 0, moves.height)).draw(solution, { printAs }),
      ...moves.items,
    ];
  }

  private roomIn(side: Box, title: string): Box {
    const edge = MARGIN + ARROW_ROOM;
    return inset(side, edge + (title ? HEADING : 0), edge, edge);
  }
}

function heading({ x, y, width }: Box, title: string, colour: string): Graphic[] {
  const words = text(title, x + width / 2, y + MARGIN + 22, 20, { bold: true, anchor: 'middle', colour });
  return title ? [shortened(words, width - 2 * MARGIN, SMALLEST_TYPE)] : [];
}
