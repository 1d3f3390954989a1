import { HEALTH_PER_GEM } from '#shared/expedition/journey';
import { type Cell, type Direction, directionsOf, Hazard, Side } from '#shared/grid/grid';
import { cellAfter, Route, WAIT } from '#shared/grid/route';
import { FULL_HEALTH, patrolAfter } from '#shared/maze/pieces';
import { cheapestWay, type Way } from './pathfinder';
import type { View } from './view';

export interface Temper {
  /** What a point of health weighs beside the moves. Next to nothing for one who dashes. */
  readonly care: number;
  readonly passesWalls: boolean;
  readonly readsCracks: boolean;
  readonly seeksLoot: boolean;
}

export const TEMPERS = {
  dasher: { care: 0.001, passesWalls: true, readsCracks: false, seeksLoot: false },
  'no walls': { care: 1, passesWalls: false, readsCracks: true, seeksLoot: true },
  'ignores cracks': { care: 1, passesWalls: true, readsCracks: false, seeksLoot: true },
  'ignores loot': { care: 1, passesWalls: true, readsCracks: true, seeksLoot: false },
  careful: { care: 1, passesWalls: true, readsCracks: true, seeksLoot: true },
} as const satisfies Record<string, Temper>;

/** How many moves a cell of fog is expected to take, since walls will turn up in it. */
const WINDING = 2.2;
/** In health: a move while the torch looks like lasting. */
const LIT_MOVE = 0.12;
const PATROL_CELL = 0.5;
const LONGEST_DODGE = 24;

/** A simulated player on one floor. It heads for the rumour, the key and the exit, by the way that looks cheapest. */
export class Wanderer {
  private ahead: Direction[] = [];
  private isDodging = false;
  /** Patrols that it has found no way past. */
  private readonly blocking = new Set<readonly Cell[]>();
  private loot: Cell | undefined;

  constructor(
    private readonly view: View,
    private readonly temper: Temper,
  ) {}

  nextMove(): Direction {
    this.isDodging &&= this.ahead.length > 0 && !this.isTooDear(this.ahead[0]);
    if (!this.isDodging && (this.view.hasNews() || this.ahead.length === 0 || this.isTooDear(this.ahead[0])))
      this.plan();
    while (!this.isDodging && this.temper.care >= 1 && !this.getsPastPatrol()) this.plan();
    return this.ahead.shift() as Direction;
  }

  private isTooDear(move: Direction): boolean {
    const side = this.view.grid.side(this.view.cell, move);
    return side !== Side.Passage && this.view.priceOf(side) >= this.view.health;
  }

  private plan(): void {
    const { view } = this;
    const { grid, rumour, exit } = view;
    const [goal = exit] = rumour ? [grid.geometry.cellAt(rumour)] : view.pickups('key');
    const toGo = WINDING * (grid.distance(view.cell, goal) + grid.distance(goal, exit));
    const perMove = toGo > view.torch ? view.toll : LIT_MOVE;
    const costOf = this.costs(perMove);
    const isInRumour = (cell: Cell): boolean => {
      const { x, y } = grid.geometry.centre(cell);
      return rumour !== undefined && Math.hypot(x - rumour.x, y - rumour.y) <= rumour.radius;
    };
    const slack = rumour ? rumour.radius * 1.5 : 0;
    const way =
      this.wayToLoot(costOf, perMove, goal) ??
      cheapestWay(
        grid,
        view.cell,
        costOf,
        (cell) => (rumour ? view.isFog(cell) && isInRumour(cell) : cell === goal),
        (cell) => perMove * Math.max(0, grid.distance(cell, goal) - slack),
      );
    this.ahead = (way as Way).moves;
  }

