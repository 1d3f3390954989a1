import type { Mode } from '../game/mode';
import { EXPEDITION, type ExpeditionChannels, type ExpeditionProgress, type ExpeditionTerms } from './expedition/mode';
import { HUNT, type HuntChannels, type HuntProgress, type HuntTerms } from './hunt/mode';
import { LITTLE, type LittleChannels, type LittleProgress, type LittleTerms } from './little/mode';
import { MAZE, type MazeChannels, type MazeProgress, type MazeTerms } from './maze/mode';
import { PUZZLE, type PuzzleChannels, type PuzzleProgress, type PuzzleTerms } from './puzzle/mode';

/** The mode of a game, with what that mode needs to know about it. */
export type Terms = MazeTerms | PuzzleTerms | ExpeditionTerms | HuntTerms | LittleTerms;
export interface ModeChannels extends MazeChannels, PuzzleChannels, ExpeditionChannels, HuntChannels, LittleChannels {}
export interface ModeProgress extends MazeProgress, PuzzleProgress, ExpeditionProgress, HuntProgress, LittleProgress {}

export type ModeId = Terms['mode'];

export const MODES: Readonly<Record<ModeId, Mode<Terms>>> = {
  maze: MAZE,
  puzzle: PUZZLE,
  expedition: EXPEDITION,
  hunt: HUNT,
  little: LITTLE,
};

/** The terms of a maze that was opened, drawn or made to order. */
export const PLAIN_TERMS: Terms = { mode: 'maze' };
