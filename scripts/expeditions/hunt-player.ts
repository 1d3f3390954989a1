import FlatQueue from 'flatqueue';
import { statusOf, step } from '#shared/game/step';
import { type Cell, type Direction, directionsOf, Side } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { HuntChase } from '#shared/hunt/hunt-chase';
import { GATE } from '#shared/pieces/gate';
import { GEM } from '#shared/pieces/gem';
import { KEY } from '#shared/pieces/key';
import { PLATE } from '#shared/pieces/plate';
import { type Conditions, moverAt, type Position, sideAt } from '#shared/pieces/position';
import { POTION } from '#shared/pieces/potion';
import type { HuntView } from './hunt-view';

export interface HuntStyle {
  /** How many moves it thinks ahead. At 0 it takes no notice of hunters, patrols, cracks or loot. */
  readonly foresight: number;
  /** The weight of a wall's price. It is near zero for a player who only hurries. */
  readonly wallWeight: number;
  readonly usesTools: boolean;
}

export const HUNT_STYLES = {
  dasher: { foresight: 0, wallWeight: 0.001, usesTools: false },
  'dasher, round walls': { foresight: 0, wallWeight: 2, usesTools: false },
  'careful, no tools': { foresight: 4, wallWeight: 1, usesTools: false },
  careful: { foresight: 4, wallWeight: 1, usesTools: true },
} as const satisfies Record<string, HuntStyle>;

/** All costs are in health. */
const MOVE_COST = 0.3;
const MOVES_PER_FOG_CELL = 2.2;
const WATCHED_COST = 3;
const SHUNNED_COST = 3;
/** It shuns the next cell from this visit to a cell on. */
const PATIENCE = 4;
const CATCH_WORTH = 3;
const LOOT_WORTH = { gem: 4, potion: 12 } as const;
/** How many lines of play it keeps in mind at each move ahead. */
const LINES = 12;
/** It thinks a vault out from this near its plate, for this many positions, and this many times. */
const VAULT = { reach: 3, positions: 900, tries: 3 } as const;

/** Some moves ahead, with what they cost. */
export interface Line {
  readonly first: Direction;
  readonly position: Position;
  readonly cost: number;
  /** With the estimate for the rest of the way. */
  readonly total: number;
}

/** A simulated player on one floor of a hunt. It follows the way that looks cheapest, and thinks a few moves ahead. */
export class HuntPlayer {
  private conditions!: Conditions;
  private costToGoal: Float32Array = new Float32Array();
  private readonly visits = new Map<Cell, number>();
  /** More cost for the cells that it keeps failing to get past, so that it tries another way or takes the blow. */
  private readonly shunned = new Map<Cell, number>();
  private readonly givenUp = new Set<Cell>();
  private loot: Cell | undefined;
  private intoVault: Direction[] = [];
  private vaultTries = 0;

  constructor(
    private readonly view: HuntView,
    private readonly style: HuntStyle,
  ) {}

  nextLine(): Line {
    const { view, style } = this;
    this.conditions = view.conditions;
    const position = view.known();
    const planned = style.foresight > 0 ? this.moveIntoVault(position) : undefined;
    if (planned !== undefined) return { first: planned, position, cost: 0, total: Number.NEGATIVE_INFINITY };
    this.chooseGoal(position);
    return this.bestLineFrom(position);
  }

