import { type Cell, type Direction, Hazard, Side } from '../grid/grid';
import type { MazeLayout } from '../maze/maze';
import { FULL_HEALTH, hazardCost, type RuleSet, wallCost } from './rules';

export type RunStatus = 'playing' | 'won' | 'dead';

/** What a step is taken under, and never changes. */
export interface Conditions {
  readonly maze: MazeLayout;
  readonly rules: RuleSet;
  readonly monsters: boolean;
}

/** All that steps change. */
export interface Position {
  readonly cell: Cell;
  readonly health: number;
  readonly wallsPassed: number;
  /** Cells whose monster or trap is used up. */
  readonly spent: readonly Cell[];
}

export interface Step {
  readonly after: Position;
  /** What was paid for a wall; 0 in a passage. */
  readonly wallDamage: number;
  /** What was met in the new cell. */
  readonly hazard: Hazard;
}

export function startOf(maze: MazeLayout): Position {
  return { cell: maze.start, health: FULL_HEALTH, wallsPassed: 0, spent: [] };
}

/**
 * The rules of a move, written once: play, undo, resuming, replays and main's check of a win all come here. It changes
 * nothing that it is given. Undefined if the move is forbidden.
 */
export function step(conditions: Conditions, before: Position, direction: Direction): Step | undefined {
  const wallDamage = priceOf(conditions, before.cell, direction);
  // A wall never takes the last point of health.
  if (statusOf(conditions.maze, before) !== 'playing' || wallDamage >= before.health) return undefined;
  const cell = conditions.maze.grid.neighbour(before.cell, direction);
  const hazard = dangerAt(conditions, before, cell);
  const after = {
    cell,
    health: Math.max(0, before.health - wallDamage - hazardCost(hazard)),
    wallsPassed: before.wallsPassed + Math.sign(wallDamage),
    spent: hazard === Hazard.None ? before.spent : [...before.spent, cell],
  };
  return { after, wallDamage, hazard };
}

export function statusOf(maze: MazeLayout, { cell, health }: Position): RunStatus {
  if (health === 0) return 'dead';
  return maze.isExit(cell) ? 'won' : 'playing';
}

/** What it costs to leave a cell that way: 0 through a passage, infinite where nothing helps. */
export function priceOf({ maze: { grid }, rules }: Conditions, cell: Cell, direction: Direction): number {
  const side = direction < grid.degree ? grid.side(cell, direction) : Side.Sealed;
  return wallCost(rules === 'classic' && side !== Side.Passage ? Side.Sealed : side);
}

/** The hazard that would hurt in a cell, seen or not. */
export function dangerAt({ maze, rules, monsters }: Conditions, { spent }: Position, cell: Cell): Hazard {
  const hazard = maze.grid.hazardAt(cell);
  if (hazard === Hazard.None || rules === 'classic' || spent.includes(cell)) return Hazard.None;
  return hazard === Hazard.Monster && !monsters ? Hazard.None : hazard;
}
