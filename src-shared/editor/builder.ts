import { type Cell, type Direction, directionsOf, Hazard, isCrossing, Side } from '../grid/grid';
import type { MazeGrid } from '../maze/maze';
import { faultOf } from '../pieces/check';
import {
  type CellKind,
  type CellPath,
  canShareCell,
  cellsOfPiece,
  isSameSide,
  type PieceKind,
  type SideKind,
} from '../pieces/kind';
import type { Pieces } from '../pieces/pieces';
import { kindOfHazard } from '../pieces/position';
import type { Draft } from './draft';
import { CellEdit, SideEdit } from './edits';
import type { History } from './history';
import { walkable } from './paths';

/** What can stand in a cell. */
export type Occupant = CellKind | 'start' | 'exit';

const MOST_EXITS = 1000;

/** Changes a draft cell by cell, and keeps it a valid maze. It ignores a change that is not possible. */
export class Builder {
  readonly draft: Draft;

  constructor(readonly history: History) {
    this.draft = history.draft;
  }

  get grid(): MazeGrid {
    return this.draft.grid;
  }

  /** Whether it lies between two cells of floor, and is no part of stairs or a crossing. */
  canChange(cell: Cell, way: Direction): boolean {
    const { grid } = this;
    return grid.side(cell, way) !== Side.Sealed && !(grid.fixedWays(cell) & (1 << way));
  }

  /** A new wall cuts short the path of a piece that crossed it. */
  setSide(cell: Cell, way: Direction, side: Side): void {
    if (!this.canChange(cell, way) || this.grid.side(cell, way) === side) return;
    this.history.make(new SideEdit(cell, way, side));
    if (side !== Side.Passage) this.trimPaths(cell);
  }

  /** Does nothing to the start, the last exit, or a cell that stairs or a crossing need. */
  makeSolid(cell: Cell): void {
    const { grid, history } = this;
    if (grid.isSolid(cell) || grid.fixedWays(cell) || !this.clear(cell)) return;
    for (const way of directionsOf(grid)) this.setSide(cell, way, Side.Strong);
    history.make(new CellEdit(cell, 'solid'));
    this.cutWayAt(cell);
  }

  /** Ends the drawn solution before that cell, if it passes through it. */
  cutWayAt(cell: Cell): void {
    const { way } = this.draft.contents;
    if (way.includes(cell)) this.history.setContents({ way: way.slice(0, way.indexOf(cell)) });
  }

  makeFloor(cell: Cell): void {
    if (this.grid.isSolid(cell)) this.history.make(new CellEdit(cell, Hazard.None));
  }

  occupantsOf(cell: Cell): Occupant[] {
    const { start, exits, pieces } = this.draft.contents;
    if (cell === start || exits.includes(cell)) return [cell === start ? 'start' : 'exit'];
    const hazard = kindOfHazard(this.grid.hazardAt(cell));
    return hazard
      ? [hazard]
      : pieces.kinds.filter((kind) => kind.shape === 'cell').filter((kind) => pieces.of(kind).includes(cell));
  }

  /** What would have to leave a cell to make room for the newcomer. */
  inTheWayOf(newcomer: Occupant, cell: Cell): Occupant[] {
    return this.occupantsOf(cell).filter(
      (other) => typeof other === 'string' || typeof newcomer === 'string' || !canShareCell(other, newcomer),
    );
  }

  hasRoom(cell: Cell): boolean {
    return !this.grid.isSolid(cell) && !isCrossing(this.grid, cell);
  }

  /** Replaces what is in the way, and returns whether it could. The start is moved, and anything else is added. */
  place(occupant: Occupant, cell: Cell): boolean {
    if (this.occupantsOf(cell).includes(occupant)) return true;
    if (!this.hasRoom(cell) || this.isFull(occupant)) return false;
    if (typeof occupant !== 'string' && faultOf(occupant, cell, this.draft.contents.pieces, this.grid)) return false;
    if (!this.inTheWayOf(occupant, cell).every((other) => this.remove(other, cell))) return false;
    const { history } = this;
    const { exits, pieces } = this.draft.contents;
    if (occupant === 'start') history.setContents({ start: cell });
    else if (occupant === 'exit') history.setContents({ exits: [...exits, cell] });
    else if (occupant.hazard) history.make(new CellEdit(cell, occupant.hazard));
    else this.setPieces(pieces.with({ [occupant.field]: [...pieces.of(occupant), cell] }));
    return this.occupantsOf(cell).includes(occupant);
  }

