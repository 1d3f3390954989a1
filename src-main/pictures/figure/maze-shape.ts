import { makeMaze } from '#main/engine/making/make-maze';
import type { Observers } from '#main/engine/recording/observers';
import { Wave } from '#main/engine/search/wave';
import { doorSides, type EndKind } from '#main/formats/drawing';
import { brightnessOf, hexOf, lightened, type Rgb, rgbOf } from '#shared/drawing/colour';
import type { Polyline } from '#shared/drawing/paths';
import type { Pixels } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import type { Box, Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { MIN_SIDE } from '#shared/maze/limits';
import { checkSize, Maze } from '#shared/maze/maze';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { MAX_SHAPE_SIDE, packContours, type ShapeArt, type ShapeDetail } from '#shared/maze/shape-art';
import { movedArea } from './contours';
import type { ColouredArea, FigureDrawing } from './figure-drawing';
import { ShapeFloor } from './shape-floor';

/** What is left to choose once the shape is known. */
export type ShapeRecipe = Pick<Recipe, 'generator' | 'seed' | 'options' | 'loops' | 'exit' | 'hazards'>;

/** In cells. A spot that is smaller would be mistaken for a mark in a corridor, so it stays pale. */
const SMALLEST_SPOT = 0.4;
/** The share of its strength that a light colour keeps under the walls, and the darkness at which that is halved. */
const TINT = { share: 0.62, halvedAt: 210 } as const;
/** The exit is chosen among the doors that are at least this share as far from the start as the farthest. */
const FAR_ENOUGH = 0.7;

/** A figure, fitted with cells. Fitting is the slow part, so one shape can make many mazes. */
export class MazeShape implements Dimensions {
  readonly width: number;
  readonly height: number;
  readonly art: ShapeArt;
  private readonly floor: ShapeFloor;
  /** The cells, one pixel each. */
  private readonly picture: Pixels;
  private readonly doors: Partial<Record<EndKind, Cell[]>> = {};

  /** The figure keeps its proportions, and is as large as the given sides allow. A missing side follows from it. */
  constructor(drawing: FigureDrawing, { width, height }: Partial<Dimensions>) {
    const bounds = boundsOf(drawing.outline);
    const scale = Math.min((width ?? Infinity) / bounds.width, (height ?? Infinity) / bounds.height);
    const cellsFor = (length: number): number => Math.max(MIN_SIDE, Math.ceil(length * scale - 1e-6));
    this.width = width ?? cellsFor(bounds.width);
    this.height = height ?? cellsFor(bounds.height);
    checkSize(this.width, this.height, MAX_SHAPE_SIDE, MIN_SIDE);
    const placed = (area: readonly Polyline[]): Polyline[] =>
      movedArea(area, ({ x, y }) => ({
        x: this.width / 2 + (x - bounds.x - bounds.width / 2) * scale,
        y: this.height / 2 + (y - bounds.y - bounds.height / 2) * scale,
      }));
    const spots = drawing.spots.filter(({ area }) => {
      const own = boundsOf(area);
      return Math.max(own.width, own.height) * scale >= SMALLEST_SPOT;
    });
    const obstacles = spots.map(({ area }) => placed(area));
    this.floor = new ShapeFloor(this, placed(drawing.outline), obstacles);
    const outline = packContours(this.floor.outline());
    const detailOf = ({ area, opacity }: ColouredArea, colour: Rgb): ShapeDetail => ({
      contours: packContours(placed(area)),
      fill: hexOf(colour),
      ...(opacity !== undefined && { opacity }),
    });
    const details = [
      { contours: outline, fill: hexOf(tintOf(drawing.ground)) },
      ...drawing.colours.map((part) => detailOf(part, tintOf(part.colour))),
      ...spots.map((spot) => detailOf(spot, spot.colour)),
    ];
    this.art = { kind: 'shape', outline, details: details.filter(({ contours }) => contours !== '') };
    const { grid } = this.floor;
    const rgba = new Uint8Array(4 * grid.area).fill(255);
    for (const cell of this.floor.cells) {
      const at = 4 * (grid.yOf(cell) * grid.width + grid.xOf(cell));
      rgba[at] = rgba[at + 1] = rgba[at + 2] = 0;
    }
    this.picture = { width: this.width, height: this.height, rgba };
  }

  makeMaze(recipe: ShapeRecipe, observers?: Observers): Maze {
    const { width, height, picture, art } = this;
    const maze = makeMaze({ ...recipe, width, height, mask: PICTURE_MASK }, observers, picture);
    // Hazards are scattered to suit the usual ends.
    const keepsEnds = maze.data.recipe?.exit !== undefined || recipe.hazards !== undefined;
    return Maze.from({ ...maze.data, ...(!keepsEnds && this.endsOf(maze)), depiction: art });
  }

  /** The cells in which that end of one of this shape's mazes gets a clean gap in the edge. */
  doorsOf(maze: Maze, end: EndKind): readonly Cell[] {
    const { grid, cells } = this.floor;
    this.doors[end] ??= cells.filter((cell) => {
      if (grid.offsets.every((offset) => !grid.isSolid(cell + offset))) return false;
      const side = doorSides(maze, cell, end).at(0);
      return side !== undefined && this.floor.suitsDoor(cell, side);
    });
    return this.doors[end];
  }

  /** The start is the door nearest to the top left. The exit is the door on the far side with the longest way to it. */
  private endsOf(maze: Maze): { start: Cell; exits: Cell[] } | undefined {
    const { grid } = this.floor;
    const exits = this.doorsOf(maze, 'exit');
    const [start] = this.doorsOf(maze, 'start').toSorted(
      (a, b) => grid.distance(grid.topLeft, a) - grid.distance(grid.topLeft, b),
    );
    if (start === undefined) return undefined;
    const reach = Math.max(...exits.map((cell) => grid.distance(start, cell)));
    if (2 * reach < Math.min(this.width, this.height)) return undefined;
    const far = new Set(exits.filter((cell) => grid.distance(start, cell) >= FAR_ENOUGH * reach));
    let exit = start;
    new Wave(maze.grid).spread([start], {
      visit: (cell) => {
        if (far.has(cell)) exit = cell;
      },
    });
    return { start, exits: [exit] };
  }
}

export function boundsOf(area: readonly Polyline[]): Box {
  const points = area.flat();
  const extreme = (axis: keyof Spot, pick: typeof Math.min): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  const [x, y] = [extreme('x', Math.min), extreme('y', Math.min)];
  return { x, y, width: extreme('x', Math.max) - x, height: extreme('y', Math.max) - y };
}

/** Dark colours are lightened the most, so that no stripe looks like a wall and a pencil line shows everywhere. */
function tintOf(colour: Rgb): Rgb {
  return lightened(colour, TINT.share / (1 + (255 - brightnessOf(colour)) / TINT.halvedAt));
}

/** `tintOf` for a colour that is written as `#rrggbb`. */
export function tintedColour(colour: string): string {
  return hexOf(tintOf(rgbOf(colour)));
}

/** Whether a detail has kept its own dark colour, as an eye does. No tint is that dark. */
export function isDarkDetail(fill: string): boolean {
  return brightnessOf(rgbOf(fill)) < 128;
}
