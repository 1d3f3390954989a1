import type { Result } from '#shared/ipc/contract';

/** A page that got this result may have unsaved work, so the host must ask it before quitting. */
export function isRefusedWrite(result: Result<unknown>): boolean {
  return !result.ok && result.fault.code.startsWith('store.cannotSave');
}
