import { z } from 'zod';
import type { ListPage } from '#shared/game/ids';
import { PAGE_SIZE } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';

export const flag = z.literal([0, 1]).transform(Boolean);

/** A column that may be null, as a field that may be absent. */
export function orAbsent<Value>(shape: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return shape.nullable().transform((value) => value ?? undefined);
}

/** Undefined for what is not JSON, which no shape accepts. */
export function jsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function checked<Row>(shape: z.ZodType<Row>, row: unknown): Row {
  if (row === undefined) throw new UserError('store.gone');
  const result = shape.safeParse(row);
  if (!result.success) throw new UserError('store.damagedRecord');
  return result.data;
}

/** Skips damaged rows, so that one of them does not break a whole list. */
export function validRows<Row>(shape: z.ZodType<Row>, rows: readonly unknown[]): Row[] {
  return rows.flatMap((row) => shape.safeParse(row).data ?? []);
}

/** Fetches one extra row to tell whether there are more. Its parameter is the offset. */
export const PAGE_LIMIT = `LIMIT ${PAGE_SIZE + 1} OFFSET ?`;

export function pageOf<Row>(shape: z.ZodType<Row>, rows: readonly unknown[]): ListPage<Row> {
  return { rows: validRows(shape, rows.slice(0, PAGE_SIZE)), more: rows.length > PAGE_SIZE };
}

/** A column of JSON that may be null. */
export function json<Value>(shape: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return orAbsent(z.string().transform(jsonOrUndefined).pipe(shape));
}
