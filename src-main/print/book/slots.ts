import { type BookOrder, STORIES, type Story } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { Figure } from '../pages/figure';
import { type SheetItem, text } from '../pages/ink';
import { caption } from '../pages/page-labels';
import { type Box, CAPTION, inset, mazeBox, WIDE_SLOT } from '../pages/page-layout';
import { parNote, rulesNote } from '../pages/price-list';
import { fitted } from '../pages/typeface';
import { betweenPictures, type Cast, illustrated } from './end-pictures';
import type { Entry, PrintedMaze } from './entry';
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
  wallsOf({ maze, printAs }: PrintedMaze, slot: Box): Box {
    return inset(printAs === 'puzzle' ? mazeBox(slot) : this.wallsIn(slot), 0, rulesNote(maze, printAs, slot).height);
  }

  castOf(index: number): Cast | undefined {
    const story = this.storyOf(index);
    const art = story && STORY_ART[story];
    const { startPicture: start = art?.start, finishPicture: finish = art?.finish } = this.order;
    return start || finish ? { start, finish } : undefined;
  }

  puzzle(slot: Box, index: number, { maze, printAs, name, level, code, par }: Entry): SheetItem[] {
    const { dots = true, codes = true } = this.order;
    const head = caption(slot, { number: index + 1, name, ...(dots && { level }), ...(codes && { code }) });
    const rules = rulesNote(maze, printAs, slot, par);
    const extras = { printAs, forPress: this.order.bound };
    // A health puzzle has a story of its own, and needs the room.
    const cast = printAs === 'puzzle' ? undefined : this.castOf(index);
    const figure = cast
      ? [
          ...this.storyLine(slot, index),
          ...illustrated(maze, inset(this.underStory(slot), 0, rules.height), cast, extras),
        ]
      : new Figure(maze, inset(mazeBox(slot), 0, rules.height)).draw(undefined, extras);
    return [...head, ...figure, ...rules.items];
  }

  answer(slot: Box, index: number, { maze, printAs, par, answer }: Entry): SheetItem[] {
    const note = par && parNote(maze, slot, par);
    const figure = new Figure(maze, inset(mazeBox(slot), 0, note?.height ?? 0));
    return [
      ...caption(slot, { number: index + 1 }),
      ...figure.draw(answer(), { printAs, forPress: this.order.bound }),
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
