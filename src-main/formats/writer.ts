import type { Build } from '#shared/grid/build';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { Paper, Sheet } from '#shared/print/book';
import type { PrintAs } from '#shared/print/print-as';
import type { PictureStyle } from '#shared/print/style';
import type { Remark } from '#shared/text/remark';

export const ENCODINGS = ['utf8', 'cp866'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** A writer ignores what it cannot show. */
export interface WriteOptions {
  readonly encoding?: Encoding;
  readonly solution?: Route;
  /** By default, what suits the maze: see `printAsOf`. */
  readonly printAs?: PrintAs;
  readonly style?: Partial<PictureStyle>;
  readonly paper?: Paper;
  /** The width of a corridor, in tiles. */
  readonly corridor?: number;
}

export interface MazeWriter {
  /** The name that `--format` takes. */
  readonly id: string;
  /** One sentence in English; other languages find theirs by id. */
  readonly summary: string;
  /** Lower case, with the dot. Of writers that share one, the first is chosen by it. */
  readonly extensions: readonly string[];
  readonly encodings: readonly Encoding[];
  readonly kind: 'text' | 'picture' | 'binary';
  /** Whether monsters, traps and the weakness of walls survive in it. */
  readonly keepsHazards: boolean;
  readonly showsSolution: boolean;
  /** Whether it follows a `PictureStyle`. */
  readonly styled: boolean;
  /** Whether it holds more than one floor of plain squares. Otherwise it must be given nothing else: see `checkGrid`. */
  readonly anyGrid?: boolean;
  /** Whether it follows `corridor`. */
  readonly hasCorridors?: boolean;
  /** The id of the writer whose file this one's files refer to, and look for in their own folder. */
  readonly companion?: string;
  /** The name under which such a file is looked for. */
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
  sheet?(maze: Maze, options?: WriteOptions): Sheet;
  /** Yields the file piece by piece, so that a huge maze is never held twice. Refuses before the first piece. */
  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array>;
}