  /** In health. What would kill is taken only when nothing else is left. */
  private costs(perMove: number): (from: Cell, direction: Direction, to: Cell) => number {
    const { view, temper } = this;
    const weigh = (damage: number): number => temper.care * (damage >= view.health ? 1000 : damage);
    const wall = (side: Side): number =>
      temper.passesWalls && view.priceOf(side) < view.health ? weigh(view.priceOf(side)) : Number.POSITIVE_INFINITY;
    const sides = [0, wall(Side.Weak), wall(Side.Strong)];
    const [monster, trap] = [Hazard.Monster, Hazard.Trap].map((hazard) => weigh(view.priceOf(hazard)));
    const cells = new Float32Array(view.grid.size).fill(-1);
    for (const path of view.patrols)
      for (const cell of path)
        cells[cell] = perMove + (this.blocking.has(path) ? monster / 2 : PATROL_CELL * temper.care);
    const inCell = (cell: Cell): number => {
      if (view.isFog(cell)) return perMove * WINDING;
      return (
        perMove + (view.showsMonster(cell) ? monster : temper.readsCracks && view.mayHoldTrap(cell) ? trap * 0.8 : 0)
      );
    };
    return (from, direction, to) => {
      if (cells[to] < 0) cells[to] = inCell(to);
      return sides[view.grid.side(from, direction)] + cells[to];
    };
  }

  /** To whatever is worth more than going there and coming back. */
  private wayToLoot(costOf: ReturnType<Wanderer['costs']>, perMove: number, goal: Cell): Way | undefined {
    const { view } = this;
    const { grid } = view;
    if (!this.temper.seeksLoot) return undefined;
    const loot = (['potion', 'gem'] as const).flatMap((kind) => {
      const worth = Math.min(view.healing(kind), FULL_HEALTH - view.health) + (kind === 'gem' ? HEALTH_PER_GEM : 0);
      return view.pickups(kind).map((cell) => ({ cell, worth }));
    });
    let best: { way: Way; gain: number; cell: Cell } | undefined;
    for (const { cell } of loot) {
      const together = loot
        .filter((other) => grid.distance(cell, other.cell) <= 2)
        .reduce((sum, other) => sum + other.worth, 0);
      // It holds to what it has set out for, or it would dither.
      const value = together * (cell === this.loot ? 1.3 : 1);
      const onward = perMove * WINDING * (grid.distance(cell, goal) - grid.distance(view.cell, goal));
      const limit = Math.min(value, value - onward, view.health - 5);
      const way = cheapestWay(
        grid,
        view.cell,
        costOf,
        (at) => at === cell,
        (at) => perMove * grid.distance(at, cell),
        limit,
      );
      // Nearer things first.
      const gain = way && value - onward - way.cost - perMove * way.moves.length;
      if (way && gain && gain > 0 && (!best || way.cost < best.way.cost)) best = { way, gain, cell };
    }
    this.loot = best?.cell;
    return best?.way;
  }

  /** Times its way along a patrol's path. False if it has just found that it cannot. */
  private getsPastPatrol(): boolean {
    const { view } = this;
    const cells = new Route(view.cell, Uint8Array.from(this.ahead)).cellsOn(view.grid);
    const path = view.patrols.find((cellsOfPath) => cellsOfPath.includes(cells[1]));
    if (!path || this.blocking.has(path)) return true;
    const beyond = cells.find((cell, at) => at > 0 && !path.includes(cell)) ?? cells[cells.length - 1];
    const dodge = this.dodgeTo(beyond, cells);
    if (dodge) this.ahead = dodge;
    else this.blocking.add(path);
    this.isDodging = dodge !== undefined;
    return this.isDodging;
  }

  /** The fewest moves that meet no patrol, by passages and by the walls that its plan passes anyway. */
  private dodgeTo(goal: Cell, planned: Int32Array): Direction[] | undefined {
    const { view } = this;
    const { grid, patrols } = view;
    let front = new Map<Cell, Direction[]>([[view.cell, []]]);
    for (let time = view.moves; time < view.moves + LONGEST_DODGE && !front.has(goal); time++) {
      const next = new Map<Cell, Direction[]>();
      for (const [from, moves] of front) {
        for (const move of [WAIT, ...directionsOf(grid)]) {
          const to = cellAfter(grid, from, move);
          const isPlanned = planned[planned.indexOf(from) + 1] === to && planned.includes(from);
          const isOpen = move === WAIT || grid.side(from, move) === Side.Passage;
          const isClear = isOpen && !view.isFog(to) && !view.showsMonster(to) && !view.mayHoldTrap(to);
          const meets = patrols.some((path) => {
            const [was, is] = [patrolAfter(path, time), patrolAfter(path, time + 1)];
            return is === to || (is === from && was === to);
          });
          if ((isClear || (isPlanned && (isOpen || to === goal || from === view.cell))) && !meets && !next.has(to))
            next.set(to, [...moves, move]);
        }
      }
      front = next;
    }
    return front.get(goal);
  }
}
