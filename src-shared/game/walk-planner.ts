import { areaAround, clipArea } from '../grid/area';
import type { Cell } from '../grid/grid';
import { firstDirection } from '../grid/grid';
import { Route } from '../grid/route';
import type { SquareGrid } from '../grid/square/square-grid';
import { WordList } from '../util/lists';
import { isInFog } from './known-grid';
import { COST } from './rules';

export interface PlannedWalk {
  readonly route: Route;
  /** From the monsters on the way. */
  readonly knownDamage: number;
}

/** In the low bits of a note, above the direction of arrival. */
const IN_FRONT = 4;
const SETTLED = 8;
/** The rest of a note counts the monsters met, up to more than anyone survives. */
const ONE_MONSTER = 16;
const MOST_MONSTERS = 0xfff0;

/**
 * Plans a clicked walk: the shortest way through no wall, with the fewest monsters among equals.
 * It is never told about traps, so it cannot give one away. On a `KnownGrid` it keeps out of the fog.
 */
export class WalkPlanner {
  constructor(
    private readonly grid: SquareGrid,
    private readonly showsMonster: (cell: Cell) => boolean,
  ) {}

  /** Time and memory depend on `maxSteps`, not on the maze, which keeps a hover instant. */
  plan(from: Cell, to: Cell, maxSteps = Number.POSITIVE_INFINITY): PlannedWalk | undefined {
    const { grid } = this;
    if (!grid.isFloor(to) || grid.distance(from, to) > maxSteps) return undefined;
    const reach = clipArea(areaAround(grid.geometry.centre(from), maxSteps), grid);
    const width = reach.right - reach.left + 1;
    const notes = new Uint16Array(width * (reach.bottom - reach.top + 1));
    const noteOffsets = [-width, 1, width, -1];
    const noteOf = (cell: Cell): number => (grid.yOf(cell) - reach.top) * width + grid.xOf(cell) - reach.left;
    const target = noteOf(to);

    // Two numbers per entry: a cell, and its place in the notes.
    let front = new WordList();
    let next = new WordList();
    front.append(Uint32Array.of(from, noteOf(from)));
    notes[noteOf(from)] = IN_FRONT;
    let steps = 0;
    for (; !notes[target]; steps++) {
      if (front.length === 0 || steps === maxSteps) return undefined;
      for (let at = 1; at < front.length; at += 2) notes[front.items[at]] |= SETTLED;
      next.length = 0;
      for (let at = 0; at < front.length; at += 2) {
        this.spread(front.items[at], front.items[at + 1], notes, noteOffsets, next);
      }
      [front, next] = [next, front];
    }

    const moves = new Uint8Array(steps);
    for (let note = target; steps > 0; note -= noteOffsets[moves[steps]]) moves[--steps] = notes[note] & 3;
    return { route: new Route(from, moves), knownDamage: Math.floor(notes[target] / ONE_MONSTER) * COST.monster };
  }

  private spread(cell: Cell, note: number, notes: Uint16Array, noteOffsets: number[], next: WordList): void {
    for (let ways = this.grid.passages(cell); ways; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const neighbour = this.grid.neighbour(cell, direction);
      const place = note + noteOffsets[direction];
      if (notes[place] & SETTLED || isInFog(this.grid, neighbour)) continue;
      const met = (notes[note] & MOST_MONSTERS) + (this.showsMonster(neighbour) ? ONE_MONSTER : 0);
      if (!notes[place]) {
        next.push(neighbour);
        next.push(place);
      } else if (met >= (notes[place] & MOST_MONSTERS)) {
        continue;
      }
      notes[place] = Math.min(met, MOST_MONSTERS) | IN_FRONT | direction;
    }
  }
}
