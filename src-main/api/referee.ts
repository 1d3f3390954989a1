import type { SessionId } from '#shared/game/ids';
import { RULES_VERSION } from '#shared/game/rules';
import { UserError } from '#shared/text/user-error';
import type { ModeServices } from '../modes/common/mode';
import type { Transactions } from '../store/store';
import { SerialQueue } from './serial-queue';

/** Turns games that have ended into results. The game's mode judges it; this makes sure that it happens exactly once. */
export class Referee {
  private readonly queue = new SerialQueue();

  constructor(
    private readonly store: Transactions,
    private readonly modes: ModeServices,
  ) {}

  submit(session: SessionId): Promise<void> {
    return this.queue.take(() => this.judge(session));
  }

  /** Finishes what an earlier run of the program left undone. What fails is tried again at the next start. */
  catchUp(): void {
    this.queue
      .take(async () => {
        for (const session of this.store.read(({ sessions }) => sessions.unjudged())) await this.judgeOrDelete(session);
      })
      .then(() => Promise.all(Object.values(this.modes).map((mode) => mode.catchUp?.())))
      .catch(() => undefined);
  }

  /** Resolves when every game that was submitted so far has been judged. */
  finished(): Promise<void> {
    return this.queue.finished();
  }

  private async judgeOrDelete(session: SessionId): Promise<void> {
    try {
      await this.judge(session);
    } catch (error) {
      const { code } = UserError.wrap(error);
      if (code !== 'run.impossible' && code !== 'store.notWon') return;
      this.store.write(({ sessions }) => sessions.delete(session));
    }
  }

  private async judge(session: SessionId): Promise<void> {
    const saved = this.store.read(({ sessions }) => sessions.has(session) && sessions.load(session));
    if (!saved) return;
    if (saved.rulesVersion !== RULES_VERSION) throw new UserError('store.otherRules');
    const keepResult = await this.modes[saved.terms.mode].judge(saved);
    this.store.write((tables) => {
      // Another running copy of the game may have judged it during the replay.
      if (!tables.sessions.has(session)) return;
      keepResult(tables);
      tables.sessions.delete(session);
    });
  }
}
