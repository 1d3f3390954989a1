import type { Direction } from '#shared/grid/grid';
import { Hazard, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';

const SIDES = { ' ': Side.Passage, ':': Side.Weak, '.': Side.Weak, '|': Side.Strong, '-': Side.Strong };

/**
 * A maze from a drawing, two characters a cell each way:
 *
 *     +-+-+-+     | and - are strong walls, : and . weak ones
 *     |S M:E|     S start, E exit, M monster, T trap, # solid
 *     +-+-+-+
 */
export function mazeFrom(picture: string): Maze {
  const lines = picture
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const grid = SquareGrid.walled((lines[0].length - 1) / 2, (lines.length - 1) / 2);
  let start = grid.topLeft;
  const exits = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      const content = lines[2 * y + 1][2 * x + 1];
      if (content === '#') grid.makeSolid(cell);
      if (content === 'S') start = cell;
      if (content === 'E') exits.push(cell);
      if (content === 'M') grid.setHazard(cell, Hazard.Monster);
      if (content === 'T') grid.setHazard(cell, Hazard.Trap);
      grid.setSide(cell, Cardinal.East, SIDES[lines[2 * y + 1][2 * x + 2]]);
      grid.setSide(cell, Cardinal.South, SIDES[lines[2 * y + 2][2 * x + 1]]);
    }
  }
  return Maze.of(grid, { start, exits: exits.length > 0 ? exits : [grid.bottomRight] });
}

/** The drawing of one row of cells, a character each. */
export function corridor(cells: string): string {
  return framed([...cells].join(' '));
}

/** The drawing of one row whose cells and sides are both given. */
export function framed(row: string): string {
  const edge = `${'+-'.repeat((row.length + 1) / 2)}+`;
  return `${edge}\n|${row}|\n${edge}`;
}

/** The directions spelled by letters from NESW. */
export function directions(letters: string): Direction[] {
  return [...letters].map((letter) => 'NESW'.indexOf(letter));
}
