import type { ImportOptions, Provenance } from '../../src-shared/ipc/exchange';
import type { Maze } from '../../src-shared/maze/maze';
import type { Draft } from './draft';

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
}
