import type { HuntRun } from './hunt-run';
import { HUNT_FLOORS } from './plan';
import { DECOY, DUST, FLARE, PICK, SNARE, SPEAR, type Tool } from './tools';

export const KIT_IDS = ['scout', 'trapper', 'miner', 'shadow', 'champion'] as const;
export type KitId = (typeof KIT_IDS)[number];

/** The tools with which a hunt starts. */
export interface Kit {
  readonly id: KitId;
  /** One entry for each charge. */
  readonly tools: readonly Tool[];
  /** Whether the floors of one hunt show the deed that unlocks it. The first kit needs none. */
  isEarnedBy?(runs: readonly HuntRun[]): boolean;
}

/** Every player has it, and a daily hunt allows no other. */
export const FIRST_KIT: Kit = { id: 'scout', tools: [PICK, SNARE, DECOY] };

/** A log names a kit by its index here, so a new one goes last. */
export const KITS: readonly Kit[] = [
  FIRST_KIT,
  {
    id: 'trapper',
    tools: [SNARE, SNARE, FLARE],
    isEarnedBy: (runs) => runs.reduce((sum, { lured }) => sum + lured, 0) >= 2,
  },
  {
    id: 'miner',
    tools: [PICK, PICK, PICK, PICK, PICK, FLARE, FLARE],
    isEarnedBy: (runs) => runs.filter(({ hasPassedGate }) => hasPassedGate).length >= 2,
  },
  {
    id: 'shadow',
    tools: [DUST, DUST, DECOY, FLARE],
    isEarnedBy: (runs) => runs.slice(0, 4).filter(({ status, met }) => status === 'won' && met === 0).length === 4,
  },
  { id: 'champion', tools: [SPEAR, SPEAR], isEarnedBy: (runs) => runs[HUNT_FLOORS - 1]?.status === 'won' },
];
