import type { Cell, Point } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { ImportOptions, Provenance } from '#shared/ipc/exchange';
import type { Maze } from '#shared/maze/maze';
import type { PictureMapData } from '#shared/maze/picture-map';
import type { PiecesData } from '#shared/maze/pieces';
import type { Remark } from '#shared/text/remark';
import type { IndexedPixels, Pixels } from './pixels';

/* What can be read, so that writers can warn of it too. */
export const MAX_DRAWN_BYTES = 64 * 1024 * 1024;
/** One long line among many short ones describes far more cells than the file has bytes. */
export const MAX_DRAWN_CELLS = 8192 * 8192;

export interface ReadOptions extends ImportOptions {
  /** The file's name, for messages. Never used to decide what the file is. */
  readonly name: string;
  readonly maxSide: number;
  /** Ends that the caller replaces, and so are not asked about: by that cell, or by one that it finds itself. */
  readonly replacedEnds?: Readonly<Partial<Record<'start' | 'exit', Point | true>>>;
}

/** A file as the readers see it. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The same as UTF-8 without a byte order mark, whichever form of Unicode it was saved in. */
  readonly utf8: Buffer;
  /** Of a picture whose decoder had to be waited for. */
  readonly picture?: DecodedPicture;
}

export interface DecodedPicture {
  readonly raster: Pixels | IndexedPixels;
  /** How many pixels of the picture, as a viewer shows it, make one of the raster's across. */
  readonly scale: number;
}

/** Why a file gets a question in place of an answer. Each has a text under `error.import.ask`. */
export type Uncertainty =
  'ends' | 'cutOff' | 'wallOrFloor' | 'pictureEnds' | 'noMaze' | 'severalMazes' | 'unsureWalls' | 'noWay';

/** Where a family's mazes begin and end when the file marks nothing and its border has no gaps that tell. */
export type UsualEnds = 'corners' | 'reversedCorners' | 'micromouse' | 'none';

/** The picture that a maze was read from. */
export interface SourcePicture extends DecodedPicture {
  readonly map: PictureMapData;
  /** Whether the cells are just small tiles of its floor, many to a corridor. */
  readonly isFreeForm: boolean;
}

/** What a reader saw in a foreign file, before anything is assumed. The judge decides what follows from it. */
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
  /** The middle of a central room, or undefined for none. Left out, it is looked for in the grid. */
  readonly room?: Cell;
  readonly usualEnds: UsualEnds;
  /** Set where the walls were fitted to a picture, and so may be wrong. It says whether the pixels bear a route out. */
  agreesWith?(route: Route, maze: Maze, picture: SourcePicture): boolean;
  /** Set where the reader found no maze. The grid is then only there to be shown. */
  readonly failure?: Uncertainty;
  /** Set by a reader that has itself swapped wall and floor, as `invert` asked or the file showed. */
  readonly inverted?: boolean;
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

/** Has several ways to read a file, and gives at least one reading: the most faithful first. */
export interface TrialReader extends Reader<Iterable<Draft>> {}

export type AnyReader = MazeReader | DraftReader | TrialReader;

export interface Imported {
  readonly maze: Maze;
  readonly provenance: Provenance;
  readonly picture?: SourcePicture;
}

/** The place of the first byte from there on that is no space, tab or line end. */
export function skipBlanks(text: Uint8Array, from: number): number {
  let at = from;
  while (text[at] === 32 || text[at] === 9 || text[at] === 10 || text[at] === 13) at++;
  return at;
}
