import { type Cell, countDirections, type DirectionSet, Side } from '../../../src-shared/grid/grid';
import { CARDINALS, opposite } from '../../../src-shared/grid/square/cardinals';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Random } from '../random/random';
import { pickDirection } from '../random/random';
import type { Recorder } from '../recording/observers';

/** Removes that share of the dead ends, to within one. A dead end with only solid cells around it has to stay. */
export function openLoops(grid: SquareGrid, percent: number, random: Random, recorder?: Recorder): void {
  const { topLeft, bottomRight } = grid;
  let ahead = 0;
  for (let cell = topLeft; cell <= bottomRight; cell++) if (wallsOfDeadEnd(grid, cell)) ahead++;
  let wanted = Math.round((ahead * percent) / 100);
  for (let cell = topLeft; wanted > 0 && cell <= bottomRight; cell++) {
    const walls = wallsOfDeadEnd(grid, cell);
    if (!walls || random.below(ahead--) >= wanted) continue;
    const direction = pickDirection(walls & ~lastAtTheirPost(grid, cell) || walls, random);
    const next = grid.neighbour(cell, direction);
    const removesTwo = wallsOfDeadEnd(grid, next) !== 0;
    wanted -= removesTwo ? 2 : 1;
    if (removesTwo && next > cell) ahead--;
    grid.setSide(cell, direction, Side.Passage);
    recorder?.touch(grid.ownerOf(cell, direction));
    recorder?.step(cell);
  }
}

/** The walls that could be opened, or none if the cell is no dead end. */
function wallsOfDeadEnd(grid: SquareGrid, cell: Cell): DirectionSet {
  const passages = grid.passages(cell);
  if (countDirections(passages) !== 1) return 0;
  let walls = 0;
  for (let way = 0; way < 4; way++) if (!grid.isSolid(cell + grid.offsets[way])) walls |= 1 << way;
  return walls & ~passages;
}

/** A dead end's walls whose removal would leave a hall of four cells, and no loop worth the name. */
function lastAtTheirPost(grid: SquareGrid, cell: Cell): DirectionSet {
  const mouth = 31 - Math.clz32(grid.passages(cell));
  const outside = grid.neighbour(cell, mouth);
  let walls = 0;
  for (const way of CARDINALS) {
    const turnsBack =
      grid.passages(outside) & (1 << way) && grid.passages(grid.neighbour(outside, way)) & (1 << opposite(mouth));
    if (turnsBack) walls |= 1 << way;
  }
  return walls;
}
