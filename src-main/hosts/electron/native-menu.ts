import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  type CommandId,
  type CommandStates,
  describeShortcut,
  isKeptByMacOs,
  type KeyBindings,
  MENU_IDS,
  type MenuEntry,
  type Menu as PageMenu,
  type Shortcut,
  shortcutOf,
} from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { macMenuBar, roleItem, SEPARATOR } from './system-menus';
import { type UndoId, undoItems, usualMeaningOf } from './undo-items';
import type { ZoomChange } from './window-frame';

type Template = MenuItemConstructorOptions;

const MAC = process.platform === 'darwin';
/** A rebound key may have any name, and Electron knows only some. */
const ACCELERATOR_KEY =
  /^([A-Z0-9=,./;'`[\]\\-]|F([1-9]|1\d|2[0-4])|Home|End|PageUp|PageDown|Insert|Delete|Backspace|Enter|Space|Tab|Esc|Up|Down|Left|Right)$/;

/** With Ctrl or Command; alone, these keys zoom the board. The first is the one shown. Plus takes Shift on many layouts. */
const ZOOM_KEYS: readonly (readonly [ZoomChange, ...string[]])[] = [
  ['larger', 'Plus', '=', 'numadd'],
  ['smaller', '-', 'numsub'],
  ['usual', '0', 'num0'],
];

export interface MenuListener {
  run(id: CommandId): void;
  /** From the Edit menu of macOS, which serves both text and the game. */
  edit(id: UndoId): void;
  zoom(change: ZoomChange): void;
}

/**
 * Each command's key has one owner, the page. On macOS an accelerator cannot be shown without binding it, so there the menu
 * owns the Command shortcuts and names the other keys in small print.
 */
function captionOf(id: CommandId, label: string, shortcut: Shortcut | undefined): Template {
  if (shortcut === undefined || (MAC && isKeptByMacOs(shortcut))) return { label };
  // On macOS a Command shortcut works only through the menu, so a name like Ф or ↑ is tried by its position too.
  const position = MAC ? shortcut.code.replace(/^(Key|Digit|Arrow)/, '') : '';
  const key = [shortcut.name, position].find((name) => ACCELERATOR_KEY.test(name));
  const accelerator = `${shortcut.mod ? 'CommandOrControl+' : ''}${shortcut.shift ? 'Shift+' : ''}${key}`;
  // The Edit menu binds the usual keys of Undo and Redo.
  const binds = key && shortcut.mod && usualMeaningOf(shortcut) !== id;
  if (MAC) return binds ? { label, accelerator } : { label, sublabel: describeShortcut(shortcut, true) };
  if (key) return { label, accelerator, registerAccelerator: false };
  // A single & would mark the next letter as the item's own key.
  return { label: `${label} (${describeShortcut(shortcut, false).replaceAll('&', '&&')})` };
}

/** Shows the page's commands in the system's menu bar. */
export class NativeMenu {
  private menu?: Menu;
  private menus: readonly PageMenu[] = MENU_IDS.map((id) => ({ id, groups: [] }));
  private keys: KeyBindings = {};
  private states: CommandStates = { checked: [], disabled: [] };

  constructor(private readonly listener: MenuListener) {}

  setMenus(menus: readonly PageMenu[]): void {
    this.menus = menus;
    this.install(this.keys);
  }

  /** Builds it anew in the current language: an item's label and key cannot be changed in place. */
  install(keys: KeyBindings): void {
    this.keys = keys;
    const menus = this.menus.map(({ id, groups }): Template => {
      const submenu = [...this.itemsOf(groups, keys), ...(id === 'view' ? this.zoomItems() : [])];
      return { label: t(`menu.${id}`), submenu };
    });
    const undoing = undoItems(this.entries, keys, (id) => this.listener.edit(id));
    this.menu = Menu.buildFromTemplate(MAC ? macMenuBar(menus, undoing) : menus);
    this.show(this.states);
    Menu.setApplicationMenu(this.menu);
  }

  show(states: CommandStates): void {
    this.states = states;
    for (const { id, toggle } of this.entries) {
      const item = this.menu?.getMenuItemById(id);
      if (!item) continue;
      item.enabled = !states.disabled.includes(id);
      if (toggle) item.checked = states.checked.includes(id);
    }
  }

  private get entries(): MenuEntry[] {
    return this.menus.flatMap(({ groups }) => groups.flatMap(({ entries }) => entries));
  }

  private itemsOf(groups: PageMenu['groups'], keys: KeyBindings): Template[] {
    return groups.flatMap(({ title, entries }, index): Template[] => {
      const items = entries.map((entry) => this.itemOf(entry, keys));
      const shown = title ? [{ label: title, submenu: items }] : items;
      return index === 0 ? shown : [SEPARATOR, ...shown];
    });
  }

  /** The page leaves these keys alone, so the menu binds them. An item has one key, and works even while hidden. */
  private zoomItems(): Template[] {
    const items = ZOOM_KEYS.flatMap(([change, ...names]) =>
      names.map((name, index) => ({
        label: t(`desktop.zoom.${change}`),
        accelerator: `CommandOrControl+${name}`,
        visible: index === 0,
        click: () => this.listener.zoom(change),
      })),
    );
    return [SEPARATOR, ...items];
  }

  private itemOf(command: MenuEntry, keys: KeyBindings): Template {
    const { id, label, toggle } = command;
    // The role brings the system's own key, since macOS keeps F11 for itself.
    if (MAC && id === 'fullScreen') return roleItem('togglefullscreen');
    const click = (): void => {
      // Electron has flipped the tick already, but only the page knows whether the command takes effect.
      this.show(this.states);
      this.listener.run(id);
    };
    return { id, type: toggle ? 'checkbox' : 'normal', click, ...captionOf(id, label, shortcutOf(command, keys)) };
  }
}
