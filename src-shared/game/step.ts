import { type Direction, Side } from '../grid/grid';
import { WAIT } from '../grid/route';
import { KEY } from '../pieces/key';
import type { PieceKind } from '../pieces/kind';
import {
  type Conditions,
  dangerAt,
  isInPlay,
  type MazeLayout,
  type Position,
  type Prices,
  pickupAt,
  shutterAt,
  sideAt,
} from '../pieces/position';
import { Turn } from '../pieces/turn';
import type { TextKey } from '../text/translate';
import { wallCost } from './rules';

export type RunStatus = 'playing' | 'won' | 'dead';

export const USUAL_PRICES: Prices = {
  wall: wallCost,
  damage: ({ damage = 0 }) => damage,
  healing: ({ healing = 0 }) => healing,
  move: () => 0,
};

/** What one move did. */
export interface Step
  extends Readonly<Pick<Turn, 'before' | 'damage' | 'wallDamage' | 'healed' | 'events' | 'pieceMoves'>> {
  readonly after: Position;
}

export function startOf({ start, pieces }: MazeLayout): Position {
  const { health, startCells } = pieces;
  return { cell: start, health, moves: 0, wallsPassed: 0, keys: 0, spent: [], pieceCells: startCells, opened: [] };
}

/**
 * Makes one move, or returns undefined if it is forbidden. It changes nothing that it is given. Play, undo, resuming,
 * replays, the check of a win and the search among pieces all call it.
 */
export function step(conditions: Conditions, before: Position, move: Direction): Step | undefined {
  return statusOf(conditions.maze, before) === 'playing' ? stepUnchecked(conditions, before, move) : undefined;
}

/** Like `step`, without asking whether the game has ended. */
export function stepUnchecked(conditions: Conditions, before: Position, move: Direction): Step | undefined {
  const wallDamage = priceOf(conditions, before, move);
  // A wall never takes the last point of health.
  if (wallDamage >= before.health) return undefined;
  const turn = new Turn(conditions, conditions.prices ?? USUAL_PRICES, before, move, wallDamage);
  const { after } = turn;
  const { movingKinds } = conditions.maze.pieces;
  for (const kind of movingKinds) if (kind.enter && isInPlay(kind, conditions) && !kind.enter(turn)) return undefined;
  const danger = dangerAt(conditions, after, after.cell);
  if (danger) {
    turn.hurt(danger);
    turn.spend(after.cell);
  }
  for (const kind of movingKinds) if (kind.move && isInPlay(kind, conditions)) kind.move(turn);
  const pickup = after.health > 0 && pickupAt(conditions, after, after.cell);
  if (pickup) turn.take(pickup);
  return turn;
}

/** Why a piece forbids a move. Undefined if none does. */
export function refusalOf(conditions: Conditions, before: Position, move: Direction): TextKey | undefined {
  const { pieces } = conditions.maze;
  if (!pieces.interact || move === WAIT) return undefined;
  const price = priceOf(conditions, before, move);
  if (!Number.isFinite(price)) return shutterAt(conditions, before, before.cell, move)?.shutText;
  const turn = new Turn(conditions, conditions.prices ?? USUAL_PRICES, before, move, price);
  pieces.movingKinds.every((kind) => !kind.enter || !isInPlay(kind, conditions) || kind.enter(turn));
  return turn.refusal;
}

/** Whether the player pushed something, as opposed to its moving by itself. */
export function pushes({ pieceMoves }: Step): boolean {
  return pieceMoves.some(({ kind }) => !kind.move);
}

/** The kind of piece that came to the player and hurt them, such as a hunter. Patrols, which keep to a path, do not count. */
export function catcherIn({ events }: Step): PieceKind | undefined {
  return events.find(({ hurts, kind }) => hurts && kind.shape === 'cell' && kind.move)?.kind;
}

/** A walk, a run or a held key stops before such a step. */
export function needsOwnPress(step: Step): boolean {
  return pushes(step) || catcherIn(step) !== undefined;
}

export function statusOf(maze: MazeLayout, { cell, health, keys }: Position): RunStatus {
  if (health === 0) return 'dead';
  return keys === maze.pieces.keys.length && maze.isExit(cell) ? 'won' : 'playing';
}

export function opensExits({ pieces }: MazeLayout, { events, after }: Step): boolean {
  return events.some(({ kind }) => kind === KEY) && after.keys === pieces.keys.length;
}

export function allowsWaiting({ maze, rules }: Pick<Conditions, 'maze' | 'rules'>): boolean {
  return rules === 'adventure' && maze.pieces.allowWaiting;
}

/** What it costs to leave a cell that way: 0 through a passage, and infinity if it is impossible. */
export function priceOf(conditions: Conditions, from: Position, move: Direction): number {
  const { maze, rules, prices = USUAL_PRICES } = conditions;
  if (move === WAIT) return allowsWaiting(conditions) ? 0 : Number.POSITIVE_INFINITY;
  const side = move < maze.grid.degree ? sideAt(conditions, from, from.cell, move) : Side.Sealed;
  if (side === Side.Passage) return 0;
  return side === Side.Sealed || rules === 'classic' ? Number.POSITIVE_INFINITY : prices.wall(side, from);
}

/** The steps that some moves make, up to the first that is forbidden. */
export function stepsAlong(conditions: Conditions, from: Position, moves: Iterable<Direction>, take = step): Step[] {
  const steps: Step[] = [];
  for (const move of moves) {
    const taken = take(conditions, steps.at(-1)?.after ?? from, move);
    if (!taken) break;
    steps.push(taken);
  }
  return steps;
}

export function damageOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { damage }) => sum + damage, 0);
}
