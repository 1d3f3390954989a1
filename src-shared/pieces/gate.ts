import { TINT } from '../drawing/clipart';
import { stroked } from '../drawing/graphics';
import type { CellPath, SideKind } from './kind';
import { PATROL } from './patrol';
import { diamond, isAnyPlatePressed } from './plate';

/** It stands in a passage, and is open only while a plate is pressed. */
export const GATE: SideKind = {
  name: 'gate',
  field: 'gates',
  version: 3,
  shape: 'side',
  limit: 1000,
  needsPlainSquares: true,
  check: (gate, pieces) =>
    pieces.of(PATROL).some((path) => leadsThrough(path, gate)) ? 'pieces.onPatrolPath' : undefined,
  isShut: (conditions, position) => !isAnyPlatePressed(conditions, position),
  draw({ colour, ink, facing, isOpen }) {
    const at = (across: number, along = 0): string =>
      `${facing.x * along - facing.y * across} ${facing.y * along + facing.x * across}`;
    const post = (across: number) => diamond(-facing.y * across, facing.x * across, 8, colour, ink);
    const bars = `M${at(-44)}L${at(44)}${[-27, 27].map((across) => `M${at(across, -9)}L${at(across, 9)}`).join('')}`;
    const leaf = [stroked(bars, ink, 12), stroked(bars, colour, 6), ...diamond(0, 0, 13, colour, ink)];
    return [...(isOpen ? [] : leaf), ...post(-42), ...post(42)];
  },
  tint: TINT.blue,
};

function leadsThrough(path: CellPath, gate: CellPath): boolean {
  return path.some((cell, at) => gate.includes(cell) && gate.includes(path[at + 1]));
}
