import { type KeyBindings, type Shortcut, shortcutOf } from '#shared/commands/commands';
import type { Settings } from '#shared/ipc/settings';
import type { Command } from './commands';

/** The settings that hold many choices, of which the page changes one and writes them all. Any other is one choice. */
export const MERGED_SETTINGS = ['keys', 'solvers'] as const;

/** Makes the change from `basis` to `changes` again, on what another window has stored meanwhile. */
export function mergeSettings(
  basis: Settings,
  changes: Partial<Settings>,
  stored: Settings,
  commands: readonly Command[],
): Partial<Settings> {
  const { keys, solvers } = changes;
  return {
    ...changes,
    ...(keys && { keys: mergeKeys(basis.keys, keys, stored.keys, commands) }),
    ...(solvers && { solvers: mergeLists(basis.solvers, solvers, stored.solvers) }),
  };
}

function mergeLists(basis: readonly string[], own: readonly string[], stored: readonly string[]): string[] {
  const kept = stored.filter((item) => own.includes(item) || !basis.includes(item));
  return [...new Set([...kept, ...own.filter((item) => !basis.includes(item))])];
}

function mergeKeys(
  basis: KeyBindings,
  own: KeyBindings,
  stored: KeyBindings,
  commands: readonly Command[],
): KeyBindings {
  // Going back to the usual keys is meant for all of them.
  if (Object.keys(own).length === 0) return own;
  const changed = Object.entries(own).filter(([id, shortcut]) => shortcut !== basis[id]);
  const merged = { ...stored };
  for (const [id, shortcut] of changed) {
    // A command may have lost its key here only because this window still believed it to hold that key.
    const wasMovedElsewhere = stored[id] && !isSameKey(stored[id], basis[id] ?? undefined);
    if (shortcut || !wasMovedElsewhere || changed.length === 1) merged[id] = shortcut;
    if (!shortcut) continue;
    // One key does one thing, and the later choice has it.
    for (const other of [...commands, ...Object.keys(stored).map((known) => ({ id: known }))])
      if (other.id !== id && isSameKey(shortcut, shortcutOf(other, merged))) merged[other.id] = null;
  }
  return merged;
}

function isSameKey(a: Shortcut, b: Shortcut | undefined): boolean {
  return a.code === b?.code && !a.mod === !b.mod && !a.shift === !b.shift;
}
