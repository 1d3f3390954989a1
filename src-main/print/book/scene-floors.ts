import { walkableCells } from '#main/engine/carving/floor';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { carveLayout } from '#main/engine/making/layout';
import { makeMaze } from '#main/engine/making/make-maze';
import { layFloor } from '#main/engine/making/mask';
import { Random } from '#main/engine/random/random';
import { doorSides, type EndKind } from '#main/formats/drawing';
import type { Dimensions } from '#shared/grid/area';
import { sideOfRadius } from '#shared/grid/build';
import { gapBetween } from '#shared/grid/geometry';
import { type Cell, directionsOf, isCrossing } from '#shared/grid/grid';
import { RingWay } from '#shared/grid/tilings/rings';
import { Maze } from '#shared/maze/maze';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import type { MazeSpec } from './maze-specs';

/** The cells of one page, in which many mazes can be tried. A `MazeShape` is one. */
export interface SceneFloor extends Dimensions {
  /** The radius in cells of an open room round an exit that has no door. */
  readonly roomRadius?: number;
  makeMaze(recipe: Pick<Recipe, 'generator' | 'seed'>): Maze;
  /** The cells to which that end may be moved. If there are none, it stays where it is. */
  doorsOf(maze: Maze, end: EndKind): readonly Cell[];
}

/** A rectangle or a simple outline, on any grid. */
export class PlainFloor implements SceneFloor {
  readonly width: number;
  readonly height: number;

  constructor(private readonly spec: MazeSpec) {
    [this.width, this.height] = [spec.width, spec.height];
  }

  makeMaze(recipe: Pick<Recipe, 'generator' | 'seed'>): Maze {
    return makeMaze({ ...this.spec, ...recipe });
  }

  doorsOf(maze: Maze, end: EndKind): Cell[] {
    return this.spec.floors ? [] : cellsWithDoors(maze, end);
  }
}

/** The room in the middle takes about this share of the radius, so that a picture fits into it. */
const ROOM_SHARE = 0.23;
/** The radius of a round maze's centre cell. */
const HUB = 0.75;

/** A round maze whose exit is a room in the middle, with one way in. */
export class RoundFloor implements SceneFloor {
  readonly width: number;
  readonly height: number;
  readonly roomRadius: number;

  constructor(rings: number) {
    this.width = this.height = sideOfRadius(rings);
    this.roomRadius = HUB + Math.max(0, Math.round(ROOM_SHARE * (rings + HUB) - HUB));
  }

  makeMaze({ generator, seed }: Pick<Recipe, 'generator' | 'seed'>): Maze {
    const recipe = checkRecipe({ grid: 'polar', width: this.width, height: this.height, generator, seed });
    const grid = layFloor(recipe);
    const cells = walkableCells(grid);
    const centre = cells[cells.length - 1];
    const { geometry } = grid;
    const isInside = (cell: Cell): boolean =>
      gapBetween(geometry.centre(cell), geometry.centre(centre)) < this.roomRadius;
    const room = new Set(cells.filter(isInside));
    for (const cell of room) grid.makeSolid(cell);
    // The mask tells the generator that some cells are solid.
    const { start } = carveLayout(grid, { ...recipe, mask: PICTURE_MASK }, {});
    for (const cell of room) grid.makeFloor(cell);
    for (const cell of room) {
      for (const way of directionsOf(grid)) if (room.has(grid.neighbour(cell, way))) grid.open(cell, way);
    }
    const around = cells.filter((cell) => !room.has(cell) && room.has(grid.neighbour(cell, RingWay.In)));
    grid.open(around[new Random(seed, 'exit').below(around.length)], RingWay.In);
    return Maze.of(grid, { start, exits: [centre] });
  }

  doorsOf(maze: Maze, end: EndKind): Cell[] {
    return end === 'start' ? cellsWithDoors(maze, end) : [];
  }
}

function cellsWithDoors(maze: Maze, end: EndKind): Cell[] {
  return walkableCells(maze.grid).filter(
    (cell) => !isCrossing(maze.grid, cell) && doorSides(maze, cell, end).length > 0,
  );
}
