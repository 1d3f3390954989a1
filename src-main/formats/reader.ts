import type { Raster } from '#shared/drawing/pixels';
import type { Cell, Point } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { ImportOptions, Provenance } from '#shared/ipc/exchange';
import type { Maze } from '#shared/maze/maze';
import type { PictureMapData } from '#shared/maze/picture-map';
import type { PiecesData } from '#shared/pieces/pieces';
import type { Remark } from '#shared/text/remark';

/* The limits on reading are exported so that writers can warn about files that exceed them. */
export const MAX_DRAWN_BYTES = 64 * 1024 * 1024;
/** One long line among many short ones describes far more cells than the file has bytes. */
export const MAX_DRAWN_CELLS = 8192 * 8192;

export interface ReadOptions extends ImportOptions {
  /** The file's name, used only in messages and never to detect the format. */
  readonly name: string;
  readonly maxSide: number;
  /** Ends that the caller replaces, with a cell or (`true`) by its own search. The user is not asked about these. */
  readonly replacedEnds?: Readonly<Partial<Record<'start' | 'exit', Point | true>>>;
}

/** A file as the readers see it. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The same content as UTF-8 without a byte order mark. */
  readonly utf8: Buffer;
  /** Set for picture formats that are decoded asynchronously, before any reader runs. */
  readonly picture?: DecodedPicture;
}

export interface DecodedPicture {
  readonly raster: Raster;
  /** The size of one raster pixel, in pixels of the picture as a viewer shows it. */
  readonly scale: number;
}

/** Why the user is asked a question instead of given a maze. Each has a text under `error.import.ask`. */
export type Uncertainty =
  'ends' | 'cutOff' | 'wallOrFloor' | 'pictureEnds' | 'noMaze' | 'severalMazes' | 'unsureWalls' | 'noWay';

/** A format's conventional ends, used when neither marks nor border gaps show them. */
export type UsualEnds = 'corners' | 'reversedCorners' | 'micromouse' | 'none';

/** A picture, and where the cells of its maze lie on it. */
export interface MappedPicture extends DecodedPicture {
  readonly map: PictureMapData;
  /** Whether no lattice fitted, so that the cells are small tiles of floor, many across each corridor. */
  readonly isFreeForm: boolean;
}

/** What a reader found in another program's file, before any guessing. `resolveImport` turns it into a maze. */
export interface ParsedMaze {
  /** With `tiles`, a wall tile is a solid cell, and all neighbouring floor tiles are joined by passages. */
  readonly grid: SquareGrid;
  readonly unit: 'cells' | 'tiles';
  /** The marked ends, in reading order. */
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  /** Cells with a mark of unknown meaning, in reading order. */
  readonly otherMarks?: readonly Cell[];
  /** Cells with a gap in the outer border, top and bottom first. If omitted for tiles, they are found in the grid. */
  readonly gaps?: readonly Cell[];
  /** The centre of a central room, or undefined for none. If the key is absent, the grid is searched. */
  readonly room?: Cell;
  readonly usualEnds: UsualEnds;
  /** Present if the walls were estimated from a picture and may be wrong. Checks a route against the pixels. */
  agreesWith?(route: Route, maze: Maze, picture: MappedPicture): boolean;
  /** Set if the reader found no maze. The grid is then only a placeholder. */
  readonly failure?: Uncertainty;
  /** Set if the reader has already swapped wall and floor. */
  readonly inverted?: boolean;
  readonly name?: string;
  readonly remarks?: readonly Remark[];
  readonly pieces?: PiecesData;
  readonly picture?: MappedPicture;
}

interface Reader<Result> {
  /** The name that `--from-format` takes. */
  readonly id: string;
  /** One sentence in English. Translations are looked up by `id`. */
  readonly summary: string;
  /** A larger file is refused before `read` sees it. */
  readonly maxBytes: number;
  /** Whether the file is meant to be in this format, even if damaged. Must be fast for a file of any size. */
  recognises(source: Source): boolean;
  /** Throws a `UserError` that names what is wrong with the file. */
  read(source: Source, options: ReadOptions): Result;
}

/** Reads one of our own formats, which need no guessing. */
export interface MazeReader extends Reader<Maze> {}

/** Reads another program's format. */
export interface ForeignReader extends Reader<ParsedMaze> {}

/** Yields one or more candidate mazes for a file, the most reliable first. */
export interface CandidateReader extends Reader<Iterable<ParsedMaze>> {}

export type AnyReader = MazeReader | ForeignReader | CandidateReader;

export interface Imported {
  readonly maze: Maze;
  readonly provenance: Provenance;
  readonly picture?: MappedPicture;
}

/** The index of the first byte at or after `from` that is not a space, tab or line break. */
export function skipBlanks(text: Uint8Array, from: number): number {
  let at = from;
  while (text[at] === 32 || text[at] === 9 || text[at] === 10 || text[at] === 13) at++;
  return at;
}

/** The size of a picture as a viewer shows it. */
export function shownSize({ raster, scale }: DecodedPicture): { width: number; height: number } {
  return { width: Math.round(raster.width * scale), height: Math.round(raster.height * scale) };
}
