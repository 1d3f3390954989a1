import { markWalkable } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type SquareGenerator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import { Cardinal } from '#shared/grid/square/cardinals';
import { EAST_OPEN, SOLID, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { isMasked, joinRegions } from './regions';

export class Sidewinder implements SquareGenerator {
  readonly id = 'sidewinder';
  readonly title = 'Sidewinder';
  readonly summary = 'Cuts each row into runs of random length and opens one way north from each run.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'run', title: 'The current run', mark: Mark.Stack },
  ];
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { grid, random, recorder, progress } = context;
    const { cells, stride, bottomRight } = grid;
    const masked = isMasked(context);
    recorder?.begin(grid, Mark.Rock);
    for (let cell = grid.topLeft, runStart = cell; cell <= bottomRight; cell++) {
      if ((cell & PROGRESS_MASK) === 0) progress?.(cell / bottomRight);
      if (cells[cell] & SOLID) {
        runStart = cell + 1;
        continue;
      }
      const goesOn = !(cells[cell + 1] & SOLID) && (cells[cell - stride] & SOLID || random.bits() < 0);
      if (goesOn) cells[cell] |= EAST_OPEN;
      recorder?.side(cell, Cardinal.East);
      recorder?.mark(cell, Mark.Stack);
      recorder?.step(cell);
      if (goesOn) continue;
      const above = runStart + random.below(cell - runStart + 1) - stride;
      if (!(cells[above] & SOLID)) {
        cells[above] |= SOUTH_OPEN;
        recorder?.side(above, Cardinal.South);
      }
      if (recorder) markWalkable(context, runStart, cell + 1, Mark.Plain);
      runStart = cell + 1;
    }
    if (masked) joinRegions(context);
  }
}
