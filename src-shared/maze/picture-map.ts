import { gapBetween, type Spot } from '../grid/geometry';
import type { Point } from '../grid/grid';
import { Projection } from '../grid/projection';
import type { MazeGrid } from './maze';

export interface PictureMapData {
  /** The centre of each column and row of cells, in the straightened picture. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The projection from the straightened picture to the file's pixels. */
  readonly matrix: readonly number[];
  /** The width of a corridor, in the file's pixels. */
  readonly corridor: number;
}

/** Used in the preview and in saved pictures. The reader also takes green as the start and red as an exit. */
export const ROUTE_COLOURS = { route: '#e6199b', start: '#12a150', exit: '#e5281e' } as const;

/** The width of the route and the radius of its end dots, for a corridor this many pixels wide. */
export function penFor(corridor: number): { width: number; dot: number } {
  return { width: Math.max(1, corridor / 3), dot: Math.max(0.5, 0.38 * corridor) };
}

/** In cells: how far to look for floor around a click on a wall. */
const REACH = 6;

/** Where the cells of a maze lie in the picture that it was read from. */
export class PictureMap {
  private readonly projection: Projection;

  constructor(readonly data: PictureMapData) {
    this.projection = new Projection(data.matrix);
  }

  spotOf([column, row]: Point): Spot {
    return this.projection.apply({ x: this.data.columns[column], y: this.data.rows[row] });
  }

  /** False on a wall, and in or beyond the border. */
  isOnFloor(spot: Spot, grid: MazeGrid): boolean {
    const { x, y } = this.projection.inverse().apply(spot);
    const [column, row] = [nearest(this.data.columns, x), nearest(this.data.rows, y)];
    const cell = grid.cellOf([column, row]);
    return cell !== undefined && !grid.isSolid(cell) && column % (grid.width - 1) > 0 && row % (grid.height - 1) > 0;
  }

  /** The nearest floor cell. Undefined far from the maze. */
  floorNear(spot: Spot, grid: MazeGrid): [x: number, y: number] | undefined {
    const { x, y } = this.projection.inverse().apply(spot);
    const [column, row] = [nearest(this.data.columns, x), nearest(this.data.rows, y)];
    let best: [number, number] | undefined;
    let least = 2 * this.data.corridor + 2;
    for (let down = row - REACH; down <= row + REACH; down++) {
      for (let across = column - REACH; across <= column + REACH; across++) {
        const cell = grid.cellOf([across, down]);
        if (cell === undefined || grid.isSolid(cell)) continue;
        const distance = gapBetween(this.spotOf([across, down]), spot);
        if (distance < least) [best, least] = [[across, down], distance];
      }
    }
    return best;
  }
}

function nearest(centres: readonly number[], wanted: number): number {
  const miss = (at: number): number => Math.abs(centres[at] - wanted);
  return centres.reduce((best, _, at) => (miss(at) < miss(best) ? at : best), 0);
}
