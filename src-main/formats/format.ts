import type { Maze } from '../../src-shared/maze/maze';

export const ENCODINGS = ['utf8', 'cp866'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface WriteOptions {
  readonly encoding?: Encoding;
}

export interface MazeWriter {
  /** The name that `--format` takes. */
  readonly id: string;
  /** One sentence in English; other languages find theirs by id. */
  readonly summary: string;
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  readonly encodings: readonly Encoding[];
  /** Whether monsters, traps and the weakness of walls survive in it. */
  readonly keepsHazards: boolean;
  /** Yields the file piece by piece, so that a huge maze is never held twice. */
  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array>;
}

export interface ReadOptions {
  /** The file's name, for messages. Never used to decide what the file is. */
  readonly name: string;
  readonly maxSide: number;
}

/** A file as the readers see it. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The same as UTF-8 without a byte order mark, whichever form of Unicode it was saved in. */
  readonly utf8: Buffer;
}

export interface MazeReader {
  /** Whether the file is meant to be of this format, be it damaged or not. */
  recognises(source: Source): boolean;
  /** Throws a `UserError` that names what is wrong with the file. */
  read(source: Source, options: ReadOptions): Maze;
}
