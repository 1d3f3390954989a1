import { oval } from '#shared/drawing/clipart';

/** The route style whose colour each seat of a race has. */
export const RACER_STYLES = [4, 1, 0, 2] as const;

/** Each seat's body, in a cell that runs from -50 to 50: a ball, a block, a peak and a star. */
export const RACER_BODIES = [
  oval(0, 0, 36),
  'M-22-33h44q11 0 11 11v44q0 11-11 11h-44q-11 0-11-11v-44q0-11 11-11z',
  'M-7-36q7-11 14 0l34 58q6 12-7 12h-68q-13 0-7-12z',
  'M0-43l14 25 29 6-20 21 4 30L0 26l-27 13 4-30-20-21 29-6z',
] as const;
/** How far down each body its eyes are. */
export const RACER_EYES = [-2, -2, 9, 1] as const;

/** The ring around a racer who pushes a wall fills in this many steps. */
export const PUSH_STAGES = 8;
