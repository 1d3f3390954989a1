import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Settings } from '../../src-shared/ipc/settings';
import type { Outbox } from '../host/outbox';

export type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** The settings, applied at once in the page and stored by main. */
export class Preferences {
  private readonly all: Signal<Settings>;
  private readonly each = new Map<keyof Settings, ReadonlySignal<unknown>>();

  constructor(
    private readonly outbox: Outbox,
    initial: Settings,
  ) {
    this.all = signal(initial);
  }

  /** A component or effect that reads a setting follows that one alone. */
  get<Name extends keyof Settings>(name: Name): Settings[Name] {
    const own = this.each.get(name) ?? computed(() => this.all.value[name]);
    this.each.set(name, own);
    return own.value as Settings[Name];
  }

  change(changes: Partial<Settings>): void {
    this.all.value = { ...this.all.peek(), ...changes };
    void this.outbox.write('settings.change', changes);
  }

  flip(name: Switch): void {
    this.change({ [name]: !this.all.peek()[name] });
  }
}
