import type { Result } from '#shared/ipc/contract';

/** A page that got this answer may hold work that is saved nowhere, so it must be asked before the game ends. */
export function isRefusedWrite(result: Result<unknown>): boolean {
  return !result.ok && result.fault.code.startsWith('store.cannotSave');
}
