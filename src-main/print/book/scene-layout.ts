import { tintedColour } from '#main/pictures/figure/maze-shape';
import { drawEmoji, type Emoji } from '#shared/drawing/emoji';
import { filled, type Graphic, INK } from '#shared/drawing/graphics';
import { circle } from '#shared/drawing/paths';
import { type Box, headingOf } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { ARROW_ROOM, inset } from '../pages/page-layout';
import { PaperMaze, type PaperOptions } from '../pages/paper-maze';
import { betweenPictures, type EndPictures, PicturePlacer, pictureSize } from './end-pictures';
import type { Scene } from './scene-deck';

/* A figure leaves its corners empty. It is printed as large as it can be with the pictures tucked in beside its doors. */

/** The pictures are this many times as large as beside a plain maze. */
const PICTURE_SCALE = 1.22;
/** The shares of a picture's size that the maze may give up at a door. */
const MARGINS = [0, 0.35, 0.7, 1.05] as const;
/** A picture stands at most this share of its size away from the end of its arrow, so that it is seen to belong there. */
const REACH = 0.55;
/** A round emoji's disc takes this share of its square. */
const DISC_SHARE = 28 / 32;
/** Stands in for both pictures when only their room matters. */
const BLANKS: EndPictures = { start: [], finish: [] };

export function drawScene(maze: Maze, box: Box, scene: Scene, options: PaperOptions): Graphic[] {
  const { paperMaze, pictured, items } = largestLayout(maze, box, scene, scene.roomRadius);
  return [
    ...(scene.disc ? discUnder(paperMaze, scene.disc, scene.roomRadius) : []),
    ...paperMaze.draw(undefined, { ...options, pictured }),
    ...items,
  ];
}

/** The size of the maze beside its pictures, where 1 is its size with a full picture's room above and below. */
export function sceneScale(maze: Maze, box: Box): number {
  const { paperMaze, isCrowded } = largestLayout(maze, box, BLANKS);
  return isCrowded ? 0 : paperMaze.cell / new PaperMaze(maze, betweenPictures(box)).cell;
}

function largestLayout(maze: Maze, box: Box, pictures: EndPictures, roomRadius?: number): PicturePlacer {
  const size = PICTURE_SCALE * pictureSize(box);
  const { doors, placement } = new PaperMaze(maze, box);
  const [used] = placement.boxes;
  const leaving = (room: Box, end: Cell, share: number): Box => {
    const side = doors.get(end);
    if (side === undefined) return room;
    const { x, y } = headingOf(maze.grid.geometry, end, side);
    const [across, down] = [x, y].map((part) => share * size * Math.min(1, 1.5 * Math.abs(part)));
    const corner = { x: room.x + (x < 0 ? across : 0), y: room.y + (y < 0 ? down : 0) };
    return { ...corner, width: room.width - across, height: room.height - down };
  };
  const scaleIn = ({ width, height }: Box): number => Math.min(width / used.width, height / used.height);
  const rooms = MARGINS.flatMap((atStart) =>
    MARGINS.map((atExit) => leaving(leaving(box, maze.start, atStart), maze.exits[0], atExit)),
  ).sort((a, b) => scaleIn(b) - scaleIn(a));
  const placed = (room: Box, reach?: number): PicturePlacer =>
    new PicturePlacer(new PaperMaze(maze, room), inset(box, -ARROW_ROOM), size, pictures, { reach, roomRadius });
  for (const room of rooms) {
    const placer = placed(room, REACH * size);
    if (!placer.isCrowded) return placer;
  }
  return placed(inset(box, size, size, size));
}

/** The picture in pale colours under a round maze, with the room in the middle left white. */
function discUnder({ maze, placement, cell }: PaperMaze, disc: Emoji, roomRadius = 0): Graphic[] {
  const centre = placement.centreOf(maze.exits[0]);
  const pale = disc.map((part) => ({ ...part, fill: tintedColour(part.fill) }));
  return [
    ...drawEmoji(pale, centre, placement.boxes[0].width / DISC_SHARE),
    filled(circle(centre, roomRadius * cell), INK.paper),
  ];
}
