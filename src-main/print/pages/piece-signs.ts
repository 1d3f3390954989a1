import { type Cell, directionTo, Hazard } from '#shared/grid/grid';
import type { MazeLayout } from '#shared/maze/maze';
import type { SheetPath } from '#shared/print/book';
import { type Bend, pathOf } from '../artwork/lines';
import type { Placement } from '../artwork/placement';
import { circle, INK, stroked } from './ink';
import { drawPiece, type PieceKind } from './piece-art';

/** How much of a corridor's width a piece takes. */
export const PIECE_SHARE = 0.72;

/** Where each kind stands before the first move. */
export function placesOfPieces({ grid, pieces }: MazeLayout): Record<PieceKind, readonly Cell[]> {
  const cellsWith = (hazard: Hazard): Cell[] => {
    const cells: Cell[] = [];
    for (let cell = 0; cell < grid.size; cell++) if (grid.hazardAt(cell) === hazard) cells.push(cell);
    return cells;
  };
  return {
    monster: cellsWith(Hazard.Monster),
    trap: cellsWith(Hazard.Trap),
    potion: pieces.potions,
    key: pieces.keys,
    gem: pieces.gems,
    patrol: pieces.patrols.map(([first]) => first),
  };
}

export function kindsOfPieces(maze: MazeLayout): PieceKind[] {
  const places = placesOfPieces(maze);
  return (Object.keys(places) as PieceKind[]).filter((kind) => places[kind].length > 0);
}

export function hasWeakWalls({ grid }: MazeLayout): boolean {
  for (let cell = 0; cell < grid.size; cell++) if (!grid.isSolid(cell) && grid.weakWalls(cell)) return true;
  return false;
}

/** The pieces in their cells, over the paths of the patrols. PDF, SVG and PNG all draw these. */
export function* pieceSigns(maze: MazeLayout, placement: Placement, size: number): Iterable<SheetPath> {
  const { geometry } = maze.grid;
  const places = Object.entries(placesOfPieces(maze)) as [PieceKind, readonly Cell[]][];
  const others = new Set([
    maze.start,
    ...maze.exits,
    ...places.flatMap(([kind, cells]) => (kind === 'patrol' ? [] : cells)),
  ]);
  const signOf = (kind: PieceKind, cell: Cell): SheetPath[] => {
    const { x, y } = placement.at(geometry.centre(cell));
    // A patrol may begin on another piece, which must still be seen.
    const isGuest = kind === 'patrol' && others.has(cell);
    return isGuest
      ? drawPiece(kind, { x: x + 0.36 * size, y: y - 0.36 * size }, 0.55 * size)
      : drawPiece(kind, { x, y }, size);
  };
  for (const path of maze.pieces.patrols) yield* patrolPath(maze, placement, path, size);
  for (const [kind, cells] of places) for (const cell of cells) yield* signOf(kind, cell);
}

/** A thin line with a bead in each cell, on which the reader can count the patrol's steps. */
function patrolPath({ grid }: MazeLayout, placement: Placement, path: readonly Cell[], size: number): SheetPath[] {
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
