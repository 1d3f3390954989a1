import { TINT } from '../drawing/clipart';
import { outlined, type PathGraphic, stroked } from '../drawing/graphics';
import type { Cell } from '../grid/grid';
import type { CellKind } from './kind';
import { type Conditions, isInPlay, moverAt, type Position } from './position';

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
  isOn: isPressed,
  // Pressed, its slab sinks and its frame thickens, which shows round whatever stands on it.
  draw({ colour, ink, on = 0 }) {
    const lift = 7 * (1 - on);
    const slab = (up: number): string => square(25 + 6 * on, 3 * (1 - on) - up);
    return [
      stroked(square(35), ink, 6 + 5 * on),
      { ...stroked(square(35), colour, 2.5 + 4.5 * on), fill: colour, opacity: 0.1 + 0.5 * on },
      { ...stroked(slab(0), ink, 4), fill: ink, opacity: 1 - on },
      { ...stroked(slab(lift), ink, 4 - 2 * on), fill: colour },
      ...diamond(0, 3 * (1 - on) - lift, 14, TINT.white, ink),
    ];
  },
  tint: TINT.blue,
  effects: { on: { sound: [[700, 350, 0, 0.04, 0.3, 'square']] } },
};

/** Plates and gates both bear this sign, so that they belong together without colour. */
function diamond(x: number, y: number, radius: number, colour: string, ink: string): PathGraphic[] {
  return outlined(`M${x} ${y - radius}L${x + radius} ${y}L${x} ${y + radius}L${x - radius} ${y}Z`, colour, ink);
}

export function isAnyPlatePressed(conditions: Conditions, position: Position): boolean {
  const { pieces } = conditions.maze;
  const isPlate = (cell: Cell): boolean => pieces.at(PLATE, cell).length > 0;
  return (
    isPlate(position.cell) ||
    pieces.movingKinds.some(
      (kind) => kind.blocks && isInPlay(kind, conditions) && position.pieceCells[kind.name]?.some(isPlate),
    )
  );
}

function isPressed(conditions: Conditions, position: Position, cell: Cell): boolean {
  return cell === position.cell || moverAt(conditions, position, cell) !== undefined;
}

function square(half: number, y = 0): string {
  return `M${-half} ${y - half}L${half} ${y - half}L${half} ${y + half}L${-half} ${y + half}Z`;
}
