import { Side } from '#shared/grid/grid';
import { type CompactBoard, cellsMarked, GATE_SIDE } from './compact-board';
import { CompactGame, NO_CELL, SEALED, STAY, Trick } from './compact-game';

/** The tricks that a search can leave out are all but this one. */
const SEEN_ONLY_ON_ROUTES = Trick.pushBack;
/** A hunter counts as stranded if walls hold it for this many moves in a row, and it is still there at the end. */
const MOVES_TO_STRAND = 3;
/** When the player looks for the obvious way, a wall seems as long as this many steps. */
const STEPS_FOR_A_WALL = 5;
/** Setting up a search takes about as long as trying this many states. */
const WORK_TO_BEGIN = 20;

/** A shortest win, and what happens on it. */
export interface ShortestWin {
  readonly moves: readonly number[];
  /** How many states were reached before the win. */
  readonly states: number;
  /** The bits of `Trick`. They may be accidents: `needs` tells. */
  readonly tricks: number;
  /** How often the player leaves the obvious way to the next key or the exit. */
  readonly detours: number;
  /** How often the player starts on another boulder, or pushes one in a new direction. */
  readonly pushes: number;
  /** In how many moves a hunter or a boulder moves. */
  readonly busyMoves: number;
}

/** Searches compact boards breadth first. One object serves for many searches, so that its tables are made only once. */
export class CompactSearch {
  /** The states tried in all searches so far. Unlike time, it is the same on every machine. */
  work = 0;
  private readonly places: Int32Array;
  private readonly used: Int32Array;
  private readonly health: Int32Array;
  /** For each state, eight times its parent plus the move that led from there. */
  private readonly origins: Int32Array;
  /** A hash table of states. Each is stored plus `base`, which rises with every search and so empties the table. */
  private readonly table: Int32Array;
  private base = 1;
  private count = 0;
  private winner = 0;

  constructor(private readonly maxStates: number) {
    [this.places, this.used, this.health, this.origins] = [0, 1, 2, 3].map(() => new Int32Array(maxStates + STAY + 1));
    this.table = new Int32Array(4 << (32 - Math.clz32(maxStates)));
  }

  /** The fewest moves that win. It is infinity if that is above `limit`, and NaN if the search is too large. */
  par(board: CompactBoard, limit = Number.POSITIVE_INFINITY, without = 0): number {
    const game = new CompactGame(board);
    this.work += WORK_TO_BEGIN;
    if (!game.fits) return Number.NaN;
    game.without = without;
    this.base += this.count;
    this.count = 0;
    this.add(game, 0);
    const lastMove = game.hunters > 0 ? STAY : STAY - 1;
    for (let state = 0, moves = 1, layerEnd = 1; state < this.count; state++, this.work++) {
      if (state === layerEnd) [moves, layerEnd] = [moves + 1, this.count];
      if (moves > limit) break;
      if (this.count > this.maxStates) return Number.NaN;
      for (let move = 0; move <= lastMove; move++) {
        game.restore(this.places[state], this.used[state], this.health[state]);
        if (!game.move(move)) continue;
        this.winner = 8 * state + move;
        if (game.isWon) return moves;
        this.add(game, this.winner);
      }
    }
    return Number.POSITIVE_INFINITY;
  }

  solve(board: CompactBoard): ShortestWin | undefined {
    const par = this.par(board);
    if (!Number.isFinite(par)) return undefined;
    const moves: number[] = [];
    for (let origin = this.winner; moves.length < par; origin = this.origins[origin >> 3]) moves.push(origin & 7);
    moves.reverse();
    return { moves, states: this.count, ...watch(board, moves) };
  }

  /** Whether the trick is no accident: it is on par's route, and a win without it takes `margin` more moves or more. */
  needs(board: CompactBoard, { moves, tricks }: ShortestWin, trick: number, margin = 1): boolean {
    if (!(tricks & trick)) return false;
    return (
      trick === SEEN_ONLY_ON_ROUTES || this.par(board, moves.length + margin - 1, trick) === Number.POSITIVE_INFINITY
    );
  }

  /** Keeps the game's state, unless it was reached before with as much health. */
  private add({ places, used, health }: CompactGame, origin: number): void {
    const { table, base } = this;
    let slot = (Math.imul(places ^ Math.imul(used, 0x85ebca6b), 0x9e3779b1) >>> 12) & (table.length - 1);
    for (; table[slot] >= base; slot = (slot + 1) & (table.length - 1)) {
      const known = table[slot] - base;
      if (this.places[known] !== places || this.used[known] !== used) continue;
      if (this.health[known] >= health) return;
      break;
    }
    const state = this.count++;
    table[slot] = base + state;
    this.places[state] = places;
    this.used[state] = used;
    this.health[state] = health;
    this.origins[state] = origin;
  }
}

function watch(board: CompactBoard, moves: readonly number[]): Omit<ShortestWin, 'moves' | 'states'> {
  const game = new CompactGame(board);
  const { movers, hunters } = game;
  const seen = { tricks: 0, detours: 0, pushes: 0, busyMoves: 0 };
  const heldFor = movers.map(() => 0);
  const longestHeld = movers.map(() => 0);
  const pushedTowards = movers.map(() => 0);
  let keys = cellsMarked(board, 'K');
  const stepsToGoal = (): number[] => stepsTo(game, keys.length > 0 ? keys : cellsMarked(board, 'E'));
  let [steps, wasObvious, lastPush] = [stepsToGoal(), true, -1];
  for (const move of moves) {
    const { player, places } = game;
    const pushed = movers.indexOf(player + game.offsets[move], hunters);
    game.move(move);
    seen.tricks |= game.tricks & ~Trick.strand;
    if (game.places >> 6 !== places >> 6) seen.busyMoves++;
    const isObvious = steps[game.player] < steps[player];
    if (wasObvious && !isObvious) seen.detours++;
    wasObvious = isObvious;
    if (pushed >= 0) {
      if (lastPush !== 4 * pushed + move) seen.pushes++;
      lastPush = 4 * pushed + move;
      if (pushedTowards[pushed] & (1 << (move ^ 2))) seen.tricks |= Trick.pushBack;
      pushedTowards[pushed] |= 1 << move;
    }
    for (let hunter = 0; hunter < hunters; hunter++) {
      heldFor[hunter] = game.stranded & (1 << hunter) ? heldFor[hunter] + 1 : 0;
      longestHeld[hunter] = Math.max(longestHeld[hunter], heldFor[hunter]);
    }
    if (keys.includes(game.player)) {
      keys = keys.filter((key) => key !== game.player);
      steps = stepsToGoal();
    }
  }
  if (longestHeld.some((held, hunter) => held >= MOVES_TO_STRAND && movers[hunter] !== NO_CELL))
    seen.tricks |= Trick.strand;
  return seen;
}

/** How far each cell seems from the nearest goal, to a player who overlooks the pieces. */
function stepsTo({ sides, offsets }: CompactGame, goals: readonly number[]): number[] {
  const steps: number[] = new Array(sides.length / 4).fill(sides.length * STEPS_FOR_A_WALL);
  for (const goal of goals) steps[goal] = 0;
  const queue = [...goals];
  for (const cell of queue) {
    for (let direction = 0; direction < 4; direction++) {
      const side = sides[4 * cell + direction];
      const next = cell + offsets[direction];
      const far = steps[cell] + (side === Side.Passage || side === GATE_SIDE ? 1 : STEPS_FOR_A_WALL);
      if (side === SEALED || far >= steps[next]) continue;
      steps[next] = far;
      queue.push(next);
    }
  }
  return steps;
}
