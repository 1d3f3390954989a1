import { type Graphic, text } from '#shared/drawing/graphics';
import type { Box } from '#shared/grid/geometry';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { type BookOrder, STORIES, type Story } from '#shared/print/book';
import type { PrintAs } from '#shared/print/export-options';
import { type TextKey, t } from '#shared/text/translate';
import type { ParRoute } from '../answers';
import { parNote, rulesNote, walkNote } from '../pages/foot-notes';
import { caption, type SlotHeading } from '../pages/page-labels';
import { CAPTION, inset, mazeBox, WIDE_SLOT } from '../pages/page-layout';
import { PaperMaze, type PaperOptions } from '../pages/paper-maze';
import { fitted } from '../pages/typeface';
import type { BookScene } from './book-scene';
import { betweenPictures, type EndPictures, illustrated } from './end-pictures';
import { drawScene, sceneScale } from './scene-layout';
import { STORY_ART } from './story-art';
import { paler } from './tints';

export interface PrintedMaze {
  readonly maze: Maze;
  readonly printAs: PrintAs;
}

/** One maze of a book, with all that is printed about it. Only a health puzzle has a `par`. */
export interface BookMaze extends PrintedMaze, Omit<SlotHeading, 'number'> {
  readonly par?: ParRoute;
  readonly scene?: BookScene;
  answer(): Route;
}

const STORY_LINE = 32;
/** An answer keeps only this share of a figure's tints, so that its route stands out even in grey. */
const UNDER_ANSWER = 0.3;
/** A slot of less height has no room for the story's line. */
const TALL_SLOT = 280;

/** Fills the place of one maze on a page: caption, story, maze, pictures and prices. */
export class SlotPainter {
  constructor(private readonly order: BookOrder) {}

  /** The room that the walls of a maze without prices get. */
  wallsIn(slot: Box): Box {
    return this.picturesOf(0) ? betweenPictures(this.underStory(slot)) : mazeBox(slot);
  }

  /** The room that the walls of this maze get, after its rules have taken theirs. */
  wallsOf(printed: PrintedMaze, slot: Box): Box {
    const room = takesStory(printed) ? this.wallsIn(slot) : mazeBox(slot);
    return inset(room, 0, rulesNote(printed.maze, printed.printAs, slot).height);
  }

  /** How large the maze is printed between the scene's pictures, where 1 is the size that `wallsIn` plans for. */
  sizeOf(maze: Maze, slot: Box): number {
    return this.picturesOf(0) ? sceneScale(maze, this.underStory(slot)) : 1;
  }

  /** A scene's story takes the place of those that `mixed` takes in turn. */
  picturesOf(index: number, scene?: BookScene): EndPictures | undefined {
    const story = this.storyOf(index);
    const art = scene && this.order.theme === 'mixed' ? scene : story && STORY_ART[story];
    const { startPicture: start = art?.start, finishPicture: finish = art?.finish } = this.order;
    return start || finish ? { start, finish } : undefined;
  }

  /** `index` is that of the maze's entry, and `number` is printed over it. */
  puzzle(slot: Box, index: number, number: number, entry: BookMaze): Graphic[] {
    const { maze, printAs, name, level, code, par, scene } = entry;
    const { dots = true, codes = true } = this.order;
    const head = caption(slot, { number, name, ...(dots && { level }), ...(codes && { code }) });
    const rules = rulesNote(maze, printAs, slot, par);
    const options = { printAs, isBound: this.order.bound };
    const pictures = scene || takesStory(entry) ? this.picturesOf(index, scene) : undefined;
    const line = pictures ? this.storyLine(slot, index, scene) : [];
    const box = inset(pictures ? this.underStory(slot) : mazeBox(slot), 0, rules.height);
    if (scene)
      return [
        ...head,
        ...line,
        ...drawScene(maze, box, { ...scene, start: pictures?.start, finish: pictures?.finish }, options),
      ];
    const body = pictures ? illustrated(maze, box, pictures, options) : plain(maze, box, options);
    return [...head, ...line, ...body, ...rules.items];
  }

  answer(slot: Box, number: number, { maze, printAs, par, answer, scene }: BookMaze): Graphic[] {
    const route = answer();
    const note = par ? parNote(maze, slot, par) : walkNote(maze, printAs, slot, route);
    const drawn = plain(maze, inset(mazeBox(slot), 0, note.height), { printAs, isBound: this.order.bound }, route);
    return [...caption(slot, { number }), ...(scene ? paler(drawn, UNDER_ANSWER) : drawn), ...note.items];
  }

  private storyOf(index: number): Story | undefined {
    const { theme = 'none' } = this.order;
    if (theme === 'none') return undefined;
    // Presets repeat their grids every five mazes too, so each round begins one story later.
    return theme === 'mixed' ? STORIES[(index + Math.floor(index / STORIES.length)) % STORIES.length] : theme;
  }

  private storyLine(slot: Box, index: number, scene?: BookScene): Graphic[] {
    const story = this.storyOf(index);
    if (!story || !this.tellsStory(slot)) return [];
    const size = scene ? Math.min(19, slot.width / 23) : Math.min(16, slot.width / 26);
    const [x, y] = [slot.x + slot.width / 2, slot.y + CAPTION + (scene ? 24 : 20)];
    const line: TextKey = scene && this.order.theme === 'mixed' ? scene.line : `printing.stories.${story}`;
    return [fitted(text(t(line), x, y, size, { anchor: 'middle', ...(scene && { bold: true }) }), slot.width)];
  }

  private tellsStory({ width, height }: Box): boolean {
    const { headings = true, startPicture, finishPicture } = this.order;
    return headings && !startPicture && !finishPicture && width > WIDE_SLOT && height > TALL_SLOT;
  }

  private underStory(slot: Box): Box {
    return inset(mazeBox(slot), this.tellsStory(slot) ? STORY_LINE : 0, 0);
  }
}

/** A health puzzle's rules need the room, and a maze from the user's own picture is not about a mouse and its cheese. */
function takesStory({ maze, printAs }: PrintedMaze): boolean {
  return printAs !== 'puzzle' && !maze.data.depiction;
}

/** A figure gets no words at its doors. Its edge leaves room for them only at some, and often on the caption's rule. */
function plain(maze: Maze, box: Box, options: PaperOptions, route?: Route): Graphic[] {
  const paper = new PaperMaze(maze, box);
  const pictured = maze.data.depiction?.kind === 'shape' ? [...paper.doors.keys()] : [];
  return paper.draw(route, { ...options, pictured });
}
