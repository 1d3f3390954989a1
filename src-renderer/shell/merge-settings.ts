import { isSameKey, type KeyBindings } from '#shared/commands/commands';
import type { Settings } from '#shared/ipc/settings';

/** The settings that are collections. The page changes one entry but writes them whole, so they need merging. */
export const MERGED_SETTINGS = ['keys', 'solvers'] as const;

/** Applies the difference between `basis` and `changes` to what another window has stored meanwhile. */
export function mergeSettings(basis: Settings, changes: Partial<Settings>, stored: Settings): Partial<Settings> {
  const { keys, solvers } = changes;
  return {
    ...changes,
    ...(keys && { keys: mergeKeys(basis.keys, keys, stored.keys) }),
    ...(solvers && { solvers: mergeLists(basis.solvers, solvers, stored.solvers) }),
  };
}

function mergeLists(basis: readonly string[], own: readonly string[], stored: readonly string[]): string[] {
  const kept = stored.filter((item) => own.includes(item) || !basis.includes(item));
  return [...new Set([...kept, ...own.filter((item) => !basis.includes(item))])];
}

function mergeKeys(basis: KeyBindings, own: KeyBindings, stored: KeyBindings): KeyBindings {
  // Resetting the keys applies to all of them.
  if (Object.keys(own).length === 0) return own;
  const changed = Object.entries(own).filter(([id, shortcut]) => shortcut !== basis[id]);
  const merged = { ...stored };
  for (const [id, shortcut] of changed) {
    // This window may have unbound a command only because it did not know that another window had rebound it.
    const wasMovedElsewhere = stored[id] && !isSameKey(basis[id], stored[id]);
    if (shortcut || !wasMovedElsewhere || changed.length === 1) merged[id] = shortcut;
    if (!shortcut) continue;
    // A key can have only one command, and the later binding wins. `shortcutOf` already makes default keys give way.
    for (const other of Object.keys(merged))
      if (other !== id && isSameKey(merged[other], shortcut)) merged[other] = null;
  }
  return merged;
}
