import { TINT } from '../drawing/clipart';
import { outlined } from '../drawing/graphics';
import { Hazard } from '../grid/grid';
import type { CellKind } from './kind';

export const TRAP = {
  name: 'trap',
  field: 'traps',
  version: 1,
  shape: 'cell',
  limit: Number.POSITIVE_INFINITY,
  hazard: Hazard.Trap,
  letter: 'T',
  needs: 'health',
  damage: 10,
  draw: ({ colour, ink }) =>
    outlined('M-33 28L-33 22L-31 22L-22 -11L-11 13L0 -30L11 13L22 -11L31 22L33 22L33 28Z', colour, ink),
  tint: TINT.fur,
  sparks: { count: 14, reach: 1.1, life: 450 },
  sound: [[880, 220, 0, 0.16, 0.3, 'square']],
  deathText: 'pieces.trap.death',
  adviceText: 'pieces.trap.advice',
} satisfies CellKind;
