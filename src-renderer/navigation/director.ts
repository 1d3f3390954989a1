import { signal } from '@preact/signals';
import type { JobId, MazeId, OpenMaze, PlayerId, SessionId } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import type { SavedSession } from '#shared/ipc/records';
import { MODES } from '#shared/modes/registry';
import { t } from '#shared/text/translate';
import { type Setup, setupOf } from '../activities/play/setup';
import type { Activity } from '../shell/activity';
import { nameOfPlayer } from '../shell/players';
import type { Navigation, Services } from '../shell/services';
import type { GameMode, GameRequest, ModeGame, Modes, NewGame } from './mode';

interface SavedGame {
  readonly setup: Setup;
  readonly saved: SavedSession;
}

/** Decides what comes on the stage next. Until a new game has loaded completely, the running game is untouched. */
export class Director implements Navigation {
  /** The maze on the stage. There is none while a file is previewed. */
  readonly setup = signal<Setup>();
  /** The latest game: on the stage, or waiting behind a viewer or the editor. */
  game: ModeGame | undefined;
  /** The editor or its trial. While there is one, a viewer that closes goes back to it and not to the game. */
  private insteadOfGame: { readonly activity: Activity & { player: PlayerId }; readonly setup?: Setup } | undefined;
  private next: () => GameRequest;

  constructor(
    private readonly services: Services,
    readonly modes: Modes,
  ) {
    this.next = () => modes.firstGame(services);
  }

  /** Where nothing can be undone, a game must be played to its end before it can be tried again. */
  get canRestart(): boolean {
    const setup = this.setup.value;
    const { activity } = this.services.stage;
    if (!setup || (activity?.coversGame && this.insteadOfGame)) return false;
    return MODES[setup.terms.mode].undo !== 'never' || (activity === this.game && !this.game?.isUnderWay);
  }

  /** Shows the player's last game, paused, or else a first one. It does nothing if they have asked for something else. */
  async begin(insteadOf?: Activity): Promise<void> {
    const { stage } = this.services;
    const isIdle = (): boolean => stage.activity === insteadOf && !stage.isLoading;
    const request = this.modes.all.map((mode) => mode.requestAtStart?.(this.services)).find(Boolean);
    if (request && isIdle()) await this.start(request);
    if (isIdle())
      await this.load(
        (job) => this.findSaved(job, {}),
        (found) => this.playSaved(found),
      );
    if (isIdle()) await this.start(this.modes.firstGame(this.services));
  }

  /** Resolves once main has the game as it is now, or cannot save it. */
  save(): Promise<void> {
    this.game?.autosaver?.flush();
    return this.services.outbox.settled();
  }

  /** Resolves to false if the game failed to load, or if the player asked for another first. */
  start(request: GameRequest): Promise<boolean> {
    const { label = t('work.opening') } = request;
    this.next = request.next ?? this.next;
    if (!request.isRepeatable) {
      // The dialog closes at once, so that it does not hide the progress of a large maze.
      this.prepareToTidy()();
      return this.services.stage.load(label, request.fetch, (fresh) => this.playNew(fresh));
    }
    const fetch = async (job: JobId): Promise<[NewGame, SavedGame | null]> => {
      const fresh = await request.fetch(job);
      // A database that cannot be read must not keep the player from a new game.
      return [fresh, await this.findSaved(job, { maze: fresh.setup.id }).catch(() => null)];
    };
    return this.load(fetch, (found) => this.resumeOrPlay(...found), label);
  }

  startNext(): Promise<boolean> {
    return this.start(this.next());
  }

  restart(changes: Partial<Setup> = {}): void {
    const { game: last } = this;
    const setup = this.setup.value;
    if (!setup || !this.canRestart) return;
    const game = this.create({ ...setup, firstAttempt: false, session: undefined, ...changes });
    if (last?.setup.id === setup.id && last.player === game.player) game.replace(last);
  }

  /** Fetches something for the stage and hands it to `use`. If it arrives, the dialog that asked for it closes. */
  load<Value>(
    fetch: (job: JobId) => Promise<Value>,
    use: (value: NonNullable<Value>) => void,
    label = t('work.opening'),
  ): Promise<boolean> {
    const tidy = this.prepareToTidy();
    return this.services.stage.load(label, fetch, (value) => {
      tidy();
      use(value);
    });
  }

  openStored(maze: MazeId, rules = this.services.preferences.get('rules')): Promise<boolean> {
    return this.load(
      (job) => this.services.client.call('library.load', { job, maze }),
      (opened) => this.playOpened(opened, rules),
    );
  }

  playOpened(opened: OpenMaze, rules: RuleSet): void {
    this.create(setupOf(opened, rules));
  }

  resume(session: SessionId): Promise<boolean> {
    // Loading main's copy of the game in play would make a second game beside it.
    if (this.game?.autosaver?.session === session)
      return this.load(
        async () => true,
        () => this.continueGame(),
      );
    return this.load(
      (job) => this.findSaved(job, { session }),
      (found) => this.playSaved(found)?.unpause(),
    );
  }

