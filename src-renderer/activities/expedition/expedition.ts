import { signal } from '@preact/signals';
import type { Services } from '#renderer/shell/services';
import type { Journey } from '#shared/expedition/journey';
import type { EventCode, EventLog } from '#shared/game/event-log';
import type { RunSummary } from '#shared/game/run';
import type { ExpeditionResult } from '#shared/ipc/progress';
import type { ExpeditionTerms } from '#shared/ipc/records';
import { Autosaver, type Chronicle } from '../play/autosaver';
import { Clock, Game, type GameListener } from '../play/game';
import type { Setup } from '../play/setup';

/** What lasts from floor to floor while an expedition is played: its journey, its saving and its result. */
export class Expedition implements Chronicle {
  readonly isUntimed = true;
  readonly autosaver: Autosaver;
  /** Once main has played it again. */
  readonly result = signal<ExpeditionResult>();
  /** The floor in play. */
  game: Game;
  private readonly changes = signal(0);
  private readonly listeners: GameListener[] = [];

  constructor(
    private readonly services: Services,
    private readonly outset: Setup,
    private readonly played: Journey,
  ) {
    this.game = this.newGame();
    this.autosaver = new Autosaver(services, { ...outset, player: services.players.id }, this);
    this.listen({ stepped: () => this.changed() });
    if (played.status !== 'playing') void this.handIn();
  }

  /** Reading it follows its changes. */
  get journey(): Journey {
    void this.changes.value;
    return this.played;
  }

  get setup(): Setup {
    const { maze, floor } = this.played.run;
    return { ...this.outset, maze, place: floor.place, expedition: this.expedition };
  }

  get expedition(): ExpeditionTerms {
    return { seed: this.played.plan.seed, depth: this.played.depth };
  }

  get cleared(): number {
    return this.played.score.cleared;
  }

  get log(): EventLog {
    return this.played.log;
  }

  get summary(): RunSummary {
    return this.played.summary;
  }

  get time(): number {
    return this.log.lastTime;
  }

  listen(listener: GameListener): void {
    this.listeners.push(listener);
    this.game.listen(listener);
  }

  /** Returns false if the camp does not allow it. */
  doInCamp(code: EventCode): boolean {
    if (!this.played.allows(code)) return false;
    this.played.apply(code);
    if (this.game.run !== this.played.run) this.game = this.newGame();
    this.changed();
    return true;
  }

  /** Each change is saved at once, so that quitting takes nothing back. */
  private changed(): void {
    this.changes.value++;
    this.autosaver.saveChange();
    if (this.played.status !== 'playing') void this.handIn();
  }

  private newGame(): Game {
    const game = new Game(this.played.run, new Clock(this.time), false, true);
    for (const listener of this.listeners) game.listen(listener);
    return game;
  }

  private async handIn(): Promise<void> {
    const { client, outbox, notices } = this.services;
    try {
      this.result.value = await outbox.send(() =>
        client.call('expedition.submit', { session: this.autosaver.session }),
      );
    } catch (error) {
      notices.report(error);
    }
  }
}
