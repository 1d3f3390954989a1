import { isDeepStrictEqual } from 'node:util';
import { UserError } from '#shared/text/user-error';

/*
 * When a page rewrites a game, a draft or the key bindings, it sends a basis: what was stored when it last read or
 * wrote them. Compare the two inside the transaction that writes. If they differ, another window wrote in between, and
 * the work of both windows must be kept.
 */

/** Both are compared as JSON, in which a field that is undefined is absent. */
export function isStale(basis: unknown, stored: unknown): boolean {
  const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return !isDeepStrictEqual(asJson(basis), asJson(stored));
}

/** For a conflict that only the page can resolve, which it does in `unlessStale`. */
export function refuseIfStale(basis: unknown, stored: unknown): void {
  if (isStale(basis, stored)) throw new UserError('store.outOfStep');
}
