import { type Cell, directionsOf, type Grid, isCrossing, isPassage, type Point } from '../grid/grid';

/* What is left of a piece's path or a drawn solution once the grid under it has changed. */

/** The longest stretch of a path that can still be walked, or undefined if no step can. A whole path is returned as it is. */
export function walkable(grid: Grid, path: readonly Cell[]): readonly Cell[] | undefined {
  const stretches: Cell[][] = [[]];
  for (const cell of path) {
    const stretch = stretches[stretches.length - 1];
    const last = stretch.at(-1);
    if (!grid.isFloor(cell) || isCrossing(grid, cell)) stretches.push([]);
    else if (last === undefined || isPassage(grid, last, cell)) stretch.push(cell);
    else stretches.push([cell]);
  }
  const kept = longest(stretches);
  if (kept.length === path.length) return path;
  return kept.length > 1 ? kept : undefined;
}

/** The longest stretch of a drawn solution that fits the grid. It goes over or under a crossing, but cannot turn in one. */
export function wayThrough(grid: Grid, points: readonly Point[]): readonly Cell[] {
  const stretches: Cell[][] = [[]];
  for (const point of points) {
    const stretch = stretches[stretches.length - 1];
    const last = stretch.at(-1);
    const cell = grid.cellOf(point);
    if (cell === undefined || grid.isSolid(cell)) {
      stretches.push([]);
      continue;
    }
    // A tunnel has the same point as its bridge, so only the cell before tells which of the two comes next.
    const neighbours = last === undefined ? [] : directionsOf(grid).map((way) => grid.neighbour(last, way));
    const next = neighbours.find((other) => !grid.isSolid(other) && grid.cellOf(grid.pointOf(other)) === cell);
    if (next !== undefined) stretch.push(next);
    else stretches.push(isCrossing(grid, cell) ? [] : [cell]);
  }
  return longest(stretches);
}

/** Whether a passage leads from each cell to the next. */
export function followsPassages(grid: Grid, cells: readonly Cell[]): boolean {
  return cells.slice(1).every((cell, at) => isPassage(grid, cells[at], cell));
}

function longest(stretches: readonly (readonly Cell[])[]): readonly Cell[] {
  return stretches.reduce((best, stretch) => (stretch.length > best.length ? stretch : best));
}