  /** It must follow `nextLine`, whose goal it uses. */
  bestLineFrom(position: Position): Line {
    const { conditions, style, view, costToGoal } = this;
    const isAlone = view.patrols.length === 0 && view.hunters.length === 0;
    let lines: Line[] = [{ first: WAIT, position, cost: 0, total: 0 }];
    for (let ahead = 0; ahead < Math.max(1, isAlone ? 1 : style.foresight); ahead++) {
      const next = new Map<string, Line>();
      for (const line of lines) {
        const hasEnded = ahead > 0 && statusOf(conditions.maze, line.position) !== 'playing';
        if (hasEnded) next.set(`ended ${next.size}`, line);
        for (const move of hasEnded ? [] : [...directionsOf(view.grid), WAIT]) {
          const taken = step(conditions, line.position, move);
          if (!taken) continue;
          const { after, damage, wallDamage, events } = taken;
          const isMove = move !== WAIT;
          const caught = events.filter(({ deed }) => deed === 'lure').length;
          const foreseen =
            damage -
            wallDamage +
            (after.health === 0 ? 1000 : 0) -
            CATCH_WORTH * caught +
            (isMove ? this.trapCost(after.cell) : 0);
          const cost = line.cost + style.wallWeight * wallDamage + (style.foresight > 0 ? foreseen : 0);
          // A line that has reached the goal keeps the credit for it, wherever it has to go next.
          const hadArrived = ahead > 0 && line.total - line.cost < 0;
          const isThere = costToGoal[after.cell] === 0 ? -MOVE_COST * (style.foresight + 1 - ahead) : undefined;
          const rest = hadArrived ? line.total - line.cost : (isThere ?? costToGoal[after.cell]);
          // Among equals, progress now is better than progress later. A cell that it has often been in is worse.
          const dawdling = 0.01 * costToGoal[after.cell] + Math.max(0, (this.visits.get(after.cell) ?? 0) - PATIENCE);
          const name = `${nameOf(after)} ${rest < 0}`;
          const total = cost + dawdling + rest;
          if (total < (next.get(name)?.total ?? Number.POSITIVE_INFINITY))
            next.set(name, { first: ahead === 0 ? move : line.first, position: after, cost: cost + dawdling, total });
        }
      }
      lines = [...next.values()].sort((a, b) => a.total - b.total).slice(0, LINES);
    }
    return lines[0];
  }

  private trapCost(cell: Cell): number {
    return this.style.foresight > 0 && !this.view.isFog(cell) && this.view.mayHoldTrap(cell) ? 8 : 0;
  }

  /** Loot that is worth the walk, or else the rumour, the key and the exit. */
  private chooseGoal(position: Position): void {
    const { view } = this;
    const { grid, rumour, cell } = view;
    const fromHere = this.style.foresight > 0 && view.torch > 10 ? this.costsFrom([cell], position) : undefined;
    const worthwhile = ([GEM, POTION] as const).flatMap((kind) =>
      view.pickups(kind).filter((at) => {
        const worth = LOOT_WORTH[kind === GEM ? 'gem' : 'potion'] * (at === this.loot ? 1.3 : 1);
        return fromHere && !this.givenUp.has(at) && fromHere[at] < worth;
      }),
    );
    [this.loot] = worthwhile.sort((a, b) => (fromHere ? fromHere[a] - fromHere[b] : 0));
    const inRumour = (at: Cell): boolean => {
      const { x, y } = grid.geometry.centre(at);
      return rumour !== undefined && view.isFog(at) && Math.hypot(x - rumour.x, y - rumour.y) <= rumour.radius;
    };
    const unexplored = Array.from({ length: grid.size }, (_, at) => at).filter(
      (at) => grid.isFloor(at) && inRumour(at),
    );
    const goals = this.loot ? [this.loot] : rumour ? unexplored : [view.pickups(KEY)[0] ?? view.exit];
    const onward: Cell[] = [];
    this.costToGoal = this.costsFrom(goals, position, onward);
    const visits = view.hasNews() ? 0 : (this.visits.get(cell) ?? 0) + 1;
    this.visits.set(cell, visits);
    if (visits < PATIENCE) return;
    if (this.loot) this.givenUp.add(this.loot);
    const next = onward[cell];
    this.shunned.set(next, (this.shunned.get(next) ?? 0) + SHUNNED_COST);
  }

