import { Digger, OUTSIDE } from '#main/engine/carving/digger';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
import { bitsPerStep, WalkProgress, type WalkSteps } from '#main/engine/carving/random-walk';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';

/** Shared out among the cells, so that a large recording is not all aimless steps. */
const IDLE_STEPS_SHOWN = 2 ** 22;

export class AldousBroder implements Generator {
  readonly id = 'aldous-broder';
  readonly title = 'Aldous-Broder';
  readonly summary =
    'Wanders at random and opens a wall whenever it enters a new cell, which makes every possible maze equally likely.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK];
  readonly slowAbove = 4_000_000;
  /** To reach every end of the floor, with a fitted factor, and to find the last cells of an open one. */
  readonly walkSteps: WalkSteps = ({ cells, resistance }) => cells * (4 * resistance + Math.log(cells) ** 2 / Math.PI);

  carve(site: Site): undefined {
    const { grid, random, recorder } = site;
    const progress = new WalkProgress(site, this.walkSteps);
    const digger = new Digger(site);
    const { notes, floor } = digger;
    const { degree } = grid;
    const width = bitsPerStep(grid);
    const mask = (1 << width) - 1;
    const idleLimit = recorder ? Math.floor(IDLE_STEPS_SHOWN / floor) : 0;

    for (let cell = digger.begin(Mark.Plain), carved = 1, idle = 0; carved < floor; ) {
      for (let bits = random.bits(), left = 32; left >= width; left -= width, bits >>= width) {
        const direction = bits & mask;
        if (direction >= degree) continue;
        const next = grid.neighbour(cell, direction);
        const ahead = notes[next];
        if (ahead === OUTSIDE) continue;
        if (ahead === 0) {
          digger.dig(cell, direction, Mark.Plain);
          recorder?.step(next);
          if (++carved === floor) return;
          idle = 0;
        } else if (idle < idleLimit) {
          idle++;
          recorder?.step(next);
        }
        cell = next;
      }
      // The rock left shrinks about exponentially, so its logarithm follows the time spent.
      if (progress.isDue() && carved > 1) progress.wandered(1 - Math.log(floor - carved + 1) / Math.log(floor));
    }
  }
}
