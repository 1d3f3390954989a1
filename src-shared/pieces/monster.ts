import { oval, TINT } from '../drawing/clipart';
import { filled, outlined, stroked } from '../drawing/graphics';
import { Hazard } from '../grid/grid';
import type { CellKind } from './kind';

const BODY =
  'M-32 -36L-15 -23Q0 -28 15 -23L32 -36Q35 -22 31 -11Q33 -5 33 2L33 33L22 25L11 34L0 25L-11 34L-22 25L-33 33L-33 2Q-33 -5 -31 -11Q-35 -22 -32 -36Z';

export const MONSTER = {
  name: 'monster',
  field: 'monsters',
  version: 1,
  shape: 'cell',
  limit: Number.POSITIVE_INFINITY,
  hazard: Hazard.Monster,
  letter: 'M',
  needs: 'monsters',
  damage: 25,
  draw: ({ colour, ink }) => [
    ...outlined(BODY, colour, ink),
    filled(oval(-13, -1, 10) + oval(13, -1, 10), TINT.white),
    filled(oval(-11, 1, 4.5) + oval(11, 1, 4.5), ink),
    stroked('M-24 -15L-7 -8M24 -15L7 -8', ink, 5),
  ],
  tint: TINT.red,
  glow: 0.4,
  sparks: { count: 22, reach: 1.6, life: 550 },
  sound: [[110, 55, 0, 0.35, 0.6, 'sawtooth']],
  deathText: 'pieces.monster.death',
  adviceText: 'pieces.monster.advice',
} satisfies CellKind;
