import { FULL_HEALTH, hazardCost } from '../../../src-shared/game/rules';
import { type Cell, firstDirection, type Grid, Hazard, Side } from '../../../src-shared/grid/grid';
import type { HazardPlan } from '../../../src-shared/maze/recipe';
import { randomFloorCell } from '../carving/floor';
import type { Random } from '../random/random';
import { BreadthFirst } from '../solvers/breadth-first';

/** The most that the hazards on one shortest walk may cost, so that every maze can be won without passing a wall. */
export const SAFE_WALK_BUDGET = 35;
/** Nobody is hurt on their first steps, before they have had a look around. */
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
      const cell = randomFloorCell(this.grid, this.random);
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
      cell !== this.exit && grid.hazardAt(cell) === Hazard.None && grid.distance(cell, this.start) > CLEAR_AROUND_START
    );
  }
}

/** Makes each inner wall weak with the given chance. */
export function weakenWalls(grid: Grid, percent: number, random: Random): void {
  const { size } = grid;
  const threshold = Math.round((percent / 100) * 0x10000);
  for (let cell = 0; cell < size; cell++) {
    if (grid.isSolid(cell)) continue;
    // One draw serves two sides, and sign bits stand in for branches that would mispredict.
    let chosen = 0;
    for (let sides = grid.laterNeighbours(cell); sides; ) {
      const draw = random.bits();
      const first = sides & -sides;
      const second = (sides ^ first) & -(sides ^ first);
      chosen |= (first & (((draw & 0xffff) - threshold) >> 31)) | (second & (((draw >>> 16) - threshold) >> 31));
      sides ^= first | second;
    }
    for (let walls = chosen & ~grid.passages(cell); walls; walls &= walls - 1) {
      grid.setSide(cell, firstDirection(walls), Side.Weak);
    }
  }
}
