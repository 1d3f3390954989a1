import { unlessStale } from '#renderer/host/outbox';
import type { Services } from '#renderer/shell/services';
import { RunEvent } from '#shared/game/event-log';
import type { PlayerId, SessionId } from '#shared/game/ids';
import type { SavedTry } from '#shared/ipc/records';
import { MODES, type Terms } from '#shared/modes/registry';
import type { Game } from './game';
import type { Setup } from './setup';

const SAVE_EVERY_MS = 300;
const NOTHING_SAVED = { events: 0, time: -1 };

/** What is saved: one game, or a series of games that share a log. */
export interface Saveable extends Pick<Game, 'log' | 'summary' | 'time' | 'isUntimed' | 'listen'> {
  /** Set where the terms change during play. */
  readonly terms?: Terms;
  /** What to tell the player if another window has continued this game, so that it is now saved as a second one. */
  readonly forkWarning?: string;
  readonly undone?: Game['undone'];
}

/** Keeps main's copy of a game up to date, by sending only what has happened since the last save. */
export class Autosaver {
  session: SessionId;
  private readonly player: PlayerId;
  /** What main is known to hold. */
  private saved: { events: number; time: number };
  private isStored: boolean;
  private isQueued = false;
  private failing = false;
  /**
   * Set while a resumed game has not been played. Another running copy may be playing it, so only its time is saved.
   */
  private isUntouched: boolean;
  /** The saver of the try that this game replaces, until main has been told. */
  private lastTry: Autosaver | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly services: Pick<Services, 'client' | 'outbox' | 'notices' | 'players'>,
    private readonly setup: Setup,
    private readonly game: Saveable,
  ) {
    this.player = services.players.id;
    this.session = setup.session ?? crypto.randomUUID();
    this.saved = setup.session ? { events: game.log.length, time: -1 } : NOTHING_SAVED;
    this.isStored = setup.session !== undefined;
    this.isUntouched = this.isStored;
    game.listen({
      stepped: () => {
        this.isUntouched = false;
      },
      signalled: (signal) => {
        this.isUntouched &&= signal === RunEvent.Pause || signal === RunEvent.Resume;
        if (signal !== RunEvent.Undo) this.flush();
      },
    });
  }

  /** For a change that is no step and no signal. */
  saveChange(): void {
    this.isUntouched = false;
    this.flush();
  }

  start(): void {
    this.timer ??= setInterval(() => this.flush(), SAVE_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.flush();
  }

  /** This game replaces that one in Continue: at once where undo is free, and otherwise at its first step. */
  replace(lastTry: Autosaver): void {
    this.lastTry = lastTry;
    this.flush();
  }

  /** Puts a save in the outbox, which takes the game as it is when its turn comes. */
  flush(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    const { outbox, notices } = this.services;
    const write = async (): Promise<void> => {
      this.isQueued = false;
      await unlessStale(
        () => this.save(),
        () => this.saveAsNew(),
      );
      this.failing = false;
    };
    outbox.send(write).catch((error: unknown) => {
      // Report a failure once, and not at every save.
      if (!this.failing) notices.report(error);
      this.failing = true;
    });
  }

  /** Another running copy has continued or deleted the session, so this game is saved as a new one. */
  private async saveAsNew(): Promise<void> {
    if (this.isUntouched) return;
    if (this.game.forkWarning) this.services.notices.warn(this.game.forkWarning);
    this.session = crypto.randomUUID();
    this.saved = NOTHING_SAVED;
    return this.save();
  }

  private async save(): Promise<void> {
    const { saved, session, player } = this;
    const { log, summary, time, isUntimed, terms = this.setup.terms, undone } = this.game;
    const redo = Uint8Array.from(undone?.peek() ?? []);
    const isUnbegun = saved.events === 0 && summary.steps === 0 && redo.length === 0;
    const replaces = isUnbegun && MODES[terms.mode].undo !== 'free' ? undefined : this.lastTry?.savedTry;
    const events = this.isUntouched ? saved.events : log.length;
    const unchanged = saved.events === events && (saved.time === time || (isUntimed && saved.time >= 0));
    // Before the first step there is nothing to keep, except that help was taken.
    const isWorthSending = summary.control === 'assisted' || replaces !== undefined;
    if (isUnbegun ? !isWorthSending || saved.time >= 0 : unchanged) return;
    const sent = { events: isUnbegun ? 0 : events, time };
    const { id: maze, rules, firstAttempt } = this.setup;
    await this.services.client.call('session.save', {
      ...{ session, maze, rules, terms, firstAttempt, player, redo, replaces },
      summary,
      time,
      eventsBefore: saved.events,
      events: log.since(this.isUntouched ? log.length : saved.events),
    });
    this.saved = sent;
    this.isStored ||= !isUnbegun;
    if (replaces) this.lastTry = undefined;
  }

  /** The stored state of this try or, if it was never stored, of the try before it. */
  private get savedTry(): SavedTry | undefined {
    return this.isStored ? { session: this.session, events: this.saved.events } : this.lastTry?.savedTry;
  }
}
