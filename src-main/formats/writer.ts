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
