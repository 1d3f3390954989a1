import { Random } from '#main/engine/random/random';
import type { SecondChapter } from '#shared/game/puzzles';
import type { Maze } from '#shared/maze/maze';
import { type BoardSpec, Climb } from './climb';
import { mazeOfCompact } from './compact-board';

/* Never change these or the order of random choices: codes would give different puzzles. */
const SPECS: Readonly<Record<SecondChapter, readonly BoardSpec[]>> = {
  hunters: [
    { size: [5, 5], health: [5], pieces: 'H', tricks: ['strand'], par: 16 },
    { size: [5, 5], health: [5], pieces: 'HK', tricks: ['strand'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HMK', tricks: ['lure'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HHT', tricks: ['lure'], par: 16 },
    { size: [5, 5], health: [10, 15], pieces: 'HK', tricks: ['buy'], par: 16 },
  ],
  boulders: [
    { size: [5, 5], health: [5], pieces: 'B', tricks: ['break'], par: 16 },
    { size: [5, 5], health: [5], pieces: 'BK', tricks: ['break'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'BM', tricks: ['crush'], par: 16 },
    { size: [5, 5], health: [5], pieces: 'BTK', tricks: ['crush'], par: 18 },
  ],
  gates: [
    { size: [5, 5], health: [5], pieces: 'BO', tricks: ['weigh'], par: 16 },
    { size: [5, 5], health: [5], pieces: 'BOK', tricks: ['weigh'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HO', tricks: ['park'], par: 16 },
    { size: [5, 5], health: [5], pieces: 'HOK', tricks: ['park'], par: 18 },
  ],
  together: [
    { size: [5, 5], health: [5], pieces: 'HBO', tricks: ['weigh'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HBO', tricks: ['park'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HBO', tricks: ['block'], par: 18 },
    { size: [5, 5], health: [5], pieces: 'HBOM', tricks: ['lure'], par: 18 },
  ],
};
const WORK_PER_CLIMB = 500_000;
const MOST_CLIMBS = 6;
const LEAST_PAR = 12;

/** A board that needs each of its pieces. Undefined if every climb fails, which bounds the time that a seed can take. */
export function endlessBoard(kind: SecondChapter, seed: string): Maze | undefined {
  const random = new Random(seed, 'puzzle');
  const specs = SPECS[kind];
  for (let climbs = 0; climbs < MOST_CLIMBS; climbs++) {
    const found = new Climb(specs[random.below(specs.length)], random).run(WORK_PER_CLIMB);
    if (found && found.solution.moves.length >= LEAST_PAR) return mazeOfCompact(found.board);
  }
  return undefined;
}
