import { signal } from '@preact/signals';
import { Autosaver, type Saveable } from '#renderer/activities/play/autosaver';
import { Clock, Game, type GameListener } from '#renderer/activities/play/game';
import type { Setup } from '#renderer/activities/play/setup';
import { Submission } from '#renderer/activities/play/submission';
import type { Services } from '#renderer/shell/services';
import type { Descent } from '#shared/expedition/descent';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import type { EventCode, EventLog } from '#shared/game/event-log';
import type { RunSummary } from '#shared/game/run';
import type { ExpeditionTerms } from '#shared/modes/expedition/mode';
import type { HuntTerms } from '#shared/modes/hunt/mode';
import { t } from '#shared/text/translate';
import type { DescentKind } from './kind';

export type DescentSetup = Setup<ExpeditionTerms | HuntTerms> & { readonly plan: ExpeditionPlan };

/** What lasts from floor to floor while an expedition or a hunt is played: its descent, its saving and its result. */
export class DescentGame<D extends Descent = Descent> implements Saveable {
  readonly isUntimed = true;
  readonly autosaver: Autosaver;
  readonly submission: Submission<`${DescentKind['id']}.submit`>;
  /** The floor in play. */
  game: Game;
  private readonly changes = signal(0);
  private readonly listeners: GameListener[] = [];

  constructor(
    services: Services,
    readonly kind: DescentKind<D>,
    private readonly initial: DescentSetup,
    private readonly played: D,
  ) {
    this.game = this.newGame();
    this.autosaver = new Autosaver(services, initial, this);
    this.submission = new Submission(services, this.autosaver, `${kind.id}.submit`);
    this.listen({ stepped: () => this.changed() });
    if (played.status !== 'playing') void this.submission.send();
  }

  /** Reading it subscribes to its changes, like reading a signal. */
  get descent(): D {
    void this.changes.value;
    return this.played;
  }

  get setup(): DescentSetup {
    const { maze, floor } = this.played.run;
    return { ...this.initial, maze, place: floor.place, terms: this.terms };
  }

  get terms(): DescentSetup['terms'] {
    const { plan, depth, score } = this.played;
    return { mode: this.kind.id, seed: plan.seed, depth, cleared: score.cleared };
  }

  get forkWarning(): string {
    return t(`${this.kind.id}.forked`);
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

  /** Does something other than a move. Returns false if the rules forbid it. */
  apply(code: EventCode): boolean {
    if (!this.played.apply(code)) return false;
    if (this.game.run !== this.played.run) this.game = this.newGame();
    this.changed();
    return true;
  }

  /** Each change is saved at once, so that quitting takes nothing back. */
  private changed(): void {
    this.changes.value++;
    this.autosaver.saveChange();
    if (this.played.status !== 'playing') void this.submission.send();
  }

  private newGame(): Game {
    const game = new Game(this.played.run, new Clock(this.time), false, true);
    for (const listener of this.listeners) game.listen(listener);
    return game;
  }
}
