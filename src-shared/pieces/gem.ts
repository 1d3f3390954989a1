import { TINT } from '../drawing/clipart';
import { outlined, stroked } from '../drawing/graphics';
import type { CellKind } from './kind';

export const GEM: CellKind = {
  name: 'gem',
  field: 'gems',
  version: 2,
  shape: 'cell',
  limit: 1000,
  letter: 'G',
  isPickup: true,
  isOnlyCounted: true,
  draw: ({ colour, ink }) => [
    ...outlined('M-15 -21L15 -21L28 -5L0 28L-28 -5Z', colour, ink),
    stroked('M-27 -5L27 -5M-9 -20L-13 -5L0 26L13 -5L9 -20', ink, 1.2),
  ],
  tint: TINT.blue,
  glow: 0.35,
  sparks: { count: 18, reach: 1.2, life: 650 },
  sound: [1568, 2093, 2637].map((pitch, at) => [pitch, pitch, at * 0.05, 0.18, 0.3]),
};
