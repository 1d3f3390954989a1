import { HEALTH_PER_GEM } from '#shared/expedition/descent';
import { type Cell, type Direction, directionsOf, Side } from '#shared/grid/grid';
import { cellAfter, Route, WAIT } from '#shared/grid/route';
import { GEM } from '#shared/pieces/gem';
import { KEY } from '#shared/pieces/key';
import { cellOnPath } from '#shared/pieces/kind';
import { MONSTER } from '#shared/pieces/monster';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { POTION } from '#shared/pieces/potion';
import { TRAP } from '#shared/pieces/trap';
import type { FloorView } from './floor-view';
import { cheapestRoute, type PricedRoute } from './pathfinder';

export interface PlayStyle {
  /** The weight of a point of health against moves. It is near zero for a player who only hurries. */
  readonly healthWeight: number;
  readonly passesWalls: boolean;
  readonly readsCracks: boolean;
  readonly seeksLoot: boolean;
}

export const PLAY_STYLES = {
  dasher: { healthWeight: 0.001, passesWalls: true, readsCracks: false, seeksLoot: false },
  'no walls': { healthWeight: 1, passesWalls: false, readsCracks: true, seeksLoot: true },
  'ignores cracks': { healthWeight: 1, passesWalls: true, readsCracks: false, seeksLoot: true },
  'ignores loot': { healthWeight: 1, passesWalls: true, readsCracks: true, seeksLoot: false },
  careful: { healthWeight: 1, passesWalls: true, readsCracks: true, seeksLoot: true },
} as const satisfies Record<string, PlayStyle>;

/** How many moves a cell of fog is expected to take, since walls will turn up in it. */
const MOVES_PER_FOG_CELL = 2.2;
/** The cost of a move, in health, while the torch is expected to last. */
const LIT_MOVE_COST = 0.12;
const PATROL_CELL_COST = 0.5;
const LONGEST_DODGE = 24;

/** A simulated player on one floor. It heads for the rumour, the key and the exit, by the way that looks cheapest. */
export class SimulatedPlayer {
  private ahead: Direction[] = [];
  private isDodging = false;
  /** Patrols that it has found no way past. */
  private readonly blocking = new Set<readonly Cell[]>();
  private loot: Cell | undefined;

  constructor(
    private readonly view: FloorView,
    private readonly style: PlayStyle,
  ) {}

  nextMove(): Direction {
    this.isDodging &&= this.ahead.length > 0 && !this.cannotAfford(this.ahead[0]);
    if (!this.isDodging && (this.view.hasNews() || this.ahead.length === 0 || this.cannotAfford(this.ahead[0])))
      this.plan();
    while (!this.isDodging && this.style.healthWeight >= 1 && !this.getsPastPatrol()) this.plan();
    return this.ahead.shift() as Direction;
  }

  private cannotAfford(move: Direction): boolean {
    const side = this.view.grid.side(this.view.cell, move);
    return side !== Side.Passage && this.view.priceOf(side) >= this.view.health;
  }

  private plan(): void {
    const { view } = this;
    const { grid, rumour, exit } = view;
    const [goal = exit] = rumour ? [grid.geometry.cellAt(rumour)] : view.pickups(KEY);
    const toGo = MOVES_PER_FOG_CELL * (grid.distance(view.cell, goal) + grid.distance(goal, exit));
    const perMove = toGo > view.torch ? view.toll : LIT_MOVE_COST;
    const costOf = this.costs(perMove);
    const isInRumour = (cell: Cell): boolean => {
      const { x, y } = grid.geometry.centre(cell);
      return rumour !== undefined && Math.hypot(x - rumour.x, y - rumour.y) <= rumour.radius;
    };
    const slack = rumour ? rumour.radius * 1.5 : 0;
    const way =
      this.wayToLoot(costOf, perMove, goal) ??
      cheapestRoute(
        grid,
        view.cell,
        costOf,
        (cell) => (rumour ? view.isFog(cell) && isInRumour(cell) : cell === goal),
        (cell) => perMove * Math.max(0, grid.distance(cell, goal) - slack),
      );
    this.ahead = (way as PricedRoute).moves;
  }

  /** Costs are in health. A deadly move is so costly that it is chosen only if there is no other. */
  private costs(perMove: number): (from: Cell, direction: Direction, to: Cell) => number {
    const { view, style } = this;
    const weigh = (damage: number): number => style.healthWeight * (damage >= view.health ? 1000 : damage);
    const wall = (side: Side): number =>
      style.passesWalls && view.priceOf(side) < view.health ? weigh(view.priceOf(side)) : Number.POSITIVE_INFINITY;
    const sides = [0, wall(Side.Weak), wall(Side.Strong)];
    const [monster, trap] = [MONSTER, TRAP].map((hazard) => weigh(view.priceOf(hazard)));
    const cells = new Float32Array(view.grid.size).fill(-1);
    for (const path of view.patrols)
      for (const cell of path)
        cells[cell] = perMove + (this.blocking.has(path) ? monster / 2 : PATROL_CELL_COST * style.healthWeight);
    const inCell = (cell: Cell): number => {
      if (view.isFog(cell)) return perMove * MOVES_PER_FOG_CELL;
      return (
        perMove + (view.showsMonster(cell) ? monster : style.readsCracks && view.mayHoldTrap(cell) ? trap * 0.8 : 0)
      );
    };
    return (from, direction, to) => {
      if (cells[to] < 0) cells[to] = inCell(to);
      return sides[view.grid.side(from, direction)] + cells[to];
    };
  }

  /** The route to the nearest loot that is worth more than the detour. */
  private wayToLoot(
    costOf: ReturnType<SimulatedPlayer['costs']>,
    perMove: number,
    goal: Cell,
  ): PricedRoute | undefined {
    const { view } = this;
    const { grid } = view;
    if (!this.style.seeksLoot) return undefined;
    const loot = [POTION, GEM].flatMap((kind) => {
      const worth = Math.min(view.healing(kind), FULL_HEALTH - view.health) + (kind === GEM ? HEALTH_PER_GEM : 0);
      return view.pickups(kind).map((cell) => ({ cell, worth }));
    });
    let best: { way: PricedRoute; gain: number; cell: Cell } | undefined;
    for (const { cell } of loot) {
      const together = loot
        .filter((other) => grid.distance(cell, other.cell) <= 2)
        .reduce((sum, other) => sum + other.worth, 0);
      // Prefer the current target, or the player would keep switching between two.
      const value = together * (cell === this.loot ? 1.3 : 1);
      const onward = perMove * MOVES_PER_FOG_CELL * (grid.distance(cell, goal) - grid.distance(view.cell, goal));
      const limit = Math.min(value, value - onward, view.health - 5);
      const way = cheapestRoute(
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

  /** Plans moves and waits that avoid a patrol ahead. Returns false if it has just found that there are none. */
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
            const [was, is] = [cellOnPath(path, time), cellOnPath(path, time + 1)];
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
