import { type Drawable, isShape } from '#main/formats/drawing';
import { along, gapBetween, headingOf, type Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import type { Bitmap } from '#shared/print/book';
import { clamp } from '#shared/util/numbers';
import { ARROW, type Extras, Figure } from '../pages/figure';
import type { SheetItem } from '../pages/ink';
import { ARROW_ROOM, type Box, inset, overlap } from '../pages/page-layout';
import { drawSketch, type Sketch } from '../pages/sketch';
import { widthOf } from '../pages/typeface';

export type Art = Sketch | Bitmap;

/** Who sets out, and for what. */
export interface Cast {
  readonly start?: Art;
  readonly finish?: Art;
}

const SIZE = { least: 20, most: 72, share: 0.15 } as const;
/** In a smaller cell the mark is plainer than a picture. */
const SMALLEST_INSIDE = 11;
/** Places are tried on a lattice of so many steps to a picture's side, and so many steps from the best one. */
const SEARCH = { steps: 6, reach: 10 } as const;
const CLEARANCE = 2;

/** The side of the square that a picture gets beside a maze in that box. */
function pictureSize({ width, height }: Box): number {
  return clamp(SIZE.share * Math.min(width, height), SIZE.least, SIZE.most);
}

/** What is left for the walls once the pictures have their room above and below. */
export function betweenPictures(box: Box): Box {
  return inset(box, pictureSize(box));
}

/** A maze with a picture outside each door. An end without a door has it in its cell. */
export function illustrated(maze: Drawable, box: Box, cast: Cast, extras: Extras = {}): SheetItem[] {
  const size = pictureSize(box);
  const room = inset(box, -ARROW_ROOM);
  const { doors } = new Figure(maze, box);
  const [above, below] = [maze.start, maze.exits[0]].map((end) => (doors.has(end) ? size : 0));
  let scene = new Scene(new Figure(maze, inset(box, above, below)), room, size, cast);
  // A door in the side needs room beside the maze.
  if (scene.isCrowded) scene = new Scene(new Figure(maze, inset(box, size, size, size + ARROW_ROOM)), room, size, cast);
  return [...scene.figure.draw(undefined, { ...extras, pictured: scene.pictured }), ...scene.items];
}

export function drawArt(art: Art, centre: Spot, size: number): SheetItem[] {
  if (!('samples' in art)) return drawSketch(art, centre, size, size < 36 ? 3 : undefined);
  const scale = size / Math.max(art.width, art.height);
  const [width, height] = [art.width * scale, art.height * scale];
  return [{ kind: 'picture', bitmap: art, x: centre.x - width / 2, y: centre.y - height / 2, width, height }];
}

/** Finds the pictures their places round a figure. */
class Scene {
  readonly items: SheetItem[] = [];
  readonly pictured: Cell[] = [];
  isCrowded = false;
  private readonly taken: Box[];

  constructor(
    readonly figure: Figure,
    private readonly room: Box,
    private readonly size: number,
    { start, finish }: Cast,
  ) {
    const { maze, captions, doors } = figure;
    this.taken = [
      ...Array.from(doors, ([cell, side]) => squareAt(this.outside(cell, side, ARROW.far / 2), ARROW.far)),
      ...captions.map((words) => {
        const width = widthOf(words);
        return { x: words.x - width / 2, y: words.y - words.size, width, height: words.size };
      }),
    ];
    if (start) this.add(maze.start, start);
    // Of several exits, one picture would make the others look wrong.
    if (finish && maze.exits.length === 1 && maze.exits[0] !== maze.start) this.add(maze.exits[0], finish);
  }

  private add(end: Cell, art: Art): void {
    const { doors, placement, maze } = this.figure;
    const side = doors.get(end);
    const size = side === undefined ? Math.min(this.size, this.roomInside(end, art)) : this.size;
    if (size < SMALLEST_INSIDE) return;
    const centre = side === undefined ? placement.at(maze.grid.geometry.centre(end)) : this.placeAt(end, side);
    if (!centre) {
      this.isCrowded = true;
      return;
    }
    this.taken.push(squareAt(centre, size));
    this.pictured.push(end);
    this.items.push(...drawArt(art, centre, size));
  }

  /** A sketch leaves the corners of its square empty, and a bitmap does not. */
  private roomInside(cell: Cell, art: Art): number {
    const { geometry, build } = this.figure.maze.grid;
    const centre = geometry.centre(cell);
    const sides = [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => geometry.sidesOf(cell) & (1 << side));
    const radius = Math.min(...sides.map((side) => gapBetween(centre, along(geometry.edge(cell, side)))));
    return this.figure.cell * radius * ('samples' in art || build?.bridges ? 1.25 : 1.6);
  }

  /** The free place nearest to the outer end of the door's arrow. */
  private placeAt(cell: Cell, side: Direction): Spot | undefined {
    const { size, room } = this;
    const best = this.outside(cell, side, ARROW.far + CLEARANCE + size / 2);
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
      .sort((a, b) => gapBetween(a, best) - gapBetween(b, best))
      .find((centre) => this.isFree(centre));
  }

  private isFree(centre: Spot): boolean {
    if (this.taken.some((other) => overlap(other, squareAt(centre, this.size)))) return false;
    const { placement, maze, cell } = this.figure;
    const square = squareAt(centre, this.size + 4 * CLEARANCE);
    const steps = Math.ceil((3 * square.width) / Math.min(cell, 15));
    const shares = Array.from({ length: steps + 1 }, (_, at) => at / steps);
    return placement.boxes.every((box, floor) => {
      if (!overlap(box, square)) return true;
      const isPaper = (across: number, down: number): boolean => {
        const spot = { x: square.x + across * square.width, y: square.y + down * square.height };
        const under = maze.grid.geometry.cellAt(placement.spotUnder(spot, floor));
        return under === undefined || !overlap(box, squareAt(spot, 0)) || (isShape(maze) && maze.grid.isSolid(under));
      };
      return shares.every((down) => shares.every((across) => isPaper(across, down)));
    });
  }

  private outside(cell: Cell, side: Direction, distance: number): Spot {
    const { geometry } = this.figure.maze.grid;
    const { x, y } = this.figure.placement.at(along(geometry.edge(cell, side)));
    const heading = headingOf(geometry, cell, side);
    return { x: x + heading.x * distance, y: y + heading.y * distance };
  }
}

function squareAt({ x, y }: Spot, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}
