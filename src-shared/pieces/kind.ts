import type { PathGraphic } from '../drawing/graphics';
import type { Spot } from '../grid/geometry';
import type { Cell, Hazard } from '../grid/grid';
import type texts from '../text/en/pieces';
import type { TextKey } from '../text/translate';
import type { ErrorCode } from '../text/user-error';
import type { Pieces } from './pieces';
import type { Conditions, Position } from './position';
import type { Deed, Turn } from './turn';

/** It comes from the texts, so that a kind without texts does not compile. It also names the colour in `tokens.css`. */
export type PieceName = keyof typeof texts;
export type PieceField = `${PieceName}s`;

/** Cells that follow each other through passages. */
export type CellPath = readonly Cell[];
/** One piece of a maze is stored as its cell, its path, or the two cells beside its side. */
export type Piece = Cell | CellPath;
export type PieceOf<Kind extends PieceKind> = Kind extends CellKind ? Cell : CellPath;

/** Its pitch at the beginning and the end in hertz, its start and length in seconds, and its loudness. */
export type Tone = readonly [from: number, to: number, at: number, length: number, level: number, wave?: Waveform];
type Waveform = 'square' | 'sawtooth' | 'triangle';

export interface DrawOptions {
  readonly colour: string;
  readonly ink: string;
  /** A vector of length 1: where it goes next or, on a side, the direction of the passage. */
  readonly facing: Spot;
  /** From 0 to 1: how far it is open, or pressed. */
  readonly on?: number;
}

/** How something that a piece does is shown, sounded and said. */
export interface Effect {
  /** How many sparks fly, how many cells far, and for how many milliseconds. */
  readonly sparks?: { readonly count: number; readonly reach: number; readonly life: number };
  readonly sound?: readonly Tone[];
  /** A sentence that is spoken when it happens, and shown in a tip when it would. */
  readonly text?: TextKey;
  /** A word that rises from the place. */
  readonly caption?: TextKey;
}

interface KindOf<Stored extends Piece> {
  readonly name: PieceName;
  /** The name of its list in files, the database, exports and the library. */
  readonly field: PieceField;
  /** The first version of the `.maze` file that can hold it. */
  readonly version: number;
  /** The most that a maze may have. */
  readonly limit: number;
  /** Set if it is stored as this bit of a cell instead of in a list. */
  readonly hazard?: Hazard;
  /** Its sign in the rows of `campaign.json`. */
  readonly letter?: string;

  readonly needsPlainSquares?: boolean;
  /** Without this, it has its cell to itself at the start. */
  sharesCellWith?(other: PieceKind): boolean;
  /** Says why it cannot lie there, beyond what holds for all pieces. Files are refused, and the editor removes it. */
  check?(piece: Stored, pieces: Pieces): ErrorCode | undefined;

  /** Classic removes a kind that needs either. Switching monsters off removes one that needs monsters. */
  readonly needs?: 'health' | 'monsters';
  readonly damage?: number;
  readonly healing?: number;
  /** The player takes it by entering its cell alive. */
  readonly isPickup?: boolean;
  /** Set if taking it changes nothing but a count, so that the search for par can leave it out. */
  readonly isOnlyCounted?: boolean;
  /** Set for a moving piece that fills its cell: no other such piece can enter it, and it presses a plate. */
  readonly blocks?: boolean;
  /** Called as the player enters a cell, before any hazard there. Returns false to refuse the move. */
  enter?(turn: Turn): boolean;
  /** Called after the hazard. The player may wait in a maze that began with such a piece. */
  move?(turn: Turn): void;
  /** Called when the player has taken this pickup. */
  take?(turn: Turn): void;

  /** Draws it in a cell that runs from -50 to 50 both ways, for the screen and for paper. See `moved` for the paths. */
  draw(options: DrawOptions): PathGraphic[];
  /** Its colour on paper. */
  readonly tint: string;
  /** The strength of the light round it on the screen, from 0 to 1. */
  readonly glow?: number;
  /** These two are for when the player meets or takes it. */
  readonly sparks?: Effect['sparks'];
  readonly sound?: Effect['sound'];
  /** For its deeds, for each of its steps, and for when it goes on and off. */
  readonly effects?: Readonly<Partial<Record<Deed | 'step' | 'on' | 'off', Effect>>>;
  /** Whether it is drawn as pressed. A piece on a side needs none: it is on while it is open. */
  isOn?(conditions: Conditions, position: Position, piece: Stored): boolean;
  /** Set if its picture turns as it moves. */
  readonly rolls?: boolean;
  /** Shown when it has killed the player: what happened, and how to avoid it. The advice may quote `COST`. */
  readonly deathText?: TextKey;
  readonly adviceText?: TextKey;
}

export interface CellKind extends KindOf<Cell> {
  readonly shape: 'cell';
}

/** It walks to the end of its path and back, one cell for each move. */
export interface PathKind extends KindOf<CellPath> {
  readonly shape: 'path';
}

/** It stands in the passage between two cells. */
export interface SideKind extends KindOf<CellPath> {
  readonly shape: 'side';
  /** A shut side cannot be passed at any price. */
  isShut(conditions: Conditions, position: Position): boolean;
  /** Shown to a player who walks into it while it is shut. */
  readonly shutText?: TextKey;
}

/** An entry of the table: how one kind of piece is stored, checked, played and drawn. */
export type PieceKind = CellKind | PathKind | SideKind;

export const MAX_CELLS_OF = { path: 1000, side: 2 } as const;
/** The cell of a moving piece that has left the game. No piece can stand in cell 0, which is always solid. */
export const GONE: Cell = 0;

export function cellsOfPiece(piece: Piece): readonly Cell[] {
  return typeof piece === 'number' ? [piece] : piece;
}

/** After this many moves, a piece on the path is back where it began. */
export function periodOf(path: CellPath): number {
  return 2 * (path.length - 1);
}

export function cellOnPath(path: CellPath, moves: number): Cell {
  const period = periodOf(path);
  const phase = moves % period;
  return path[Math.min(phase, period - phase)];
}

/** Whether it moves only when the player pushes it, like a boulder. */
export function isPushed({ enter, move }: PieceKind): boolean {
  return enter !== undefined && move === undefined;
}

/** Whether two pieces on sides stand on the same one, whichever way round each names it. */
export function isSameSide(a: CellPath, b: CellPath): boolean {
  return a.includes(b[0]) && a.includes(b[1]);
}

export function canShareCell(a: PieceKind, b: PieceKind): boolean {
  return Boolean(a.sharesCellWith?.(b) || b.sharesCellWith?.(a));
}
