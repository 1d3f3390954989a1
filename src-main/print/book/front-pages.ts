import { makeMaze } from '#main/engine/making/make-maze';
import { filled, type Graphic, INK, stroked, text } from '#shared/drawing/graphics';
import { circle, cornersOf, polygon, segment, star } from '#shared/drawing/paths';
import type { Box, Spot } from '#shared/grid/geometry';
import type { Maze } from '#shared/maze/maze';
import type { BookOrder } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { horizontalRule, levelDots } from '../pages/page-labels';
import { inset, type PageFrame, SMALLEST_TYPE } from '../pages/page-layout';
import { PaperMaze } from '../pages/paper-maze';
import { evenLines, fittedLines, wrapped } from '../pages/typeface';
import { drawArt, type EndPictures, illustrated } from './end-pictures';
import type { GridSpec } from './maze-specs';
import { closedBoard } from './puzzles/puzzle-painter';
import { drawScene } from './scene-layout';

/* The two pages with which a bound book opens. */

const TITLE = { largest: 54, smallest: 12, mostLines: 3, lineHeight: 1.15 } as const;
/** The tips take the largest of these sizes at which all fit. `line` and `gap` are multiples of that size. */
const TIP = { sizes: [12, 11, 10, 9, 8], line: 4 / 3, gap: 7 / 6 } as const;
const SMALLEST_PICTURE = 24;
const TITLE_MAZES = { withPictures: { width: 7, height: 6 }, plain: { grid: 'polar', width: 17, height: 17 } } as const;

export interface BookOverview {
  readonly kinds: readonly GridSpec[];
  readonly mazes: number;
  /** How many of them are played with health, through walls. */
  readonly healthPuzzles: number;
  readonly pictures?: EndPictures;
  /** It counts from 1, and is absent if there are no answers. */
  readonly answersPage?: number;
}

/** The title page shows a small maze, unless it is given the book's word, a figure or a health puzzle. */
export function titlePage(
  order: BookOrder,
  frame: PageFrame,
  mazes: number,
  pictures?: EndPictures,
  shown?: Maze,
): Graphic[] {
  const { title, author, age, seed } = order;
  const border = { ...frame.body, y: 40, height: frame.height - 80 };
  const box = inset(border, 0.08 * border.height, 0.06 * border.height, 26);
  const middle = box.x + box.width / 2;
  const centred = (words: string, y: number, size: number, rest = {}): Graphic[] =>
    fittedLines(text(words, middle, y, size, { anchor: 'middle', ...rest }), box.width, SMALLEST_TYPE);
  const { lines, size } = titleLines(title, box);
  const last = box.y + size * (0.8 + (lines.length - 1) * TITLE.lineHeight);
  const count = t(order.puzzles ? 'puzzleBook.count' : 'printing.front.mazes', { count: mazes });
  const about = age ? `${count}  ·  ${t(`booklet.readers.${age}`)}` : count;
  const room = inset(box, last - box.y + 76, author ? 56 : 20);
  const spec = pictures ? TITLE_MAZES.withPictures : TITLE_MAZES.plain;
  const maze = shown ?? makeMaze({ ...spec, generator: 'backtracker', seed });
  const mazeRoom = inset(room, 0, 0, shown ? 0 : 0.08 * room.width);
  const bare = order.puzzles
    ? closedBoard(maze, mazeRoom).draw(undefined, { printAs: 'puzzle' })
    : new PaperMaze(maze, mazeRoom).draw();
  const plain = pictures ? illustrated(maze, mazeRoom, pictures) : bare;
  return [
    stroked(polygon(cornersOf(border)), INK.black, 2.4),
    stroked(polygon(cornersOf(inset(border, 5, 5, 5))), INK.black, 0.75),
    ...lines.flatMap((words, at) => centred(words, box.y + size * (0.8 + at * TITLE.lineHeight), size, { bold: true })),
    ...centred(about, last + 34, 15, { colour: INK.grey }),
    ...(maze.data.depiction ? drawScene(maze, mazeRoom, pictures ?? {}, { isBound: true }) : plain),
    ...(author ? centred(author, box.y + box.height, 17, { bold: true }) : []),
  ];
}

