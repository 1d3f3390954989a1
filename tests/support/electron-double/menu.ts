import type { MenuItemConstructorOptions } from 'electron';
import type { Rules } from './strict';

const ACCELERATOR = /^(CommandOrControl\+)?(Shift\+)?([A-Z0-9=,/-]|F([1-9]|1\d)|Home|Esc)$/;

export type Item = MenuItemConstructorOptions & { enabled: boolean; checked: boolean };

export class MenuDouble {
  /** The labels or roles along the menu bar. */
  readonly bar: (string | undefined)[];
  readonly items: Item[] = [];

  constructor(
    private readonly rules: Rules,
    template: MenuItemConstructorOptions[],
  ) {
    this.bar = template.map(({ label, role }) => label ?? role);
    this.add(template);
  }

  getMenuItemById(id: string): Item | null {
    return this.items.find((item) => item.id === id) ?? null;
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

  private add(template: MenuItemConstructorOptions[]): void {
    for (const options of template) {
      const { label, role, type, accelerator, submenu } = options;
      this.rules.demand(label || role || type === 'separator', 'A menu item needs a label, a role or a type');
      this.rules.demand(accelerator === undefined || ACCELERATOR.test(accelerator), `${accelerator} is no accelerator`);
      this.items.push({ enabled: true, checked: false, ...options });
      if (Array.isArray(submenu)) this.add(submenu);
    }
  }
}
