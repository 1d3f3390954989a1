import { hazardCost } from '#shared/game/rules';
import { type Cell, firstDirection, type Grid, Hazard, Side } from '#shared/grid/grid';
import { EAST_OPEN, SOLID, SOUTH_OPEN, SquareGrid } from '#shared/grid/square/square-grid';
import type { HazardPlan } from '#shared/maze/recipe';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { randomWalkableCell } from '../carving/floor';
import type { Random } from '../random/random';
import { BreadthFirst } from '../solvers/breadth-first';

/** The most that the hazards on one shortest walk may cost, so that every maze can be won without passing a wall. */
const SAFE_WALK_BUDGET = 35;
/** No hazard lies within this many steps of the start, so that the player can look around first. */
const CLEAR_AROUND_START = 2;
/** A tiny maze can have less room than the plan asks for. */
const TRIES_PER_HAZARD = 50;

/** Spreads monsters and traps at full density everywhere but on one shortest walk. */
export class HazardScatter {
  private readonly isOnSafeWalk: Uint8Array;
  private budget = SAFE_WALK_BUDGET;

  constructor(
    private readonly grid: Grid,
    private readonly start: Cell,
    private readonly exit: Cell,
    private readonly random: Random,
  ) {
    this.isOnSafeWalk = new Uint8Array(grid.size);
    const problem = { grid, from: start, goals: [exit], health: FULL_HEALTH, wallsPassable: false };
    for (const cell of new BreadthFirst().solve(problem)?.route.cellsOn(grid) ?? []) this.isOnSafeWalk[cell] = 1;
  }

  scatter(plan: HazardPlan): void {
    this.place(Hazard.Monster, plan.monsters);
    this.place(Hazard.Trap, plan.traps);
  }

  private place(hazard: Hazard, count: number): void {
    const cost = hazardCost(hazard);
    let left = Math.min(count, this.grid.area);
    for (let tries = left * TRIES_PER_HAZARD; left > 0 && tries > 0; tries--) {
      const cell = randomWalkableCell(this.grid, this.random);
      if (!this.hasRoom(cell)) continue;
      if (this.isOnSafeWalk[cell]) {
        if (cost > this.budget) continue;
        this.budget -= cost;
      }
      this.grid.setHazard(cell, hazard);
      left--;
    }
  }

  private hasRoom(cell: Cell): boolean {
    const { grid } = this;
    return (
      cell !== this.exit &&
      !grid.fixtureAt(cell) &&
      grid.hazardAt(cell) === Hazard.None &&
      grid.distance(cell, this.start) > CLEAR_AROUND_START
    );
  }
}

/** Makes each inner wall weak with the given chance. */
export function weakenWalls(grid: Grid, percent: number, random: Random): void {
  const threshold = Math.round((percent / 100) * 0x10000);
  if (grid instanceof SquareGrid) return void weakenSquaresQuickly(grid, threshold, random);
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.isSolid(cell)) continue;
    for (let sides = grid.laterNeighbours(cell), count = 0, draw = 0; sides; sides &= sides - 1) {
      // One random number serves two sides.
      draw = count++ % 2 === 0 ? random.bits() : draw >> 16;
      const direction = firstDirection(sides);
      if ((draw & 0xffff) >= threshold || grid.side(cell, direction) !== Side.Strong) continue;
      grid.setSide(cell, direction, Side.Weak);
    }
  }
}

/** Weakens the same walls as the general loop, but uses sign bits instead of hard-to-predict branches. */
function weakenSquaresQuickly({ cells, stride }: SquareGrid, threshold: number, random: Random): void {
  for (let cell = 0; cell < cells.length; cell++) {
    const bits = cells[cell];
    if (bits & SOLID) continue;
    const draw = random.bits();
    let chosen = (((draw & 0xffff) - threshold) >>> 31) | ((((draw >>> 16) - threshold) >>> 31) << 1);
    if (cells[cell + 1] & SOLID) chosen &= ~EAST_OPEN;
    if (cells[cell + stride] & SOLID) chosen &= ~SOUTH_OPEN;
    // A side's weak bit lies two above its open bit.
    cells[cell] = bits | ((chosen & ~bits) << 2);
  }
}
