import type { Cell } from '../../src-shared/grid/grid';
import type { SquareGrid } from '../../src-shared/grid/square/square-grid';
import type { ImportOptions, Provenance } from '../../src-shared/ipc/exchange';
import type { Maze } from '../../src-shared/maze/maze';
import type { PictureMapData } from '../../src-shared/maze/picture-map';
import type { PiecesData } from '../../src-shared/maze/pieces';
import type { Remark } from '../../src-shared/text/remark';
import type { IndexedPixels, Pixels } from './png/decode';

/* What can be read, so that writers can warn of it too. */
export const MAX_DRAWN_BYTES = 64 * 1024 * 1024;
/** One long line among many short ones describes far more cells than the file has bytes. */
export const MAX_DRAWN_CELLS = 8192 * 8192;

export interface ReadOptions extends ImportOptions {
  /** The file's name, for messages. Never used to decide what the file is. */
  readonly name: string;
  readonly maxSide: number;
}

/** A file as the readers see it. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The same as UTF-8 without a byte order mark, whichever form of Unicode it was saved in. */
  readonly utf8: Buffer;
  /** Of a picture whose decoder had to be waited for. */
  readonly pixels?: Pixels;
}

/** Where a family's mazes begin and end when the file marks nothing and its border has no gaps that tell. */
export type UsualEnds = 'corners' | 'reversedCorners' | 'micromouse' | 'none';

/** The picture that a maze was read from. */
export interface SourcePicture {
  readonly raster: Pixels | IndexedPixels;
  readonly map: PictureMapData;
  /** Whether the cells are just small tiles of its floor, many to a corridor. */
  readonly isFreeForm: boolean;
}

/** What a reader found in a foreign file, before anything is assumed. */
export interface Draft {
  /** With `tiles`, a wall tile is a solid cell, and all neighbouring floor tiles are joined by passages. */
  readonly grid: SquareGrid;
  readonly unit: 'cells' | 'tiles';
  /** The marked ends, in reading order. */
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  /** Cells with a sign of no known meaning, in reading order. */
  readonly otherMarks?: readonly Cell[];
  /** The cells that have a gap in the outer border, top and bottom first. A rectangle of tiles shows its own. */
  readonly gaps?: readonly Cell[];
  readonly usualEnds: UsualEnds;
  /** Set by a reader that has itself swapped wall and floor, as `invert` asked or the file showed. */
  readonly inverted?: boolean;
  /** Set where authors disagree about which sign is the wall, as with 0 and 1. */
  readonly mayBeInverted?: boolean;
  readonly name?: string;
  readonly remarks?: readonly Remark[];
  readonly pieces?: PiecesData;
  readonly picture?: SourcePicture;
}

interface Reader<Result> {
  /** The name that `--from-format` takes. */
  readonly id: string;
  /** One sentence in English; other languages find theirs by id. */
  readonly summary: string;
  /** A larger file is refused before `read` sees it. */
  readonly maxBytes: number;
  /** Whether the file is meant to be of this format, be it damaged or not. Must be quick on a file of any size. */
  recognises(source: Source): boolean;
  /** Throws a `UserError` that names what is wrong with the file. */
  read(source: Source, options: ReadOptions): Result;
}

/** Reads a format that leaves nothing to assume. */
export interface MazeReader extends Reader<Maze> {}

/** Reads one family of other people's files. */
export interface DraftReader extends Reader<Draft> {}

export interface Imported {
  readonly maze: Maze;
  readonly provenance: Provenance;
  readonly picture?: SourcePicture;
  /** Applies other ends or `thin` without reading the picture anew. Not hazards, which would stay in the grid. */
  again?(options: ReadOptions): Imported;
}

/** The place of the first byte from there on that is no space, tab or line end. */
export function skipBlanks(text: Uint8Array, from: number): number {
  let at = from;
  while (text[at] === 32 || text[at] === 9 || text[at] === 10 || text[at] === 13) at++;
  return at;
}
