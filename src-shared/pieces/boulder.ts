import { TINT } from '../drawing/clipart';
import { filled, outlined, stroked } from '../drawing/graphics';
import { type Cell, Side } from '../grid/grid';
import { type CellKind, GONE } from './kind';
import { PATROL } from './patrol';
import type { Pieces } from './pieces';
import { dangerAt, isInPlay, moverAt, pickupAt, sideAt } from './position';
import type { Turn } from './turn';

const ROCK = 'M-13 -33L14 -34L32 -17L35 10L20 31L-9 35L-30 21L-35 -9Z';

/** The player pushes it by walking into it. It crushes a hazard that it rolls onto, and breaks with a weak wall. */
export const BOULDER: CellKind = {
  name: 'boulder',
  field: 'boulders',
  version: 3,
  shape: 'cell',
  limit: 100,
  letter: 'B',
  needsPlainSquares: true,
  blocks: true,
  check: (cell, pieces) => (isOnPatrolPath(cell, pieces) ? 'pieces.onPatrolPath' : undefined),
  enter(turn) {
    const index = turn.cellsOf(BOULDER).indexOf(turn.after.cell);
    return index < 0 || (turn.wallDamage === 0 && push(turn, index));
  },
  draw: ({ colour, ink }) => [
    ...outlined(ROCK, colour, ink),
    { ...filled('M-13 -33L14 -34L6 -14L-14 -6L-35 -9Z', TINT.white), opacity: 0.35 },
    stroked('M14 -34L6 -14L-14 -6L-35 -9M6 -14L17 9L35 10M17 9L7 22', ink, 3),
  ],
  tint: TINT.fur,
  sparks: { count: 20, reach: 1.3, life: 500 },
  sound: [[140, 45, 0, 0.25, 0.7, 'square']],
};

/** Returns false if the boulder cannot give way. */
function push(turn: Turn, index: number): boolean {
  const { conditions, before, direction } = turn;
  const { maze } = conditions;
  const from = turn.after.cell;
  const side = sideAt(conditions, before, from, direction);
  if (side === Side.Weak) {
    turn.openWall(from, direction);
    turn.movePiece(BOULDER, index, GONE);
    turn.report(BOULDER, from, 'break');
    return true;
  }
  if (side !== Side.Passage) return false;
  const to = maze.grid.neighbour(from, direction);
  if (maze.isExit(to) || (isInPlay(PATROL, conditions) && isOnPatrolPath(to, maze.pieces))) return false;
  if (moverAt(conditions, before, to) || pickupAt(conditions, before, to)) return false;
  turn.movePiece(BOULDER, index, to);
  if (dangerAt(conditions, before, to)) {
    turn.spend(to);
    turn.report(BOULDER, to, 'crush');
  }
  return true;
}

function isOnPatrolPath(cell: Cell, pieces: Pieces): boolean {
  return pieces.of(PATROL).some((path) => path.includes(cell));
}
