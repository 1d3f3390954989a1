import type { Cell, Grid } from '../grid/grid';
import { rising } from '../util/numbers';
import { KEY } from './key';
import {
  type CellKind,
  cellsOfPiece,
  type Piece,
  type PieceField,
  type PieceKind,
  type PieceName,
  type PieceOf,
} from './kind';
import { PIECE_KINDS } from './table';

export const FULL_HEALTH = 100;
/** Hazards are stored as bits of the grid, and all other kinds in lists. */
export const HAZARD_KINDS = PIECE_KINDS.filter(({ hazard }) => hazard);
export const LISTED_KINDS = PIECE_KINDS.filter(({ hazard }) => !hazard);

/** What a maze holds besides its grid, as plain data that has not been checked. */
export interface PiecesData extends Readonly<Partial<Record<PieceField, readonly Piece[]>>> {
  /** The health to start with. */
  readonly health?: number;
  readonly trapsVisible?: boolean;
}

/** For each kind that can move, the cell of each piece or `GONE`. A piece on a path keeps its first cell here. */
export type PieceCells = Readonly<Partial<Record<PieceName, readonly Cell[]>>>;

/** The listed pieces of a maze before the first move, and its starting health. It never changes. */
export class Pieces {
  static readonly NONE = new Pieces({});
  readonly health: number;
  readonly trapsVisible: boolean;
  readonly keys: readonly Cell[];
  /** The kinds of which there are any. */
  readonly kinds: readonly PieceKind[];
  readonly movingKinds: readonly PieceKind[];
  readonly startCells: PieceCells;
  /** Whether some pieces move by themselves, so that waiting can help. */
  readonly allowWaiting: boolean;
  /** Whether some pieces can block or open a way, or act on other pieces. */
  readonly interact: boolean;
  private readonly pickups = new Map<Cell, CellKind>();
  private readonly byCell = new Map<PieceKind, Map<Cell, Piece[]>>();

  constructor(private readonly given: PiecesData) {
    this.health = given.health ?? FULL_HEALTH;
    this.trapsVisible = given.trapsVisible ?? false;
    this.keys = this.of(KEY);
    this.kinds = LISTED_KINDS.filter((kind) => this.of(kind).length > 0);
    this.movingKinds = this.kinds.filter(({ enter, move }) => enter || move);
    this.startCells = Object.fromEntries(
      this.movingKinds.map((kind) => [kind.name, this.of(kind).map((piece) => cellsOfPiece(piece)[0])]),
    );
    this.allowWaiting = this.kinds.some(({ move }) => move);
    this.interact = this.kinds.some(({ enter, shape }) => enter || shape === 'side');
    for (const kind of this.kinds)
      if (kind.shape === 'cell' && kind.isPickup) for (const cell of this.of(kind)) this.pickups.set(cell, kind);
  }

  /** What differs from a plain maze, or undefined if nothing does. The order is fixed, since a maze's id hashes it. */
  get data(): PiecesData | undefined {
    const listOf = (kind: PieceKind): readonly Piece[] => {
      if (kind.shape !== 'side')
        return kind.shape === 'cell' && !kind.move ? this.of(kind).toSorted(rising) : this.of(kind);
      const pairs = this.of(kind).map((pair) => pair.toSorted(rising));
      return pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    };
    const data = {
      ...(this.health !== FULL_HEALTH && { health: this.health }),
      ...byField(this.kinds, listOf),
      ...(this.trapsVisible && { trapsVisible: true }),
    };
    return Object.keys(data).length > 0 ? data : undefined;
  }

  /** Whether the best route depends on more than the player's cell and health. */
  get affectRoute(): boolean {
    return this.kinds.some(({ isOnlyCounted }) => !isOnlyCounted);
  }

  of<Kind extends PieceKind>({ field }: Kind): readonly PieceOf<Kind>[] {
    return (this.given[field] ?? []) as readonly PieceOf<Kind>[];
  }

  /** The pieces of a kind that begin in a cell, or whose path or side touches it. */
  at<Kind extends PieceKind>(kind: Kind, cell: Cell): readonly PieceOf<Kind>[] {
    return ((this.byCell.get(kind) ?? this.index(kind)).get(cell) ?? []) as PieceOf<Kind>[];
  }

  pickupAt(cell: Cell): CellKind | undefined {
    return this.pickups.size > 0 ? this.pickups.get(cell) : undefined;
  }

  with(changes: PiecesData): Pieces {
    return new Pieces({ ...this.given, ...changes });
  }

  /** Replaces each piece, or removes it for undefined. Returns this same object if nothing changes. */
  map(change: (piece: Piece, kind: PieceKind) => Piece | undefined): Pieces {
    const lists = byField(this.kinds, (kind) =>
      this.of(kind)
        .map((piece) => change(piece, kind))
        .filter((piece) => piece !== undefined),
    );
    const isSame = (kind: PieceKind): boolean => this.of(kind).every((piece, at) => piece === lists[kind.field][at]);
    return this.kinds.every(isSame) ? this : this.with(lists);
  }

  filter(keeps: (piece: Piece, kind: PieceKind) => boolean): Pieces {
    return this.map((piece, kind) => (keeps(piece, kind) ? piece : undefined));
  }

  /** Removes the pieces that are stored as one of those cells. Paths through them stay. */
  without(cells: readonly Cell[]): Pieces {
    return this.filter((piece) => typeof piece !== 'number' || !cells.includes(piece));
  }

  private index(kind: PieceKind): Map<Cell, Piece[]> {
    const index = new Map<Cell, Piece[]>();
    for (const piece of this.of(kind))
      for (const cell of new Set(cellsOfPiece(piece))) index.set(cell, [...(index.get(cell) ?? []), piece]);
    this.byCell.set(kind, index);
    return index;
  }
}

/** Like `Pieces.of`, but it also finds hazards, by looking at every cell. */
export function piecesIn(maze: { readonly grid: Grid; readonly pieces: Pieces }, kind: PieceKind): readonly Piece[] {
  return kind.hazard ? maze.grid.cellsWith(kind.hazard) : maze.pieces.of(kind);
}

export function byField<Value>(
  kinds: readonly PieceKind[],
  make: (kind: PieceKind) => Value,
): Record<PieceField, Value> {
  return Object.fromEntries(kinds.map((kind) => [kind.field, make(kind)])) as Record<PieceField, Value>;
}

export function isPieceName(name: string): name is PieceName {
  return kindNamed(name) !== undefined;
}

export function kindNamed(name: string): PieceKind | undefined {
  return PIECE_KINDS.find((kind) => kind.name === name);
}
