import type { Challenge } from '#shared/game/sent-page';
import type { Build } from '#shared/grid/build';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { PrintPage } from '#shared/print/book';
import type { ExportOptions, FormatTraits } from '#shared/print/export-options';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';

export const ENCODINGS = ['utf8', 'cp866'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** `Exporter` has checked these. A writer ignores those that it has no use for. */
export interface WriteOptions extends Omit<ExportOptions, 'solution'> {
  readonly encoding?: Encoding;
  readonly solution?: Route;
  readonly challenge?: Challenge;
}

export interface MazeWriter extends FormatTraits {
  /** One sentence in English; other languages find theirs by id. */
  readonly summary: string;
  /** Lower case, with the dot. If several writers share an extension, it chooses the first of them. */
  readonly extensions: readonly string[];
  readonly encodings: readonly Encoding[];
  readonly kind: 'text' | 'picture' | 'binary';
  /** False if the user must be told that monsters, traps, weak walls or pieces are lost or only drawn. */
  readonly keepsHazards: boolean;
  /** Without this, the user is told that a shaded maze loses its picture. */
  readonly keepsShading?: boolean;
  /** Without this, the format holds only one floor of plain squares. */
  readonly anyGrid?: boolean;
  /** The id of the writer of a second file, which this format's files look for in their own folder. */
  readonly companion?: string;
  /** The fixed name of such a second file. */
  readonly fileName?: string;
  /** Throws a `UserError` if no maze of that size fits, so that a caller can ask before making one. */
  checkSize?(width: number, height: number, options?: WriteOptions, build?: Build): void;
  /** Loads what `write` needs for that maze. */
  prepare?(maze: Maze, options?: WriteOptions): Promise<void>;
  /** Whether it has room to draw the hazards and pieces of this maze. Only pictures and pages do. */
  canDrawPieces?(maze: Maze, options?: WriteOptions): boolean;
  /** What the file will lack of this maze, hazards aside. */
  losses?(maze: Maze, options?: WriteOptions): Remark[];
  /** The page that `write` prints, if the format has pages. */
  page?(maze: Maze, options?: WriteOptions): PrintPage;
  /** Yields the file piece by piece, so that a huge maze is never held twice. Any error comes before the first piece. */
  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array>;
}

/** The usual traits of a format for other programs to read. */
export abstract class DataWriter {
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly keepsHazards: boolean = true;
  readonly showsSolution: boolean = false;
  readonly styled: boolean = false;
  readonly anyGrid: boolean = true;
}

/** The usual traits of a format that draws the maze. */
export abstract class PictureWriter extends DataWriter {
  readonly kind = 'picture';
  override readonly keepsHazards = false;
  readonly keepsShading = true;
  override readonly showsSolution = true;
  override readonly styled: boolean = true;

  canDrawPieces(_maze: Maze, _options?: WriteOptions): boolean {
    return true;
  }
}

/** The limit of formats that write text for every cell. A graph of this size is about 500 MB. */
export function checkCellCount(format: string, width: number, height: number): void {
  const limit = 4_000_000;
  if (width * height > limit) throw new UserError('export.tooManyCells', { format, width, height, limit });
}
