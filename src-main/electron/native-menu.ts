import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  COMMANDS,
  type Command,
  type CommandId,
  type CommandStates,
  describeShortcut,
  LEVEL_COMMANDS,
  MENUS,
  type Shortcut,
} from '../../src-shared/commands/commands';
import { t } from '../../src-shared/text/translate';

type Template = MenuItemConstructorOptions;

const MAC = process.platform === 'darwin';

/**
 * Each key has one owner, the page. On macOS an accelerator cannot be shown without binding it, so there the menu
 * owns the Command shortcuts and names the other keys in small print.
 */
function keyOf(shortcut: Shortcut | undefined): Template {
  if (shortcut === undefined) return {};
  const accelerator = `${shortcut.mod ? 'CommandOrControl+' : ''}${shortcut.shift ? 'Shift+' : ''}${shortcut.name}`;
  if (!MAC) return { accelerator, registerAccelerator: false };
  return shortcut.mod ? { accelerator } : { sublabel: describeShortcut(shortcut, true) };
}

/** The command table as the system's menu bar. */
export class NativeMenu {
  private readonly menu: Menu;
  private states: CommandStates = { checked: [], disabled: [] };

  constructor(private readonly onCommand: (id: CommandId) => void) {
    const [file, ...others] = MENUS.map(
      ({ id, groups }): Template => ({ label: t(`menu.${id}`), submenu: this.itemsOf(groups) }),
    );
    // Without the Edit role, copy and paste do nothing in a text field on macOS.
    const template: Template[] = MAC ? [{ role: 'appMenu' }, file, { role: 'editMenu' }, ...others] : [file, ...others];
    this.menu = Menu.buildFromTemplate(template);
  }

  install(): void {
    Menu.setApplicationMenu(this.menu);
  }

  show(states: CommandStates): void {
    this.states = states;
    for (const { id, toggle } of COMMANDS) {
      const item = this.menu.getMenuItemById(id);
      if (item === null) continue;
      item.enabled = !states.disabled.includes(id);
      if (toggle) item.checked = states.checked.includes(id);
    }
  }

  private itemsOf(groups: readonly (readonly Command[])[]): Template[] {
    return groups.flatMap((group, index): Template[] => {
      const items = group.map((command) => this.itemOf(command));
      const shown = group === LEVEL_COMMANDS ? [{ label: t('menu.levels'), submenu: items }] : items;
      return index === 0 ? shown : [{ type: 'separator' }, ...shown];
    });
  }

  private itemOf({ id, label, shortcut, toggle }: Command): Template {
    const click = (): void => {
      // Electron has flipped the tick already, but only the page knows whether the command takes effect.
      this.show(this.states);
      this.onCommand(id);
    };
    return { id, label: label(), type: toggle ? 'checkbox' : 'normal', click, ...keyOf(shortcut) };
  }
}
