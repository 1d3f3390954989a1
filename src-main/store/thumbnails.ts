import { z } from 'zod';
import { type GridKind, radiusOfSide } from '#shared/grid/build';
import { type Cell, directionsOf, Hazard, Side } from '#shared/grid/grid';
import { EAST_BITS, SOUTH_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeSummary } from '#shared/ipc/records';
import { checkedGrid, type MazeData } from '#shared/maze/maze';
import { sizeOfMaze, type Size as WholeSize } from '#shared/maze/size';
import {
  type Miniature,
  SHAPE_THUMBNAIL_SIDE,
  THUMBNAIL_SIDE,
  type Thumbnail,
  type ThumbnailPiece,
} from '#shared/maze/thumbnail';
import { cellsOfPiece, type Piece, type PieceKind } from '#shared/pieces/kind';
import { Pieces } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { clamp } from '#shared/util/numbers';
import { headedBytes, inflateMaze, readHeadedBytes } from './maze-codec';
import { jsonOrUndefined } from './rows';
import { count } from './schemas';

/** A square thumbnail is stored as its cells alone. Any other starts with a line of JSON, and so with this byte. */
const OPEN_BRACE = 123;
/** This many triangles make a thumbnail about as wide as it is tall. */
const TRIANGLES_ACROSS = 40;

/** A thumbnail, and where the cells of the whole maze lie in it. */
interface Crop {
  readonly thumbnail: Thumbnail;
  /** Leaves out the cells that it does not show. */
  inside(cells?: readonly Cell[]): Cell[];
  /** The cells of the thumbnail on which the maze has a trap. */
  readonly traps: readonly Cell[];
}

const SHOWN_KINDS = ['start', 'exit', 'shutExit', ...PIECE_KINDS.map(({ name }) => name)] as const;

/** The column that `packPieces` fills. If it is damaged, the thumbnail is shown without pieces. */
export const storedPieces: z.ZodType<ThumbnailPiece[]> = z
  .string()
  .transform(jsonOrUndefined)
  .pipe(z.array(z.object({ kind: z.enum(SHOWN_KINDS), cell: count, beside: count.optional() })).catch([]));

export function packPieces(maze: MazeData): string {
  return JSON.stringify(miniatureOf(maze).pieces);
}

export function miniatureOf(maze: MazeData): Miniature {
  const { thumbnail, inside, traps } = maze.build ? thumbnailOfTiles(maze) : thumbnailOfSquares(maze);
  const pieces = new Pieces(maze.pieces ?? {});
  const shown = ({ name: kind, shape }: PieceKind, piece: Piece): ThumbnailPiece[] => {
    const wanted = cellsOfPiece(piece).slice(0, shape === 'side' ? 2 : 1);
    const cells = inside(wanted);
    return cells.length === wanted.length ? [{ kind, cell: cells[0], beside: cells[1] }] : [];
  };
  const all = (kind: ThumbnailPiece['kind'], cells: readonly Cell[]): ThumbnailPiece[] =>
    cells.map((cell) => ({ kind, cell }));
  const onBoard = [
    ...all('start', inside([maze.start])),
    ...all(pieces.keys.length > 0 ? 'shutExit' : 'exit', inside(maze.exits)),
    ...all('trap', pieces.trapsVisible ? traps : []),
    ...pieces.kinds.flatMap((kind) => pieces.of(kind).flatMap((piece) => shown(kind, piece))),
  ];
  return { thumbnail, pieces: onBoard };
}

/** Null for a damaged maze, which must not stop a migration. */
export function piecesOfPacked(packed: Uint8Array): string | null {
  try {
    return packPieces(inflateMaze(packed));
  } catch {
    return null;
  }
}

export function packThumbnail(maze: MazeData): Uint8Array {
  return maze.build
    ? headedBytes({ ...thumbnailOfTiles(maze).thumbnail, start: 0, exits: [], recipe: { floors: maze.build.floors } })
    : thumbnailOfSquares(maze).thumbnail.cells;
}

/** Undefined if it is damaged. */
export function unpackThumbnail(maze: Size, bytes: Uint8Array): Pick<MazeSummary, 'thumbnail' | 'floors'> | undefined {
  if (bytes[0] !== OPEN_BRACE) {
    const size = thumbnailSize(maze, bytes.length);
    return size && { thumbnail: { ...size, cells: new Uint8Array(bytes) } };
  }
  try {
    const { width, height, build, cells, recipe } = readHeadedBytes(Buffer.from(bytes));
    checkedGrid({ width, height, build, cells });
    return { thumbnail: { width, height, build, cells }, floors: recipe?.floors };
  } catch {
    return undefined;
  }
}

/** Undefined for one floor of plain squares. Only the thumbnail holds a stored maze's grid. */
export function sizeOfTiled({ width, height }: Size, bytes: Uint8Array): WholeSize | undefined {
  const shown = bytes[0] === OPEN_BRACE ? unpackThumbnail({ width, height }, bytes) : undefined;
  return shown && { ...sizeOfMaze({ width, height, build: shown.thumbnail.build }), floors: shown.floors };
}

