import { type BrowserWindow, type ContextMenuParams, Menu, type MenuItemConstructorOptions } from 'electron';
import type desktop from '#shared/text/en/desktop';
import { t } from '#shared/text/translate';

type Template = MenuItemConstructorOptions;

export const SEPARATOR: Template = { type: 'separator' };

/** A menu item that the system handles. Without our label it would always be in English. */
export function roleItem(role: keyof typeof desktop.role, submenu?: Template[]): Template {
  return { role, label: t(`desktop.role.${role}`), ...(submenu && { submenu }) };
}

/** Combines the game's menus with the standard ones of macOS. */
export function macMenuBar([file, ...others]: readonly Template[], undoing: readonly Template[]): Template[] {
  const hiding = [roleItem('hide'), roleItem('hideOthers'), roleItem('unhide')];
  const clipboard = [roleItem('cut'), roleItem('copy'), roleItem('paste'), roleItem('selectAll')];
  const app = [
    roleItem('about'),
    SEPARATOR,
    roleItem('services', []),
    SEPARATOR,
    ...hiding,
    SEPARATOR,
    roleItem('quit'),
  ];
  return [
    { role: 'appMenu', submenu: app },
    file,
    // Without these roles, copy and paste do nothing in a text field.
    roleItem('editMenu', [...undoing, SEPARATOR, ...clipboard]),
    ...others.slice(0, -1),
    roleItem('windowMenu', [roleItem('minimize'), roleItem('zoom'), roleItem('close'), SEPARATOR, roleItem('front')]),
    { ...others.at(-1), role: 'help' },
  ];
}

/** Electron has no menu of its own for a right click on a text field or on selected text. */
export function showTextMenu(window: BrowserWindow, { isEditable, selectionText, editFlags }: ContextMenuParams): void {
  if (!isEditable && selectionText === '') return;
  const copy = { ...roleItem('copy'), enabled: editFlags.canCopy };
  const editing = [
    { ...roleItem('undo'), enabled: editFlags.canUndo },
    { ...roleItem('redo'), enabled: editFlags.canRedo },
    SEPARATOR,
    { ...roleItem('cut'), enabled: editFlags.canCut },
    copy,
    { ...roleItem('paste'), enabled: editFlags.canPaste },
    { ...roleItem('selectAll'), enabled: editFlags.canSelectAll },
  ];
  Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window });
}
