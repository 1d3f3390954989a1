// These have their own file so that the contrast test can import them without a browser.

export const WEAK_WALL_ALPHA = 0.62;
/** The opacity of the background colour over everything outside the torch's light. */
export const DARKNESS_ALPHA = 0.36;
