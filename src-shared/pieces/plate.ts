import { TINT } from '../drawing/clipart';
import { outlined, type PathGraphic, stroked } from '../drawing/graphics';
import type { CellKind } from './kind';
import { type Conditions, moverAt, type Position } from './position';

/** While the player, a hunter or a boulder stands on any plate, every gate is open. */
export const PLATE: CellKind = {
  name: 'plate',
  field: 'plates',
  version: 3,
  shape: 'cell',
  limit: 100,
  letter: 'O',
  needsPlainSquares: true,
  sharesCellWith: ({ blocks }) => blocks === true,
  draw: ({ colour, ink }) => [
    stroked('M-39 -39L39 -39L39 39L-39 39Z', ink, 10),
    { ...stroked('M-39 -39L39 -39L39 39L-39 39Z', colour, 5), fill: colour, opacity: 0.22 },
    ...diamond(0, 0, 17, colour, ink),
  ],
  tint: TINT.blue,
};

/** Plates and gates both bear this sign, so that they belong together without colour. */
export function diamond(x: number, y: number, radius: number, colour: string, ink: string): PathGraphic[] {
  return outlined(`M${x} ${y - radius}L${x + radius} ${y}L${x} ${y + radius}L${x - radius} ${y}Z`, colour, ink);
}

export function isAnyPlatePressed(conditions: Conditions, position: Position): boolean {
  return conditions.maze.pieces.of(PLATE).some((cell) => cell === position.cell || moverAt(conditions, position, cell));
}
