import { AidedPlay } from '#renderer/activities/play/aided-play';
import { Autosaver } from '#renderer/activities/play/autosaver';
import type { Game } from '#renderer/activities/play/game';
import { Ghost } from '#renderer/activities/play/ghost';
import type { Setup } from '#renderer/activities/play/setup';
import { Submission } from '#renderer/activities/play/submission';
import type { BooleanSetting } from '#renderer/shell/preferences';
import type { Services } from '#renderer/shell/services';
import type { MazeTerms } from '#shared/modes/maze/mode';
import { Switches } from './switches';

/** A maze against the clock, with the ghost of the player's best run. A win is ranked. */
export class MazePlay extends AidedPlay<Setup<MazeTerms>> {
  override readonly autosaver: Autosaver;
  readonly submission: Submission<'score.submit'>;
  readonly switches: Switches;
  private ghost: Ghost | undefined;
  private hasStarted = false;

  constructor(services: Services, setup: Setup<MazeTerms>, game: Game) {
    super(services, setup, game);
    this.autosaver = new Autosaver(services, setup, game);
    this.submission = new Submission(services, this.autosaver, 'score.submit');
    this.switches = new Switches(services, game, () => {
      for (const part of [this.pilot, this.hints, this.solvers]) void part.refresh();
    });
    this.extras.figures = () => (this.shownGhost ? [this.shownGhost.figure] : []);
    game.listen({ stepped: () => game.run.status === 'won' && this.submission.send() });
  }

  override start(): void {
    const { id, session, terms, firstAttempt } = this.setup;
    super.start();
    void this.loadGhost();
    // Playing this maze reveals it, so an unfinished first attempt at it in fog must lose its rank.
    if (!this.hasStarted && !session && !(terms.level && firstAttempt))
      void this.services.outbox.write('session.noteSeen', { maze: id });
    this.hasStarted = true;
  }

  override tick(now: number, elapsed: number): boolean {
    const { game, services } = this;
    const needsFrame = super.tick(now, elapsed);
    return (
      (!game.paused.value && this.shownGhost?.tick(game.time, elapsed, services.board.reducesMotion)) || needsFrame
    );
  }

  override undo(): void {
    super.undo();
    // A switch may have been flipped while the player was dead.
    this.switches.apply();
  }

  followSetting(name: BooleanSetting, on: boolean): void {
    if (name === 'fog' || name === 'monsters') this.switches.set(name, on);
  }

  private get shownGhost(): Ghost | undefined {
    return this.isUnderWay && this.services.preferences.get('ghost') ? this.ghost : undefined;
  }

  private async loadGhost(): Promise<void> {
    const { id, maze, rules } = this.setup;
    const { client, board } = this.services;
    // A ghost that fails to load is not worth a message.
    const best = await client.call('score.ghost', { maze: id, rules, player: this.player }).catch(() => null);
    if (best) this.ghost ??= new Ghost(maze, best);
    board.redraw();
  }
}
