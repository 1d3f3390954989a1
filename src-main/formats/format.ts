import type { Maze } from '../../src-shared/maze/maze';

export interface WriteOptions {
  readonly encoding?: 'utf8' | 'cp866';
}

export interface MazeWriter {
  /** The name that `--format` takes. */
  readonly id: string;
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Yields the file piece by piece, so that a huge maze is never held twice. */
  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array>;
}

export interface ReadOptions {
  /** The file's name, for messages. Never used to decide what the file is. */
  readonly name: string;
  readonly maxSide: number;
}
