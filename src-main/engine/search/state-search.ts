import { type Conditions, type Position, statusOf, step } from '#shared/game/step';
import { type Cell, type Direction, directionsOf } from '#shared/grid/grid';
import { Route, WAIT } from '#shared/grid/route';
import { periodOf } from '#shared/maze/pieces';
import { UserError } from '#shared/text/user-error';
import { ByteList, WordList } from '#shared/util/lists';

/** The most states that a search tries before it says that it has no proof. */
export const MAX_STATES = 3_000_000;
/** So many keys and exits guide the search. More would cost more time than they save. */
const GUIDING = 8;
/** In states: about the memory that a new stock takes. */
const STOCK_WEIGHT = 12;
const NO_PARENT = 2 ** 32 - 1;

/** What is used up. All positions with the same stock share one of these. */
interface Stock extends Pick<Position, 'spent' | 'beaten' | 'keys'> {
  readonly id: number;
  /** After so many moves the patrols that are left stand as before. */
  readonly period: number;
  /** The guiding keys that are still to be fetched, each with the steps from it to the nearest exit. */
  readonly errands: readonly { readonly key: Cell; readonly onward: number }[];
  /** By cell and patrol phase: the most health with which the search has gone on from there. */
  readonly best: Map<number, number>;
}

export interface Proof {
  /** Undefined where it is proven that nothing wins. */
  readonly route: Route | undefined;
  readonly healthLeft: number;
  /** How many states the search went on from. */
  readonly tried: number;
}

export interface SearchOptions {
  readonly wallsPassable?: boolean;
  readonly maxStates?: number;
  /** Called with the cell of each state that is tried. */
  readonly onTry?: (cell: Cell) => void;
}

/**
 * Par among keys, potions and patrols: A* over cell, things used up and patrol phase, keeping the most health. Every move
 * is made by the rules' own `step`. Use each search once.
 */
export class StateSearch {
  private readonly stocks: Stock[] = [];
  private readonly stocksByName = new Map<string, Stock>();
  private readonly moves: readonly Direction[];
  private room: number;

  constructor(
    private readonly conditions: Conditions,
    private readonly from: Position,
    private readonly options: SearchOptions = {},
  ) {
    this.moves = [...directionsOf(conditions.maze.grid), WAIT];
    this.room = options.maxStates ?? MAX_STATES;
  }

  /** The fewest moves that win, and among those the most health left. Throws past the bound on states. */
  solve(): Proof {
    const { from } = this;
    const states = new StateList();
    const open: WordList[] = [];
    const offer = (position: Position, stock: Stock, parent: number, move: Direction): void => {
      if (position.health <= (stock.best.get(this.slotOf(position, stock)) ?? 0)) return;
      this.spend(1);
      const atLeast = position.moves - from.moves + this.estimate(position.cell, stock);
      open[atLeast] ??= new WordList();
      open[atLeast].push(states.add(position, stock, parent, move));
    };
    offer(from, this.stockOf(from), NO_PARENT, 0);
    let tried = 0;
    for (let length = 0; length < open.length; length++) {
      let winner: { state: number; health: number } | undefined;
      for (let at = 0; at < open[length]?.length; at++) {
        const state = open[length].items[at];
        const stock = this.stocks[states.stockOf(state)];
        const position = states.positionOf(state, stock);
        if (!this.improves(position, stock)) continue;
        tried++;
        this.options.onTry?.(position.cell);
        if (statusOf(this.conditions.maze, position) !== 'won')
          this.expand(position, stock, (after, next, move) => offer(after, next, state, move));
        else if (position.health > (winner?.health ?? 0)) winner = { state, health: position.health };
      }
      if (winner)
        return { route: new Route(from.cell, states.movesTo(winner.state)), healthLeft: winner.health, tried };
      delete open[length];
    }
    return { route: undefined, healthLeft: 0, tried };
  }

  /** How many different sequences of moves win in exactly `par`, which must be the fewest. */
  countWays(par: number): number {
    type Layer = Map<string, { readonly position: Position; readonly stock: Stock; ways: number }>;
    let layer: Layer = new Map([['', { position: this.from, stock: this.stockOf(this.from), ways: 1 }]]);
    for (let left = par - 1; left >= 0; left--) {
      const next: Layer = new Map();
      for (const { position, stock } of layer.values()) this.improves(position, stock);
      for (const { position: before, stock: had, ways } of layer.values()) {
        this.expand(before, had, (position, stock) => {
          const slot = this.slotOf(position, stock);
          // What was reached sooner with as much health would win sooner than par.
          if (this.estimate(position.cell, stock) > left || position.health <= (stock.best.get(slot) ?? 0)) return;
          this.spend(1);
          const name = `${stock.id} ${slot} ${position.health}`;
          next.set(name, { position, stock, ways: ways + (next.get(name)?.ways ?? 0) });
        });
      }
      layer = next;
    }
    const wins = [...layer.values()].filter(({ position }) => statusOf(this.conditions.maze, position) === 'won');
    return wins.reduce((sum, { ways }) => sum + ways, 0);
  }

