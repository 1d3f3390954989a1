import type { Cell } from '../grid/grid';
import type { Maze, MazeData, MazeGrid } from '../maze/maze';
import type { Pieces } from '../maze/pieces';
import { PICTURE_MASK } from '../maze/recipe';

/** All of a draft that is not in its grid. It is small, so a change replaces it whole. */
export interface Furniture {
  readonly start: Cell;
  /** Never empty. */
  readonly exits: readonly Cell[];
  readonly pieces: Pieces;
  readonly name: string;
  /** The solution that was drawn, for a generator to fill in round. */
  readonly way: readonly Cell[];
  /** Whether solid cells are blank paper round a shape, and not blocks. */
  readonly isOutlined: boolean;
}

/** A maze in the making. After every edit it is one that `Maze.from` accepts. */
export class Draft {
  constructor(
    public grid: MazeGrid,
    public furniture: Furniture,
  ) {}

  /** A copy, so the maze stays as it was. */
  static of({ grid, start, exits, pieces, data }: Maze, way: readonly Cell[] = []): Draft {
    const isOutlined = data.recipe?.mask !== undefined;
    return new Draft(grid.clone(), { start, exits, pieces, way, name: data.name ?? '', isOutlined });
  }

  /** A copy. It has no seed or generator, so it inherits no share code. */
  get data(): MazeData {
    const { width, height, build, cells } = this.grid;
    const { start, exits, name, isOutlined } = this.furniture;
    const pieces = this.furniture.pieces.data;
    return {
      ...{ width, height, start, exits, cells: new Uint8Array(cells) },
      ...(build && { build }),
      ...(pieces && { pieces }),
      ...(name && { name }),
      ...(isOutlined && { recipe: { mask: PICTURE_MASK } }),
    };
  }

  isEnd(cell: Cell): boolean {
    return cell === this.furniture.start || this.furniture.exits.includes(cell);
  }
}
