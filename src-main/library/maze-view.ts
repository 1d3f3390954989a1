import { wholeOf } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf, type Point, Side } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { PieceField } from '#shared/pieces/kind';
import { byField, piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { EXPORT_OPTIONS } from '#shared/print/export-options';
import { TileMap } from '../formats/tile-map';
import type * as Api from './api';
import { cellIn, optionsOf, refuse, whole } from './arguments';
import { withArgumentErrors } from './maze-error';

/** Kept apart from the views, so that no caller can reach or change the engine's mazes. */
const MAZES = new WeakMap<object, Maze>();

/** For each maze read from a picture, the function that converts a route to that picture's pixels. */
export const ROUTE_TO_PIXELS = new WeakMap<object, (route: Route) => Point[]>();

export function internalMazeOf(view: unknown): Maze {
  return MAZES.get(Object(view)) ?? refuse(view, 'maze', 'maze');
}

/** A maze as the library shows it. `hasNoHazards` saves searching every cell for hazards. */
export function mazeView(maze: Maze, hasNoHazards = false): Api.Maze {
  const lists = byField(PIECE_KINDS, (kind) =>
    frozen(
      kind.hazard && hasNoHazards
        ? []
        : piecesIn(maze, kind).map((piece) => (typeof piece === 'number' ? piece : frozen(piece))),
    ),
  );
  return Object.freeze(Object.assign(new MazeView(maze), lists as Pick<Api.Maze, PieceField>));
}

class MazeView implements Omit<Api.Maze, PieceField> {
  readonly grid: Api.GridKind;
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  readonly seed: string | undefined;
  readonly health: number;
  readonly start: Cell;
  readonly exits: readonly Cell[];

  constructor(maze: Maze) {
    const { grid, pieces } = maze;
    this.grid = grid.build?.kind ?? 'square';
    this.width = grid.width;
    this.height = grid.height;
    this.floors = grid.build?.floors ?? 1;
    this.seed = maze.data.recipe?.seed;
    this.health = pieces.health;
    this.start = maze.start;
    this.exits = frozen(maze.exits);
    MAZES.set(this, maze);
  }

  cells(): Api.Cell[] {
    const maze = internalMazeOf(this);
    const cells: Api.Cell[] = [];
    for (let cell = 0; cell < maze.grid.size; cell++)
      if (!maze.grid.isSolid(cell)) cells.push(publicCellOf(maze, cell));
    return cells;
  }

  cell(place: unknown): Api.Cell {
    const maze = internalMazeOf(this);
    return publicCellOf(maze, cellIn(maze.grid)(place, 'place'));
  }

  neighbours(place: unknown): Cell[] {
    const { grid } = internalMazeOf(this);
    const cell = cellIn(grid)(place, 'place');
    const open = grid.passages(cell);
    return directionsOf(grid)
      .filter((way) => open & (1 << way))
      .map((way) => grid.neighbour(cell, way));
  }

  walls(): Api.Wall[] {
    const maze = internalMazeOf(this);
    const { grid } = maze;
    const { geometry } = grid;
    const walls: Api.Wall[] = [];
    for (const [cell, way] of geometry.sidesIn(wholeOf(geometry))) {
      const side = grid.side(cell, way);
      if (side === Side.Passage) continue;
      const cells = [cell, grid.neighbour(cell, way)].filter((one) => grid.isFloor(one));
      if (cells.length === 0) continue;
      const floor = geometry.floorOf(cells[0]);
      const { from, to, round } = geometry.edge(cell, way);
      walls.push({
        cells,
        weak: side === Side.Weak,
        floor,
        from: onFloor(maze, floor, from),
        to: onFloor(maze, floor, to),
        ...(round && { round: onFloor(maze, floor, round) }),
      });
    }
    return walls;
  }

  tiles(options?: unknown): number[][] {
    const { grid } = internalMazeOf(this);
    const { corridor, floor } = optionsOf(
      { corridor: whole(1, EXPORT_OPTIONS.corridor.max), floor: whole(0, this.floors - 1) },
      options,
    );
    return withArgumentErrors(() => Array.from(new TileMap(grid, corridor).rows(floor), (row) => Array.from(row)));
  }
}

function frozen<Item>(items: readonly Item[]): readonly Item[] {
  return Object.freeze([...items]);
}

function publicCellOf(maze: Maze, id: Cell): Api.Cell {
  const { grid } = maze;
  const [x, y, floor = 0] = grid.pointOf(id);
  const centre = onFloor(maze, floor, grid.geometry.centre(id));
  return { id, x, y, floor, centre, under: grid.fixtureAt(id) === 'tunnel' };
}

/** The geometry lays floors side by side. Here each has its own origin. */
function onFloor({ grid }: Maze, floor: number, { x, y }: Spot): Spot {
  const origin = grid.geometry.floors[floor];
  return { x: x - origin.x, y: y - origin.y };
}
