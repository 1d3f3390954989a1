import type { Ware } from '../expedition/relics/relic';
import { areaAround } from '../grid/area';
import { gapBetween } from '../grid/geometry';
import { type Cell, type Direction, type Grid, Side } from '../grid/grid';
import { catchHunter, HUNTER } from '../pieces/hunter';
import { GONE } from '../pieces/kind';
import { MONSTER } from '../pieces/monster';
import { type Conditions, dangerAt, moverAt, type Position, sideAt } from '../pieces/position';
import type { Turn } from '../pieces/turn';
import { HuntChase, lineFrom } from './hunt-chase';

/** What a tool is aimed by. It holds only what the player can see. */
export interface AimingView {
  readonly conditions: Conditions;
  readonly position: Position;
  isFog(cell: Cell): boolean;
}

/** What a tool would act on. */
export interface Aim {
  /** It is `WAIT` for a tool that acts all round the player. */
  readonly way: Direction;
  readonly target: Cell;
  /** The cells that it crosses or covers. */
  readonly cells: readonly Cell[];
  /** The hunters that it affects, by their index. */
  readonly hunters: readonly number[];
}

/** It has charges, and using one takes no move. */
export interface Tool extends Ware {
  readonly id: 'pickaxe' | 'snare' | 'decoy' | 'spear' | 'dust' | 'flare';
  readonly actsAllRound?: boolean;
  /** Whether it uncovers the cells of its aim. */
  readonly lights?: boolean;
  /** Undefined if it would do nothing that way, so that no charge can be wasted. */
  aim(around: AimingView, way: Direction): Omit<Aim, 'way'> | undefined;
  use?(turn: Turn, aim: Aim): void;
}

const DECOY_THROW = 3;
const DECOY_RADIUS = 5;
const DECOY_MOVES = 8;
const SPEAR_THROW = 6;
const DUST_RADIUS = 3;
const DUST_MOVES = 10;
const FLARE_RADIUS = 6;

export const PICK: Tool = {
  id: 'pickaxe',
  title: 'Pick',
  summary: 'Opens a wall for good, for hunters too.',
  emblem: 'M4 21L16 7M7 5q9-3 14 9-6-7-14-9z',
  price: 2,
  aim({ conditions, position }, way) {
    const side = sideAt(conditions, position, position.cell, way);
    const target = conditions.maze.grid.neighbour(position.cell, way);
    return side === Side.Weak || side === Side.Strong ? { target, cells: [], hunters: [] } : undefined;
  },
  use: (turn, { way }) => turn.openWall(turn.after.cell, way),
};

export const SNARE: Tool = {
  id: 'snare',
  title: 'Snare',
  summary: 'Set beside you, it catches a hunter that steps in.',
  emblem: 'M3 18h18M4 18Q3 9 9 5l-1 5h3l-2 4h3l2 0h1l-2-4h3l-1-5q6 4 5 13M12 18v3',
  price: 3,
  aim({ conditions, position }, way) {
    const [target] = lineFrom(conditions, position, position.cell, way, 1);
    if (!target || moverAt(conditions, position, target) || dangerAt(conditions, position, target)) return undefined;
    return HuntChase.of(position).snares.includes(target) ? undefined : { target, cells: [], hunters: [] };
  },
  use({ after }, { target }) {
    after.chase = HuntChase.of(after).withSnare(target);
  },
};

export const DECOY: Tool = {
  id: 'decoy',
  title: 'Decoy',
  summary: 'Thrown over walls, it draws hunters near it for 8 moves.',
  emblem: 'M5 17q2-2 2-7a5 5 0 0 1 10 0q0 5 2 7zM10 20h4M12 3v2M2 9q0-3 2-5M22 9q0-3-2-5',
  price: 2,
  aim(around, way) {
    const { grid } = around.conditions.maze;
    const cells: Cell[] = [];
    let next = grid.neighbour(around.position.cell, way);
    for (; cells.length < DECOY_THROW && grid.isFloor(next); next = grid.neighbour(next, way)) cells.push(next);
    const target = cells.at(-1);
    const hunters = target ? huntersAmong(around, cellsNear(grid, target, DECOY_RADIUS)) : [];
    return target && hunters.length > 0 ? { target, cells, hunters } : undefined;
  },
  use({ after }, { target, hunters }) {
    after.chase = HuntChase.of(after).withDecoy(target).withMind(hunters, { mood: 'drawn', moves: DECOY_MOVES });
  },
};

export const SPEAR: Tool = {
  id: 'spear',
  title: 'Spear',
  summary: 'Fells the first hunter or monster down a corridor.',
  emblem: 'M3 21L15 9M21 3l-8 3 5 5zM5 16l3 3',
  price: 3,
  aim(around, way) {
    const { conditions, position } = around;
    const cells: Cell[] = [];
    for (const target of lineFrom(conditions, position, position.cell, way, SPEAR_THROW)) {
      if (around.isFog(target)) break;
      cells.push(target);
      const hunters = huntersAmong(around, [target]);
      if (hunters.length > 0 || dangerAt(conditions, position, target) === MONSTER) return { target, cells, hunters };
    }
    return undefined;
  },
  use(turn, { target, hunters }) {
    if (hunters.length > 0) {
      catchHunter(turn, hunters[0]);
    } else {
      turn.spend(target);
      turn.report(MONSTER, target);
    }
  },
};

export const DUST: Tool = {
  id: 'dust',
  title: 'Sleep dust',
  summary: 'Hunters within 3 cells see nothing for 10 moves.',
  emblem: 'M4 11h8l-8 9h8M14 4h6l-6 7h6M7 5v1M18 16v1M21 20v1',
  price: 2,
  actsAllRound: true,
  aim(around) {
    const target = around.position.cell;
    const cells = cellsNear(around.conditions.maze.grid, target, DUST_RADIUS);
    const hunters = huntersAmong(around, cells);
    return hunters.length > 0 ? { target, cells, hunters } : undefined;
  },
  use({ after }, { hunters }) {
    after.chase = HuntChase.of(after).withMind(hunters, { mood: 'drugged', moves: DUST_MOVES });
  },
};

export const FLARE: Tool = {
  id: 'flare',
  title: 'Flare',
  summary: 'Shows everything within 6 cells.',
  emblem: 'M12 9a3 3 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2',
  price: 1,
  actsAllRound: true,
  lights: true,
  aim({ conditions, position, isFog }) {
    const cells = cellsNear(conditions.maze.grid, position.cell, FLARE_RADIUS).filter(isFog);
    return cells.length > 0 ? { target: position.cell, cells, hunters: [] } : undefined;
  },
};

/** A log names a tool by its index here, and its key is that plus 1. So a new one goes last. */
export const TOOLS: readonly Tool[] = [PICK, SNARE, DECOY, SPEAR, DUST, FLARE];

function cellsNear({ geometry }: Grid, middle: Cell, radius: number): Cell[] {
  const centre = geometry.centre(middle);
  const square = [...geometry.cellsIn(areaAround(centre, radius))];
  return square.filter((cell) => gapBetween(geometry.centre(cell), centre) < radius + 0.5);
}

function huntersAmong({ position, isFog }: AimingView, cells: readonly Cell[]): number[] {
  const hunters = position.pieceCells[HUNTER.name] ?? [];
  return hunters.flatMap((cell, at) => (cell !== GONE && !isFog(cell) && cells.includes(cell) ? at : []));
}
