import { Autosaver } from '#renderer/activities/play/autosaver';
import type { Game } from '#renderer/activities/play/game';
import { Hints } from '#renderer/activities/play/hints';
import { Play } from '#renderer/activities/play/play';
import type { Setup } from '#renderer/activities/play/setup';
import { Submission } from '#renderer/activities/play/submission';
import { Replay } from '#renderer/activities/replay/replay';
import { RunScene } from '#renderer/board/run-scene';
import { JobSlot } from '#renderer/host/jobs';
import type { ModeGame } from '#renderer/navigation/mode';
import type { Actions } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Mover, RunEvent, stepCode } from '#shared/game/event-log';
import { MOST_STARS, starsFor } from '#shared/game/puzzles';
import type { Direction } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import type { FoundRoute } from '#shared/ipc/algorithms';
import type { RecordedRun } from '#shared/modes/maze/scores';
import type { PuzzleTerms } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';

/** Slow enough to follow. */
const MS_PER_SHOWN_MOVE = 420;

/** A puzzle on the stage: a game with no clock, with free undo and redo, that earns stars. */
export class PuzzlePlay extends Play<Setup<PuzzleTerms>> {
  override readonly hints: Hints;
  override readonly autosaver: Autosaver;
  readonly submission: Submission<'puzzle.submit'>;

  constructor(services: Services, setup: Setup<PuzzleTerms>, game: Game) {
    super(services, setup, game, (extras) => new RunScene(game.run, services, { ...extras, isCloseUp: true }));
    this.hints = new Hints(services, game, {
      steps: 1,
      find: (job) => this.finder.autopilot(job),
      tell: (found) => this.tellHint(found),
    });
    this.autosaver = new Autosaver(services, setup, game);
    this.submission = new Submission(services, this.autosaver, 'puzzle.submit');
    game.listen({
      stepped: () => {
        const undone = this.undone.value;
        this.undone.value = undone.at(-1) === game.run.directionOfStep(game.run.steps - 1) ? undone.slice(0, -1) : [];
        if (game.run.status === 'won') void this.submission.send();
      },
    });
  }

  override get actions(): Actions {
    return { ...super.actions, redo: { run: () => this.redo(), applies: () => this.undone.value.length > 0 } };
  }

  get undone(): Game['undone'] {
    return this.game.undone;
  }

  get stars(): number {
    const { run } = this.game;
    return starsFor(run.steps, this.setup.terms.par, run.wasShownTheWay);
  }

  override get endingText(): string {
    const isWon = this.game.run.status === 'won';
    return isWon ? `${super.endingText} ${t('puzzle.stars', { stars: this.stars })}` : super.endingText;
  }

  override get isPerfect(): boolean {
    return this.game.run.status === 'won' && this.stars === MOST_STARS;
  }

  /** Redo can then walk the moves of the last try again, unless a hint found them. */
  override replace(last: ModeGame): void {
    if (last instanceof PuzzlePlay && !last.game.run.wasShownTheWay)
      this.undone.value = [...last.undone.value, ...last.moves.reverse()];
    super.replace(last);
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

  /** A replay of the par route, with the player's own route as a ghost. */
  async parBesideOwn(): Promise<Replay | undefined> {
    const best = await new JobSlot(this.services.jobs).run(t('work.solving'), (job) => this.finder.par(job));
    if (!best) return undefined;
    return new Replay(this.services, this.setup, this.recorded(best.moves), {
      run: this.recorded(Uint8Array.from(this.moves)),
      title: t('puzzle.parBeside'),
      isCloseUp: true,
    });
  }

  private get moves(): Direction[] {
    const { run } = this.game;
    return Array.from({ length: run.steps }, (_, move) => run.directionOfStep(move));
  }

  private tellHint(found: FoundRoute | null): void {
    const { game, setup, services } = this;
    // Being told that there is no way left counts as help too.
    game.signal(RunEvent.Hint);
    const holds = game.whileUnchanged();
    if (!found) {
      services.notices.inform(t('puzzle.noWayOut'), { label: t('records.undo'), run: () => this.undo() }, holds);
      return;
    }
    const moves = game.run.steps + found.moves.length;
    const said = [
      found.moves[0] === WAIT && t('puzzle.waitNow'),
      moves > setup.terms.par && t('puzzle.pastPar', { moves }),
    ].filter(Boolean);
    if (said.length > 0) services.notices.inform(said.join(' '), undefined, holds);
  }

  private recorded(moves: Uint8Array): RecordedRun {
    const events = {
      codes: moves.map((move) => stepCode(move, Mover.Keys)),
      times: Uint32Array.from(moves, (_, at) => (at + 1) * MS_PER_SHOWN_MOVE),
    };
    return { rules: 'adventure', player: '', events };
  }
}
