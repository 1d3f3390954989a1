import type { MazeData } from '../maze/maze';

/** Names a maze that main holds: a hash of its cells and ends. */
export type MazeId = string;
/** Chosen by the page, so that it can follow and cancel a request before the reply comes. */
export type JobId = number;

export interface OpenMaze {
  readonly id: MazeId;
  readonly data: MazeData;
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}
