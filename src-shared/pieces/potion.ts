import { TINT } from '../drawing/clipart';
import { outlined, stroked } from '../drawing/graphics';
import type { CellKind } from './kind';

const FLASK =
  'M-8 -26L8 -26L8 -12C17 -8.7 23 -0.1 23 9.6C23 22.3 12.7 32.6 0 32.6C-12.7 32.6 -23 22.3 -23 9.6C-23 -0.1 -17 -8.7 -8 -12Z';

export const POTION: CellKind = {
  name: 'potion',
  field: 'potions',
  version: 2,
  shape: 'cell',
  limit: 1000,
  letter: 'P',
  needs: 'health',
  isPickup: true,
  healing: 20,
  draw: ({ colour, ink }) => [
    ...outlined(FLASK, colour, ink),
    ...outlined('M-10 -33L10 -33L10 -26L-10 -26Z', TINT.white, ink),
    stroked('M0 0L0 20M-10 10L10 10', ink, 6.5),
  ],
  tint: TINT.green,
  glow: 0.35,
  sparks: { count: 18, reach: 1, life: 650 },
  sound: [0, 1, 2].map((at) => [300 + at * 90, 620 + at * 120, at * 0.07, 0.09, 0.6]),
};
