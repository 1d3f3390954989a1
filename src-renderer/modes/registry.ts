import type { ModeId } from '#shared/modes/registry';
import { commandsWith } from '../navigation/commands';
import { Modes } from '../navigation/mode';
import type { PageMode } from '../panels/page-mode';
import { PAGE_EXPEDITION } from './expedition/mode';
import { PAGE_HUNT } from './hunt/mode';
import { PAGE_LITTLE } from './little/mode';
import { levelRequest } from './maze/levels';
import { PAGE_MAZE } from './maze/mode';
import { PAGE_PUZZLE } from './puzzle/mode';

/** In the order in which Home, the calendar and Scores list them. */
const BY_ID: Record<ModeId, PageMode> = {
  puzzle: PAGE_PUZZLE,
  maze: PAGE_MAZE,
  expedition: PAGE_EXPEDITION,
  hunt: PAGE_HUNT,
  little: PAGE_LITTLE,
};

export const PAGE_MODES = new Modes(Object.values(BY_ID), (services) => levelRequest(services, 1));

export const COMMANDS = commandsWith(PAGE_MODES.plainLast.flatMap(({ commands }) => commands));
