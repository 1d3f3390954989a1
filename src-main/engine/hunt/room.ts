import { type Cell, directionsOf, type Grid, Hazard, Side, sideId } from '#shared/grid/grid';
import type { Room } from '../expedition/floor-maker';
import type { Random } from '../random/random';
import { Wave } from '../search/wave';
import type { RoomDrawing } from './rooms';

const SIDES: Readonly<Record<string, Side>> = { '|': Side.Strong, '-': Side.Strong, ':': Side.Weak };

/** Sets a room into a carved grid of squares, and joins again whatever that cuts off. */
export function buildRoom(grid: Grid, drawing: RoomDrawing, random: Random): Room {
  const { width, height } = grid.geometry;
  const rows = turned(drawing, random, width, height);
  const [across, down] = [rows[0].length >> 1, rows.length >> 1];
  // A room that is smaller than the floor keeps one cell from its edge, so that there is a way round it.
  const offset = (spare: number): number => (spare < 2 ? 0 : 1 + random.below(spare - 1));
  const [left, top] = [offset(width - across), offset(height - down)];
  const signs = new Map<Cell, string>();
  const gates: Cell[][] = [];
  const fixed = new Set<number>();
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const cell = grid.cellOf([left + x, top + y]) as Cell;
      signs.set(cell, rows[2 * y + 1][2 * x + 1]);
      for (const way of directionsOf(grid)) {
        const next = grid.neighbour(cell, way);
        if (!grid.isFloor(next)) continue;
        const [nextX, nextY] = [grid.pointOf(next)[0] - left, grid.pointOf(next)[1] - top];
        const sign = rows[y + nextY + 1][x + nextX + 1];
        const isEdge = nextX < 0 || nextY < 0 || nextX === across || nextY === down;
        if (sign === '?' || (sign === ' ' && isEdge)) continue;
        grid.setSide(cell, way, SIDES[sign] ?? Side.Passage);
        fixed.add(sideId(cell, way)).add(sideId(next, grid.back(cell, way)));
        if (sign === '#' && cell < next) gates.push([cell, next]);
      }
    }
  }
  const all = (sign: string): Cell[] => [...signs.keys()].filter((cell) => signs.get(cell) === sign);
  for (const cell of all('M')) grid.setHazard(cell, Hazard.Monster);
  joinUp(grid, all('.')[0], fixed);
  return {
    cells: [...signs.keys()].filter((cell) => signs.get(cell) !== ','),
    ...{ start: all('S').at(0), exit: all('E').at(0), key: all('k').at(0) },
    pieces: { gems: all('g'), hunters: all('H'), boulders: all('B'), plates: all('O'), gates },
  };
}

function turned(drawing: RoomDrawing, random: Random, width: number, height: number): string[][] {
  let rows = drawing.map((row) => [...row]);
  const fitsOnItsSide = rows.length >> 1 <= width && rows[0].length >> 1 <= height;
  if (random.below(2) && fitsOnItsSide) rows = rows[0].map((_, x) => rows.map((row) => row[x]));
  if (random.below(2)) rows = rows.toReversed();
  return random.below(2) ? rows.map((row) => row.toReversed()) : rows;
}

/** Opens walls that are not fixed until every cell can be reached. */
function joinUp(grid: Grid, from: Cell, fixed: ReadonlySet<number>): void {
  const wave = new Wave(grid);
  wave.spread([from]);
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (let cell = 0; cell < grid.size; cell++) {
      if (!grid.isFloor(cell) || wave.hasReached(cell)) continue;
      const way = directionsOf(grid).find(
        (each) => wave.hasReached(grid.neighbour(cell, each)) && !fixed.has(sideId(cell, each)),
      );
      if (way === undefined) continue;
      grid.setSide(cell, way, Side.Passage);
      wave.spread([cell]);
      hasGrown = true;
    }
  }
}
