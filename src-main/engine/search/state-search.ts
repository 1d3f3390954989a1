import { allowsWaiting, type Step, statusOf, stepUnchecked } from '#shared/game/step';
import { type Cell, type Direction, directionsOf } from '#shared/grid/grid';
import { Route, WAIT } from '#shared/grid/route';
import { KEY } from '#shared/pieces/key';
import { GONE, isPushed, periodOf } from '#shared/pieces/kind';
import type { PieceCells } from '#shared/pieces/pieces';
import { type Conditions, layoutOf, type Position, piecesLeft } from '#shared/pieces/position';
import { UserError } from '#shared/text/user-error';
import { ByteList, WordList } from '#shared/util/lists';
import { gcd, rising } from '#shared/util/numbers';

/** The most states that a search tries before it says that it has no proof. */
export const MAX_STATES = 3_000_000;
/** The estimate considers at most this many keys and exits. More would cost more time than they save. */
const ESTIMATED_GOALS = 8;
/** A new `ItemState` takes about as much memory as this many search states. */
const ITEM_STATE_WEIGHT = 12;
/** Where pieces act on each other, this many of them, times the steps that they take, cost as much time as a state. */
const PIECE_STEPS_PER_STATE = 48;
const NO_PARENT = 2 ** 32 - 1;

/** What has become of the pieces and the walls. Positions that agree on that share one object. */
interface ItemState extends Pick<Position, 'keys' | 'spent' | 'pieceCells' | 'opened'> {
  readonly id: number;
  /** The pieces on paths repeat their cells after this many moves. */
  readonly period: number;
  /** A lower bound on the moves from a cell to a win. It falls by at most one per move. */
  readonly estimate: (cell: Cell) => number;
  /** For each cell and phase of the period, the most health with which the search has expanded it. */
  readonly best: Map<number, number>;
  /** Where using up one more cell leads. It saves building a name for the most common change. */
  readonly afterSpending: Map<Cell, ItemState>;
}

export interface Proof {
  /** Undefined if the search has proved that the maze cannot be won. */
  readonly route: Route | undefined;
  readonly healthLeft: number;
  /** How many states the search expanded. */
  readonly tried: number;
}

export interface SearchOptions {
  readonly wallsPassable?: boolean;
  readonly maxStates?: number;
  /** A cell to reach in place of the exits. Keys are needed only if it is an exit. */
  readonly goal?: Cell;
  /** Called with the cell of each state that is tried. */
  readonly onTry?: (cell: Cell) => void;
}

/**
 * Finds par in a maze with pieces, by A* over the player's cell and the state of the pieces, keeping the most health
 * for each. Every move goes through the game's own rules. An instance can be used only once.
 */
export class StateSearch {
  private readonly itemStates: ItemState[] = [];
  private readonly itemStatesByName = new Map<string, ItemState>();
  private readonly estimates = new Map<string, ItemState['estimate']>();
  private readonly moves: readonly Direction[];
  private readonly conditions: Conditions;
  private readonly goals: readonly Cell[];
  private readonly estimatedKeys: readonly Cell[];
  private readonly movingPieces: number;
  private statesLeft: number;

  constructor(
    conditions: Conditions,
    private readonly from: Position,
    private readonly options: SearchOptions = {},
  ) {
    const { maze } = conditions;
    // A piece that is only counted adds states without changing the best route, unless it can be in another's way.
    const pieces = maze.pieces.kinds.some(isPushed)
      ? maze.pieces
      : maze.pieces.filter((_, kind) => !kind.isOnlyCounted);
    this.conditions = { ...conditions, maze: layoutOf(maze, pieces) };
    const needsKeys = options.goal === undefined || maze.isExit(options.goal);
    this.goals = options.goal === undefined ? maze.exits : [options.goal];
    this.estimatedKeys = needsKeys ? piecesLeft(conditions, from, KEY).slice(0, ESTIMATED_GOALS) : [];
    this.movingPieces = pieces.movingKinds.flatMap((kind) => piecesLeft(conditions, from, kind)).length;
    this.moves = [...directionsOf(maze.grid), ...(allowsWaiting(conditions) ? [WAIT] : [])];
    this.statesLeft = options.maxStates ?? MAX_STATES;
  }

