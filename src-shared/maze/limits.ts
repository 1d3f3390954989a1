/** The shortest side that can be generated. A file may hold a maze as small as 1 x 1. */
export const MIN_SIDE = 2;
export const MAX_GAME_SIDE = 5000;
export const MAX_CONSOLE_SIDE = 10000;
export const MAX_SEED_LENGTH = 200;
/** The largest file that the game opens: room for 5000 x 5000 cells with many monsters. */
export const MAX_GAME_FILE_BYTES = 64 * 2 ** 20;
/** Room for the share code of the longest seed. */
export const MAX_CODE_LENGTH = 2000;
