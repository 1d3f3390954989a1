import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import type { Cell } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import { EAST_OPEN, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';
import type { SquareMaze } from '#shared/maze/maze';

const SIDE = 32;
const PITCH = 7;
const WALL = 2;
const SHADES = 32;
const NEAR = [255, 226, 150];
const FAR = [96, 170, 235];
/** The wall colour, followed by the floor shades from the start to the farthest cell. */
const PALETTE: number[][] = [
  [24, 28, 40],
  ...Array.from({ length: SHADES }, (_, shade) =>
    NEAR.map((near, channel) => Math.round(near + ((FAR[channel] - near) * shade) / (SHADES - 1))),
  ),
];

export function writeGallery(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const { id } of GENERATORS.entries) {
    const { grid, start } = makeMaze({ generator: id, seed: 'gallery', width: SIDE, height: SIDE }) as SquareMaze;
    writeFileSync(join(folder, `${id}.png`), draw(grid, start));
  }
}

function draw(grid: SquareGrid, start: Cell): Uint8Array {
  const size = SIDE * PITCH + WALL;
  const data = new Uint8Array(size * size);
  const distances = distancesFrom(grid, start);
  const farthest = Math.max(...distances.values());
  for (const [cell, distance] of distances) {
    const colour = 1 + Math.round((distance / farthest) * (SHADES - 1));
    const corner = (grid.yOf(cell) * PITCH + WALL) * size + grid.xOf(cell) * PITCH + WALL;
    const fill = (width: number, height: number): void => {
      for (let y = 0; y < height; y++) data.fill(colour, corner + y * size, corner + y * size + width);
    };
    fill(grid.cells[cell] & EAST_OPEN ? PITCH : PITCH - WALL, PITCH - WALL);
    if (grid.cells[cell] & SOUTH_OPEN) fill(PITCH - WALL, PITCH);
  }
  return encode({ width: size, height: size, data, channels: 1, depth: 8, palette: PALETTE });
}

function distancesFrom(grid: SquareGrid, start: Cell): Map<Cell, number> {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances) {
    for (const direction of CARDINALS) {
      const next = grid.neighbour(cell, direction);
      if (grid.passages(cell) & (1 << direction) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
