import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Settings } from '#shared/ipc/settings';
import type { Client } from '../host/client';
import { type Outbox, unlessStale } from '../host/outbox';
import { MERGED_SETTINGS, mergeSettings } from './merge-settings';

export type BooleanSetting = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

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
    const before = this.all.peek();
    this.all.value = { ...before, ...changes };
    void this.outbox.writeWith((client) => this.store(client, before, changes));
  }

  flip(name: BooleanSetting): void {
    this.change({ [name]: !this.all.peek()[name] });
  }

  private store(client: Pick<Client, 'call'>, before: Settings, changes: Partial<Settings>): Promise<void> {
    const names = MERGED_SETTINGS.filter((name) => name in changes);
    const basis = Object.fromEntries(names.map((name) => [name, before[name]]));
    return unlessStale(
      () => client.call('settings.change', { ...changes, basis }),
      async () => {
        const stored = await client.call('settings.get', {});
        const merged = mergeSettings(before, changes, stored);
        this.all.value = { ...this.all.peek(), ...merged };
        await this.store(client, stored, merged);
      },
    );
  }
}
