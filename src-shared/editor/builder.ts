import { type Cell, type Direction, directionsOf, Hazard, isCrossing, Side } from '../grid/grid';
import type { MazeGrid } from '../maze/maze';
import { MOST_PIECES, PICKUPS, type Pickup, type PiecesData } from '../maze/pieces';
import type { Draft } from './draft';
import { CellEdit, SideEdit } from './edits';
import type { History } from './history';
import { walkable } from './paths';

/** What can stand in a cell. */
export type Thing = Pickup | 'monster' | 'trap' | 'start' | 'exit';

const MOST_EXITS = 1000;
const HAZARDS = { monster: Hazard.Monster, trap: Hazard.Trap } as const;

/** Changes a draft cell by cell, and keeps it a sound maze. What cannot be done is left undone. */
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

  /** A wall cuts short a patrol that went that way. */
  setSide(cell: Cell, way: Direction, side: Side): void {
    if (!this.canChange(cell, way) || this.grid.side(cell, way) === side) return;
    this.history.make(new SideEdit(cell, way, side));
    if (side !== Side.Passage) this.mendPatrols([cell]);
  }

  /** It spares the start, the last exit, and what stairs and crossings need. */
  makeSolid(cell: Cell): void {
    const { grid, draft, history } = this;
    if (grid.isSolid(cell) || grid.fixedWays(cell) || !this.clear(cell)) return;
    for (const way of directionsOf(grid)) this.setSide(cell, way, Side.Strong);
    history.make(new CellEdit(cell, 'solid'));
    const { way } = draft.furniture;
    if (way.includes(cell)) history.furnish({ way: way.slice(0, way.indexOf(cell)) });
  }

  makeFloor(cell: Cell): void {
    if (this.grid.isSolid(cell)) this.history.make(new CellEdit(cell, Hazard.None));
  }

  thingAt(cell: Cell): Thing | undefined {
    const { start, exits, pieces } = this.draft.furniture;
    const hazard = this.grid.hazardAt(cell);
    if (hazard !== Hazard.None) return hazard === Hazard.Monster ? 'monster' : 'trap';
    return cell === start ? 'start' : exits.includes(cell) ? 'exit' : pieces.pickupAt(cell);
  }

  hasRoom(cell: Cell): boolean {
    return !this.grid.isSolid(cell) && !isCrossing(this.grid, cell);
  }

  /** In place of what stood there. Returns whether it could. The start is moved, and any other thing added. */
  place(thing: Thing, cell: Cell): boolean {
    if (this.thingAt(cell) === thing) return true;
    if (!this.hasRoom(cell) || this.isFull(thing) || !this.clear(cell)) return false;
    const { history } = this;
    const { exits, pieces } = this.draft.furniture;
    if (thing === 'start') history.furnish({ start: cell });
    else if (thing === 'exit') history.furnish({ exits: [...exits, cell] });
    else if (thing === 'monster' || thing === 'trap') history.make(new CellEdit(cell, HAZARDS[thing]));
    else this.setPieces({ [`${thing}s`]: [...pieces[`${thing}s`], cell] });
    return true;
  }

  /** Takes away what stands there. Returns false for the start and the last exit, which stay. */
  clear(cell: Cell): boolean {
    const { history } = this;
    const { exits, pieces } = this.draft.furniture;
    const thing = this.thingAt(cell);
    if (thing === 'start' || (thing === 'exit' && exits.length === 1)) return false;
    if (thing === 'exit') history.furnish({ exits: exits.filter((exit) => exit !== cell) });
    else if (thing === 'monster' || thing === 'trap') history.make(new CellEdit(cell, Hazard.None));
    else if (thing) history.furnish({ pieces: pieces.without([cell]) });
    return true;
  }

  setPieces(changes: PiecesData): void {
    this.history.furnish({ pieces: this.draft.furniture.pieces.with(changes) });
  }

  removePatrolsAt(cell: Cell): void {
    const { patrols } = this.draft.furniture.pieces;
    if (patrols.some((path) => path.includes(cell)))
      this.setPieces({ patrols: patrols.filter((path) => !path.includes(cell)) });
  }

  /** Each keeps the longest stretch of its path. `near` spares a look at those that touch none of its cells. */
  mendPatrols(near?: readonly Cell[]): void {
    const { patrols } = this.draft.furniture.pieces;
    const mended = patrols.map((path) =>
      near && !near.some((cell) => path.includes(cell)) ? path : walkable(this.grid, path),
    );
    if (mended.some((path, at) => path.length < patrols[at].length))
      this.setPieces({ patrols: mended.filter(({ length }) => length > 1) });
  }

  private isFull(thing: Thing): boolean {
    const { exits, pieces } = this.draft.furniture;
    if (thing === 'exit') return exits.length >= MOST_EXITS;
    return PICKUPS.some((kind) => kind === thing && pieces[`${kind}s`].length >= MOST_PIECES.pickups);
  }
}
