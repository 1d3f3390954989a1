import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { PlayerId } from '#shared/game/ids';
import type { Player, Roster } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { fold } from '#shared/util/fold';
import type { Client } from '../host/client';
import type { Outbox } from '../host/outbox';

export function nameOfPlayer(name: string): string {
  return name || t('scores.nameless');
}

/** Who shares this machine, and who is playing in this window. */
export class Players {
  readonly all: Signal<Roster>;
  readonly current: ReadonlySignal<Player>;
  private readonly chosen: Signal<PlayerId>;

  constructor(
    private readonly client: Client,
    private readonly outbox: Outbox,
    roster: Roster,
  ) {
    this.all = signal(roster);
    this.chosen = signal(roster[0].id);
    this.current = computed(() => this.all.value.find(({ id }) => id === this.chosen.value) ?? this.all.value[0]);
  }

  get id(): PlayerId {
    return this.current.peek().id;
  }

  choose(player: PlayerId): void {
    this.chosen.value = player;
    void this.outbox.write('player.choose', { player });
  }

  /**
   * Gives the name to the current player if they have none. Otherwise adds a player and chooses them. Resolves to
   * whether it worked.
   */
  async add(name: string): Promise<boolean> {
    // Wait for a rename that is still being saved.
    await this.outbox.settled();
    await this.refresh();
    const isKnown = this.all.peek().some((player) => fold(player.name) === fold(name.trim()));
    if (this.current.peek().name === '' && !isKnown) {
      const isNamed = await this.outbox.writeNow('player.rename', { player: this.id, name });
      await this.refresh();
      return isNamed;
    }
    if (!(await this.outbox.writeNow('player.add', { name }))) return false;
    await this.refresh();
    this.chosen.value = this.all.peek()[0].id;
    return true;
  }

  /** The player of that name, who is added if they are new. The current player stays. Undefined if it failed. */
  async findOrAdd(name: string): Promise<PlayerId | undefined> {
    if (!(await this.outbox.writeNow('player.add', { name, keepsCurrent: true }))) return undefined;
    await this.refresh();
    return this.all.peek().find((player) => fold(player.name) === fold(name.trim()))?.id;
  }

  async rename(player: PlayerId, name: string): Promise<void> {
    await this.outbox.write('player.rename', { player, name });
    await this.refresh();
  }

  async refresh(): Promise<void> {
    this.all.value = await this.client.call('player.list', {});
  }
}
