import { type Cell, type Direction, directionTo, isCrossing } from '../grid/grid';
import type { Depiction } from '../maze/depiction';
import type { Maze, MazeData, MazeGrid } from '../maze/maze';
import { PICTURE_MASK, type Recipe } from '../maze/recipe';
import type { Pieces } from '../pieces/pieces';
import { followsPassages } from './paths';

/** A `.maze` file drops a recipe that is much longer. */
const MOST_STORED_STEPS = 60_000;

/** All of a draft that is not in its grid. It is small, so a change replaces it whole. */
export interface DraftContents {
  readonly start: Cell;
  /** Never empty. */
  readonly exits: readonly Cell[];
  readonly pieces: Pieces;
  readonly name: string;
  /** The solution that the user drew. A generator fills in the maze round it. */
  readonly way: readonly Cell[];
  /** Whether solid cells are the empty space round a shape, rather than blocks of wall. */
  readonly isOutlined: boolean;
  /** The picture that the opened maze showed, and the grid that it was made for. */
  readonly depicted?: { readonly depiction: Depiction; readonly grid: MazeGrid };
}

/** A maze that is being edited. After every edit, `Maze.from` still accepts it. */
export class Draft {
  constructor(
    public grid: MazeGrid,
    public contents: DraftContents,
  ) {}

  /** Copies the grid, so that editing does not change the maze. */
  static of(maze: Maze, way: readonly Cell[] = drawnSolutionOf(maze)): Draft {
    const { grid, start, exits, pieces, data } = maze;
    const isOutlined = data.recipe?.mask !== undefined;
    const depicted = data.depiction && { depicted: { depiction: data.depiction, grid } };
    return new Draft(grid.clone(), { start, exits, pieces, way, name: data.name ?? '', isOutlined, ...depicted });
  }

  /** A copy without a seed or a generator, so that an edited maze does not keep its share code. */
  get data(): MazeData {
    const { width, height, build, cells } = this.grid;
    const { start, exits, name } = this.contents;
    const { recipe, depiction } = this;
    const pieces = this.contents.pieces.data;
    return {
      ...{ width, height, start, exits, cells: new Uint8Array(cells) },
      ...(build && { build }),
      ...(pieces && { pieces }),
      ...(name && { name }),
      ...(recipe && { recipe }),
      ...(depiction && { depiction }),
    };
  }

  /** Undefined while the grid has another size or shape than the picture was made for. */
  get depiction(): MazeData['depiction'] {
    const { grid } = this;
    const { depicted } = this.contents;
    if (grid.build || depicted?.grid.width !== grid.width || depicted.grid.height !== grid.height) return undefined;
    const isAsMade = (_: number, cell: Cell): boolean => grid.isSolid(cell) === depicted.grid.isSolid(cell);
    // Only a smooth outline depends on which cells are floor.
    return depicted.depiction.kind !== 'shape' || grid.cells.every(isAsMade) ? depicted.depiction : undefined;
  }

  isEnd(cell: Cell): boolean {
    return cell === this.contents.start || this.contents.exits.includes(cell);
  }

  /** Whether a solution is drawn, but does not yet lead along passages from the start to an exit. */
  get hasUnfilledWay(): boolean {
    return this.contents.way.length > 1 && this.filledWay === undefined;
  }

  private get filledWay(): readonly Cell[] | undefined {
    const { grid } = this;
    const { start, exits } = this.contents;
    const way = this.contents.way.slice(0, this.contents.way.findLastIndex((cell) => !isCrossing(grid, cell)) + 1);
    const joinsEnds = way[0] === start && exits.includes(way[way.length - 1]);
    return joinsEnds && followsPassages(grid, way) ? way : undefined;
  }

  /** Carries the drawn solution into files and the library, as one direction for each step from the start. */
  private get recipe(): Partial<Recipe> | undefined {
    const way = this.filledWay ?? [];
    const steps = way.slice(1).map((cell, at) => directionTo(this.grid, way[at], cell));
    const recipe = {
      ...(steps.length > 0 && steps.length <= MOST_STORED_STEPS && { options: { drawnSolution: steps.join('') } }),
      ...(this.contents.isOutlined && { mask: PICTURE_MASK }),
    };
    return Object.keys(recipe).length > 0 ? recipe : undefined;
  }
}

/** Empty if the maze has none, or if its steps do not fit, as in a file that another program has changed. */
function drawnSolutionOf({ grid, start, data }: Maze): readonly Cell[] {
  const steps = data.recipe?.options?.drawnSolution;
  if (typeof steps !== 'string' || !/^[0-7]+$/.test(steps)) return [];
  const way = [start];
  for (const step of steps) {
    const [last, direction]: [Cell, Direction] = [way[way.length - 1], Number(step)];
    if (!(grid.passages(last) & (1 << direction))) return [];
    way.push(grid.neighbour(last, direction));
  }
  return new Set(way).size === way.length ? way : [];
}
