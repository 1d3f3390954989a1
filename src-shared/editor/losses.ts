import type { PieceField, PieceKind } from '../pieces/kind';
import { piecesIn } from '../pieces/pieces';
import { PIECE_KINDS } from '../pieces/table';
import { t } from '../text/translate';
import type { Draft } from './draft';

/** What an edit can remove as a side effect. The solution and the paths of pieces are counted in cells. */
export type LossKind = PieceField | 'solution' | 'exits' | 'patrolPaths' | 'stairs' | 'crossings' | 'depiction';
export type Inventory = ReadonlyMap<LossKind, number>;

export interface Loss {
  readonly kind: LossKind;
  readonly amount: number;
}

export function lossKindsOf({ field, shape }: PieceKind): LossKind[] {
  return shape === 'path' ? [field, 'patrolPaths'] : [field];
}

export function inventoryOf({ grid, depiction, contents: { way, exits, pieces } }: Draft): Inventory {
  return new Map<LossKind, number>([
    ['solution', way.length],
    ['exits', exits.length],
    ...PIECE_KINDS.map((kind) => [kind.field, piecesIn({ grid, pieces }, kind).length] as const),
    ['patrolPaths', pieces.kinds.flatMap((kind) => (kind.shape === 'path' ? pieces.of(kind).flat() : [])).length],
    ['stairs', grid.build?.stairs?.length ?? 0],
    ['crossings', grid.build?.bridges?.flat().length ?? 0],
    ...(depiction ? [['depiction', 1] as const] : []),
  ]);
}

export function lossesBetween(before: Inventory, after: Inventory): Loss[] {
  return [...before]
    .map(([kind, had]) => ({ kind, amount: had - (after.get(kind) ?? 0) }))
    .filter(({ amount }) => amount > 0);
}

export function lossInWords({ kind, amount }: Loss): string {
  const piece = PIECE_KINDS.find(({ field }) => field === kind);
  return t(piece ? `pieces.${piece.name}.lost` : `editor.lost.${kind as Exclude<LossKind, PieceField>}`, { amount });
}
