import { tintedColour } from '#main/pictures/figure/maze-shape';
import { drawEmoji, type Emoji } from '#shared/drawing/emoji';
import { filled, type Graphic, INK } from '#shared/drawing/graphics';
import { circle } from '#shared/drawing/paths';
import { type Box, headingOf } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { ARROW_ROOM, inset } from '../pages/page-layout';
import { PaperMaze, type PaperOptions } from '../pages/paper-maze';
import type { BookScene } from './book-scene';
import { betweenPictures, type EndPictures, PicturePlacer, pictureSize } from './end-pictures';
import { inDistinctGreys } from './tints';

/* A figure leaves its corners empty. It is printed as large as it can be with the pictures tucked in beside its doors. */

/** The pictures are this many times as large as beside a plain maze. */
const PICTURE_SCALE = 1.22;
/** The shares of a picture's size that the maze may give up at a door. */
const MARGINS = [0, 0.55, 1.05] as const;
/** A picture stands at most this share of its size away from the end of its arrow, so that it is seen to belong there. */
const REACH = 0.55;
/** A round emoji's disc takes this share of its square. */
const DISC_SHARE = 28 / 32;
/** Stands in for both pictures when only their room matters. */
const BLANKS: EndPictures = { start: [], finish: [] };

type SceneLook = Omit<BookScene, 'line' | 'drawing'>;

export function drawScene(maze: Maze, box: Box, scene: SceneLook, options: PaperOptions): Graphic[] {
  const { disc, roomRadius } = scene;
  const layouts = new SceneLayouts(maze, box, scene, roomRadius);
  const { paperMaze, pictured, items } = layouts.largest() ?? layouts.roomy();
  const drawn = paperMaze.draw(undefined, { ...options, pictured });
  const under = disc ? discUnder(paperMaze, disc, roomRadius) : [];
  const figure = [...under, ...drawn];
  return [...(options.isBound ? inDistinctGreys(figure) : figure), ...items];
}

/** The maze's size beside its pictures: 1 with a full picture's room above and below, and 0 if they do not fit. */
export function sceneScale(maze: Maze, box: Box): number {
  const cell = new SceneLayouts(maze, box, BLANKS).largest()?.paperMaze.cell ?? 0;
  return cell / new PaperMaze(maze, betweenPictures(box), 'scene').cell;
}

/** The ways to share a box between a maze and its two pictures. */
class SceneLayouts {
  private readonly size: number;
  /** The maze as it would be without pictures. */
  private readonly whole: PaperMaze;

  constructor(
    private readonly maze: Maze,
    private readonly box: Box,
    private readonly pictures: EndPictures,
    private readonly roomRadius?: number,
  ) {
    this.size = PICTURE_SCALE * pictureSize(box);
    this.whole = new PaperMaze(maze, box, 'scene');
  }

  /** Undefined if a picture has no room beside its door, as in a notch of the figure. */
  largest(): PicturePlacer | undefined {
    const { maze, box } = this;
    const [used] = this.whole.placement.boxes;
    const scaleIn = ({ width, height }: Box): number => Math.min(width / used.width, height / used.height);
    const rooms = MARGINS.flatMap((atStart) =>
      MARGINS.map((atExit) => this.withMargin(this.withMargin(box, maze.start, atStart), maze.exits[0], atExit)),
    );
    // The last has both full margins, so trying it first rules out most bad doors at once.
    if (this.placedIn(rooms[rooms.length - 1], REACH * this.size).isCrowded) return undefined;
    for (const room of rooms.sort((a, b) => scaleIn(b) - scaleIn(a))) {
      const placer = this.placedIn(room, REACH * this.size);
      if (!placer.isCrowded) return placer;
    }
    return undefined;
  }

  /** Leaves room for a picture on every side. */
  roomy(): PicturePlacer {
    return this.placedIn(inset(this.box, this.size, this.size, this.size));
  }

  private placedIn(room: Box, reach?: number): PicturePlacer {
    const { maze, box, size, pictures, roomRadius } = this;
    const paperMaze = new PaperMaze(maze, room, 'scene');
    return new PicturePlacer(paperMaze, inset(box, -ARROW_ROOM), size, pictures, { reach, roomRadius });
  }

  /** Takes that share of a picture's size off the sides that the end's door faces. */
  private withMargin(room: Box, end: Cell, share: number): Box {
    const side = this.whole.doors.get(end);
    if (side === undefined) return room;
    const { x, y } = headingOf(this.maze.grid.geometry, end, side);
    const [across, down] = [x, y].map((part) => share * this.size * Math.min(1, 1.5 * Math.abs(part)));
    const corner = { x: room.x + (x < 0 ? across : 0), y: room.y + (y < 0 ? down : 0) };
    return { ...corner, width: room.width - across, height: room.height - down };
  }
}

/** The picture in pale colours under a round maze, with the room in the middle left white. */
function discUnder({ maze, placement, cell }: PaperMaze, disc: Emoji, roomRadius = 0): Graphic[] {
  const centre = placement.centreOf(maze.exits[0]);
  const pale = disc.map((part) => ({ ...part, fill: tintedColour(part.fill) }));
  const { width } = placement.boxes[0];
  return [
    filled(circle(centre, width / 2), pale[0].fill),
    ...drawEmoji(pale, centre, width / DISC_SHARE),
    filled(circle(centre, roomRadius * cell), INK.paper),
  ];
}