  /** Call it when the player has changed. It shows their own latest game or, if they have none, the same maze afresh. */
  async followPlayer(): Promise<void> {
    const { stage, players, notices } = this.services;
    stage.activity?.skip?.();
    const last = this.game;
    const inHand = last ?? this.insteadOfGame?.activity;
    if (!inHand || inHand.player === players.id) return;
    if (!last) return this.backToGame();
    const firstAttempt = last.setup.firstAttempt && last.game.run.steps === 0 && !last.game.assisted.value;
    const playSameMaze = (): unknown => this.create({ ...last.setup, session: undefined, firstAttempt });
    // Opening it by its code resumes the player's own game on that maze. A new attempt could cost that game its rank.
    const join = (): unknown => {
      const request = this.modes.requestIn(this.services, this.modes.of(last.setup).codeOf?.(last.setup.terms) ?? '');
      return request ? this.start(request) : playSameMaze();
    };
    const fetch = async (job: JobId): Promise<[SavedGame | null]> => [await this.findSaved(job, {}).catch(() => null)];
    await stage.load(t('work.opening'), fetch, ([found]) => {
      if (found) this.playSaved(found);
      else playSameMaze();
      const { game } = this;
      const offer = game?.setup.id === last.setup.id ? undefined : { label: t('players.sameMaze'), run: join };
      const name = nameOfPlayer(players.current.value.name);
      notices.inform(t('players.nowPlaying', { name }), offer, () => stage.activity === game);
    });
  }

  /** Shows a viewer while the game waits. Pass `other` if it does not show the maze that is on the stage. */
  view(viewer: Activity, other?: { readonly setup: Setup | undefined }): void {
    this.services.stage.activity?.skip?.();
    if (other) this.setup.value = other.setup;
    this.services.stage.present(viewer);
  }

  closeViewer(): void {
    const { activity, setup } = this.insteadOfGame ?? { activity: this.game, setup: this.game?.setup };
    // A file from the command line can be in the preview before there is any game.
    if (!activity) return void this.begin(this.services.stage.activity);
    this.services.notices.clear();
    this.setup.value = setup;
    this.services.stage.present(activity);
  }

  /** The game waits until `backToGame` is called. */
  showInsteadOfGame(activity: Activity & { player: PlayerId }, setup?: Setup): void {
    this.view(activity, { setup });
    this.insteadOfGame = { activity, setup };
  }

  async backToGame(): Promise<void> {
    this.insteadOfGame = undefined;
    if (this.game) this.closeViewer();
    else await this.begin(this.services.stage.activity);
  }

  play(game: ModeGame): void {
    const { stage, client, outbox, assistance } = this.services;
    const { setup } = game;
    this.game = game;
    this.insteadOfGame = undefined;
    this.next = this.modes.of(setup).nextAfter?.(this.services, setup.terms) ?? this.next;
    this.setup.value = setup;
    client.tell('maze.hold', { maze: setup.id });
    stage.present(game);
    void assistance.follow(setup.id, game.game, outbox.settled());
  }

  async findSaved(job: JobId, which: { session?: SessionId; maze?: MazeId }): Promise<SavedGame | null> {
    const { client, players } = this.services;
    await this.save();
    const saved = await client.call('session.load', { job, player: players.id, ...which });
    if (!saved) return null;
    const { maze, rules, terms, session, firstAttempt } = saved;
    const setup = { ...setupOf(maze, rules, terms), session, firstAttempt };
    return { saved, setup: (await this.modes.of(setup).complete?.(this.services, job, setup)) ?? setup };
  }

  private resumeOrPlay(fresh: NewGame, found: SavedGame | null): void {
    const { game } = this;
    const isSame = ({ id, terms }: Setup): boolean => id === fresh.setup.id && terms.mode === fresh.setup.terms.mode;
    if (game?.player === this.services.players.id && isSame(game.setup) && game.isUnderWay) this.continueGame();
    else if (found && isSame(found.setup)) this.playSaved(found)?.unpause();
    else this.playNew(fresh);
  }

  private continueGame(): void {
    if (this.services.stage.activity !== this.game) void this.backToGame();
    this.game?.unpause();
  }

  private playNew({ setup, intro, viewer, warning }: NewGame): void {
    const { stage, notices } = this.services;
    this.setup.value = setup;
    if (intro) stage.present(intro(() => this.create(setup, { wasSeen: true })));
    else this.create(setup, { wasSeen: viewer !== undefined });
    if (viewer) this.view(viewer);
    if (warning) notices.warn(warning);
  }

  /** Undefined if the saved log cannot be played, which the player is then told. */
  private playSaved({ setup, saved }: SavedGame): ModeGame | undefined {
    try {
      return this.create(setup, { saved });
    } catch (error) {
      return void this.services.notices.report(error);
    }
  }

  private create(setup: Setup, from: Parameters<GameMode['play']>[2] = {}): ModeGame {
    const game = this.modes.of(setup).play(this.services, setup, from);
    this.play(game);
    return game;
  }

  /** Returns a function that clears the notice, and closes the dialog that is open now but none that opens later. */
  private prepareToTidy(): () => void {
    const { stage, notices, panels } = this.services;
    const closeDialog = panels.closerOfDialog();
    return () => {
      // On first load, keep start-up notices such as a damaged database.
      if (!stage.activity) return;
      notices.clear();
      closeDialog();
    };
  }
}
