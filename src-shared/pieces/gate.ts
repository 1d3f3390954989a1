import { TINT } from '../drawing/clipart';
import { filled, type PathGraphic, stroked } from '../drawing/graphics';
import type { CellPath, SideKind } from './kind';
import { PATROL } from './patrol';
import { isAnyPlatePressed } from './plate';

/** It stands in a passage, and is open only while a plate is pressed. */
export const GATE: SideKind = {
  name: 'gate',
  field: 'gates',
  version: 3,
  shape: 'side',
  limit: 1000,
  needsPlainSquares: true,
  check: (gate, pieces) =>
    pieces.at(PATROL, gate[0]).some((path) => leadsThrough(path, gate)) ? 'pieces.onPatrolPath' : undefined,
  isShut: (conditions, position) => !isAnyPlatePressed(conditions, position),
  shutText: 'pieces.gate.isShut',
  // Two leaves slide into their posts. Each carries half of the sign that plates have.
  draw({ colour, ink, facing, on = 0 }) {
    const way = facing.x || facing.y ? facing : { x: 0, y: 1 };
    const leafOn = (side: number): PathGraphic[] => {
      const at = (across: number, along = 0): string =>
        `${way.x * along - way.y * across * side} ${way.y * along + way.x * across * side}`;
      const tip = 30 * on;
      const teeth = [24, 35].filter((across) => across + tip < 42);
      const bars = `M${at(tip + 4)}L${at(44)}${teeth.map((across) => `M${at(across + tip, -9)}L${at(across + tip, 9)}`).join('')}`;
      const size = 15 - 5 * on;
      const sign = `M${at(tip, -size)}L${at(tip + size)}L${at(tip, size)}Z`;
      return [
        stroked(bars, ink, 11),
        stroked(`M${at(44, -10)}L${at(44, 10)}`, ink, 11),
        stroked(sign, ink, 8),
        stroked(`${bars}M${at(44, -10)}L${at(44, 10)}`, colour, 5.5),
        filled(sign, TINT.white),
      ];
    };
    // Layer by layer, so that the edge of one leaf does not cut the other.
    const other = leafOn(1);
    return leafOn(-1).flatMap((layer, at) => [layer, other[at]]);
  },
  tint: TINT.blue,
  effects: {
    on: {
      sound: [0, 1, 2, 3].map((at) => [300 + 90 * at, 380 + 90 * at, 0.03 + 0.045 * at, 0.06, 0.22, 'square']),
      text: 'pieces.gate.opens',
    },
    off: {
      sound: [
        [520, 240, 0, 0.1, 0.2, 'square'],
        [150, 90, 0.11, 0.22, 0.5, 'square'],
      ],
      text: 'pieces.gate.shuts',
    },
  },
};

function leadsThrough(path: CellPath, gate: CellPath): boolean {
  return path.some((cell, at) => gate.includes(cell) && gate.includes(path[at + 1]));
}
