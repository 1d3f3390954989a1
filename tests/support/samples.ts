import * as fc from 'fast-check';
import type { ReadOptions } from '#main/formats/reader';
import { Hazard, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { importMaze } from './import-maze';

/** Two passages east and one south lead to the exit, over the trap. */
export const SAMPLE = {
  format: 'mazewright',
  version: 1,
  name: 'Three by two',
  width: 3,
  height: 2,
  start: [0, 0],
  exits: [[2, 1]],
  cells: ['012', '868'],
  monsters: [[1, 1]],
  traps: [[1, 0]],
  recipe: { generator: 'backtracker', seed: '42' },
};

export function sampleText(changes: object = {}): string {
  return JSON.stringify({ ...SAMPLE, ...changes }, null, 2);
}

/** East onto a trap, south onto a monster, east to the exit: three steps that leave 65 health. */
export const SMALL_MAZE = sampleText({ cells: ['628', '868'], recipe: undefined });
export const CORRIDOR = sampleText({ width: 4, cells: ['6628', '8868'], exits: [[3, 1]], recipe: undefined });

const side = fc.constantFrom(Side.Passage, Side.Passage, Side.Weak, Side.Strong);
const cellPlan = fc.record({
  east: side,
  south: side,
  content: fc.constantFrom('solid', 'solid', Hazard.Monster, Hazard.Trap, Hazard.None, Hazard.None),
});

/** Any consistent maze, connected or not, with solid cells, hazards and ends anywhere. */
export const anyMaze: fc.Arbitrary<Maze> = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) => {
    const area = width * height;
    return fc.record({
      width: fc.constant(width),
      plans: fc.array(cellPlan, { minLength: area, maxLength: area }),
      start: fc.nat(area - 1),
      exits: fc.uniqueArray(fc.nat(area - 1), { minLength: 1, maxLength: Math.min(area, 10) }),
      name: fc.option(fc.string({ unit: 'binary' }), { nil: undefined }),
    });
  })
  .map(({ width, plans, start, exits, name }) => {
    const grid = SquareGrid.walled(width, plans.length / width);
    const cellOf = (index: number) => grid.cellAt(index % width, Math.floor(index / width));
    for (const [index, { east, south, content }] of plans.entries()) {
      grid.setSide(cellOf(index), Cardinal.East, east);
      grid.setSide(cellOf(index), Cardinal.South, south);
      if (index === start || exits.includes(index)) continue;
      if (content === 'solid') grid.makeSolid(cellOf(index));
      else grid.setHazard(cellOf(index), content);
    }
    return Maze.of(grid, { start: cellOf(start), exits: exits.map(cellOf), name });
  });

export function readMaze(bytes: Uint8Array, options: ReadOptions): Maze {
  return importMaze(bytes, options).maze;
}