  /** The fewest moves that win, and among those the most health left. Throws past the bound on states. */
  solve(): Proof {
    const { from } = this;
    const states = new StateList();
    const open: WordList[] = [];
    const offer = (position: Position, itemState: ItemState, parent: number, move: Direction): void => {
      if (position.health <= (itemState.best.get(this.slotOf(position, itemState)) ?? 0)) return;
      this.spend(1);
      const atLeast = position.moves - from.moves + itemState.estimate(position.cell);
      open[atLeast] ??= new WordList();
      open[atLeast].push(states.add(position, itemState, parent, move));
    };
    offer(from, this.itemStateOf(from), NO_PARENT, 0);
    let tried = 0;
    for (let length = 0; length < open.length; length++) {
      let winner: { state: number; health: number } | undefined;
      for (let at = 0; at < open[length]?.length; at++) {
        const state = open[length].items[at];
        const itemState = this.itemStates[states.itemStateOf(state)];
        const position = states.positionOf(state, itemState);
        if (!this.improves(position, itemState)) continue;
        tried++;
        this.options.onTry?.(position.cell);
        if (!this.hasWon(position))
          this.expand(position, itemState, (after, next, move) => offer(after, next, state, move));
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
    type Layer = Map<string, { readonly position: Position; readonly itemState: ItemState; ways: number }>;
    let layer: Layer = new Map([['', { position: this.from, itemState: this.itemStateOf(this.from), ways: 1 }]]);
    for (let left = par - 1; left >= 0; left--) {
      const next: Layer = new Map();
      for (const { position, itemState } of layer.values()) this.improves(position, itemState);
      for (const { position: before, itemState: had, ways } of layer.values()) {
        this.expand(before, had, (position, itemState) => {
          const slot = this.slotOf(position, itemState);
          // Skip a state that was reached earlier with as much health: if it could win now, par would be lower.
          if (itemState.estimate(position.cell) > left || position.health <= (itemState.best.get(slot) ?? 0)) return;
          this.spend(1);
          const name = `${itemState.id} ${slot} ${position.health}`;
          next.set(name, { position, itemState, ways: ways + (next.get(name)?.ways ?? 0) });
        });
      }
      layer = next;
    }
    const wins = [...layer.values()].filter(({ position }) => this.hasWon(position));
    return wins.reduce((sum, { ways }) => sum + ways, 0);
  }

  private hasWon(position: Position): boolean {
    const { maze } = this.conditions;
    const { goal = position.cell } = this.options;
    if (position.cell !== goal) return false;
    return statusOf(maze, position) === 'won' || (this.options.goal !== undefined && !maze.isExit(goal));
  }

  private expand(
    before: Position,
    itemState: ItemState,
    visit: (after: Position, itemState: ItemState, move: Direction) => void,
  ): void {
    // A step takes longer the more pieces move.
    this.spend(this.movingPieces >> 2);
    for (const move of this.moves) {
      const taken = stepUnchecked(this.conditions, before, move);
      if (taken && this.conditions.maze.pieces.interact) this.spend(this.effortOf(taken));
      if (!taken || taken.after.health === 0 || (taken.wallDamage > 0 && this.options.wallsPassable === false))
        continue;
      visit(taken.after, this.itemStateAfter(itemState, taken.after), move);
    }
  }

  /** Moved pieces make a step slower, and so does looking up their state, whether or not the step leads anywhere new. */
  private effortOf({ pieceMoves: { length }, after }: Step): number {
    if (length === 0) return 0;
    return (
      2 +
      length / 2 +
      (after.opened.length + this.movingPieces) / 4 +
      (length * this.movingPieces) / PIECE_STEPS_PER_STATE
    );
  }

  private itemStateAfter(before: ItemState, after: Position): ItemState {
    const { spent } = after;
    const isRestSame = after.pieceCells === before.pieceCells && after.opened === before.opened;
    if (isRestSame && spent === before.spent) return before;
    this.spend(spent.length >> 2);
    if (!isRestSame || spent.length !== before.spent.length + 1) return this.itemStateOf(after);
    const cell = spent[spent.length - 1];
    const next = before.afterSpending.get(cell) ?? this.itemStateOf(after);
    before.afterSpending.set(cell, next);
    return next;
  }

  /** Records the position and returns true, unless it was already reached with at least as much health. */
  private improves(position: Position, itemState: ItemState): boolean {
    const slot = this.slotOf(position, itemState);
    if (position.health <= (itemState.best.get(slot) ?? 0)) return false;
    itemState.best.set(slot, position.health);
    return true;
  }

  private slotOf({ cell, moves }: Position, { period }: ItemState): number {
    return (moves % period) * this.conditions.maze.grid.size + cell;
  }

  /** Estimates by the longest detour for one key. States with the same keys left share one function and its results. */
  private estimateFor(keysLeft: readonly Cell[]): ItemState['estimate'] {
    const { grid } = this.conditions.maze;
    const known: number[] = [];
    const estimate =
      this.estimates.get(keysLeft.join()) ??
      ((cell) => {
        known[cell] ??= Math.max(
          this.toExit(cell),
          ...keysLeft.map((key) => grid.distance(cell, key) + this.toExit(key)),
        );
        return known[cell];
      });
    this.estimates.set(keysLeft.join(), estimate);
    return estimate;
  }

  private toExit(cell: Cell): number {
    const { grid } = this.conditions.maze;
    if (this.goals.length > ESTIMATED_GOALS) return 0;
    let least = Number.POSITIVE_INFINITY;
    for (const exit of this.goals) least = Math.min(least, grid.distance(cell, exit));
    return least;
  }

  private itemStateOf(position: Position): ItemState {
    const { keys, spent, pieceCells, opened } = position;
    const name = `${spent.toSorted(rising)};${opened.toSorted(rising)};${this.nameOf(pieceCells)}`;
    const known = this.itemStatesByName.get(name);
    if (known) return known;
    this.spend(ITEM_STATE_WEIGHT);
    const { conditions } = this;
    const paths = conditions.maze.pieces.kinds.flatMap((kind) =>
      kind.shape === 'path' ? piecesLeft(conditions, position, kind) : [],
    );
    // No search makes `MAX_STATES` moves, so a longer period can safely be capped.
    const period = paths.map(periodOf).reduce((all, own) => Math.min(MAX_STATES, (all / gcd(all, own)) * own), 1);
    const estimate = this.estimateFor(this.estimatedKeys.filter((key) => !spent.includes(key)));
    const itemState = {
      id: this.itemStates.length,
      keys,
      spent,
      pieceCells,
      opened,
      period,
      estimate,
      best: new Map(),
      afterSpending: new Map(),
    };
    this.itemStates.push(itemState);
    this.itemStatesByName.set(name, itemState);
    return itemState;
  }

  /** Pieces in cells differ at most in the order in which they move, so it does not matter which of them is where. */
  private nameOf(pieceCells: PieceCells): string {
    let name = '';
    for (const kind of this.conditions.maze.pieces.movingKinds) {
      const cells = pieceCells[kind.name] ?? [];
      const left = kind.shape === 'cell' ? cells.filter((cell) => cell !== GONE) : [...cells];
      name += `${isPushed(kind) ? left.sort(rising) : left};`;
    }
    return name;
  }

  private spend(states: number): void {
    this.statesLeft -= states;
    if (this.statesLeft < 0) throw new UserError('noProof', { limit: this.options.maxStates ?? MAX_STATES });
  }
}

/** Returns undefined if a `StateSearch` within `work` reaches its limit on states. */
export function unlessUnproven<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError && error.code === 'noProof') return undefined;
    throw error;
  }
}

/** The states that a search has reached, each with its parent and last move, stored in typed arrays. */
class StateList {
  private readonly words = new WordList();
  private readonly lastMoves = new ByteList();

  add({ cell, health, moves }: Position, itemState: ItemState, parent: number, move: Direction): number {
    const { words } = this;
    words.push(itemState.id);
    words.push(cell);
    words.push(health);
    words.push(moves);
    words.push(parent);
    this.lastMoves.push(move);
    return this.lastMoves.length - 1;
  }

  itemStateOf(state: number): number {
    return this.words.items[5 * state];
  }

  positionOf(state: number, { keys, spent, pieceCells, opened }: ItemState): Position {
    const { items } = this.words;
    const at = 5 * state;
    return {
      cell: items[at + 1],
      health: items[at + 2],
      moves: items[at + 3],
      wallsPassed: 0,
      keys,
      spent,
      pieceCells,
      opened,
    };
  }

  movesTo(state: number): Uint8Array {
    const { items } = this.words;
    const moves: number[] = [];
    for (let at = state; items[5 * at + 4] !== NO_PARENT; at = items[5 * at + 4]) moves.push(this.lastMoves.items[at]);
    return Uint8Array.from(moves).reverse();
  }
}
