import { type Cell, firstDirection, type Grid } from '../grid/grid';
import { Route } from '../grid/route';
import { WordList } from '../util/lists';
import { COST, COST_UNIT, hazardCost } from './rules';
import type { Run } from './run';
import { beatenAfter, dangerAt } from './step';

export interface PlannedWalk {
  readonly route: Route;
  /** What the steps cost together, as `damageOf` gave it. */
  readonly knownDamage: number;
}

/** In the low bits of a note, above the direction of the way back. */
const IN_FRONT = 8;
const SETTLED = 16;
/** The rest of a note is the damage so far, up to more than anyone survives. */
const ONE_UNIT = 32;
const MOST_DAMAGE = 0xffe0;

/** What it is known to cost to go from one cell to the next, as that step of the walk, counted from 0. */
export type DamageOf = (to: Cell, from: Cell, step: number) => number;

/** A note for each cell that the search has reached. */
interface Notes {
  get(cell: Cell): number | undefined;
  set(cell: Cell, note: number): unknown;
}

class NotesForAll implements Notes {
  private readonly notes: Uint16Array;

  constructor(size: number) {
    this.notes = new Uint16Array(size);
  }

  get(cell: Cell): number {
    return this.notes[cell];
  }

  set(cell: Cell, note: number): void {
    this.notes[cell] = note;
  }
}

/**
 * Plans a clicked walk: the shortest way through no wall, with the least known damage among equals.
 * It is never told about hidden traps, so it cannot give one away, and it keeps out of the fog.
 */
export class WalkPlanner {
  constructor(
    private readonly grid: Grid,
    private readonly damageOf: DamageOf,
    private readonly fog?: { covers(cell: Cell): boolean },
  ) {}

  /** It knows what the player sees. */
  static for(run: Run): WalkPlanner {
    const { asSeen, position } = run;
    const damageOf: DamageOf = (to, from, step) => {
      const { length } = beatenAfter(asSeen, { cell: from, moves: position.moves + step, beaten: position.beaten }, to);
      return hazardCost(dangerAt(asSeen, position, to)) + COST.monster * (length - position.beaten.length);
    };
    return new WalkPlanner(run.shownGrid, damageOf, run.sight);
  }

  /** Time and memory depend on `maxSteps`, not on the maze, which keeps a hover instant. */
  plan(from: Cell, to: Cell, maxSteps = Number.POSITIVE_INFINITY): PlannedWalk | undefined {
    const { grid } = this;
    if (!grid.isFloor(to) || grid.distance(from, to) > maxSteps) return undefined;
    const notes: Notes = Number.isFinite(maxSteps) ? new Map() : new NotesForAll(grid.size);
    const noteOf = (cell: Cell): number => notes.get(cell) ?? 0;
    let front = new WordList();
    let next = new WordList();
    front.push(from);
    notes.set(from, IN_FRONT);
    let steps = 0;
    for (; !noteOf(to); steps++) {
      if (front.length === 0 || steps === maxSteps) return undefined;
      for (let at = 0; at < front.length; at++) notes.set(front.items[at], noteOf(front.items[at]) | SETTLED);
      next.length = 0;
      for (let at = 0; at < front.length; at++) this.spread(front.items[at], steps, notes, next);
      [front, next] = [next, front];
    }

    const moves = new Uint8Array(steps);
    for (let cell = to; steps > 0; ) {
      const back = noteOf(cell) & (IN_FRONT - 1);
      moves[--steps] = grid.back(cell, back);
      cell = grid.neighbour(cell, back);
    }
    return { route: new Route(from, moves), knownDamage: Math.floor(noteOf(to) / ONE_UNIT) * COST_UNIT };
  }

  private spread(cell: Cell, step: number, notes: Notes, next: WordList): void {
    const { grid } = this;
    const before = (notes.get(cell) ?? 0) & MOST_DAMAGE;
    for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const neighbour = grid.neighbour(cell, direction);
      const note = notes.get(neighbour) ?? 0;
      if (note & SETTLED || this.fog?.covers(neighbour)) continue;
      const met = before + (this.damageOf(neighbour, cell, step) / COST_UNIT) * ONE_UNIT;
      if (!note) next.push(neighbour);
      else if (met >= (note & MOST_DAMAGE)) continue;
      notes.set(neighbour, Math.min(met, MOST_DAMAGE) | IN_FRONT | grid.back(cell, direction));
    }
  }
}
