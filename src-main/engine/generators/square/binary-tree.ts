import type { DirectionSet } from '../../../../src-shared/grid/grid';
import { Cardinal } from '../../../../src-shared/grid/square/cardinals';
import { cellsAroundWithout, SOLID } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { breakThrough } from '../../carving/digger';
import { isMasked } from '../../carving/floor';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { pickDirection } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';
import { joinPieces } from './pieces';

const NORTH_OR_EAST: DirectionSet = (1 << Cardinal.North) | (1 << Cardinal.East);

export class BinaryTree implements Generator {
  readonly id = 'binary-tree';
  readonly title = 'Binary tree';
  readonly summary =
    'Opens every cell to the north or to the east at the toss of a coin, which leaves a diagonal grain.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'choosing', title: 'The cell that chooses', mark: Mark.Scan }];

  carve(site: Site): undefined {
    const { grid, random, recorder, progress } = site;
    const { cells, stride, bottomRight } = grid;
    const masked = isMasked(grid);
    recorder?.begin(grid, Mark.Rock);
    for (let cell = grid.topLeft; cell <= bottomRight; cell++) {
      if ((cell & PROGRESS_MASK) === 0) progress?.(cell / bottomRight);
      if (cells[cell] & SOLID) continue;
      const ways = cellsAroundWithout(cells, stride, cell, SOLID) & NORTH_OR_EAST;
      if (ways) {
        const direction = pickDirection(ways, random);
        breakThrough(cells, cell, grid.neighbour(cell, direction), direction);
        recorder?.touch(grid.ownerOf(cell, direction));
      }
      recorder?.mark(cell, Mark.Scan);
      recorder?.step(cell);
      recorder?.mark(cell, Mark.Plain);
    }
    if (masked) joinPieces(site);
  }
}