  /** The cost of the cheapest way from each cell to the nearest of `ends`, if nothing moved. It fills `onward` with next cells. */
  private costsFrom(ends: readonly Cell[], position: Position, onward: Cell[] = []): Float32Array {
    const { view, conditions, style } = this;
    const { grid } = view;
    const isCareful = style.foresight > 0;
    const watched = new Set(isCareful ? view.watched : []);
    const hunters = isCareful ? view.hunters.map(({ cell }) => cell) : [];
    const costs = new Float32Array(grid.size).fill(Number.POSITIVE_INFINITY);
    const isDone = new Uint8Array(grid.size);
    const open = new FlatQueue<Cell>();
    for (const end of ends) {
      costs[end] = 0;
      open.push(end, 0);
    }
    for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
      if (isDone[cell]) continue;
      isDone[cell] = 1;
      const isBoulder = moverAt(conditions, position, cell)?.name === 'boulder';
      const danger =
        (isCareful && view.showsMonster(cell) ? 25 : 0) + (hunters.includes(cell) ? 50 : 0) + this.trapCost(cell);
      const toEnter = view.isFog(cell)
        ? MOVE_COST * MOVES_PER_FOG_CELL
        : MOVE_COST +
          danger +
          (this.shunned.get(cell) ?? 0) +
          (watched.has(cell) ? WATCHED_COST : 0) +
          (isBoulder ? 20 : 0);
      for (const way of directionsOf(grid)) {
        const side = sideAt(conditions, position, cell, way);
        if (side === Side.Sealed) continue;
        const price = side === Side.Passage ? 0 : view.priceOf(side);
        const cost = costs[cell] + toEnter + (price >= position.health ? 1000 : style.wallWeight * price);
        const next = grid.neighbour(cell, way);
        if (cost >= costs[next]) continue;
        costs[next] = cost;
        onward[next] = cell;
        open.push(next, cost);
      }
    }
    return costs;
  }

  /** The next move of a harmless way through the gate, which it looks for as a player who stops to think would. */
  private moveIntoVault(position: Position): Direction | undefined {
    const { view, conditions } = this;
    const { pieces, grid } = conditions.maze;
    const [[plate], [gate]] = [pieces.of(PLATE), pieces.of(GATE)];
    const isNear = plate && gate && grid.distance(view.cell, plate) <= VAULT.reach && pieces.of(PLATE).length === 1;
    const isQuiet = view.hunters.every(({ mood }) => mood === 'asleep');
    if (this.intoVault.length === 0 && isNear && isQuiet && this.vaultTries < VAULT.tries) {
      this.intoVault = this.wayThrough(gate, plate, position);
      this.vaultTries++;
    }
    const move = this.intoVault.shift();
    const taken = move === undefined ? undefined : step(conditions, position, move);
    const isHarmless = taken?.events.every(({ hurts }) => !hurts) && taken.wallDamage === 0;
    if (!isHarmless) this.intoVault = [];
    else if (this.intoVault.length === 0) this.vaultTries = VAULT.tries;
    return isHarmless ? move : undefined;
  }

  private wayThrough(gate: readonly Cell[], plate: Cell, from: Position): Direction[] {
    const { conditions, view } = this;
    const seen = new Set<string>();
    const queue = [{ position: from, moves: [] as Direction[] }];
    for (const { position, moves } of queue) {
      if (seen.size > VAULT.positions) break;
      for (const move of [...directionsOf(view.grid), WAIT]) {
        const taken = step(conditions, position, move);
        if (!taken || taken.wallDamage > 0 || taken.events.some(({ hurts }) => hurts)) continue;
        const { after } = taken;
        if (move !== WAIT && gate.includes(position.cell) && gate.includes(after.cell)) return [...moves, move];
        const isAstray = view.grid.distance(after.cell, plate) > 5 || view.isFog(after.cell);
        if (isAstray || this.trapCost(after.cell) > 0 || seen.has(nameOf(after))) continue;
        seen.add(nameOf(after));
        queue.push({ position: after, moves: [...moves, move] });
      }
    }
    return [];
  }
}

function nameOf(position: Position): string {
  const { cell, keys, pieceCells } = position;
  return `${cell} ${keys} ${pieceCells.hunter} ${pieceCells.boulder} ${HuntChase.of(position).stateKey}`;
}
