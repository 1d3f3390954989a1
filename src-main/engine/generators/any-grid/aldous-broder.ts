import { CellCarver, OUTSIDE } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { bitsPerStep, WalkProgress, type WalkSteps } from '#main/engine/carving/random-walk';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';

/** The most steps over visited cells that a recording shows. They are shared equally among the cells. */
const IDLE_STEPS_SHOWN = 2 ** 22;

export class AldousBroder implements Generator {
  readonly id = 'aldous-broder';
  readonly title = 'Aldous-Broder';
  readonly summary =
    'Wanders at random and opens a wall whenever it enters a new cell, which makes every possible maze equally likely.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [UNVISITED_LEGEND];
  readonly slowAbove = 4_000_000;
  /** The first term (fitted) is for reaching the far ends, and the second for finding the last unvisited cells. */
  readonly walkSteps: WalkSteps = ({ cells, resistance }) => cells * (4 * resistance + Math.log(cells) ** 2 / Math.PI);

  carve(context: CarvingContext): undefined {
    const { grid, random, recorder } = context;
    const progress = new WalkProgress(context, this.walkSteps);
    const carver = new CellCarver(context);
    const { flags, cellCount } = carver;
    const { degree } = grid;
    const width = bitsPerStep(grid);
    const mask = (1 << width) - 1;
    const idleLimit = recorder ? Math.floor(IDLE_STEPS_SHOWN / cellCount) : 0;

    for (let cell = carver.begin(Mark.Plain), carved = 1, idle = 0; carved < cellCount; ) {
      for (let bits = random.bits(), left = 32; left >= width; left -= width, bits >>= width) {
        const direction = bits & mask;
        if (direction >= degree) continue;
        const next = grid.neighbour(cell, direction);
        const ahead = flags[next];
        if (ahead === OUTSIDE) continue;
        if (ahead === 0) {
          carver.carveInto(cell, direction, Mark.Plain);
          recorder?.step(next);
          if (++carved === cellCount) return;
          idle = 0;
        } else if (idle < idleLimit) {
          idle++;
          recorder?.step(next);
        }
        cell = next;
      }
      // The number of unvisited cells falls about exponentially, so its logarithm tracks the time spent.
      if (progress.isDue() && carved > 1)
        progress.reportWalk(1 - Math.log(cellCount - carved + 1) / Math.log(cellCount));
    }
  }
}