  private expand(
    before: Position,
    stock: Stock,
    visit: (after: Position, stock: Stock, move: Direction) => void,
  ): void {
    // A step takes longer the more patrols there are.
    this.spend(this.conditions.maze.pieces.patrols.length >> 2);
    for (const move of this.moves) {
      const taken = step(this.conditions, before, move);
      if (!taken || taken.after.health === 0 || (taken.wallDamage > 0 && this.options.wallsPassable === false))
        continue;
      const { after } = taken;
      visit(after, after.spent === before.spent && after.beaten === before.beaten ? stock : this.stockOf(after), move);
    }
  }

  /** Notes the position, unless the search has been there as early with as much health. */
  private improves(position: Position, stock: Stock): boolean {
    const slot = this.slotOf(position, stock);
    if (position.health <= (stock.best.get(slot) ?? 0)) return false;
    stock.best.set(slot, position.health);
    return true;
  }

  private slotOf({ cell, moves }: Position, { period }: Stock): number {
    return (moves % period) * this.conditions.maze.grid.size + cell;
  }

  /** Moves that are needed at least: by way of the key that makes the longest errand. It falls by at most one a move. */
  private estimate(cell: Cell, { errands }: Stock): number {
    const { grid } = this.conditions.maze;
    let most = this.toExit(cell);
    for (const { key, onward } of errands) most = Math.max(most, grid.distance(cell, key) + onward);
    return most;
  }

  private toExit(cell: Cell): number {
    const { grid, exits } = this.conditions.maze;
    if (exits.length > GUIDING) return 0;
    let least = Number.POSITIVE_INFINITY;
    for (const exit of exits) least = Math.min(least, grid.distance(cell, exit));
    return least;
  }

  private stockOf({ spent, beaten, keys }: Position): Stock {
    const name = `${Int32Array.from(spent).sort()};${beaten.length > 1 ? Int32Array.from(beaten).sort() : beaten}`;
    this.spend(spent.length >> 2);
    const known = this.stocksByName.get(name);
    if (known) return known;
    this.spend(STOCK_WEIGHT);
    const { pieces } = this.conditions.maze;
    const about = this.conditions.monsters ? pieces.patrols.filter((_, patrol) => !beaten.includes(patrol)) : [];
    // No search gets as far as the cap, so a longer period is as good as none.
    const period = about.map(periodOf).reduce((all, own) => Math.min(MAX_STATES, leastCommonMultiple(all, own)), 1);
    const wanted = pieces.keys.slice(0, GUIDING).filter((key) => !spent.includes(key));
    const errands = wanted.map((key) => ({ key, onward: this.toExit(key) }));
    const stock = { id: this.stocks.length, spent, beaten, keys, period, errands, best: new Map() };
    this.stocks.push(stock);
    this.stocksByName.set(name, stock);
    return stock;
  }

  private spend(states: number): void {
    this.room -= states;
    if (this.room < 0) throw new UserError('noProof', { limit: this.options.maxStates ?? MAX_STATES });
  }
}

/** The states that a search has reached, in typed arrays, each with the way that it came. */
class StateList {
  private readonly words = new WordList();
  private readonly lastMoves = new ByteList();

  add({ cell, health, moves }: Position, stock: Stock, parent: number, move: Direction): number {
    const { words } = this;
    words.push(stock.id);
    words.push(cell);
    words.push(health);
    words.push(moves);
    words.push(parent);
    this.lastMoves.push(move);
    return this.lastMoves.length - 1;
  }

  stockOf(state: number): number {
    return this.words.items[5 * state];
  }

  positionOf(state: number, { spent, beaten, keys }: Stock): Position {
    const { items } = this.words;
    const at = 5 * state;
    return { cell: items[at + 1], health: items[at + 2], moves: items[at + 3], wallsPassed: 0, spent, beaten, keys };
  }

  movesTo(state: number): Uint8Array {
    const { items } = this.words;
    const moves: number[] = [];
    for (let at = state; items[5 * at + 4] !== NO_PARENT; at = items[5 * at + 4]) moves.push(this.lastMoves.items[at]);
    return Uint8Array.from(moves).reverse();
  }
}

function leastCommonMultiple(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}
