/**
 * What a picture or a page makes of a maze that holds pieces.
 * - `maze`: a maze for paper. The pieces are drawn, walls are walls, and the answer fetches every key.
 * - `puzzle`: a health puzzle, with its prices. The answer is par's route, which may go through walls.
 * - `walls`: as `maze`, but no piece is drawn.
 */
export const PRINT_AS = ['maze', 'puzzle', 'walls'] as const;
export type PrintAs = (typeof PRINT_AS)[number];
