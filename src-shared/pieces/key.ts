import { oval, TINT } from '../drawing/clipart';
import { filled, stroked } from '../drawing/graphics';
import type { CellKind } from './kind';

const BLADE = 'M-4 -4L25 25M14 14L6 22M24 24L16 32';

/** The exits stay shut until the player holds every key. */
export const KEY: CellKind = {
  name: 'key',
  field: 'keys',
  version: 2,
  shape: 'cell',
  limit: 1000,
  letter: 'K',
  isPickup: true,
  take: ({ after }) => after.keys++,
  draw: ({ colour, ink }) => [
    stroked(oval(-13, -13, 12) + BLADE, ink, 15),
    // The inner circle runs the other way round, which makes it a hole.
    filled(oval(-13, -13, 15.75) + oval(-13, -13, 8.25, -8.25), colour),
    stroked(BLADE, colour, 7.5),
  ],
  tint: TINT.yellow,
  glow: 0.45,
  sparks: { count: 26, reach: 1.4, life: 700 },
  sound: [988, 1319].map((pitch, at) => [pitch, pitch, at * 0.07, 0.25, 0.5, 'triangle']),
};
