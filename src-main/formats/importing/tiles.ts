import { EAST_OPEN, Grid, SOLID, SOUTH_OPEN } from '../../../src-shared/maze/grid';

/** A cell per tile, with a passage between all neighbouring floor tiles. */
export function tileGrid(width: number, height: number, isWall: (x: number, y: number) => boolean): Grid {
  const grid = Grid.walled(width, height);
  const { cells, stride } = grid;
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = grid.cellAt(0, y); x < width; x++, cell++) {
      if (isWall(x, y)) {
        cells[cell] = SOLID;
        continue;
      }
      if (!(cells[cell - 1] & SOLID)) cells[cell - 1] |= EAST_OPEN;
      if (!(cells[cell - stride] & SOLID)) cells[cell - stride] |= SOUTH_OPEN;
    }
  }
  return grid;
}
