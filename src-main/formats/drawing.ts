import { wholeOf } from '#shared/grid/area';
import { headingOf, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, directionsOf, type Grid } from '#shared/grid/grid';
import type { MazeData } from '#shared/maze/maze';
import type { MazeLayout } from '#shared/pieces/position';

/* The decisions that text, images and pages share: where the doors are, and how solid cells look. */

export interface Drawable extends MazeLayout {
  readonly data: Pick<MazeData, 'name' | 'recipe' | 'depiction'>;
}

export type EndKind = 'start' | 'exit';

/** A side on which an end opens to the outside. */
export interface Door {
  readonly cell: Cell;
  readonly side: Direction;
}

/** The cells around a shape stay blank. Other solid cells are filled, because blank ones would look like rooms. */
export function isShape({ data }: Drawable): boolean {
  return data.recipe?.mask !== undefined;
}

/**
 * The sides of an end that face the outside across at most `depth` solid cells. They are sorted anticlockwise, from the
 * top for the start and from the bottom for an exit, so that a maze is entered above and left below where possible.
 */
function outwardSides(grid: Grid, cell: Cell, end: EndKind, depth: number): Direction[] {
  const { geometry } = grid;
  const centre = geometry.centre(cell);
  const facesOutside = (side: Direction): boolean => {
    if (!(geometry.sidesOf(cell) & (1 << side)) || !grid.isSolid(grid.neighbour(cell, side))) return false;
    const { x, y } = headingOf(geometry, cell, side);
    for (let step = 1; step <= depth + 1; step++) {
      const beyond = geometry.cellAt({ x: centre.x + step * x, y: centre.y + step * y });
      if (beyond === undefined || !grid.isSolid(beyond)) return beyond === undefined;
    }
    return false;
  };
  const turnTo = (side: Direction): number => {
    const { x, y } = headingOf(geometry, cell, side);
    return ((end === 'start' ? Math.atan2(-x, -y) : Math.atan2(x, y)) + 2 * Math.PI) % (2 * Math.PI);
  };
  return directionsOf(grid)
    .filter(facesOutside)
    .sort((a, b) => turnTo(a) - turnTo(b));
}

/** The sides on which an end can open, the best first. In a shape it may open onto the paper round the outline. */
export function doorSides(maze: Drawable, cell: Cell, end: EndKind): Direction[] {
  const onBorder = outwardSides(maze.grid, cell, end, 0);
  return isShape(maze) ? [...new Set([...onBorder, ...outwardSides(maze.grid, cell, end, Infinity)])] : onBorder;
}

/** The gaps in the border at a maze's ends. A corner that is both start and exit has two. */
export class Gaps {
  /** Whether the ends need marks too, because gaps alone would not tell which is which. */
  readonly needMarks: boolean;
  readonly doors: Door[] = [];
  private readonly sides = new Set<number>();

  constructor(maze: Drawable) {
    const { grid, start, exits } = maze;
    const open = (cell: Cell, end: EndKind): 'top' | 'elsewhere' | 'inOutline' | undefined => {
      const side = doorSides(maze, cell, end).find((free) => !this.has(cell, free));
      if (side === undefined) return undefined;
      this.sides.add(8 * cell + side);
      this.doors.push({ cell, side });
      if (!outwardSides(grid, cell, end, 0).includes(side)) return 'inOutline';
      return headingOf(grid.geometry, cell, side).y < -0.5 ? 'top' : 'elsewhere';
    };
    const entrance = open(start, 'start');
    const [wayOut] = exits.map((exit) => open(exit, 'exit'));
    // People and our importers both take an unmarked gap at the top for the start.
    // Away from the border, in a smooth edge, or on any grid but plain squares, an unmarked gap is too easy to miss.
    const isPlain = grid.build === undefined && maze.data.depiction?.kind !== 'shape';
    this.needMarks = entrance !== 'top' || exits.length > 1 || wayOut !== 'elsewhere' || !isPlain;
  }

  has(cell: Cell, side: Direction): boolean {
    return this.sides.has(8 * cell + side);
  }
}

/** The corners of the solid cells. Four-sided ones that follow each other make one strip, which keeps a file small. */
export function* solidShapes(grid: Grid): Iterable<readonly Spot[]> {
  const { geometry } = grid;
  let strip: readonly Spot[] | undefined;
  for (const cell of geometry.cellsIn(wholeOf(geometry))) {
    if (!grid.isSolid(cell)) continue;
    const next = geometry.corners(cell);
    if (strip && continues(strip, next)) {
      strip = [strip[0], next[1], next[2], strip[3]];
    } else {
      if (strip) yield strip;
      strip = next;
    }
  }
  if (strip) yield strip;
}

function continues(strip: readonly Spot[], next: readonly Spot[]): boolean {
  const meet = (a: number, b: number): boolean => strip[a].x === next[b].x && strip[a].y === next[b].y;
  const isLevel = (shape: readonly Spot[]): boolean =>
    shape.length === 4 && shape[0].y === shape[1].y && shape[2].y === shape[3].y;
  return isLevel(strip) && isLevel(next) && meet(1, 0) && meet(2, 3);
}
