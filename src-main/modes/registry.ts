import type { ModeId } from '#shared/modes/registry';
import type { MainMode } from './common/mode';
import { MAIN_EXPEDITION } from './expedition/mode';
import { MAIN_HUNT } from './hunt/mode';
import { MAIN_LITTLE } from './little/mode';
import { MAIN_MAZE } from './maze/mode';
import { MAIN_PUZZLE } from './puzzle/mode';

export const MAIN_MODES: Readonly<Record<ModeId, MainMode>> = {
  maze: MAIN_MAZE,
  puzzle: MAIN_PUZZLE,
  expedition: MAIN_EXPEDITION,
  hunt: MAIN_HUNT,
  little: MAIN_LITTLE,
};
