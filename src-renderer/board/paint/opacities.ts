// Apart from their painters, so that the colours can be checked without a browser.

export const WEAK_WALL_ALPHA = 0.62;
/** How much of the background's colour lies over what is beyond the torch. */
export const DUSK = 0.36;