/** Shows the first floor: the part around the start, or the middle of a round maze. */
function thumbnailOfTiles(maze: MazeData): Crop {
  const whole = checkedGrid(maze) as TiledGrid;
  const { kind } = whole.build;
  const { width, height } = isSmallShape(maze) ? maze : tiledCropOf(maze, kind);
  const [startX, startY] = whole.pointOf(maze.start);
  // Even, since hexagons and triangles repeat every second row and column.
  const [left, top] =
    kind === 'polar'
      ? [0, radiusOfSide(maze.width) - radiusOfSide(width)]
      : [edgeOf(startX, width, maze.width) & ~1, edgeOf(startY, height, maze.height) & ~1];
  const plain = TiledGrid.walled(width, height, { kind });
  /** `margin` leaves out so many rows and columns along the edge. */
  const inside = (cells: readonly Cell[] = [], margin = 0): Cell[] =>
    cells.flatMap((cell) => {
      const [column, row, floor] = whole.pointOf(cell);
      const [x, y] = [column - left, row - top];
      const isOutside = floor || x < margin || y < margin || x >= width - margin || y >= height - margin;
      return isOutside ? [] : (plain.cellOf([x, y]) ?? []);
    });
  const { bridges } = whole.build;
  const part = bridges
    ? TiledGrid.walled(width, height, { kind, bridges: [inside(bridges[0], 1), inside(bridges[1], 1)] })
    : plain;
  const sources = Array.from({ length: plain.area }, (_, tile) => {
    const [x, y] = plain.pointOf(tile + 1);
    return [tile + 1, whole.cellOf([x + left, y + top]) as Cell];
  });
  for (const [cell, source] of sources) if (whole.isSolid(source)) part.makeSolid(cell);
  for (const [cell, source] of sources) {
    if (whole.hazardAt(source) === Hazard.Monster) part.setHazard(cell, Hazard.Monster);
    for (const way of directionsOf(part))
      if (whole.side(source, way) !== Side.Sealed) part.setSide(cell, way, whole.side(source, way));
  }
  const traps = sources.filter(([, source]) => whole.hazardAt(source) === Hazard.Trap).map(([cell]) => cell);
  return { thumbnail: { width, height, build: part.build, cells: part.cells }, inside, traps };
}

function isSmallShape({ recipe, width, height }: MazeData): boolean {
  return recipe?.mask !== undefined && Math.max(width, height) <= SHAPE_THUMBNAIL_SIDE;
}

type Size = Pick<MazeData, 'width' | 'height'>;

function cropOf({ width, height }: Size, side = THUMBNAIL_SIDE): Size {
  return { width: Math.min(width, side), height: Math.min(height, side) };
}

/** About as wide as it is tall. A round maze's side is odd. */
function tiledCropOf(maze: Size, kind: GridKind): Size {
  const crop = cropOf(maze, THUMBNAIL_SIDE + Number(kind === 'polar'));
  return kind === 'triangle' ? { ...crop, width: Math.min(maze.width, TRIANGLES_ACROSS) } : crop;
}

/** The start of a span that is centred as nearly as the side allows. */
function edgeOf(centre: number, span: number, side: number): number {
  return clamp(centre - (span >> 1), 0, side - span);
}

/** The size of a maze's stored thumbnail, by its length. Undefined if that fits neither the maze nor its crop. */
function thumbnailSize(maze: Size, length: number): Size | undefined {
  const sizes = [cropOf(maze), cropOf(maze, SHAPE_THUMBNAIL_SIDE)];
  return sizes.find(({ width, height }) => SquareGrid.byteLength(width, height) === length);
}

function thumbnailOfSquares(maze: MazeData): Crop {
  const whole = new SquareGrid(maze.width, maze.height, maze.cells);
  const size = isSmallShape(maze) ? maze : cropOf(maze);
  const part = SquareGrid.walled(size.width, size.height);
  const { width, height, cells } = part;
  const left = edgeOf(whole.xOf(maze.start), width, whole.width);
  const top = edgeOf(whole.yOf(maze.start), height, whole.height);
  const traps: Cell[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (whole.hazardAt(whole.cellAt(left + x, top + y)) === Hazard.Trap) traps.push(part.cellAt(x, y));
      // No passage may lead into the frame.
      const dropped = Hazard.Trap | (x === width - 1 ? EAST_BITS : 0) | (y === height - 1 ? SOUTH_BITS : 0);
      cells[part.cellAt(x, y)] = whole.cells[whole.cellAt(left + x, top + y)] & ~dropped;
    }
  }
  const inside = (sources: readonly Cell[] = []): Cell[] =>
    sources.flatMap((source) => {
      const [x, y] = [whole.xOf(source) - left, whole.yOf(source) - top];
      return x < 0 || y < 0 || x >= width || y >= height ? [] : part.cellAt(x, y);
    });
  return { thumbnail: { width, height, cells }, inside, traps };
}
