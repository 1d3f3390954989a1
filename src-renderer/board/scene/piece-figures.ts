import type { Grid } from '#shared/grid/grid';
import { type CellPath, cellOnPath } from '#shared/pieces/kind';
import { type Conditions, type Position, piecesLeft } from '#shared/pieces/position';
import { MoveLine } from './move-line';
import { type Figure, figureIn, type Guides } from './scene';

/** The listed pieces that are in play. `moves` lags behind the position while the player glides, and has a fraction. */
export function pieceFigures(conditions: Conditions, position: Position, moves = position.moves): Figure[] {
  const { grid, pieces } = conditions.maze;
  return pieces.kinds.flatMap((kind) => {
    if (kind.shape === 'cell') return piecesLeft(conditions, position, kind).map(figureIn(grid, kind.name));
    const [whole, share] = kind.shape === 'side' ? [0, 0.5] : [Math.floor(moves), moves % 1];
    const style = Number(kind.shape === 'side' && !kind.isShut(conditions, position));
    return piecesLeft(conditions, position, kind).map((path) => {
      const move = moveOnPath(grid, path, whole);
      return { kind: kind.name, style, facing: move.headingAt(share), ...move.at(share) };
    });
  });
}

export function pathGuides(conditions: Conditions, position: Position): NonNullable<Guides['paths']> {
  const { grid, pieces } = conditions.maze;
  return pieces.kinds
    .filter((kind) => kind.shape === 'path')
    .flatMap((kind) =>
      piecesLeft(conditions, position, kind).map((path) => ({
        name: kind.name,
        path,
        next: moveOnPath(grid, path, position.moves),
      })),
    );
}

function moveOnPath(grid: Grid, path: CellPath, movesMade: number): MoveLine {
  return new MoveLine(grid, cellOnPath(path, movesMade), cellOnPath(path, movesMade + 1));
}
