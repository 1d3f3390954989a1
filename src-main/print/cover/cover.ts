import { boundsOf, isDarkDetail } from '#main/pictures/figure/maze-shape';
import { rgbOf } from '#shared/drawing/colour';
import { type ShapeArt, unpackContours } from '#shared/maze/shape-art';
import type { BookOrder, PrintPage } from '#shared/print/book';
import { type CoverDesignName, designOf, STOCKS } from '#shared/print/cover';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { pdfFile } from '../backends/pdf';
import { Book, checkOrder } from '../book/book';
import { SlotPainter } from '../book/slot-painter';
import { backOf, spineOf } from './back-and-spine';
import type { CoverContent, CoverDesign, CoverMaze } from './design';
import { Night } from './night';
import { Sunburst } from './sunburst';
import { Tiles } from './tiles';
import { CoverWrap } from './wrap';

const DESIGNS: Readonly<Record<CoverDesignName, CoverDesign>> = {
  sunburst: new Sunburst(),
  night: new Night(),
  tiles: new Tiles(),
};
/** Where the mazes that a cover chooses from, and its pages, lie in the book, from 0 for its first maze to 1 for its last. */
const SHOWN = { mazes: [0.25, 0.3, 0.2, 0.35, 0.15, 0.4, 0.5, 0], pages: [0, 1, 0.5] } as const;

export function makeCover(order: BookOrder): Uint8Array {
  const book = new Book(checkOrder(order));
  return pdfFile([coverOf(book)], book.order.title, book.order.author);
}

/** The whole wrap of a bound book, as one page. */
export function coverOf(book: Book): PrintPage {
  const { bound, cover = {} } = book.order;
  if (!bound) throw new UserError('book.coverUnbound');
  const wrap = new CoverWrap(book.outline, book.pageCount, cover.stock ?? STOCKS[0]);
  const design = DESIGNS[designOf(book.order)];
  const content = contentOf(book);
  const items = [
    ...design.draw(wrap, content),
    ...backOf(wrap, content, design.inks),
    ...spineOf(wrap, content, design.inks),
  ];
  return { width: wrap.width, height: wrap.height, items, pageCount: book.pageCount };
}

function contentOf(book: Book): CoverContent {
  const { title, author, age, answers, puzzles, count: generated } = book.order;
  const { entries } = book;
  const count = t(puzzles ? 'cover.puzzles' : 'printing.front.mazes', { count: entries.length });
  const readers = age && t(`booklet.readers.${age}`);
  const isGraded =
    generated > 1 && !puzzles && entries.every(({ index }, at) => index >= (entries[at - 1]?.index ?? 0));
  const facts = [
    isGraded ? t('cover.rising', { mazes: count }) : count,
    ...(puzzles ? [t('cover.health')] : []),
    ...(readers ? [readers] : []),
    t('cover.pencil'),
    ...(answers ? [t('cover.answers')] : []),
  ];
  const positionAt = (share: number): number => Math.round(share * (entries.length - 1));
  // The interior of a bound book is grey, and its cover is not.
  const painter = new SlotPainter({ ...book.order, bound: false });
  const mazeAt = (position: number): CoverMaze => {
    const maze = book.mazes.get(entries[position]);
    return { ...maze, pictures: painter.picturesOf(entries[position].index, maze.scene) };
  };
  const { pages } = book.outline;
  const pageWith = (wanted: number): PrintPage =>
    book.page(pages.findIndex(({ slots }) => slots.some(({ position }) => position === wanted)));
  return {
    title,
    author,
    count,
    readers,
    facts,
    mazes: [...new Set(SHOWN.mazes.map(positionAt))].map(mazeAt).sort((a, b) => appealOf(b) - appealOf(a)),
    pages: SHOWN.pages.map(positionAt).map(pageWith),
  };
}

/**
 * A figure looks best, above all with colour and eyes, and then a round maze or an outline. Floors side by side look worst,
 * and so do a shaded or hidden picture, whose cells are too fine for a cover. A larger health puzzle has more to show.
 */
function appealOf({ maze: { grid, data }, par }: CoverMaze): number {
  if (par) return 2 - 1 / grid.width;
  if (data.depiction?.kind === 'shape') {
    const hasEyes = data.depiction.details.some(({ fill }) => isDarkDetail(fill));
    return 3 + colourfulnessOf(data.depiction) * (hasEyes ? 2.5 : 1);
  }
  if (grid.build?.floors || data.depiction) return 0;
  return grid.build?.kind === 'polar' || data.recipe?.mask ? 2 : 1;
}

/** From 0 for grey to 1. Each detail counts by the size of its box. */
function colourfulnessOf({ details }: ShapeArt): number {
  let [coloured, whole] = [0, 0];
  for (const { contours, fill } of details) {
    const { width, height } = boundsOf(unpackContours(contours));
    coloured += (width * height * (Math.max(...rgbOf(fill)) - Math.min(...rgbOf(fill)))) / 255;
    whole += width * height;
  }
  return whole && coloured / whole;
}