  /** Like `place` followed by `remove`, but a piece keeps its turn among those of its kind. */
  move(occupant: Occupant, from: Cell, to: Cell): boolean {
    if (typeof occupant === 'string' || occupant.hazard) {
      const isPlaced = this.place(occupant, to);
      if (isPlaced) this.remove(occupant, from);
      return isPlaced;
    }
    const { pieces } = this.draft.contents;
    if (!this.hasRoom(to) || this.inTheWayOf(occupant, to).length > 0 || faultOf(occupant, to, pieces, this.grid))
      return false;
    this.setPieces(pieces.map((piece, kind) => (kind === occupant && piece === from ? to : piece)));
    return true;
  }

  /** Puts a piece on a side, in place of any wall, or takes away the one that is there. */
  toggleOnSide(kind: SideKind, cell: Cell, way: Direction): void {
    if (!this.canChange(cell, way) || this.clearSide(cell, way)) return;
    const { pieces } = this.draft.contents;
    const pair = [cell, this.grid.neighbour(cell, way)];
    if (pieces.of(kind).length >= kind.limit || faultOf(kind, pair, pieces, this.grid)) return;
    this.setSide(cell, way, Side.Passage);
    this.setPieces(pieces.with({ [kind.field]: [...pieces.of(kind), pair] }));
  }

  /** Returns whether a piece stood on that side. */
  clearSide(cell: Cell, way: Direction): boolean {
    const { pieces } = this.draft.contents;
    const pair = [cell, this.grid.neighbour(cell, way)];
    const rest = pieces.filter((piece, { shape }) => shape !== 'side' || !isSameSide(cellsOfPiece(piece), pair));
    if (rest !== pieces) this.setPieces(rest);
    return rest !== pieces;
  }

  /** Returns false for the start and the last exit, which stay. */
  remove(occupant: Occupant, cell: Cell): boolean {
    const { history } = this;
    const { exits, pieces } = this.draft.contents;
    if (occupant === 'start' || (occupant === 'exit' && exits.length === 1)) return false;
    if (occupant === 'exit') history.setContents({ exits: exits.filter((exit) => exit !== cell) });
    else if (occupant.hazard) history.make(new CellEdit(cell, Hazard.None));
    else this.setPieces(pieces.filter((piece, kind) => piece !== cell || kind !== occupant));
    return true;
  }

  clear(cell: Cell): boolean {
    return this.occupantsOf(cell).every((occupant) => this.remove(occupant, cell));
  }

  /** Leaves out any piece that its own check refuses. */
  setPieces(wanted: Pieces): void {
    const pieces = wanted.filter((piece, kind) => !faultOf(kind, piece, wanted, this.grid));
    if (pieces !== this.draft.contents.pieces) this.history.setContents({ pieces });
  }

  /** Removes the pieces whose path touches the cell: those of one kind, or else all. */
  removePathsAt(cell: Cell, only?: PieceKind): void {
    const { pieces } = this.draft.contents;
    this.setPieces(
      pieces.filter(
        (piece, kind) => kind.shape !== 'path' || kind !== (only ?? kind) || !cellsOfPiece(piece).includes(cell),
      ),
    );
  }

  /** Cuts each path down to its longest stretch that can be walked. With `through`, only the paths through that cell. */
  trimPaths(through?: Cell): void {
    const isAffected = (path: CellPath): boolean => through === undefined || path.includes(through);
    const { pieces } = this.draft.contents;
    this.setPieces(
      pieces.map((piece) => (typeof piece !== 'number' && isAffected(piece) ? walkable(this.grid, piece) : piece)),
    );
  }

  private isFull(occupant: Occupant): boolean {
    const { exits, pieces } = this.draft.contents;
    if (occupant === 'start') return false;
    return occupant === 'exit' ? exits.length >= MOST_EXITS : pieces.of(occupant).length >= occupant.limit;
  }
}
