import type { Place } from '#shared/game/places';
import type { Edge, Spot } from '#shared/grid/geometry';
import type { Cell, Grid, Hazard } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { PieceKind, PieceName } from '#shared/pieces/kind';
import type { Notes } from '#shared/recording/notes';
import type { FigureSpot, MoveLine } from './move-line';
import type { PathLines } from './path-lines';

/** What only a hunt draws. `asleep` and `woken` go over a hunter, and the last three show the aim of a tool. */
export type HuntSign = 'asleep' | 'woken' | 'watched' | 'snare' | 'decoy' | 'aim' | 'otherAim' | 'covered';

/** What only a race between people draws. The style is a seat, the ring's stage, or the tag's number. */
export type RacerSign = 'racer' | 'fallenRacer' | 'racerStart' | 'pushRing' | 'costTag' | 'exitArrow';

export type FigureKind =
  | PieceName
  | RacerSign
  | HuntSign
  | 'rumour'
  | 'rubble'
  | 'start'
  | 'exit'
  | 'shutExit'
  | 'head'
  | 'player'
  | 'fallen'
  | 'ghost'
  | 'runner'
  | 'ring'
  | 'damageTag'
  | 'healingTag';

/** Something drawn above the maze, which stays visible however far the view zooms out. */
export interface Figure extends FigureSpot {
  readonly kind: FigureKind;
  /** A vector of length 1. */
  readonly facing?: Spot;
  /** A runner has the colour of this route style. A piece is on by this many `ON_STAGES`. A tag shows this number. */
  readonly style?: number;
  /** Clockwise, in radians. */
  readonly angle?: number;
  /** Both are 1 unless given. */
  readonly size?: number;
  readonly alpha?: number;
}

export interface ShownRoute {
  readonly links: PathLines;
  /** Selects the colour and the dash pattern. */
  readonly style: number;
  /** Set this if it is the only route, and so needs no dashes. */
  readonly isSolid?: boolean;
}

/** The rectangle that spans the cells at two centres. */
export interface LitBox {
  readonly from: Spot;
  readonly to: Spot;
  /** On a split board, the pane that shows it. */
  readonly pane?: number;
}

/** The cells through which a piece would go, from where it stands, and what would become of it in the last. */
export interface PredictedWay {
  readonly kind: PieceKind;
  readonly cells: readonly Cell[];
  readonly end: 'rests' | 'strikes' | 'goes' | 'unseen';
}

/** Temporary marks that help the player. */
export interface Guides {
  /** What pieces cost or give, and where they would be. Unlike other figures, these are left off the minimap. */
  readonly tags?: readonly Figure[];
  readonly preview?: readonly Cell[];
  readonly predicted?: readonly PredictedWay[];
  readonly target?: Spot;
  readonly lit?: readonly LitBox[];
  readonly hint?: readonly Cell[];
  /** The path of each piece that has one, with the move that it makes next unless it is gone. */
  readonly paths?: readonly { readonly name: PieceName; readonly path: readonly Cell[]; readonly next?: MoveLine }[];
  /** Dots round the place in which a key lies. */
  readonly rumour?: readonly Spot[];
  /** The line from the end of the trail to the moving player. */
  readonly trailTip?: readonly Edge[];
  /** The line that the user is drawing. */
  readonly sketch?: readonly Spot[];
  /** The player is being dragged. `line` leads on to the pointer, and is lost once it has left the passages. */
  readonly drag?: {
    readonly player: Spot;
    readonly line: readonly Spot[];
    readonly isLost: boolean;
    /** How much of the rest that takes stairs has passed. */
    readonly stairsShare: number;
  };
  /** An outline lets it be seen whether a wall stands there. It suits only the sides of squares. */
  readonly wall?: { readonly edge: Edge; readonly affordable: boolean; readonly isOutline?: boolean };
  readonly ring?: { readonly at: Spot; readonly fraction: number };
  readonly tip?: { readonly at: Spot; readonly text: string; readonly damage?: number };
}

/** The part of a scene that is painted once and cached. After changing it, call `Board.repaint`. */
export interface Terrain {
  readonly grid: Grid;
  readonly place?: Place;
  readonly fog?: { covers(cell: Cell): boolean };
  readonly marks?: Uint8Array;
  /** Replaces `marks` in a very large maze. Each cell of this smaller grid stands for `scale` by `scale` cells. */
  readonly sample?: { readonly grid: SquareGrid; readonly marks: Uint8Array; readonly scale: number };
  readonly notes?: Notes;
  /** Without this, weak walls look like strong ones. */
  readonly showsWeakWalls?: boolean;
  /** If true, solid cells are drawn as blocks of wall instead of being left empty. */
  readonly showsBlocks?: boolean;
  /** Set for a puzzle: its cells may be larger, and each wall shows its price. */
  readonly isCloseUp?: boolean;
  /** The lowest price of a wall that the player cannot pay. It is struck out, and so is any higher one. */
  readonly unaffordableFrom?: number;
  /** Whether each cell has a faint outline. `isCloseUp` implies it. */
  readonly showsCells?: boolean;
  readonly trail?: PathLines;
  readonly routes?: readonly ShownRoute[];
  /** Called only for cells that hold a hazard. */
  visibleHazard?(cell: Cell): Hazard;
  showsCracks?(cell: Cell): boolean;
}

export interface Caption {
  readonly title: string;
  /** The route style whose colour it has. */
  readonly style: number;
  readonly rank?: number;
  /** Those that do not fit are dropped from the end. */
  readonly facts: readonly string[];
}

/** One of several pictures of the same maze, side by side. */
export interface Pane extends Terrain {
  /** The spot in its middle, as far as the maze's edges allow. Without one, it shows what the camera does. */
  readonly centre?: Spot;
  figures(): readonly Figure[];
  caption(): Caption;
}

/** Everything that the board shows. The board reads it again in every frame. */
export interface Scene extends Terrain {
  /** See `Framing`. */
  readonly readableCell?: number;
  readonly margin?: number;
  readonly fillsView?: boolean;
  /** What the camera keeps in view. */
  readonly focus?: Spot;
  /** The radius of the torch at the focus, in cells. Without it, nothing is darkened. */
  readonly lightRadius?: number;
  /** In drawing order. */
  figures(): readonly Figure[];
  guides?(): Guides;
  /** If set, these are shown instead of the scene itself. After changing them, call `Board.show`. */
  readonly panes?: readonly Pane[];
  /** A canvas of the board's size that lies above the board. `draw` is called after each frame. */
  readonly overlay?: { readonly canvas: HTMLCanvasElement; draw(): void };
}

export type SquareTerrain = Terrain & { readonly grid: SquareGrid };
export type TiledTerrain = Terrain & { readonly grid: TiledGrid };

/** Returns a function that puts a figure of that kind at the centre of a cell. */
export function figureIn({ geometry }: Grid, kind: FigureKind): (cell: Cell) => Figure {
  return (cell) => ({ kind, ...geometry.centre(cell) });
}
