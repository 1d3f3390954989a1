import { openWall } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type SquareGenerator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import type { DirectionSet } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { isMasked, joinRegions } from './regions';

const NORTH_OR_EAST: DirectionSet = (1 << Cardinal.North) | (1 << Cardinal.East);

export class BinaryTree implements SquareGenerator {
  readonly id = 'binary-tree';
  readonly title = 'Binary tree';
  readonly summary =
    'Opens every cell to the north or to the east at the toss of a coin, which leaves a diagonal grain.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'choosing', title: 'The cell that chooses', mark: Mark.Scan },
  ];
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { grid, random, recorder, progress } = context;
    const { cells, bottomRight } = grid;
    const masked = isMasked(context);
    recorder?.begin(grid, Mark.Rock);
    for (let cell = grid.topLeft; cell <= bottomRight; cell++) {
      if ((cell & PROGRESS_MASK) === 0) progress?.(cell / bottomRight);
      if (cells[cell] & SOLID) continue;
      const ways = grid.neighboursWithout(cells, cell, SOLID) & NORTH_OR_EAST;
      if (ways) openWall(context, cell, random.direction(ways));
      recorder?.mark(cell, Mark.Scan);
      recorder?.step(cell);
      recorder?.mark(cell, Mark.Plain);
    }
    if (masked) joinRegions(context);
  }
}
