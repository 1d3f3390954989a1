import { wholeOf } from '../../../src-shared/grid/area';
import { type Cell, directionTo, Hazard } from '../../../src-shared/grid/grid';
import type { MazeLayout } from '../../../src-shared/maze/maze';
import { type Bend, pathOf } from '../artwork/lines';
import type { Placement } from '../artwork/placement';
import { circle, INK, type SheetItem, stroked } from './ink';
import { drawPiece, type PieceKind } from './piece-art';

const LARGEST_PIECE = 38;

/** Where each kind stands before the first move. */
export function placesOfPieces({ grid, pieces }: MazeLayout): Record<PieceKind, readonly Cell[]> {
  const cells = [...grid.geometry.cellsIn(wholeOf(grid.geometry))];
  return {
    monster: cells.filter((cell) => grid.hazardAt(cell) === Hazard.Monster),
    trap: cells.filter((cell) => grid.hazardAt(cell) === Hazard.Trap),
    potion: pieces.potions,
    key: pieces.keys,
    gem: pieces.gems,
    patrol: pieces.patrols.map(([first]) => first),
  };
}

export function hasWeakWalls({ grid }: MazeLayout): boolean {
  return [...grid.geometry.cellsIn(wholeOf(grid.geometry))].some((cell) => !grid.isSolid(cell) && grid.weakWalls(cell));
}

/** The pieces in their cells, over the paths of the patrols. */
export function pieceSigns(maze: MazeLayout, placement: Placement, room: number): SheetItem[] {
  const size = Math.min(LARGEST_PIECE, room);
  const { geometry } = maze.grid;
  const places = Object.entries(placesOfPieces(maze)) as [PieceKind, readonly Cell[]][];
  const others = new Set([
    maze.start,
    ...maze.exits,
    ...places.flatMap(([kind, cells]) => (kind === 'patrol' ? [] : cells)),
  ]);
  const signOf = (kind: PieceKind, cell: Cell): SheetItem[] => {
    const { x, y } = placement.at(geometry.centre(cell));
    // A patrol may begin on another piece, which must still be seen.
    const isGuest = kind === 'patrol' && others.has(cell);
    return isGuest
      ? drawPiece(kind, { x: x + 0.36 * size, y: y - 0.36 * size }, 0.55 * size)
      : drawPiece(kind, { x, y }, size);
  };
  return [
    ...maze.pieces.patrols.flatMap((path) => patrolPath(maze, placement, path, size)),
    ...places.flatMap(([kind, cells]) => cells.flatMap((cell) => signOf(kind, cell))),
  ];
}

/** A thin line with a bead in each cell, on which the reader can count the patrol's steps. */
function patrolPath({ grid }: MazeLayout, placement: Placement, path: readonly Cell[], size: number): SheetItem[] {
  const { geometry } = grid;
  const links = path.slice(1).map((next, at) => {
    const way = directionTo(grid, path[at], next);
    if (way === undefined || geometry.floorOf(next) !== geometry.floorOf(path[at])) return '';
    const bends = geometry.link(path[at], way).map(({ to, round }): Bend => ({ ...to, round }));
    return pathOf(placement.line([geometry.centre(path[at]), ...bends]));
  });
  const beads = path.map((cell) => {
    const { x, y } = placement.at(geometry.centre(cell));
    return circle([x, y], 0.11 * size);
  });
  const width = Math.max(0.4, 0.035 * size);
  const line = links.join('');
  return [
    ...(line ? [stroked(line, INK.grey, width)] : []),
    { ...stroked(beads.join(''), INK.grey, width), fill: INK.paper },
  ];
}
