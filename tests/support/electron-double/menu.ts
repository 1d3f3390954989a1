import type { MenuItemConstructorOptions } from 'electron';
import type { Rules } from './strict';

const ACCELERATOR = /^(CommandOrControl\+)?(Shift\+)?([A-Z0-9=,./-]|F([1-9]|1\d)|Home|Esc|Plus|num(\d|add|sub))$/;
const MAC_ROLES = ['appMenu', 'services', 'hide', 'hideOthers', 'unhide', 'front', 'zoom', 'help'];
/** The keys that roles bind on macOS, from Electron's menu-item-roles.ts. */
const ROLE_KEYS: Readonly<Record<string, string>> = {
  close: 'W',
  copy: 'C',
  cut: 'X',
  hide: 'H',
  hideOthers: 'Alt+H',
  minimize: 'M',
  paste: 'V',
  quit: 'Q',
  redo: 'Shift+Z',
  selectAll: 'A',
  togglefullscreen: 'Control+F',
  undo: 'Z',
};

/** What a menu needs from the rest of Electron. */
interface Surroundings {
  readonly rules: Rules;
  readonly platform: NodeJS.Platform;
  readonly popups: MenuDouble[];
  readonly window?: { readonly api: object };
}

export type Item = MenuItemConstructorOptions & { enabled: boolean; checked: boolean };

export class MenuDouble {
  /** The labels or roles along the menu bar. */
  readonly bar: (string | undefined)[];
  readonly items: Item[] = [];

  constructor(
    private readonly around: Surroundings,
    template: MenuItemConstructorOptions[],
  ) {
    this.bar = template.map(({ label, role }) => label ?? role);
    this.add(template);
    const keys = this.items.flatMap((item) => this.keyBoundBy(item) ?? []);
    const twice = keys.filter((key, at) => keys.indexOf(key) !== at);
    const rules: Rules = around.rules;
    rules.demand(twice.length === 0, `Two menu items are bound to ${twice}`);
  }

  getMenuItemById(id: string): Item | null {
    return this.items.find((item) => item.id === id) ?? null;
  }

  popup({ window }: { window: unknown }): void {
    const rules: Rules = this.around.rules;
    rules.demand(window === this.around.window?.api, 'A context menu must belong to the window');
    this.around.popups.push(this);
  }

  /** For a key that the page has left alone. Hidden items get theirs too. */
  press(accelerator: string): void {
    const bound = this.items.filter((item) => this.keyBoundBy(item) === accelerator);
    if (bound.length !== 1) throw new Error(`${bound.length} menu items are bound to ${accelerator}.`);
    // A role does nothing that the game would see.
    if (!bound[0].role) (bound[0].click as () => void)();
  }

  item(label: string): Item {
    const item = this.items.find((candidate) => candidate.label === label);
    if (item === undefined) throw new Error(`No menu item is called "${label}".`);
    return item;
  }

  click(label: string): void {
    const item = this.item(label);
    if (!item.enabled) throw new Error(`"${label}" is disabled.`);
    if (item.type === 'checkbox') item.checked = !item.checked;
    (item.click as () => void)();
  }

  private keyBoundBy({ role, accelerator, registerAccelerator }: Item): string | undefined {
    if (this.around.platform !== 'darwin') return registerAccelerator === false ? undefined : accelerator;
    return accelerator ?? (role && role in ROLE_KEYS ? `CommandOrControl+${ROLE_KEYS[role]}` : undefined);
  }

  private add(template: MenuItemConstructorOptions[]): void {
    const rules: Rules = this.around.rules;
    for (const options of template) {
      const { label, role, type, accelerator, submenu, click } = options;
      rules.demand(label || role || type === 'separator', 'A menu item needs a label, a role or a type');
      rules.demand(accelerator === undefined || ACCELERATOR.test(accelerator), `${accelerator} is no accelerator`);
      rules.demand(!(role && click), `The role ${role} would ignore its click`);
      rules.demand(this.around.platform === 'darwin' || !MAC_ROLES.includes(role ?? ''), `Only macOS has ${role}`);
      this.items.push({ enabled: true, checked: false, ...options });
      if (Array.isArray(submenu)) this.add(submenu);
    }
  }
}
