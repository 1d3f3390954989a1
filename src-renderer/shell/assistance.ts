import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Signal } from '../../src-shared/game/event-log';
import type { Run } from '../../src-shared/game/run';
import type { MazeId } from '../../src-shared/ipc/contract';
import { t } from '../../src-shared/text/translate';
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

  /** For a maze that can rank, whether or not it is in play. With no game to carry the mark, main keeps it. */
  async permitEditing(maze: MazeId, reveal: () => Promise<boolean>): Promise<void> {
    if (this.gameOn(maze)) return void (await this.permit('editing', maze, reveal));
    const player = this.players.id;
    const isAgreed = (await this.hadHelp(maze)) || (await this.notices.ask(costOf('editing'), t('assist.goAhead')));
    if (isAgreed && (await reveal())) await this.client.call('editor.noteHelp', { maze, player });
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

  private hadHelp(maze: MazeId): Promise<boolean> {
    return this.client.call('player.hadHelp', { maze, player: this.players.id }).catch(() => false);
  }
}

function costOf(glimpse: Exclude<Glimpse, 'picture'>): string {
  return `${t(`assist.why.${glimpse}`)} ${t('assist.cost')}`;
}
