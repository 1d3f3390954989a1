import type { Maze } from '../../../src-shared/maze/maze';
import { type BookOrder, STORIES, type Story } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { hasPrices } from '../print/answer';
import { Figure } from '../print/figure';
import { type SheetItem, text } from '../print/ink';
import { caption } from '../print/page-labels';
import { type Box, CAPTION, inset, mazeBox, WIDE_SLOT } from '../print/page-layout';
import { parNote, priceList } from '../print/price-list';
import { fitted } from '../print/typeface';
import { betweenPictures, type Cast, illustrated } from './end-pictures';
import type { Entry } from './entry';
import { STORY_ART } from './story-art';

const STORY_LINE = 32;
/** A lower slot has no room to spare for the story's words. */
const TALL_SLOT = 280;

/** Fills the place of one maze on a page: caption, story, maze, pictures and prices. */
export class Slots {
  constructor(private readonly order: BookOrder) {}

  /** The room that the walls of a maze without prices get. */
  wallsIn(slot: Box): Box {
    return this.castOf(0) ? betweenPictures(this.underStory(slot)) : mazeBox(slot);
  }

  /** The same for a maze that is already there. */
  wallsOf(maze: Maze, slot: Box): Box {
    return hasPrices(maze) ? inset(mazeBox(slot), 0, priceList(maze, slot).height) : this.wallsIn(slot);
  }

  castOf(index: number): Cast | undefined {
    const story = this.storyOf(index);
    const art = story && STORY_ART[story];
    const { startPicture: start = art?.start, finishPicture: finish = art?.finish } = this.order;
    return start || finish ? { start, finish } : undefined;
  }

  puzzle(slot: Box, index: number, { maze, name, level, code, par }: Entry): SheetItem[] {
    const { dots = true, codes = true } = this.order;
    const head = caption(slot, { number: index + 1, name, ...(dots && { level }), ...(codes && { code }) });
    // A maze with prices has a story of its own, and needs the room.
    if (par) {
      const prices = priceList(maze, slot, par);
      const figure = new Figure(maze, inset(mazeBox(slot), 0, prices.height));
      return [...head, ...figure.draw(undefined, { pieces: true }), ...prices.items];
    }
    const cast = this.castOf(index);
    if (!cast) return [...head, ...new Figure(maze, mazeBox(slot)).draw()];
    return [...head, ...this.storyLine(slot, index), ...illustrated(maze, this.underStory(slot), cast)];
  }

  answer(slot: Box, index: number, { maze, par, answer }: Entry): SheetItem[] {
    const note = par && parNote(maze, slot, par);
    const figure = new Figure(maze, inset(mazeBox(slot), 0, note?.height ?? 0));
    return [
      ...caption(slot, { number: index + 1 }),
      ...figure.draw(answer(), { pieces: Boolean(par), inGrey: this.order.bound }),
      ...(note?.items ?? []),
    ];
  }

  private storyOf(index: number): Story | undefined {
    const { theme = 'none' } = this.order;
    if (theme === 'none') return undefined;
    // Presets repeat their grids every five mazes too, so each round begins one story later.
    return theme === 'mixed' ? STORIES[(index + Math.floor(index / STORIES.length)) % STORIES.length] : theme;
  }

  private storyLine(slot: Box, index: number): SheetItem[] {
    const story = this.storyOf(index);
    if (!story || !this.tellsStory(slot)) return [];
    const size = Math.min(16, slot.width / 26);
    const words = text(t(`printing.stories.${story}`), slot.x + slot.width / 2, slot.y + CAPTION + 20, size, {
      anchor: 'middle',
    });
    return [fitted(words, slot.width)];
  }

  private tellsStory({ width, height }: Box): boolean {
    const { headings = true, startPicture, finishPicture } = this.order;
    return headings && !startPicture && !finishPicture && width > WIDE_SLOT && height > TALL_SLOT;
  }

  private underStory(slot: Box): Box {
    return inset(mazeBox(slot), this.tellsStory(slot) ? STORY_LINE : 0, 0);
  }
}
