import type { Place } from '#shared/game/places';
import type { Edge, Spot } from '#shared/grid/geometry';
import type { Cell, Grid, Hazard } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { Pickup } from '#shared/maze/pieces';
import type { Notes } from '#shared/recording/notes';
import type { LinkLayer } from './link-layer';
import type { Footing, Stride } from './stride';

export type FigureKind =
  | Pickup
  | 'patrol'
  | 'rumour'
  | 'start'
  | 'exit'
  | 'shutExit'
  | 'head'
  | 'player'
  | 'fallen'
  | 'ghost'
  | 'runner'
  | 'ring';

/** Something drawn above the maze, which stays visible however far the view zooms out. */
export interface Figure extends Footing {
  readonly kind: FigureKind;
  /** A vector of length 1. */
  readonly facing?: Spot;
  /** A runner has the colour of this route style. */
  readonly style?: number;
}

export interface ShownRoute {
  readonly links: LinkLayer;
  /** Picks its colour and dash. */
  readonly style: number;
  /** Set where it has no other route to be told from. */
  readonly isSolid?: boolean;
}

/** Short-lived help around the player. */
export interface Guides {
  readonly preview?: readonly Cell[];
  readonly target?: Spot;
  readonly hint?: readonly Cell[];
  /** Each patrol's path, with the move that it makes next. */
  readonly patrols?: readonly { readonly path: readonly Cell[]; readonly next: Stride }[];
  /** Dots round the place in which a key lies. */
  readonly rumour?: readonly Spot[];
  /** From the end of the trail to the gliding player. */
  readonly trailTip?: readonly Edge[];
  /** A line that the hand is drawing. */
  readonly sketch?: readonly Spot[];
  readonly wall?: { readonly edge: Edge; readonly affordable: boolean };
  readonly ring?: { readonly at: Spot; readonly fraction: number };
  readonly tip?: { readonly at: Spot; readonly text: string; readonly damage?: number };
}

/** The part of a scene that is painted into cached tiles. After a change, ask the board to repaint. */
export interface Terrain {
  readonly grid: Grid;
  /** Without one, the maze is plain. */
  readonly place?: Place;
  readonly fog?: { covers(cell: Cell): boolean };
  readonly marks?: Uint8Array;
  /** In place of `marks`: those of a smaller grid, whose cells each stand for `scale` a side. */
  readonly sample?: { readonly grid: SquareGrid; readonly marks: Uint8Array; readonly scale: number };
  readonly notes?: Notes;
  /** False where walls are walls, so that weak ones look like any other. */
  readonly showsWeakWalls: boolean;
  /** True for a tile maze, whose solid cells are drawn as blocks of wall and not left empty. */
  readonly showsBlocks?: boolean;
  /** Set for a puzzle: its cells may be larger, and each wall shows its price. */
  readonly isCloseUp?: boolean;
  /** Whether each cell has a faint edge, as it has close up. */
  readonly showsCells?: boolean;
  readonly trail?: LinkLayer;
  readonly routes?: readonly ShownRoute[];
  /** Asked only about cells that hold a hazard. */
  visibleHazard?(cell: Cell): Hazard;
  showsCracks?(cell: Cell): boolean;
}

export interface Caption {
  readonly title: string;
  /** Picks its colour, as a route's does. */
  readonly style: number;
  readonly place?: number;
  /** Where there is no room for all, the first is shown. */
  readonly facts: readonly string[];
}

/** One of several pictures of the same maze, side by side. */
export interface Pane extends Terrain {
  figures(): readonly Figure[];
  caption(): Caption;
}

/** All that the board shows. It holds no rules: it is asked, each frame, how things stand. */
export interface Scene extends Terrain {
  /** See `Framing`. */
  readonly readableCell?: number;
  /** What the camera keeps in view. */
  readonly focus?: Spot;
  /** In cells: how far a torch at the focus shines. Without one, all is evenly lit. */
  readonly lightRadius?: number;
  /** From the bottom up. */
  figures(): readonly Figure[];
  guides?(): Guides;
  /** Shown in its place. After a change of these, show the scene again. */
  readonly panes?: readonly Pane[];
  /** What a scene draws above the board by itself, after each frame, on a canvas of the board's size. */
  readonly overlay?: { readonly canvas: HTMLCanvasElement; draw(): void };
}

export type SquareTerrain = Terrain & { readonly grid: SquareGrid };
export type TiledTerrain = Terrain & { readonly grid: TiledGrid };

/** Stands a figure of that kind in the middle of a cell. */
export function figureIn({ geometry }: Grid, kind: FigureKind): (cell: Cell) => Figure {
  return (cell) => ({ kind, ...geometry.centre(cell) });
}
