import { Grid, SOLID } from '../../../src-shared/maze/grid';

/** A cell per tile, with a passage between all neighbouring floor tiles. */
export function tileGrid(width: number, height: number, isWall: (x: number, y: number) => boolean): Grid {
  const grid = Grid.walled(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isWall(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
  grid.openFloor();
  return grid;
}
