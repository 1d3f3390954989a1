import { type Cell, type Direction, directionsOf, Side } from '../grid/grid';
import { catchHunter, HUNTER, STEPS_PER_MOVE, stepTowards } from '../pieces/hunter';
import { GONE } from '../pieces/kind';
import { type Chase, type Conditions, moverAt, type Position, sideAt } from '../pieces/position';
import type { Turn } from '../pieces/turn';

/** How many cells a hunter sees along a corridor. */
export const HUNTER_SIGHT = 4;
/** A hunter that has neither moved nor seen the player for this many moves falls asleep. */
export const PATIENCE = 3;

/**
 * - `woken`: it has just seen the player, and runs from the next move on.
 * - `drawn`: it runs to the decoy.
 * - `drugged`: it sleeps and sees nothing.
 */
export type Mood = 'asleep' | 'woken' | 'hunting' | 'drawn' | 'drugged';

interface Mind {
  readonly mood: Mood;
  /** The moves until it is asleep. */
  readonly moves: number;
}

const ASLEEP: Mind = { mood: 'asleep', moves: 0 };
const WOKEN: Mind = { mood: 'woken', moves: PATIENCE };
const HUNTING: Mind = { mood: 'hunting', moves: PATIENCE };

interface ChaseState {
  /** In the order of the hunters. */
  readonly minds: readonly Mind[];
  readonly snares: readonly Cell[];
  readonly decoy?: Cell;
  /** If set, taking the key wakes every hunter for good. */
  readonly guardsKey: boolean;
}

/** What the hunters of a floor are doing, and what has been laid out for them. It never changes. */
export class HuntChase implements Chase {
  private constructor(private readonly state: ChaseState) {}

  static asleep(hunters: number, guardsKey = false): HuntChase {
    return new HuntChase({ minds: Array(hunters).fill(ASLEEP), snares: [], guardsKey });
  }

  /** The position must be one of a hunt. */
  static of({ chase }: Pick<Position, 'chase'>): HuntChase {
    return chase as HuntChase;
  }

  get snares(): readonly Cell[] {
    return this.state.snares;
  }

  /** It lasts for as long as a hunter is drawn to it. */
  get decoy(): Cell | undefined {
    return this.state.minds.some(({ mood }) => mood === 'drawn') ? this.state.decoy : undefined;
  }

  /** Equal for two whose hunters will behave alike, so that a search can tell states apart. */
  get stateKey(): string {
    return `${this.state.minds.map(({ mood, moves }) => mood + moves)};${this.snares};${this.decoy}`;
  }

  mindOf(hunter: number): Mind {
    return this.state.minds[hunter];
  }

  withSnare(cell: Cell): HuntChase {
    return new HuntChase({ ...this.state, snares: [...this.snares, cell] });
  }

  withoutSnare(cell: Cell): HuntChase {
    return new HuntChase({ ...this.state, snares: this.snares.filter((snare) => snare !== cell) });
  }

  withDecoy(decoy: Cell): HuntChase {
    return new HuntChase({ ...this.state, decoy });
  }

  withMind(hunters: readonly number[], mind: Mind): HuntChase {
    return new HuntChase({
      ...this.state,
      minds: this.state.minds.map((old, at) => (hunters.includes(at) ? mind : old)),
    });
  }

  moveHunters(turn: Turn): void {
    const { minds } = this.state;
    const next = minds.map((_, hunter) => this.act(turn, hunter));
    if (next.some((mind, at) => mind !== minds[at]))
      turn.after.chase = new HuntChase({ ...HuntChase.of(turn.after).state, minds: next });
  }

  /** Moves one hunter, and returns its mind after that. */
  private act(turn: Turn, hunter: number): Mind {
    const { conditions, after } = turn;
    const from = turn.cellsOf(HUNTER)[hunter];
    if (from === GONE) return ASLEEP;
    const { mood, moves } = this.mindOf(hunter);
    const tiring: Mind = moves > 1 ? { mood: mood === 'woken' ? 'hunting' : mood, moves: moves - 1 } : ASLEEP;
    if (mood === 'drugged') return tiring;
    if (mood !== 'asleep') runTowards(turn, hunter, mood === 'drawn' ? (this.state.decoy as Cell) : after.cell);
    const to = turn.cellsOf(HUNTER)[hunter];
    if (to === GONE) return ASLEEP;
    if (mood === 'drawn') return tiring;
    // The key is taken only after the hunters have moved.
    const isAlarmed = this.state.guardsKey && (after.keys > 0 || conditions.maze.pieces.keys.includes(after.cell));
    const isAware = isAlarmed || to !== from || sees(conditions, after, to);
    if (mood === 'asleep') return isAware ? WOKEN : ASLEEP;
    return isAware ? HUNTING : tiring;
  }
}

function runTowards(turn: Turn, hunter: number, target: Cell): void {
  for (let step = 0; step < STEPS_PER_MOVE; step++) {
    stepTowards(turn, hunter, target);
    const cell = turn.cellsOf(HUNTER)[hunter];
    const chase = HuntChase.of(turn.after);
    if (!chase.snares.includes(cell)) continue;
    turn.after.chase = chase.withoutSnare(cell);
    catchHunter(turn, hunter);
  }
}

function sees(conditions: Conditions, position: Position, from: Cell): boolean {
  const isNear = conditions.maze.grid.distance(from, position.cell) <= HUNTER_SIGHT;
  return isNear && watchedFrom(conditions, position, from).includes(position.cell);
}

/** The cells in which a hunter in `from` would see the player. */
export function watchedFrom(conditions: Conditions, position: Position, from: Cell): Cell[] {
  return directionsOf(conditions.maze.grid)
    .flatMap((way) => lineFrom(conditions, position, from, way, HUNTER_SIGHT))
    .filter((cell) => !moverAt(conditions, position, cell));
}

/** Straight on through open passages, up to and including the first cell that a boulder or a hunter fills. */
export function lineFrom(conditions: Conditions, position: Position, from: Cell, way: Direction, most: number): Cell[] {
  const line: Cell[] = [];
  for (let cell = from; line.length < most && sideAt(conditions, position, cell, way) === Side.Passage; ) {
    cell = conditions.maze.grid.neighbour(cell, way);
    line.push(cell);
    if (moverAt(conditions, position, cell)) break;
  }
  return line;
}
