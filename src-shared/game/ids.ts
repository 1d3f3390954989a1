import type { MazeData } from '../maze/maze';

/** Names a maze that main holds: a hash of its cells and ends. */
export type MazeId = string;
/** Chosen by the page, so that it can follow and cancel a request before the reply comes. */
export type JobId = number;

export interface OpenMaze {
  readonly id: MazeId;
  readonly data: MazeData;
}

/** A UUID chosen by the page, so that it can save before it has heard from main. */
export type SessionId = string;
export type ScoreId = number;
export type PlayerId = number;
/** Milliseconds since 1970. */
export type Moment = number;

/** A page names its player, since another window may choose another. Without one it is whoever was chosen last. */
export interface ForPlayer {
  readonly player?: PlayerId;
}

export interface ListPage<Row> {
  /** At most `PAGE_SIZE`. */
  readonly rows: readonly Row[];
  readonly more: boolean;
}
