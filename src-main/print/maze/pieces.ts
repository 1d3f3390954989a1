import { moved } from '#shared/drawing/clipart';
import { INK, type PathGraphic, stroked, text, type VectorGraphic } from '#shared/drawing/graphics';
import { circle, pathOf, rounded, type Vertex } from '#shared/drawing/paths';
import { between, gapBetween, type Spot } from '#shared/grid/geometry';
import { type Cell, directionTo } from '#shared/grid/grid';
import { cellsOfPiece, isPushed, type PieceKind } from '#shared/pieces/kind';
import { piecesIn } from '#shared/pieces/pieces';
import type { MazeLayout } from '#shared/pieces/position';
import { PIECE_KINDS } from '#shared/pieces/table';
import type { PrintAs } from '#shared/print/export-options';
import type { Placement } from './placement';

/** How much of a corridor's width a piece takes. */
export const PIECE_SHARE = 0.72;
/** A drawing leaves a margin in its cell of 100, so about this width of it is scaled to the size that is asked for. */
const DRAWN_WIDTH = 80;

export function drawPiece(kind: PieceKind, centre: Spot, size: number, facing: Spot = { x: 0, y: 1 }): PathGraphic[] {
  const scale = size / DRAWN_WIDTH;
  return kind.draw({ colour: kind.tint, ink: INK.black, facing }).map((graphic) => ({
    ...graphic,
    d: moved(graphic.d, (x, y) => ({ x: centre.x + x * scale, y: centre.y + y * scale })),
    ...(graphic.width && { width: rounded(graphic.width * scale) }),
  }));
}

export function kindsOfPieces(maze: MazeLayout): PieceKind[] {
  return PIECE_KINDS.filter((kind) => piecesIn(maze, kind).length > 0);
}

export function hasWeakWalls({ grid }: MazeLayout): boolean {
  for (let cell = 0; cell < grid.size; cell++) if (!grid.isSolid(cell) && grid.weakWalls(cell)) return true;
  return false;
}

/** The pieces where they begin, over the paths of those that have one. */
export function* pieceGraphics(maze: MazeLayout, placement: Placement, size: number): Iterable<VectorGraphic> {
  const lists = PIECE_KINDS.map((kind) => [kind, piecesIn(maze, kind)] as const);
  const occupied = new Set([maze.start, ...maze.exits, ...lists.flatMap(([, pieces]) => pieces)]);
  for (const kind of PIECE_KINDS)
    if (kind.shape === 'path')
      for (const path of maze.pieces.of(kind)) yield* pathGraphics(maze, placement, path, size);
  for (const [kind, pieces] of lists) {
    for (const [first, second = first] of pieces.map(cellsOfPiece)) {
      const [here, next] = [placement.centreOf(first), placement.centreOf(second)];
      const gap = gapBetween(here, next);
      const facing = gap > 0 ? { x: (next.x - here.x) / gap, y: (next.y - here.y) / gap } : undefined;
      // One whose path begins on another piece is drawn small and in a corner, so that both can be seen.
      if (kind.shape === 'path' && occupied.has(first))
        yield* drawPiece(kind, { x: here.x + 0.36 * size, y: here.y - 0.36 * size }, 0.55 * size, facing);
      // One on a side reaches from wall to wall.
      else if (kind.shape === 'side') yield* drawPiece(kind, between(here, next), (gap * DRAWN_WIDTH) / 100, facing);
      else yield* drawPiece(kind, here, size, facing);
    }
    if (takeTurns(maze, kind))
      for (const [at, piece] of pieces.entries())
        yield* numberOn(placement.centreOf(cellsOfPiece(piece)[0]), at + 1, size);
  }
}

/** Whether the reader must know in which order the pieces of a kind move. */
export function takeTurns({ pieces }: MazeLayout, kind: PieceKind): boolean {
  return kind.shape === 'cell' && kind.move !== undefined && pieces.of(kind).length > 1;
}

/** Whether the drawing tells weak walls from strong ones. Without prices, that matters only to a boulder. */
export function showsWeakWalls({ pieces }: MazeLayout, printAs: PrintAs): boolean {
  return printAs === 'puzzle' || (printAs === 'maze' && pieces.kinds.some(isPushed));
}

function numberOn(piece: Spot, number: number, size: number): VectorGraphic[] {
  const [x, y, height] = [piece.x + 0.4 * size, piece.y + 0.4 * size, 0.38 * size].map(rounded);
  return [
    { ...stroked(circle({ x, y }, 0.23 * size), INK.black, rounded(0.03 * size)), fill: INK.paper },
    text(String(number), x, rounded(y + 0.36 * height), height, { anchor: 'middle', bold: true }),
  ];
}

/** A thin line with a bead in each cell, on which the reader can count the piece's steps. */
function pathGraphics({ grid }: MazeLayout, placement: Placement, path: readonly Cell[], size: number): PathGraphic[] {
  const { geometry } = grid;
  const links = path.slice(1).map((next, at) => {
    const way = directionTo(grid, path[at], next);
    if (way === undefined || geometry.floorOf(next) !== geometry.floorOf(path[at])) return '';
    const vertices = geometry.link(path[at], way).map(({ to, round }): Vertex => ({ ...to, round }));
    return pathOf(placement.line([geometry.centre(path[at]), ...vertices]));
  });
  const beads = path.map((cell) => circle(placement.centreOf(cell), 0.11 * size));
  const width = Math.max(0.4, 0.035 * size);
  const line = links.join('');
  return [
    ...(line ? [stroked(line, INK.grey, width)] : []),
    { ...stroked(beads.join(''), INK.grey, width), fill: INK.paper },
  ];
}
