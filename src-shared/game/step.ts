import { type Cell, type Direction, Hazard, Side } from '../grid/grid';
import { cellAfter, WAIT } from '../grid/route';
import type { MazeLayout } from '../maze/maze';
import { FULL_HEALTH, type Pickup, patrolAfter } from '../maze/pieces';
import { hazardCost, POTION, type RuleSet, wallCost } from './rules';

export type RunStatus = 'playing' | 'won' | 'dead';

/** What things cost and give. A mode may bend these; levels and puzzles never do. */
export interface Prices {
  /** Of a weak or a strong one. At least 1, since 0 is the price of a passage. */
  wall(side: Side, before: Position): number;
  /** Of a monster or a trap. A patrol costs what a monster does. */
  hazard(hazard: Hazard, before: Position): number;
  /** Of the move itself. */
  move(before: Position): number;
  healing(pickup: Pickup): number;
}

export const USUAL_PRICES: Prices = {
  wall: wallCost,
  hazard: hazardCost,
  move: () => 0,
  healing: (pickup) => (pickup === 'potion' ? POTION : 0),
};

/** What a step is taken under, and never changes. */
export interface Conditions {
  readonly maze: MazeLayout;
  readonly rules: RuleSet;
  /** Patrols are monsters too. */
  readonly monsters: boolean;
  /** For a look ahead on the player's behalf, which must not give a hidden trap away. */
  readonly hidesTraps?: boolean;
  readonly prices?: Prices;
}

/** All that steps change. */
export interface Position {
  readonly cell: Cell;
  readonly health: number;
  /** Waits too. It says where the patrols stand. */
  readonly moves: number;
  readonly wallsPassed: number;
  /** Cells whose monster, trap or pickup is used up. */
  readonly spent: readonly Cell[];
  /** Patrols that are gone, by their place in the maze's list. */
  readonly beaten: readonly number[];
  /** How many are held. */
  readonly keys: number;
}

export interface Step {
  readonly after: Position;
  /** From all causes together. */
  readonly damage: number;
  /** What was paid for a wall; 0 in a passage. */
  readonly wallDamage: number;
  /** What stood in the new cell. */
  readonly hazard: Hazard;
  readonly metPatrol: boolean;
  readonly pickup: Pickup | undefined;
  readonly healed: number;
}

export function startOf({ start, pieces }: MazeLayout): Position {
  return { cell: start, health: pieces.health, moves: 0, wallsPassed: 0, spent: [], beaten: [], keys: 0 };
}

/**
 * The rules of a move, written once: play, undo, resuming, replays, main's check of a win and the search for par all
 * come here. It changes nothing that it is given. Undefined if the move is forbidden.
 */
export function step(conditions: Conditions, before: Position, move: Direction): Step | undefined {
  const wallDamage = priceOf(conditions, before, move);
  // A wall never takes the last point of health.
  if (wallDamage >= before.health || statusOf(conditions.maze, before) !== 'playing') return undefined;
  const cell = cellAfter(conditions.maze.grid, before.cell, move);
  const hazard = dangerAt(conditions, before, cell);
  const beaten = beatenAfter(conditions, before, cell);
  const { prices = USUAL_PRICES } = conditions;
  const spent = hazard === Hazard.None ? before.spent : [...before.spent, cell];
  let damage = wallDamage + prices.move(before) + (hazard === Hazard.None ? 0 : prices.hazard(hazard, before));
  for (let met = before.beaten.length; met < beaten.length; met++)
    damage += prices.hazard(Hazard.Monster, { ...before, spent, beaten: beaten.slice(0, met) });
  const left = Math.max(0, before.health - damage);
  const pickup = left > 0 ? pickupAt(conditions, before, cell) : undefined;
  const healed = pickup ? Math.max(0, Math.min(prices.healing(pickup), FULL_HEALTH - left)) : 0;
  const after = {
    cell,
    health: left + healed,
    moves: before.moves + 1,
    wallsPassed: before.wallsPassed + Math.sign(wallDamage),
    spent: pickup ? [...spent, cell] : spent,
    beaten,
    keys: pickup === 'key' ? before.keys + 1 : before.keys,
  };
  return { after, damage, wallDamage, hazard, metPatrol: beaten !== before.beaten, pickup, healed };
}

export function statusOf(maze: MazeLayout, { cell, health, keys }: Position): RunStatus {
  if (health === 0) return 'dead';
  return keys === maze.pieces.keys.length && maze.isExit(cell) ? 'won' : 'playing';
}

/** What it costs to leave a cell that way: 0 through a passage, infinite where nothing helps. */
export function priceOf({ maze, rules, prices = USUAL_PRICES }: Conditions, from: Position, move: Direction): number {
  const { grid, pieces } = maze;
  if (move === WAIT) return rules === 'adventure' && pieces.patrols.length > 0 ? 0 : Number.POSITIVE_INFINITY;
  const side = move < grid.degree ? grid.side(from.cell, move) : Side.Sealed;
  if (side === Side.Passage) return 0;
  return side === Side.Sealed || rules === 'classic' ? Number.POSITIVE_INFINITY : prices.wall(side, from);
}

/** The monster or trap that would hurt in a cell. */
export function dangerAt({ maze, rules, monsters, hidesTraps }: Conditions, { spent }: Position, cell: Cell): Hazard {
  const hazard = maze.grid.hazardAt(cell);
  if (hazard === Hazard.None || rules === 'classic' || spent.includes(cell)) return Hazard.None;
  const counts = hazard === Hazard.Monster ? monsters : !hidesTraps || maze.pieces.trapsVisible;
  return counts ? hazard : Hazard.None;
}

/** Classic has no health, and so no potions. */
export function pickupAt({ maze, rules }: Conditions, { spent }: Position, cell: Cell): Pickup | undefined {
  const pickup = maze.pieces.pickupAt(cell);
  return !pickup || (pickup === 'potion' && rules === 'classic') || spent.includes(cell) ? undefined : pickup;
}

/** Adds the patrols that end in the player's new cell, or swap cells with the player. The same list if none does. */
export function beatenAfter(
  { maze, rules, monsters }: Conditions,
  before: Pick<Position, 'cell' | 'moves' | 'beaten'>,
  cell: Cell,
): readonly number[] {
  const { patrols } = maze.pieces;
  let { beaten } = before;
  if (!monsters || rules === 'classic') return beaten;
  for (let patrol = 0; patrol < patrols.length; patrol++) {
    const to = patrolAfter(patrols[patrol], before.moves + 1);
    const meets = to === cell || (to === before.cell && patrolAfter(patrols[patrol], before.moves) === cell);
    if (meets && !beaten.includes(patrol)) beaten = [...beaten, patrol];
  }
  return beaten;
}

/** The steps that some moves make, up to the first that is forbidden. */
export function stepsAlong(conditions: Conditions, from: Position, moves: Iterable<Direction>): Step[] {
  const steps: Step[] = [];
  for (const move of moves) {
    const taken = step(conditions, steps.at(-1)?.after ?? from, move);
    if (!taken) break;
    steps.push(taken);
  }
  return steps;
}

export function damageOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { damage }) => sum + damage, 0);
}
