import { type MazeWriter, PictureWriter, type WriteOptions } from '#main/formats/writer';
import { suitsSmallChild } from '#shared/game/places';
import type { Dimensions } from '#shared/grid/area';
import type { Build } from '#shared/grid/build';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { type PrintPage, STORIES } from '#shared/print/book';
import type { Paper, PrintAs } from '#shared/print/export-options';
import type { Remark } from '#shared/text/remark';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { printAsOf } from '../answers';
import { pdfFile } from '../backends/pdf';
import { illustrated } from '../book/end-pictures';
import { STORY_ART } from '../book/story-art';
import { NARROWEST_CORRIDOR } from '../maze/shaded-walls';
import { FoldedCard } from '../pages/folded-card';
import { MILLIMETRE } from '../pages/page-layout';
import { cellOnPage, dropsCode, type PageStory, singlePage } from '../pages/single-page';
import { missingCharacters } from '../pages/typeface';

/** A cell is then a third of a millimetre, which is as fine as an office printer draws. */
const MAX_SIDE = 520;
/** In points: a third of a millimetre again, and the smallest cell in which the letter on stairs can be read. */
const FINEST_CELL = 0.98;
const LEGIBLE_CELL = 6;
/** In millimetres. */
const PENCIL_LINE = 0.5;

export class PdfWriter extends PictureWriter implements MazeWriter {
  readonly id = 'pdf';
  readonly summary = 'One page to print, turned so that the maze is as large as fits.';
  readonly extensions = ['.pdf'];
  override readonly styled = false;

  checkSize(width: number, height: number, { paper }: WriteOptions = {}, build?: Build): void {
    if (!build && Math.max(width, height) > MAX_SIDE)
      throw new UserError('export.tooLargeToPrint', { width, height, limit: MAX_SIDE });
    if (cellOnPage({ width, height, build }, paper) < FINEST_CELL) throw new UserError('export.tooFineToPrint');
  }

  losses(maze: Maze, { paper }: WriteOptions = {}): Remark[] {
    const characters = missingCharacters(maze.data.name ?? '');
    const losses: Remark[] = characters ? [{ key: 'printing.drops.characters', values: { characters } }] : [];
    if (maze.grid.build?.floors && cellOnPage(maze.grid, paper) < LEGIBLE_CELL)
      losses.push({ key: 'printing.drops.labels' });
    if (maze.data.depiction?.kind === 'shade') losses.push(...pencilRemarks(maze.grid, paper));
    return dropsCode(maze) ? [...losses, { key: 'printing.drops.code' }] : losses;
  }

  page(maze: Maze, { solution, paper, printAs, card }: WriteOptions = {}): PrintPage {
    this.checkSize(maze.grid.width, maze.grid.height, { paper }, maze.grid.build);
    const kind = printAsOf(maze, printAs);
    if (card) {
      const folded = new FoldedCard({ maze, printAs: kind, solution }, paper);
      if (folded.cell < FINEST_CELL) throw new UserError('export.tooFineToPrint');
      return folded.page();
    }
    return singlePage(maze, kind, solution, paper, storyFor(maze, kind, solution));
  }

  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array> {
    return [pdfFile([this.page(maze, options)], maze.data.name)];
  }
}

function pencilRemarks(size: Dimensions, paper?: Paper): Remark[] {
  const narrowest = (NARROWEST_CORRIDOR * cellOnPage(size, paper)) / MILLIMETRE;
  if (narrowest >= PENCIL_LINE) return [];
  const [across, down] = [size.width, size.height].map((side) => Math.floor((side * narrowest) / PENCIL_LINE));
  return [{ key: 'printing.drops.pencil', values: { width: Math.floor(100 * narrowest) / 100, across, down } }];
}

/** A small child's maze fills its page, between the pictures of a story that its seed chooses. */
function storyFor(maze: Maze, printAs: PrintAs, solution?: Route): PageStory | undefined {
  if (printAs === 'puzzle' || maze.data.depiction || !suitsSmallChild(maze.data)) return undefined;
  const sum = [...(maze.data.recipe?.seed ?? '')].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const story = STORIES[sum % STORIES.length];
  return {
    title: t(`printing.stories.${story}`),
    draw: (box) => illustrated(maze, box, STORY_ART[story], { printAs, solution, isBold: true }),
  };
}