/** The second page has a line for the owner's name, and explains the marks. */
export function guidePage(
  { dots, count }: BookOrder,
  { body }: PageFrame,
  { kinds, mazes, healthPuzzles, pictures, answersPage }: BookOverview,
): Graphic[] {
  const box = inset(body, 0.12 * body.height, 0, Math.max(0, (body.width - 340) / 2));
  const finish = t(healthPuzzles < mazes ? 'printing.front.finish' : 'printing.front.onlyPuzzles');
  const tips: [words: string, icon?: (centre: Spot) => Graphic[]][] = [
    [t('printing.front.start'), (centre) => [filled(circle(centre, 6))]],
    [finish, (centre) => [filled(star(centre, 9))]],
  ];
  if (healthPuzzles > 0 && healthPuzzles < mazes) tips.push([t('printing.front.somePuzzles')]);
  if (kinds.some(({ weave }) => weave)) tips.push([t('printing.front.bridges'), bridge]);
  if (kinds.some(({ floors }) => floors))
    tips.push([t('printing.front.stairs'), ({ x, y }) => [text('A', x, y + 5, 14, { anchor: 'middle', bold: true })]]);
  if (dots !== false && count > 0) tips.push([t('printing.front.dots'), ({ x, y }) => levelDots(x - 13, y, 3)]);
  if (answersPage) tips.push([t('printing.front.answers', { page: answersPage })]);
  const middle = box.x + box.width / 2;
  let y = box.y + 160;
  const linesOf = (words: string, size: number): string[] => wrapped({ text: words, size }, box.width - 46);
  const heightOf = (words: string, size: number): number => size * (TIP.line * linesOf(words, size).length + TIP.gap);
  const fits = (size: number): boolean =>
    tips.reduce((end, [words]) => end + heightOf(words, size), y) <= box.y + box.height + 2 * size;
  const size = TIP.sizes.find(fits) ?? SMALLEST_TYPE;
  const items = [
    text(t('printing.front.owner'), middle, box.y, 15, { anchor: 'middle', colour: INK.grey }),
    horizontalRule(box.x + 20, box.x + box.width - 20, box.y + 48, INK.black),
    text(t('printing.front.how'), middle, y - 36, 20, { anchor: 'middle', bold: true }),
    ...tips.flatMap(([words, icon]) => {
      const lines = linesOf(words, size);
      const top = y;
      y += heightOf(words, size);
      return [
        ...(icon?.({ x: box.x + 17, y: top - 4 }) ?? []),
        ...lines.map((one, at) => text(one, box.x + 46, top + TIP.line * size * at, size)),
      ];
    }),
  ];
  const room = box.y + box.height - y;
  const drawings = [pictures?.start, pictures?.finish].flatMap((art, at) =>
    art && room >= SMALLEST_PICTURE
      ? drawArt(art, { x: middle + 130 * (at - 0.5), y: y + room / 2 }, Math.min(90, room))
      : [],
  );
  return [...items, ...drawings];
}

/** Breaks the title into lines, at the largest size at which it needs at most `mostLines`. */
function titleLines(title: string, { width, height }: Box): { lines: string[]; size: number } {
  for (let size = Math.min(TITLE.largest, Math.round(width / 8)); ; size--) {
    const lines = wrapped({ text: title, size, bold: true }, width);
    if (size > TITLE.smallest && (lines.length > TITLE.mostLines || lines.length * size > height / 4)) continue;
    return { lines: evenLines({ text: title, size, bold: true }, width), size };
  }
}

function bridge({ x, y }: Spot): Graphic[] {
  const walls = [-4, 4].flatMap((side) => [
    segment(x - 10, y + side, x + 10, y + side),
    ...[-1, 1].map((way) => segment(x + side, y + 4 * way, x + side, y + 10 * way)),
  ]);
  return [stroked(walls.join(''), INK.black, 1.2)];
}
