import { Signal } from '../../../src-shared/game/event-log';
import type { ExpeditionTerms, PlayerId, SessionId } from '../../../src-shared/ipc/records';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import type { Services } from '../../shell/services';
import type { Game } from './game';
import type { Setup } from './setup';

const SAVE_EVERY_MS = 300;
const NOTHING_SAVED = { events: 0, time: -1 };

/** What is saved: a game, or an expedition of many. */
export interface Chronicle extends Pick<Game, 'log' | 'summary' | 'time' | 'isUntimed' | 'listen'> {
  readonly expedition?: ExpeditionTerms;
}

/** Keeps main's copy of a game up to date, by sending only what has happened since the last save. */
export class Autosaver {
  session: SessionId;
  /** What main is known to hold. */
  private saved: { events: number; time: number };
  private isQueued = false;
  private failing = false;
  /** Resumed, but not yet played. Another running copy may be playing it, so only its time is saved. */
  private dormant: boolean;
  private replacesAnother = false;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly services: Pick<Services, 'client' | 'outbox' | 'notices'>,
    private readonly setup: Setup & { readonly player: PlayerId },
    private readonly game: Chronicle,
  ) {
    this.session = setup.session ?? crypto.randomUUID();
    this.saved = setup.session ? { events: game.log.length, time: -1 } : NOTHING_SAVED;
    this.dormant = setup.session !== undefined;
    game.listen({
      stepped: () => {
        this.dormant = false;
      },
      signalled: (signal) => {
        this.dormant &&= signal === Signal.Pause || signal === Signal.Resume;
        if (signal !== Signal.Undo) this.flush();
      },
    });
  }

  /** For a change that is no step and no signal. */
  saveChange(): void {
    this.dormant = false;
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

  /** Saves even before the first step, since main drops a puzzle's last try only for a new one. */
  replaceLastTry(): void {
    this.replacesAnother = true;
    this.flush();
  }

  /** Puts a save in the outbox, which takes the game as it is when its turn comes. */
  flush(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    const { outbox, notices } = this.services;
    const write = async (): Promise<void> => {
      this.isQueued = false;
      await this.save().catch((error: unknown) => this.saveAfresh(error));
      this.failing = false;
    };
    outbox.send(write).catch((error: unknown) => {
      // Once, and not three times a second.
      if (!this.failing) notices.report(error);
      this.failing = true;
    });
  }

  /** Another running copy has taken the session over, or deleted it. This game goes on as one of its own. */
  private async saveAfresh(error: unknown): Promise<void> {
    if (UserError.wrap(error).code !== 'store.outOfStep') throw error;
    if (this.dormant) return;
    if (this.game.expedition) this.services.notices.warn(t('expedition.forked'));
    this.session = crypto.randomUUID();
    this.saved = NOTHING_SAVED;
    return this.save();
  }

  private async save(): Promise<void> {
    const { saved, session } = this;
    const { log, summary, time, isUntimed, expedition } = this.game;
    const unborn = saved.events === 0 && summary.steps === 0;
    const events = this.dormant ? saved.events : log.length;
    const unchanged = saved.events === events && (saved.time === time || (isUntimed && saved.time >= 0));
    // Before the first step there is nothing to keep, except that help was taken.
    const isNews = summary.control === 'assisted' || this.replacesAnother;
    if (unborn ? !isNews || saved.time >= 0 : unchanged) return;
    const sent = { events: unborn ? 0 : events, time };
    const { id: maze, rules, level, puzzle, firstAttempt, player } = this.setup;
    await this.services.client.call('session.save', {
      ...{ session, maze, rules, level, puzzle, expedition, firstAttempt, player },
      summary,
      time,
      eventsBefore: saved.events,
      events: log.since(this.dormant ? log.length : saved.events),
    });
    this.saved = sent;
  }
}
