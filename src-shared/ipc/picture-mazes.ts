import type { Pixels } from '../drawing/pixels';
import type { JobId, OpenMaze } from '../game/ids';
import type { DepictionKind } from '../maze/depiction';
import type { NamedBytes } from './exchange';

/** A picture is shrunk to this many pixels once, so that each change in the dialog is quick. */
export const SOURCE_SIDE = 800;

/** A picture to make mazes from. */
export interface SourcePicture {
  readonly name: string;
  readonly pixels: Pixels;
  /** The one that finds its figure. Absent if it has no figure against a plain background. */
  readonly threshold?: number;
}

export interface PictureMazeOrder {
  readonly pixels: Pixels;
  readonly kind: DepictionKind;
  /** In cells. */
  readonly longerSide: number;
  readonly seed: string;
  readonly threshold?: number;
}

/** The channels for making a maze from a picture. */
export interface PictureMazeContract {
  /** `file` is a file that the page was given, or the job that opened one. */
  'picture.read': { request: { job: JobId; file: NamedBytes | JobId }; reply: SourcePicture };
  'picture.make': { request: PictureMazeOrder & { job: JobId }; reply: OpenMaze };
}
