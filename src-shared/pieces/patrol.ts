import { oval, TINT } from '../drawing/clipart';
import { filled, outlined } from '../drawing/graphics';
import { cellOnPath, GONE, type PathKind } from './kind';

const WINGS = 'M-14 -12L-33 -31Q-37 -7 -31 8L-25 4L-21 14L-15 10M14 -12L33 -31Q37 -7 31 8L25 4L21 14L15 10';

/** It hurts once, when it ends a move in the player's cell or swaps cells with the player. */
export const PATROL: PathKind = {
  name: 'patrol',
  field: 'patrols',
  version: 2,
  shape: 'path',
  limit: 100,
  needs: 'monsters',
  damage: 25,
  move(turn) {
    const { before, after } = turn;
    const paths = turn.conditions.maze.pieces.of(PATROL);
    for (let index = 0; index < paths.length; index++) {
      const to = cellOnPath(paths[index], after.moves);
      const meets = to === after.cell || (to === before.cell && cellOnPath(paths[index], before.moves) === after.cell);
      if (!meets || turn.cellsOf(PATROL)[index] === GONE) continue;
      turn.hurt(PATROL);
      turn.movePiece(PATROL, index, GONE);
    }
  },
  // Its wings and single eye tell it from a monster without colour.
  draw: ({ colour, ink, facing }) => [
    ...outlined(WINGS, colour, ink),
    ...outlined(oval(0, 0, 21), colour, ink),
    filled(oval(0, 0, 14), TINT.white),
    filled(oval(facing.x * 6, facing.y * 6, 6.5), ink),
  ],
  tint: TINT.violet,
  glow: 0.4,
  sparks: { count: 22, reach: 1.6, life: 550 },
  sound: [[520, 70, 0, 0.3, 0.5, 'sawtooth']],
  deathText: 'pieces.patrol.death',
  adviceText: 'pieces.patrol.advice',
};
