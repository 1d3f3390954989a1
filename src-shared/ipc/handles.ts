export type { JobId, MazeId, OpenMaze } from '../game/ids';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}
