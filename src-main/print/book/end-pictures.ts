import type { Drawable } from '#main/formats/drawing';
import { type Span, spansOf } from '#main/pictures/figure/contours';
import { type Clipart, drawClipart, moved } from '#shared/drawing/clipart';
import { drawEmoji, type Emoji } from '#shared/drawing/emoji';
import { type Bitmap, type Graphic, INK, stroked } from '#shared/drawing/graphics';
import { squareAt } from '#shared/drawing/paths';
import { along, type Box, gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { unpackContours } from '#shared/maze/shape-art';
import { clamp } from '#shared/util/numbers';
import { ARROW_ROOM, inset, overlap } from '../pages/page-layout';
import { END_ARROW, PaperMaze, type PaperOptions } from '../pages/paper-maze';
import { widthOf } from '../pages/typeface';

export type EndPicture = Clipart | Emoji | Bitmap;

/** The pictures at the two ends of a maze, such as a mouse and its cheese. */
export interface EndPictures {
  readonly start?: EndPicture;
  readonly finish?: EndPicture;
}

const SIZE = { least: 20, most: 72, share: 0.15 } as const;
/** In a smaller cell, the dot or the star is easier to recognise than a picture. */
const SMALLEST_INSIDE = 11;
/** Positions are tried `steps` times to a picture's width, up to `reach` steps away from the ideal one. */
const SEARCH = { steps: 6, reach: 10 } as const;
const CLEARANCE = 2;
const BOLD_SCALE = 1.5;
/** In shares of its size. The inner half of the line is hidden. */
const EMOJI_OUTLINE = 0.034;

/** The side of the square that a picture gets beside a maze in that box. */
export function pictureSize({ width, height }: Box): number {
  return clamp(SIZE.share * Math.min(width, height), SIZE.least, SIZE.most);
}

/** What is left for the walls once the pictures have their room above and below. */
export function betweenPictures(box: Box): Box {
  return inset(box, pictureSize(box));
}

interface IllustratedOptions extends PaperOptions {
  readonly solution?: Route;
  /** For a small child: thick walls and large pictures. */
  readonly isBold?: boolean;
}

/** A maze with a picture outside each door. An end without a door has it in its cell. */
export function illustrated(
  maze: Drawable,
  box: Box,
  pictures: EndPictures,
  options: IllustratedOptions = {},
): Graphic[] {
  const size = pictureSize(box) * (options.isBold ? BOLD_SCALE : 1);
  const weight = options.isBold ? 'bold' : 'usual';
  const room = inset(box, -ARROW_ROOM);
  const { doors } = new PaperMaze(maze, box);
  const [above, below] = [maze.start, maze.exits[0]].map((end) => (doors.has(end) ? size : 0));
  let placer = new PicturePlacer(new PaperMaze(maze, inset(box, above, below), weight), room, size, pictures);
  // A door in the side needs room beside the maze.
  if (placer.isCrowded)
    placer = new PicturePlacer(
      new PaperMaze(maze, inset(box, size, size, size + ARROW_ROOM), weight),
      room,
      size,
      pictures,
    );
  return [...placer.paperMaze.draw(options.solution, { ...options, pictured: placer.pictured }), ...placer.items];
}

export function drawArt(art: EndPicture, centre: Spot, size: number): Graphic[] {
  if (isEmoji(art)) return outlinedEmoji(art, centre, size);
  if (!('samples' in art)) return drawClipart(art, centre, size, size < 36 ? 3 : undefined);
  const scale = size / Math.max(art.width, art.height);
  const [width, height] = [art.width * scale, art.height * scale];
  return [{ kind: 'picture', bitmap: art, x: centre.x - width / 2, y: centre.y - height / 2, width, height }];
}

function isEmoji(art: EndPicture): art is Emoji {
  return !('samples' in art) && art.length > 0 && 'd' in art[0];
}

function mirrored(emoji: Emoji): Emoji {
  return emoji.map((part) => ({ ...part, d: moved(part.d, (x, y) => ({ x: 100 - x, y })) }));
}

/** A dark line round it keeps a pale picture visible in grey, and matches the walls. */
function outlinedEmoji(emoji: Emoji, centre: Spot, size: number): Graphic[] {
  const parts = drawEmoji(emoji, centre, size);
  const solid = parts.filter(({ opacity }) => opacity === undefined);
  return [stroked(solid.map(({ d }) => d).join(''), INK.black, EMOJI_OUTLINE * size), ...parts];
}

interface PlacerLimits {
  /** How far a picture may stand from the end of its arrow. */
  readonly reach?: number;
  /** In cells, the radius of the open room round an end that has no door. */
  readonly roomRadius?: number;
}

export class PicturePlacer {
  readonly items: Graphic[] = [];
  readonly pictured: Cell[] = [];
  isCrowded = false;
  private readonly taken: Box[];
  /** For a maze with a smooth edge, what it covers of each line of the page, a point apart. */
  private readonly figureRows?: Span[][];

  constructor(
    readonly paperMaze: PaperMaze,
    private readonly room: Box,
    private readonly size: number,
    { start, finish }: EndPictures,
    private readonly limits: PlacerLimits = {},
  ) {
    const { maze, captions, doors, placement } = paperMaze;
    const { depiction } = maze.data;
    if (depiction?.kind === 'shape') {
      const outline = unpackContours(depiction.outline).map((contour) => placement.line(contour));
      this.figureRows = spansOf(outline, Math.ceil(room.y + room.height), 0);
    }
    this.taken = [
      ...Array.from(doors, ([cell, side]) =>
        squareAt(this.paperMaze.outsideDoor(cell, side, END_ARROW.far / 2), END_ARROW.far),
      ),
      ...captions.map((words) => {
        const width = widthOf(words);
        return { x: words.x - width / 2, y: words.y - words.size, width, height: words.size };
      }),
    ];
    if (start) this.add(maze.start, start);
    // Of several exits, one picture would make the others look wrong.
    if (finish && maze.exits.length === 1 && maze.exits[0] !== maze.start) this.add(maze.exits[0], finish);
  }

  private add(end: Cell, art: EndPicture): void {
    const { doors, placement } = this.paperMaze;
    const side = doors.get(end);
    const size = side === undefined ? Math.min(this.size, this.roomInside(end, art)) : this.size;
    if (size < SMALLEST_INSIDE) return;
    const centre = side === undefined ? placement.centreOf(end) : this.placeAt(end, side);
    if (!centre) {
      this.isCrowded = true;
      return;
    }
    this.taken.push(squareAt(centre, size));
    this.pictured.push(end);
    // Most emoji look to the left, so a hero on the left of its door is turned round.
    const isTurned =
      isEmoji(art) && end === this.paperMaze.maze.start && centre.x < placement.centreOf(end).x - size / 2;
    this.items.push(...drawArt(isTurned ? mirrored(art) : art, centre, size));
  }

  /** Clip art leaves the corners of its square empty, an emoji some of them, and a bitmap none. */
  private roomInside(cell: Cell, art: EndPicture): number {
    const { geometry, build } = this.paperMaze.maze.grid;
    const centre = geometry.centre(cell);
    const sides = [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => geometry.sidesOf(cell) & (1 << side));
    const radius =
      this.limits.roomRadius ?? Math.min(...sides.map((side) => gapBetween(centre, along(geometry.edge(cell, side)))));
    if (isEmoji(art)) return this.paperMaze.cell * radius * 1.42;
    return this.paperMaze.cell * radius * ('samples' in art || build?.bridges ? 1.25 : 1.6);
  }

  /** The free place nearest to the outer end of the door's arrow. */
  private placeAt(cell: Cell, side: Direction): Spot | undefined {
    const { size, room } = this;
    const best = this.paperMaze.outsideDoor(cell, side, END_ARROW.far + CLEARANCE + size / 2);
    const within = (value: number, from: number, length: number): number =>
      clamp(value, from + size / 2, from + length - size / 2);
    const offsets = Array.from(
      { length: 2 * SEARCH.reach + 1 },
      (_, at) => ((at - SEARCH.reach) * size) / SEARCH.steps,
    );
    return offsets
      .flatMap((down) =>
        offsets.map((across) => ({
          x: within(best.x + across, room.x, room.width),
          y: within(best.y + down, room.y, room.height),
        })),
      )
      .filter((centre) => gapBetween(centre, best) <= (this.limits.reach ?? Number.POSITIVE_INFINITY))
      .sort((a, b) => gapBetween(a, best) - gapBetween(b, best))
      .find((centre) => this.isFree(centre));
  }

  private isFree(centre: Spot): boolean {
    if (this.taken.some((other) => overlap(other, squareAt(centre, this.size)))) return false;
    const { placement, maze, cell } = this.paperMaze;
    const square = squareAt(centre, this.size + 4 * CLEARANCE);
    if (this.figureRows) {
      const rows = this.figureRows.slice(Math.max(0, square.y), square.y + square.height);
      return rows.every((spans) => spans.every(([from, to]) => to < square.x || from > square.x + square.width));
    }
    const steps = Math.ceil((3 * square.width) / Math.min(cell, 15));
    const shares = Array.from({ length: steps + 1 }, (_, at) => at / steps);
    return placement.boxes.every((box, floor) => {
      if (!overlap(box, square)) return true;
      const isPaper = (across: number, down: number): boolean => {
        const spot = { x: square.x + across * square.width, y: square.y + down * square.height };
        const under = maze.grid.geometry.cellAt(placement.spotUnder(spot, floor));
        return !overlap(box, squareAt(spot, 0)) || this.paperMaze.isPaper(under);
      };
      return shares.every((down) => shares.every((across) => isPaper(across, down)));
    });
  }
}
