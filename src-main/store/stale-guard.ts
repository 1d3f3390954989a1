import { isDeepStrictEqual } from 'node:util';
import { UserError } from '#shared/text/user-error';

/*
 * The one guard against a stale writer. A page that rewrites something from its own copy (a game, a draft, the key
 * bindings) has a basis: what was stored when it last read or wrote that. Compare the two inside the transaction that
 * writes. If they differ, another window wrote in between, and both windows' work must be kept.
 */

/** Both are compared as JSON, in which a field that is undefined is absent. */
export function isStale(basis: unknown, stored: unknown): boolean {
  const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return !isDeepStrictEqual(asJson(basis), asJson(stored));
}

/** For a write that only the page can put right, which it does through `unlessStale`. */
export function refuseIfStale(basis: unknown, stored: unknown): void {
  if (isStale(basis, stored)) throw new UserError('store.outOfStep');
}
