import { type Cell, countDirections, type DirectionSet, type Grid, Side } from '#shared/grid/grid';
import { wallsWorthOpening } from '../carving/floor';
import type { Random } from '../random/random';
import type { Recorder } from '../recording/observers';

/** Removes that share of the dead ends, to within one. A dead end with only solid cells around it has to stay. */
export function openLoops(grid: Grid, percent: number, random: Random, recorder?: Recorder): void {
  const { size } = grid;
  let ahead = 0;
  for (let cell = 0; cell < size; cell++) if (wallsOfDeadEnd(grid, cell)) ahead++;
  let wanted = Math.round((ahead * percent) / 100);
  for (let cell = 0; wanted > 0 && cell < size; cell++) {
    const walls = wallsOfDeadEnd(grid, cell);
    if (!walls || random.below(ahead--) >= wanted) continue;
    const direction = random.direction(wallsWorthOpening(grid, cell, walls) || walls);
    const next = grid.neighbour(cell, direction);
    const removesTwo = wallsOfDeadEnd(grid, next) !== 0;
    wanted -= removesTwo ? 2 : 1;
    if (removesTwo && next > cell) ahead--;
    grid.setSide(cell, direction, Side.Passage);
    recorder?.side(cell, direction);
    recorder?.step(cell);
  }
}

/** The walls that could be opened, or none if the cell is no dead end. */
function wallsOfDeadEnd(grid: Grid, cell: Cell): DirectionSet {
  const passages = grid.isSolid(cell) ? 0 : grid.passages(cell);
  if (countDirections(passages) !== 1) return 0;
  let walls = 0;
  for (let way = 0; way < grid.degree; way++) if (!grid.isSolid(grid.neighbour(cell, way))) walls |= 1 << way;
  return walls & ~passages;
}
