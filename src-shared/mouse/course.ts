import { type Cell, Side } from '../grid/grid';
import { Cardinal } from '../grid/square/cardinals';
import type { SquareMaze } from '../maze/maze';

export const HEADINGS = 8;

/** In half steps from the top left corner: both are odd in the middle of a cell, and both even at a post. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  /** In eighths of a circle, clockwise from north. */
  readonly heading: number;
}

const DELTA_X = [0, 1, 1, 1, 0, -1, -1, -1];
const DELTA_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

export function turnedBy({ x, y, heading }: Pose, eighths: number): Pose {
  return { x, y, heading: (heading + eighths + HEADINGS) % HEADINGS };
}

export function movedForward({ x, y, heading }: Pose, halfSteps: number): Pose {
  return { x: x + DELTA_X[heading] * halfSteps, y: y + DELTA_Y[heading] * halfSteps, heading };
}

/** A maze in half steps: a mouse can stand in a cell's middle or on an open side. Weak walls block it too. */
export class MouseCourse {
  readonly start: Pose;

  constructor(readonly maze: SquareMaze) {
    const [x, y] = maze.grid.pointOf(maze.start);
    this.start = { x: 2 * x + 1, y: 2 * y + 1, heading: 0 };
  }

  /** How many of the wanted half steps can be made before a wall or a post. */
  freeHalfSteps(pose: Pose, wanted: number): number {
    let made = 0;
    while (made < wanted && this.isFree(movedForward(pose, made + 1))) made++;
    return made;
  }

  /** The cell in which a move ends. On a side between two cells, it is the cell that the mouse is entering. */
  cellEntered({ x, y, heading }: Pose): Cell {
    const column = x % 2 ? x : x + DELTA_X[heading];
    const row = y % 2 ? y : y + DELTA_Y[heading];
    return this.maze.grid.cellAt(column >> 1, row >> 1);
  }

  private isFree({ x, y }: Pose): boolean {
    if (x % 2 === y % 2) return x % 2 === 1;
    const { grid } = this.maze;
    if (x === 0 || y === 0) return false;
    return grid.side(grid.cellAt((x - 1) >> 1, (y - 1) >> 1), x % 2 ? Cardinal.South : Cardinal.East) === Side.Passage;
  }
}
