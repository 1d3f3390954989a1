import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Signal } from '#shared/game/event-log';
import type { Run } from '#shared/game/run';
import type { MazeId } from '#shared/ipc/contract';
import { t } from '#shared/text/translate';
import type { Client } from '../host/client';
import type { Notices } from './notices';
import type { Players } from './players';

/** What each of them leaves in the log. The walks leave nothing but their steps, which count by themselves. */
const MARKS = {
  making: Signal.Solver,
  replay: Signal.Solver,
  heatMap: Signal.Solver,
  solution: Signal.Solver,
  editing: Signal.Solver,
  traps: Signal.Solver,
  farWalk: undefined,
  fastWalk: undefined,
  picture: Signal.MazeSeen,
} as const;

/** Something that changes how a run ranks, though its name does not say so. */
export type Glimpse = keyof typeof MARKS;

/** What the gate needs of the game in play. */
interface Game {
  readonly run: Run;
  readonly assisted: ReadonlySignal<boolean>;
  signal(signal: Signal): boolean;
}

/** The one gate for those: it asks first, and marks the run only once there was something to see. */
export class Assistance {
  private readonly played = signal<{ readonly maze: MazeId; readonly game: Game; readonly hadHelp?: boolean }>();
  /** Whether the game in play counts as assisted, by its own log or by help in an earlier one. */
  readonly counts = computed(() => Boolean(this.played.value?.hadHelp || this.played.value?.game.assisted.value));

  constructor(
    private readonly client: Pick<Client, 'call'>,
    private readonly notices: Notices,
    private readonly players: Players,
  ) {}

  /** `saved` resolves once main knows of the games before this one. */
  async follow(maze: MazeId, game: Game, saved: Promise<void>): Promise<void> {
    this.played.value = { maze, game };
    await saved;
    if ((await this.hadHelp(maze)) && this.played.peek()?.game === game)
      this.played.value = { maze, game, hadHelp: true };
  }

  /** `reveal` shows it, and says whether it could. The question stands for as long as `holds` does. */
  async permit(
    glimpse: Glimpse,
    maze: MazeId,
    reveal: () => boolean | Promise<boolean>,
    holds = () => true,
  ): Promise<boolean> {
    const played = this.played.peek();
    const game = this.gameOn(maze);
    const stands = (): boolean => this.played.value?.game === played?.game && holds();
    const question = await this.questionAbout(glimpse, maze, game);
    if (
      !stands() ||
      (question &&
        !(await this.notices.ask(
          question,
          t(glimpse === 'making' || glimpse === 'replay' ? 'assist.watchAnyway' : 'assist.goAhead'),
          stands,
        )))
    )
      return false;
    if (!(await reveal())) return false;
    const mark = MARKS[glimpse];
    if (mark === Signal.Solver || (mark && game?.run.inFog)) game?.signal(mark);
    return true;
  }

  /** As `permit`, also for a maze that is not in play. Such a one is asked about only if it `isKnown` to the game. */
  async permitEditing(maze: MazeId, isKnown: boolean, reveal: () => Promise<boolean>): Promise<boolean> {
    if (this.gameOn(maze)) return this.permit('editing', maze, reveal);
    const asks = (isKnown || this.played.peek()?.maze === maze) && !(await this.hadHelp(maze));
    return (!asks || (await this.notices.ask(costOf('editing'), t('assist.goAhead')))) && reveal();
  }

  /** For help that main has been told of, and that is in no game's log. */
  noteHelp(maze: MazeId): void {
    const played = this.played.peek();
    if (played?.maze === maze) this.played.value = { ...played, hadHelp: true };
  }

  private gameOn(maze: MazeId): Game | undefined {
    const played = this.played.peek();
    return played?.maze === maze && played.game.run.status === 'playing' ? played.game : undefined;
  }

  private async questionAbout(glimpse: Glimpse, maze: MazeId, game: Game | undefined): Promise<string | undefined> {
    // Main marks whoever watches an assisted replay, whether or not they are playing its maze.
    const marks = game ? !this.counts.peek() : glimpse === 'replay';
    if (glimpse !== 'picture' && marks && !(await this.hadHelp(maze))) return costOf(glimpse);
    return MARKS[glimpse] && game?.run.inFog ? t('assist.liftsFog') : undefined;
  }

  hadHelp(maze: MazeId): Promise<boolean> {
    return this.client.call('player.hadHelp', { maze, player: this.players.id }).catch(() => false);
  }
}

function costOf(glimpse: Exclude<Glimpse, 'picture'>): string {
  return `${t(`assist.why.${glimpse}`)} ${t('assist.cost')}`;
}
