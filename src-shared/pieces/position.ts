import { type Cell, type Direction, type Grid, Hazard, Side, sideId } from '../grid/grid';
import { type CellKind, GONE, type PieceKind, type PieceOf, type SideKind } from './kind';
import { MONSTER } from './monster';
import type { PieceCells, Pieces } from './pieces';
import { TRAP } from './trap';
import type { Turn } from './turn';

/** All that playing a maze needs, on any grid. */
export interface MazeLayout {
  readonly grid: Grid;
  readonly start: Cell;
  readonly exits: readonly Cell[];
  readonly pieces: Pieces;
  isExit(cell: Cell): boolean;
}

/** What things cost and give. A mode may change these; levels and puzzles never do. */
export interface Prices {
  /** The price of a weak or a strong wall. It is at least 1, since 0 is the price of a passage. */
  wall(side: Side, before: Position): number;
  damage(kind: PieceKind, before: Position): number;
  healing(kind: PieceKind): number;
  /** The price of the move itself. */
  move(before: Position): number;
}

/** What a move depends on, but never changes. */
export interface Conditions {
  readonly maze: MazeLayout;
  readonly rules: 'adventure' | 'classic';
  readonly monsters: boolean;
  /** Set when looking ahead for the player, which must not reveal a hidden trap. */
  readonly hidesTraps?: boolean;
  readonly prices?: Prices;
}

/** All that moves change. Undo, replays and the search for par know a game only by this. */
export interface Position {
  readonly cell: Cell;
  readonly health: number;
  /** Waits count too. */
  readonly moves: number;
  readonly wallsPassed: number;
  /** How many keys the player holds. */
  readonly keys: number;
  /** The cells whose hazard or pickup is used up. */
  readonly spent: readonly Cell[];
  readonly pieceCells: PieceCells;
  /** The walls that have become passages, each as the `sideId` of both its faces. */
  readonly opened: readonly number[];
  /** Set by a mode whose hunters do not always run at the player. */
  readonly chase?: Chase;
}

/** How hunters choose where to go, with all that they remember. It never changes: a move replaces it. */
export interface Chase {
  moveHunters(turn: Turn): void;
}

export function layoutOf({ grid, start, exits }: Omit<MazeLayout, 'pieces' | 'isExit'>, pieces: Pieces): MazeLayout {
  const exitSet = new Set(exits);
  return { grid, start, exits, pieces, isExit: (cell) => exitSet.has(cell) };
}

export function isInPlay({ needs }: PieceKind, { rules, monsters }: Pick<Conditions, 'rules' | 'monsters'>): boolean {
  return !needs || (rules === 'adventure' && (monsters || needs === 'health'));
}

/** The pieces of a listed kind that are still in play. Those that are stored as a cell are given where they stand now. */
export function piecesLeft<Kind extends PieceKind>(
  conditions: Conditions,
  { spent, pieceCells }: Position,
  kind: Kind,
): readonly PieceOf<Kind>[] {
  if (!isInPlay(kind, conditions)) return [];
  const all = conditions.maze.pieces.of(kind);
  const cells = pieceCells[kind.name];
  if (!cells) return kind.isPickup ? all.filter((cell) => !spent.includes(cell as Cell)) : all;
  return (kind.shape === 'cell' ? (cells as typeof all) : all).filter((_, index) => cells[index] !== GONE);
}

export function kindOfHazard(hazard: Hazard): CellKind | undefined {
  if (hazard === Hazard.None) return undefined;
  return hazard === Hazard.Monster ? MONSTER : TRAP;
}

/** The monster or trap that would hurt in a cell. */
export function dangerAt(conditions: Conditions, { spent }: Position, cell: Cell): CellKind | undefined {
  const { maze, hidesTraps } = conditions;
  const kind = kindOfHazard(maze.grid.hazardAt(cell));
  if (!kind || !isInPlay(kind, conditions) || spent.includes(cell)) return undefined;
  return kind === TRAP && hidesTraps && !maze.pieces.trapsVisible ? undefined : kind;
}

export function pickupAt(conditions: Conditions, { spent }: Position, cell: Cell): CellKind | undefined {
  const kind = conditions.maze.pieces.pickupAt(cell);
  return kind && isInPlay(kind, conditions) && !spent.includes(cell) ? kind : undefined;
}

/** The kind of the piece that fills a cell now, such as a boulder. */
export function moverAt(conditions: Conditions, { pieceCells }: Position, cell: Cell): PieceKind | undefined {
  for (const kind of conditions.maze.pieces.movingKinds)
    if (kind.blocks && pieceCells[kind.name]?.includes(cell) && isInPlay(kind, conditions)) return kind;
  return undefined;
}

/** Each wall that has become a passage, once, as the two cells that it parted. */
export function openedWalls(grid: Grid, { opened }: Position): Cell[][] {
  return opened.map((id) => [id >> 3, grid.neighbour(id >> 3, id & 7)]).filter(([a, b]) => a < b);
}

/** The side as it is now: an opened wall is a passage, and a passage that a piece shuts is sealed. */
export function sideAt(conditions: Conditions, position: Position, cell: Cell, direction: Direction): Side {
  const { grid, pieces } = conditions.maze;
  const side = grid.side(cell, direction);
  if (!pieces.interact && position.opened.length === 0) return side;
  if (side !== Side.Passage) return position.opened.includes(sideId(cell, direction)) ? Side.Passage : side;
  return shutterAt(conditions, position, cell, direction) ? Side.Sealed : side;
}

/** The kind of the piece that shuts a passage now, such as a gate. */
export function shutterAt(
  conditions: Conditions,
  position: Position,
  cell: Cell,
  direction: Direction,
): SideKind | undefined {
  const { grid, pieces } = conditions.maze;
  const next = grid.neighbour(cell, direction);
  for (const kind of pieces.kinds) {
    if (kind.shape !== 'side' || !pieces.at(kind, cell).some((pair) => pair.includes(next))) continue;
    if (isInPlay(kind, conditions) && kind.isShut(conditions, position)) return kind;
  }
  return undefined;
}

/** Changes the grid, and returns it. */
export function openWalls(grid: Grid, opened: Position['opened']): Grid {
  for (const id of opened) grid.setSide(id >> 3, id & 7, Side.Passage);
  return grid;
}
