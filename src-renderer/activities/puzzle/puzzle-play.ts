import { signal } from '@preact/signals';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import { Mover, Signal, stepCode } from '#shared/game/event-log';
import { MOST_STARS, starsFor } from '#shared/game/puzzles';
import type { Direction } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import type { FoundRoute } from '#shared/ipc/contract';
import type { PuzzleTerms, RecordedRun } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import type { Game } from '../play/game';
import type { HintKind } from '../play/hints';
import { Play } from '../play/play';
import type { Setup } from '../play/setup';
import { Replay } from '../replay/replay';

/** Slow enough to follow. */
const MS_PER_SHOWN_MOVE = 420;

/** A puzzle on the stage: a game with no clock, with free undo and redo, that earns stars. */
export class PuzzlePlay extends Play {
  /** They would solve a puzzle or change it, or have no meaning without a clock. */
  readonly refuses = ['autopilot', 'solvers', 'analysis', 'heatMap', 'making', 'monsters', 'fog', 'pause'] as const;
  readonly isSaved = signal(false);

  constructor(
    services: Services,
    setup: Setup,
    game: Game,
    readonly puzzle: PuzzleTerms,
  ) {
    super(services, setup, game);
    game.listen({
      stepped: () => {
        const undone = this.undone.value;
        this.undone.value = undone.at(-1) === game.run.directionOfStep(game.run.steps - 1) ? undone.slice(0, -1) : [];
      },
    });
  }

  get undone(): Game['undone'] {
    return this.game.undone;
  }

  get stars(): number {
    const { run } = this.game;
    return starsFor(run.steps, this.puzzle.par, run.wasShownTheWay);
  }

  override get verdict(): string {
    const isWon = this.game.run.status === 'won';
    return isWon ? `${super.verdict} ${t('puzzle.stars', { stars: this.stars })}` : super.verdict;
  }

  override get isTriumph(): boolean {
    return this.game.run.status === 'won' && this.stars === MOST_STARS;
  }

  /** Follows a try that was given up or won. Redo walks its moves again, unless a hint found them. */
  succeed(last: PuzzlePlay): void {
    if (!last.game.run.wasShownTheWay) this.undone.value = [...last.undone.value, ...last.moves.reverse()];
  }

  override undo(): void {
    const { run } = this.game;
    if (run.canUndo) this.undone.value = [...this.undone.value, run.directionOfStep(run.steps - 1)];
    super.undo();
  }

  redo(): void {
    const move = this.undone.value.at(-1);
    this.pilot.stop();
    if (move !== undefined) this.game.step(move, Mover.Keys);
  }

  /** The way of par, with the player's own beside it as a ghost. */
  async parBesideOwn(): Promise<Replay | undefined> {
    const best = await new JobSlot(this.services.jobs).run(t('work.solving'), (job) => this.finder.par(job));
    if (!best) return undefined;
    return new Replay(this.services, this.setup.maze, this.recorded(best.moves), {
      run: this.recorded(Uint8Array.from(this.moves)),
      title: t('puzzle.parBeside'),
    });
  }

  protected override async handIn(): Promise<void> {
    this.autosaver.flush();
    const { client, outbox, notices } = this.services;
    await outbox
      .send(() => client.call('puzzle.submit', { session: this.autosaver.session }))
      .then(
        () => {
          this.isSaved.value = true;
        },
        (error: unknown) => notices.report(error),
      );
  }

  protected override hintKind(): HintKind {
    return { steps: 1, find: (job) => this.finder.autopilot(job), tell: (found) => this.tellHint(found) };
  }

  private get moves(): Direction[] {
    const { run } = this.game;
    return Array.from({ length: run.steps }, (_, move) => run.directionOfStep(move));
  }

  private tellHint(found: FoundRoute | null): void {
    const { game, puzzle, services } = this;
    // That a way is lost is help too.
    game.signal(Signal.Hint);
    const holds = game.whileUnchanged();
    if (!found) {
      services.notices.inform(t('puzzle.noWayOut'), { label: t('records.undo'), run: () => this.undo() }, holds);
      return;
    }
    const moves = game.run.steps + found.moves.length;
    const said = [
      found.moves[0] === WAIT && t('puzzle.waitNow'),
      moves > puzzle.par && t('puzzle.pastPar', { moves }),
    ].filter(Boolean);
    if (said.length > 0) services.notices.inform(said.join(' '), undefined, holds);
  }

  private recorded(moves: Uint8Array): RecordedRun {
    const events = {
      codes: moves.map((move) => stepCode(move, Mover.Keys)),
      times: Uint32Array.from(moves, (_, at) => (at + 1) * MS_PER_SHOWN_MOVE),
    };
    return { rules: 'adventure', puzzle: this.puzzle, player: '', events };
  }
}
