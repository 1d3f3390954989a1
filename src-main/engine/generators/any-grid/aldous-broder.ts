import { SOLID } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CARVED, randomFloorCell, tunnel } from '../../carving/digger';
import { countFloor } from '../../carving/floor';
import type { Generator, Site, WalkSteps } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { WalkProgress } from '../../carving/random-walk';
import { PROGRESS_MASK } from '../../recording/observers';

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
    const { cells, offsets } = grid;
    const floor = countFloor(grid);
    const idleLimit = recorder ? Math.floor(IDLE_STEPS_SHOWN / floor) : 0;
    let cell = randomFloorCell(grid, random);
    cells[cell] = CARVED;
    recorder?.begin(grid, Mark.Rock);
    recorder?.mark(cell, Mark.Plain);

    for (let carved = 1, idle = 0, draws = 1; carved < floor; draws = (draws + 1) & PROGRESS_MASK) {
      // One draw holds sixteen steps.
      for (let bits = random.bits(), left = 16; left > 0; left--, bits >>= 2) {
        const direction = bits & 3;
        const next = cell + offsets[direction];
        const ahead = cells[next];
        if (ahead === SOLID) continue;
        if (ahead === 0) {
          tunnel(cells, cell, next, direction);
          recorder?.touch(cell);
          recorder?.mark(next, Mark.Plain);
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
      if (draws === 0 && carved > 1) progress.wandered(1 - Math.log(floor - carved + 1) / Math.log(floor));
    }
  }
}
