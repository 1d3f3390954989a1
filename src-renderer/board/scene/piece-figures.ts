import { isSeen } from '#shared/game/known-game';
import { between, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import {
  type CellPath,
  cellOnPath,
  type Effect,
  GONE,
  isPushed,
  type Piece,
  type PieceKind,
} from '#shared/pieces/kind';
import { type Conditions, isInPlay, openedWalls, type Position, piecesLeft } from '#shared/pieces/position';
import { MoveLine } from './move-line';
import type { Figure, Guides, Terrain } from './scene';

/** A piece that goes on or off is drawn in this many stages. */
export const ON_STAGES = 4;

export type FigurePose = Partial<Omit<Figure, 'kind'>>;

export interface PieceView {
  /** It lags behind the position while the player glides, and has a fraction. */
  readonly moves?: number;
  readonly fog?: Terrain['fog'];
  poseOf?(kind: PieceKind, index: number): FigurePose | undefined;
}

/** The listed pieces that are in play and in sight. */
export function pieceFigures(conditions: Conditions, position: Position, view: PieceView = {}): Figure[] {
  const { grid, pieces } = conditions.maze;
  const { moves = position.moves, fog } = view;
  const figuresOf = (kind: PieceKind): Figure[] => {
    // One that has just gone keeps its index, and may still be fading.
    const all = (kind.shape === 'cell' && position.pieceCells[kind.name]) || piecesLeft(conditions, position, kind);
    return all.flatMap((piece: Piece, index) => {
      const pose = view.poseOf?.(kind, index);
      if (piece === GONE && !pose?.size) return [];
      const style = isOn(conditions, position, kind, piece) ? ON_STAGES : 0;
      const figure = { kind: kind.name, style, ...spotOfPiece(grid, kind, piece, moves), ...pose };
      if (!(kind.shape === 'side' ? isSeen(piece, fog) : isInSight(grid, fog, figure))) return [];
      // A quarter of a turn for each cell, so that it needs no memory of how it came there.
      return [kind.rolls ? { ...figure, angle: ((figure.x + figure.y - 1) * Math.PI) / 2 } : figure];
    });
  };
  return pieces.kinds.filter((kind) => isInPlay(kind, conditions)).flatMap(figuresOf);
}

export function isInSight({ geometry }: Grid, fog: Terrain['fog'], spot: Spot): boolean {
  return !fog?.covers(geometry.cellAt(spot) ?? 0);
}

/** Stones at the ends of each wall that has been broken. */
export function rubbleFigures(grid: Grid, position: Position): Figure[] {
  return openedWalls(grid, position).map((cells) => {
    const [from, to] = cells.map((cell) => grid.geometry.centre(cell));
    return { kind: 'rubble', ...between(from, to), facing: { x: to.x - from.x, y: to.y - from.y } };
  });
}

export function isOn(conditions: Conditions, position: Position, kind: PieceKind, piece: Piece): boolean {
  if (kind.shape === 'side') return !kind.isShut(conditions, position);
  return kind.shape === 'cell' && Boolean(kind.isOn?.(conditions, position, piece as Cell));
}

/** The effects of the pieces in sight that go on or off between two positions, each effect once. */
export function switchesBetween(
  conditions: Conditions,
  before: Position,
  after: Position,
  fog: Terrain['fog'],
): { kind: PieceKind; effect: Effect }[] {
  return conditions.maze.pieces.kinds.flatMap((kind) =>
    (['on', 'off'] as const).flatMap((name) => {
      const effect = kind.effects?.[name];
      const switches = (piece: Piece): boolean =>
        isSeen(piece, fog) &&
        isOn(conditions, after, kind, piece) === (name === 'on') &&
        isOn(conditions, before, kind, piece) !== (name === 'on');
      return effect && piecesLeft(conditions, after, kind).some(switches) ? [{ kind, effect }] : [];
    }),
  );
}

export function pathGuides(conditions: Conditions, position: Position): NonNullable<Guides['paths']> {
  const { grid, pieces } = conditions.maze;
  // A path stops a boulder even when its piece is gone, so there it stays in view.
  const keepsAll = pieces.kinds.some(isPushed);
  return pieces.kinds
    .filter((kind) => kind.shape === 'path')
    .filter((kind) => isInPlay(kind, conditions))
    .flatMap((kind) => {
      const left = piecesLeft(conditions, position, kind);
      return (keepsAll ? pieces.of(kind) : left).map((path) => ({
        name: kind.name,
        path,
        next: left.includes(path) ? moveOnPath(grid, path, position.moves) : undefined,
      }));
    });
}

function spotOfPiece(grid: Grid, kind: PieceKind, piece: Piece, moves: number): Omit<Figure, 'kind'> {
  if (typeof piece === 'number') return piece === GONE ? { x: 0, y: 0 } : grid.geometry.centre(piece);
  const [whole, share] = kind.shape === 'side' ? [0, 0.5] : [Math.floor(moves), moves % 1];
  const move = moveOnPath(grid, piece, whole);
  return { facing: move.headingAt(share), ...move.at(share) };
}

function moveOnPath(grid: Grid, path: CellPath, movesMade: number): MoveLine {
  return new MoveLine(grid, cellOnPath(path, movesMade), cellOnPath(path, movesMade + 1));
}
