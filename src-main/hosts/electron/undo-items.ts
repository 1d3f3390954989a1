import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { type KeyBindings, type MenuEntry, type Shortcut, shortcutOf } from '#shared/commands/commands';
import { t } from '#shared/text/translate';

export type UndoId = 'undo' | 'redo';

/** As on the other systems, these keys do not reach the game from a text field or from a dialog. */
const PAGE_EDITS_TEXT = `document.querySelector(':focus:read-write, dialog[open]') !== null`;

/** What Command+Z or Shift+Command+Z usually means. Undefined for any other key. */
export function usualMeaningOf(shortcut: Shortcut | undefined): UndoId | undefined {
  if (!shortcut?.mod || shortcut.code !== 'KeyZ') return undefined;
  return shortcut.shift ? 'redo' : 'undo';
}

/** Undo and Redo of the Edit menu on macOS. Electron's roles of these names would serve only text fields. */
export function undoItems(
  entries: readonly MenuEntry[],
  keys: KeyBindings,
  choose: (id: UndoId) => void,
): MenuItemConstructorOptions[] {
  return (['undo', 'redo'] as const).map((id) => {
    // A key that the player has given to another command keeps that meaning.
    const isTaken = entries.some((other) => other.id !== id && usualMeaningOf(shortcutOf(other, keys)) === id);
    const accelerator = id === 'undo' ? 'CommandOrControl+Z' : 'CommandOrControl+Shift+Z';
    return { label: t(`desktop.role.${id}`), click: () => choose(id), ...(!isTaken && { accelerator }) };
  });
}

/** Acts on the text that is being edited, or else on the game. */
export async function undoOrRedo(window: BrowserWindow, id: UndoId, inGame: () => void): Promise<void> {
  // While one of the system's file dialogs has the keys, the window is not focused.
  const editsText = !window.isFocused() || (await window.webContents.executeJavaScript(PAGE_EDITS_TEXT));
  if (editsText) Menu.sendActionToFirstResponder(`${id}:`);
  else inGame();
}
