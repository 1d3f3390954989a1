import { oval, TINT } from '../drawing/clipart';
import { filled, outlined, stroked } from '../drawing/graphics';
import { type Cell, Side } from '../grid/grid';
import { type CellKind, GONE, type Tone } from './kind';
import { PATROL } from './patrol';
import type { Pieces } from './pieces';
import { dangerAt, isInPlay, moverAt, pickupAt, sideAt } from './position';
import type { Turn } from './turn';

const ROCK = 'M-12 -33L12 -34L30 -19L35 6L27 24L9 35L-14 32L-30 20L-35 -2L-29 -20Z';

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
    return index < 0 || (turn.wallDamage === 0 ? push(turn, index) : turn.refuse('pieces.boulder.behindWall'));
  },
  draw: ({ colour, ink }) => [
    ...outlined(ROCK, colour, ink),
    filled('M-12 -33L12 -34L19 -12L2 6L-19 -3L-29 -20Z', TINT.white, 0.3),
    filled('M35 6L27 24L9 35L-14 32L2 6L19 -12L30 -19Z', ink, 0.16),
    stroked('M12 -34L19 -12L2 6L-19 -3M2 6L-3 19M19 -12L27 -9', ink, 2.5),
    filled(oval(-19, 14, 3) + oval(16, 17, 2.5) + oval(-5, -18, 2), ink, 0.45),
  ],
  tint: TINT.fur,
  rolls: true,
  effects: {
    step: {
      sparks: { count: 5, reach: 0.5, life: 300 },
      sound: [0, 0.05, 0.1].map((at) => [95, 60, at, 0.1, 0.6, 'triangle']),
      text: 'pieces.boulder.roll',
    },
    crush: {
      sparks: { count: 30, reach: 1.4, life: 600 },
      sound: [
        [140, 40, 0, 0.25, 0.6, 'square'],
        [900, 200, 0.02, 0.1, 0.3, 'sawtooth'],
      ],
      text: 'pieces.boulder.crush',
      caption: 'pieces.boulder.crushed',
    },
    break: {
      sparks: { count: 60, reach: 2, life: 850 },
      sound: [
        [110, 30, 0, 0.5, 0.7, 'sawtooth'],
        ...[520, 340, 430, 260].map((pitch, at): Tone => [pitch, pitch / 2, 0.06 + at * 0.07, 0.06, 0.3, 'square']),
      ],
      text: 'pieces.boulder.break',
      caption: 'pieces.boulder.broken',
    },
  },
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
  if (side !== Side.Passage) return turn.refuse('pieces.boulder.againstWall');
  const to = maze.grid.neighbour(from, direction);
  if (maze.isExit(to) || (isInPlay(PATROL, conditions) && isOnPatrolPath(to, maze.pieces)))
    return turn.refuse('pieces.boulder.keepsOff');
  if (moverAt(conditions, before, to) || pickupAt(conditions, before, to)) return turn.refuse('pieces.boulder.noRoom');
  turn.movePiece(BOULDER, index, to);
  if (dangerAt(conditions, before, to)) {
    turn.spend(to);
    turn.report(BOULDER, to, 'crush');
  }
  return true;
}

function isOnPatrolPath(cell: Cell, pieces: Pieces): boolean {
  return pieces.at(PATROL, cell).length > 0;
}
