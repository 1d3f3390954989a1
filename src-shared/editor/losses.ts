import { Hazard } from '../grid/grid';
import type { Draft } from './draft';

/** How much a draft has of each kind of thing that an edit might take away in passing. */
const AMOUNTS = {
  solution: ({ furniture }) => furniture.way.length,
  exits: ({ furniture }) => furniture.exits.length,
  keys: ({ furniture }) => furniture.pieces.keys.length,
  potions: ({ furniture }) => furniture.pieces.potions.length,
  gems: ({ furniture }) => furniture.pieces.gems.length,
  monsters: ({ grid }) => grid.cellsWith(Hazard.Monster).length,
  traps: ({ grid }) => grid.cellsWith(Hazard.Trap).length,
  patrols: ({ furniture }) => furniture.pieces.patrols.length,
  patrolPaths: ({ furniture }) => furniture.pieces.patrols.reduce((sum, { length }) => sum + length, 0),
  stairs: ({ grid }) => grid.build?.stairs?.length ?? 0,
  crossings: ({ grid }) => grid.build?.bridges?.flat().length ?? 0,
} satisfies Record<string, (draft: Draft) => number>;

export type LossKind = keyof typeof AMOUNTS;
export type Inventory = Readonly<Record<LossKind, number>>;
const KINDS = Object.keys(AMOUNTS) as LossKind[];

export interface Loss {
  readonly kind: LossKind;
  /** The solution and the patrols' paths are counted in cells. */
  readonly amount: number;
}

export function inventoryOf(draft: Draft): Inventory {
  return Object.fromEntries(KINDS.map((kind) => [kind, AMOUNTS[kind](draft)])) as Inventory;
}

export function lossesBetween(before: Inventory, after: Inventory): Loss[] {
  return KINDS.map((kind) => ({ kind, amount: before[kind] - after[kind] })).filter(({ amount }) => amount > 0);
}
