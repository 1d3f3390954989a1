import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  COMMANDS,
  type Command,
  type CommandId,
  type CommandStates,
  describeShortcut,
  type KeyBindings,
  LEVEL_COMMANDS,
  MENUS,
  type Shortcut,
  shortcutOf,
} from '../../src-shared/commands/commands';
import { t } from '../../src-shared/text/translate';

type Template = MenuItemConstructorOptions;

const MAC = process.platform === 'darwin';
/** A rebound key may have any name, and Electron knows only some. */
const ACCELERATOR_KEY =
  /^([A-Z0-9=,./;'`[\]\\-]|F([1-9]|1\d|2[0-4])|Home|End|PageUp|PageDown|Insert|Delete|Backspace|Enter|Space|Tab|Esc|Up|Down|Left|Right)$/;

/**
 * Each key has one owner, the page. On macOS an accelerator cannot be shown without binding it, so there the menu
 * owns the Command shortcuts and names the other keys in small print.
 */
function captionOf(label: string, shortcut: Shortcut | undefined): Template {
  if (shortcut === undefined) return { label };
  // On macOS a Command shortcut works only through the menu, so a name like Ф or ↑ is tried by its position too.
  const position = MAC ? shortcut.code.replace(/^(Key|Digit|Arrow)/, '') : '';
  const key = [shortcut.name, position].find((name) => ACCELERATOR_KEY.test(name));
  const accelerator = `${shortcut.mod ? 'CommandOrControl+' : ''}${shortcut.shift ? 'Shift+' : ''}${key}`;
  if (MAC) return key && shortcut.mod ? { label, accelerator } : { label, sublabel: describeShortcut(shortcut, true) };
  if (key) return { label, accelerator, registerAccelerator: false };
  // A single & would mark the next letter as the item's own key.
  return { label: `${label} (${describeShortcut(shortcut, false).replaceAll('&', '&&')})` };
}

/** The command table as the system's menu bar. */
export class NativeMenu {
  private menu?: Menu;
  private states: CommandStates = { checked: [], disabled: [] };

  constructor(private readonly onCommand: (id: CommandId) => void) {}

  /** Builds it anew in the current language: an item's label and key cannot be changed in place. */
  install(keys: KeyBindings): void {
    const [file, ...others] = MENUS.map(
      ({ id, groups }): Template => ({ label: t(`menu.${id}`), submenu: this.itemsOf(groups, keys) }),
    );
    // Without the Edit role, copy and paste do nothing in a text field on macOS.
    const template: Template[] = MAC ? [{ role: 'appMenu' }, file, { role: 'editMenu' }, ...others] : [file, ...others];
    this.menu = Menu.buildFromTemplate(template);
    this.show(this.states);
    Menu.setApplicationMenu(this.menu);
  }

  show(states: CommandStates): void {
    this.states = states;
    for (const { id, toggle } of COMMANDS) {
      const item = this.menu?.getMenuItemById(id);
      if (!item) continue;
      item.enabled = !states.disabled.includes(id);
      if (toggle) item.checked = states.checked.includes(id);
    }
  }

  private itemsOf(groups: readonly (readonly Command[])[], keys: KeyBindings): Template[] {
    return groups.flatMap((group, index): Template[] => {
      const items = group.map((command) => this.itemOf(command, keys));
      const shown = group === LEVEL_COMMANDS ? [{ label: t('menu.levels'), submenu: items }] : items;
      return index === 0 ? shown : [{ type: 'separator' }, ...shown];
    });
  }

  private itemOf(command: Command, keys: KeyBindings): Template {
    const { id, label, toggle } = command;
    const click = (): void => {
      // Electron has flipped the tick already, but only the page knows whether the command takes effect.
      this.show(this.states);
      this.onCommand(id);
    };
    return { id, type: toggle ? 'checkbox' : 'normal', click, ...captionOf(label(), shortcutOf(command, keys)) };
  }
}
