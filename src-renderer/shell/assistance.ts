import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { RunEvent } from '#shared/game/event-log';
import type { MazeId } from '#shared/game/ids';
import type { Run } from '#shared/game/run';
import { t } from '#shared/text/translate';
import type { Client } from '../host/client';
import type { Notices } from './notices';
import type { Players } from './players';

/** The signal that each aid writes to the log. The walks need none, since their steps already count as assisted. */
const SIGNALS = {
  making: RunEvent.Solver,
  replay: RunEvent.Solver,
  heatMap: RunEvent.Solver,
  solution: RunEvent.Solver,
  editing: RunEvent.Solver,
  traps: RunEvent.Solver,
  farWalk: undefined,
  fastWalk: undefined,
  picture: RunEvent.MazeSeen,
} as const;

/** Something that changes how a run ranks, although the player may not expect it to. */
export type Aid = keyof typeof SIGNALS;

/** What `Assistance` needs of the game in play. */
interface AssistedGame {
  readonly run: Run;
  readonly assisted: ReadonlySignal<boolean>;
  signal(signal: RunEvent): boolean;
}

/** Asks before an aid is used, and marks the run only if the aid was really shown. */
export class Assistance {
  private readonly played = signal<{
    readonly maze: MazeId;
    readonly game: AssistedGame;
    readonly hadHelp?: boolean;
  }>();
  /** Whether the game in play counts as assisted, by its own log or by help in an earlier one. */
  readonly counts = computed(() => Boolean(this.played.value?.hadHelp || this.played.value?.game.assisted.value));

  constructor(
    private readonly client: Pick<Client, 'call'>,
    private readonly notices: Notices,
    private readonly players: Players,
  ) {}

  /** `saved` resolves once main knows of the games before this one. */
  async follow(maze: MazeId, game: AssistedGame, saved: Promise<void>): Promise<void> {
    this.played.value = { maze, game };
    await saved;
    if ((await this.hadHelp(maze)) && this.played.peek()?.game === game)
      this.played.value = { maze, game, hadHelp: true };
  }

  /** `reveal` shows the aid, or returns false if it cannot. The question is withdrawn when `holds` turns false. */
  async permit(aid: Aid, maze: MazeId, reveal: () => unknown, holds = () => true): Promise<boolean> {
    const played = this.played.peek();
    const game = this.gameOn(maze);
    const isStillWanted = (): boolean => this.played.value?.game === played?.game && holds();
    const question = await this.questionAbout(aid, maze, game);
    const label = t(aid === 'making' || aid === 'replay' ? 'assist.watchAnyway' : 'assist.goAhead');
    if (!isStillWanted() || (question && !(await this.notices.ask(question, label, isStillWanted)))) return false;
    if ((await reveal()) === false) return false;
    const mark = SIGNALS[aid];
    if (mark === RunEvent.Solver || (mark && game?.run.inFog)) game?.signal(mark);
    return true;
  }

  /** Like `permit`, but the maze need not be in play. For such a maze it asks only if `isKnown` is set. */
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

  private gameOn(maze: MazeId): AssistedGame | undefined {
    const played = this.played.peek();
    return played?.maze === maze && played.game.run.status === 'playing' ? played.game : undefined;
  }

  private async questionAbout(aid: Aid, maze: MazeId, game: AssistedGame | undefined): Promise<string | undefined> {
    // Main marks whoever watches an assisted replay, whether or not they are playing its maze.
    const marks = game ? !this.counts.peek() : aid === 'replay';
    if (aid !== 'picture' && marks && !(await this.hadHelp(maze))) return costOf(aid);
    return SIGNALS[aid] && game?.run.inFog ? t('assist.liftsFog') : undefined;
  }

  hadHelp(maze: MazeId): Promise<boolean> {
    return this.client.call('player.hadHelp', { maze, player: this.players.id }).catch(() => false);
  }
}

function costOf(aid: Exclude<Aid, 'picture'>): string {
  return `${t(`assist.why.${aid}`)} ${t('assist.cost')}`;
}
