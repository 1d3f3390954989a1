import type { LevelNumber } from '../game/levels';
import type { ModeId } from '../modes/registry';
import type labels from '../text/en/command';

/** Players' key bindings are stored by these ids, so an id never changes. A new mode starts its ids with its own. */
export type CommandId = Exclude<keyof typeof labels, 'level'> | `level${LevelNumber}` | `${ModeId}.${string}`;

export interface Shortcut {
  /** A key's position (`KeyboardEvent.code`), so that it works on any layout. */
  readonly code: string;
  /** Its name for people, which is also its name in an Electron accelerator. */
  readonly name: string;
  /** Ctrl, or Command on macOS. */
  readonly mod?: boolean;
  readonly shift?: boolean;
}

export type KeyBindings = Readonly<Record<string, Shortcut | null>>;

export function shortcutOf(
  { id, shortcut }: { readonly id: string; readonly shortcut?: Shortcut },
  keys: KeyBindings,
): Shortcut | undefined {
  if (Object.hasOwn(keys, id)) return keys[id] ?? undefined;
  // A key that the player has bound keeps its meaning, even if a later release gives it to a new command.
  return shortcut && Object.values(keys).some((bound) => isSameKey(bound, shortcut)) ? undefined : shortcut;
}

export function isSameKey(a: Shortcut | null | undefined, b: Shortcut): boolean {
  return a?.code === b.code && !a.mod === !b.mod && !a.shift === !b.shift;
}

/** Command with one of these selects all, copies, hides, minimises, quits, pastes, closes or cuts in every program. */
export function isKeptByMacOs({ code, mod, shift }: Shortcut): boolean {
  return mod === true && !shift && /^Key[ACHMQVWX]$/.test(code);
}

export const MENU_IDS = ['file', 'play', 'game', 'view', 'help'] as const;

/** What a native menu needs to know about a command. The command itself lives in the page. */
export interface MenuEntry {
  readonly id: CommandId;
  readonly label: string;
  /** Its default key. */
  readonly shortcut?: Shortcut;
  readonly toggle?: boolean;
}

export interface Menu {
  readonly id: (typeof MENU_IDS)[number];
  /** Separators go between the groups, and a group with a title is a submenu. */
  readonly groups: readonly { readonly title?: string; readonly entries: readonly MenuEntry[] }[];
}

/** The part of the menus that changes during play. */
export interface CommandStates {
  readonly checked: readonly CommandId[];
  readonly disabled: readonly CommandId[];
  /** Set while a small child plays. No key may then reach a menu, not even the system's own items. */
  readonly isLocked?: boolean;
}

export function describeShortcut({ name, mod, shift }: Shortcut, mac: boolean): string {
  if (mac) return `${shift ? '⇧' : ''}${mod ? '⌘' : ''}${name}`;
  return `${mod ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${name}`;
}
