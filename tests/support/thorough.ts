/** Set before a release. It adds slow checks that nearly repeat others, and for which CI has no time. */
export const IS_THOROUGH = Boolean(process.env.MAZEWRIGHT_THOROUGH);
