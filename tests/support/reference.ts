// Slow, plain versions of the rules and searches. They share nothing with the product but the grid.
import * as fc from 'fast-check';
import { Hazard, Side } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';

export const WALL_PRICE = { [Side.Passage]: 0, [Side.Weak]: 5, [Side.Strong]: 10, [Side.Sealed]: Infinity };
export const HAZARD_PRICE = { [Hazard.None]: 0, [Hazard.Monster]: 25, [Hazard.Trap]: 10 };
export const WAYS = [0, 1, 2, 3] as const;

function waysOf({ degree }) {
  return Array.from({ length: degree }, (_, way) => way);
}

export function cellsOf(grid) {
  return Array.from({ length: grid.area }, (_, at) => grid.cellAt(at % grid.width, Math.floor(at / grid.width)));
}

export function openNeighbours(grid, cell) {
  return waysOf(grid)
    .filter((way) => grid.side(cell, way) === Side.Passage)
    .map((way) => grid.neighbour(cell, way));
}

/** For each cell that passages lead to: the fewest steps, and the least cost among walks that short. */
export function shortestWalks(grid, from, costOf = (_cell) => 0) {
  const best = new Map([[from, { steps: 0, cost: 0 }]]);
  for (const [cell, { steps, cost }] of best) {
    for (const next of openNeighbours(grid, cell)) {
      const known = best.get(next);
      if (!known) best.set(next, { steps: steps + 1, cost: cost + costOf(next) });
      else if (known.steps === steps + 1) known.cost = Math.min(known.cost, cost + costOf(next));
    }
  }
  return best;
}

/** Tries every pair of cell and health, step by step. */
export function bruteForce({ grid, from, goals, health, wallsPassable }) {
  const tried = new Uint8Array(grid.size * 101);
  const ways = waysOf(grid);
  let front = [[from, health]];
  for (let steps = 0; front.length > 0; steps++) {
    const arrivals = front.filter(([cell]) => goals.includes(cell)).map(([, left]) => health - left);
    if (arrivals.length > 0) return { steps, damage: Math.min(...arrivals) };
    const next = [];
    for (const [cell, left] of front) {
      for (const way of ways) {
        const wall = WALL_PRICE[grid.side(cell, way)];
        const to = grid.neighbour(cell, way);
        const after = left - wall - HAZARD_PRICE[grid.hazardAt(to)];
        if ((wall > 0 && !wallsPassable) || after <= 0 || tried[to * 101 + after]) continue;
        tried[to * 101 + after] = 1;
        next.push([to, after]);
      }
    }
    front = next;
  }
  return undefined;
}

/** Where moves lead, and what they cost. Through a sealed side, the damage is infinite. */
export function follow(grid, from, moves) {
  const walked = { end: from, steps: moves.length, walls: 0, damage: 0 };
  for (const way of moves) {
    const wall = WALL_PRICE[grid.side(walked.end, way)];
    walked.end = grid.neighbour(walked.end, way);
    walked.walls += wall > 0 ? 1 : 0;
    walked.damage += wall + HAZARD_PRICE[grid.hazardAt(walked.end)];
  }
  return walked;
}

const percent = (max) => fc.integer({ min: 0, max });

/** Any grid up to that size, with solid cells, both kinds of wall, hazards and up to three exits. */
export function problems(maxSide) {
  const side = fc.integer({ min: 1, max: maxSide });
  const shape = { width: side, height: side, open: percent(100), solid: percent(20), hazards: percent(60) };
  const rest = { exits: fc.integer({ min: 1, max: 3 }), health: fc.integer({ min: 1, max: 100 }) };
  return fc.noBias(fc.record({ ...shape, ...rest, wallsPassable: fc.boolean(), seed: fc.nat() })).map(buildProblem);
}

function buildProblem({ width, height, open, solid, hazards, exits, health, wallsPassable, seed }) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const grid = SquareGrid.walled(width, height);
  const cells = cellsOf(grid);
  const [from, ...goals] = Array.from({ length: 1 + exits }, () => cells[below(cells.length)]);
  for (const cell of cells) {
    for (const way of [1, 2] as const) {
      grid.setSide(cell, way, below(100) < open ? Side.Passage : below(3) ? Side.Strong : Side.Weak);
    }
    if (cell === from || goals.includes(cell)) continue;
    if (below(100) < solid) grid.makeSolid(cell);
    else if (below(100) < hazards) grid.setHazard(cell, below(2) ? Hazard.Trap : Hazard.Monster);
  }
  return { grid, from, goals, health, wallsPassable };
}

export function problemOf(maze, rest = {}) {
  return { grid: maze.grid, from: maze.start, goals: maze.exits, health: 100, wallsPassable: true, ...rest };
}

/** Much quicker than `toEqual` on a large array. */
export function sameBytes(a, b) {
  return Buffer.compare(a, b) === 0;
}
