import type { Door, Drawable } from '#main/formats/drawing';
import type { PathStyle, VectorGraphic } from '#shared/drawing/graphics';
import type { Route } from '#shared/grid/route';
import type { PrintAs } from '#shared/print/export-options';
import type { StairsLook } from './floor-signs';

export type MazeLayerName =
  | 'letters'
  | 'ground'
  | 'solid'
  | 'cell-lines'
  | 'stairs-taken'
  | 'walls'
  | 'weak-walls'
  | 'solution'
  | 'stairs'
  | 'captions'
  | 'marks'
  | 'pieces';

type SolidPen = PathStyle & { readonly stroke: string; readonly width: number };

/** All that differs between a maze in an image and a maze on paper. Lengths are in output units. */
export interface MazeLook {
  /** The layers to draw, from the back to the front. */
  readonly order: readonly MazeLayerName[];
  readonly doors: readonly Door[];
  readonly ground: PathStyle;
  readonly solid: PathStyle;
  readonly wallsAmongSolids: boolean;
  readonly walls: SolidPen;
  /** Whether the walls are lighter than the floor. */
  readonly hasLightWalls?: boolean;
  /** For walls whose width varies. */
  readonly thinnestWall?: number;
  readonly weakWalls: PathStyle;
  readonly solution: SolidPen;
  readonly stairs: StairsLook;
  readonly pieceSize: number;
  readonly captions: readonly VectorGraphic[];
  /** What shows the start and the exits. */
  readonly marks: readonly VectorGraphic[];
}

export interface MazeContent {
  readonly maze: Drawable;
  readonly printAs: PrintAs;
  readonly solution?: Route;
}
