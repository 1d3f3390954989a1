import { signal } from '@preact/signals';
import { expeditionInText } from '#shared/expedition/plan';
import { dailyDateOf, dailyMazeInText, dailyRecipe, today } from '#shared/game/daily';
import { Signal } from '#shared/game/event-log';
import { LEVELS, type LevelNumber, levelRecipe } from '#shared/game/levels';
import { CAMPAIGN_LENGTH, type PuzzleId, puzzleInText, sourceOf } from '#shared/game/puzzles';
import type { RuleSet } from '#shared/game/rules';
import type { JobId, MazeId, OpenMaze } from '#shared/ipc/contract';
import type { SavedSession, SessionId, Terms } from '#shared/ipc/records';
import type { MadeMaze, MazeOrder } from '#shared/ipc/studio';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { freshSeed } from '#shared/maze/seed';
import { sizeInWords, sizeOfRecipe } from '#shared/maze/size';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { GenerationShow } from '../activities/generation/generation-show';
import type { Play } from '../activities/play/play';
import { placeOfSetup, type Setup, setupOf } from '../activities/play/setup';
import { PuzzlePlay } from '../activities/puzzle/puzzle-play';
import type { Activity } from '../shell/activity';
import { nameOfPlayer } from '../shell/players';
import type { Navigation, Services } from '../shell/services';
import { newPlay, savedPlay } from './games';
import { NextPuzzles } from './next-puzzles';
import { agreesToWait, aimReport } from './order-warnings';
import { Screenings } from './screenings';
import { Workshop } from './workshop';

/** Decides what comes on the stage next. Until a new maze has arrived whole, the running game is untouched. */
export class Director implements Navigation {
  /** The maze on the stage. None while a file is previewed. */
  readonly setup = signal<Setup>();
  /** The latest game: on the stage, or waiting behind a viewer. */
  game: Play | undefined;
  readonly puzzles: NextPuzzles;
  readonly screenings: Screenings;
  readonly workshop: Workshop;
  /** What has the stage in the game's place, and so is what a viewer goes back to. */
  private occupant: { readonly activity: Activity; readonly setup: Setup | undefined } | undefined;
  private another = (): Promise<unknown> => this.startLevel(1);

  constructor(private readonly services: Services) {
    this.screenings = new Screenings(services, this);
    this.workshop = new Workshop(services, this);
    this.puzzles = new NextPuzzles(services.client);
  }

  /** The first thing that a player sees, unless they opened a file or a draft: their last game, paused, or level 1. */
  async begin(insteadOf?: Activity): Promise<void> {
    const { stage } = this.services;
    const isIdle = (): boolean => stage.activity === insteadOf && !stage.isAwaiting;
    if (isIdle())
      await this.bring(
        (job) => this.findSaved(job, {}),
        (saved) => this.takeUp(saved, { paused: true }),
      );
    if (isIdle()) await this.startLevel(1);
  }

  /** Resolves once main holds the game as it is now, or cannot. */
  save(): Promise<void> {
    this.game?.autosaver.flush();
    return this.services.outbox.settled();
  }

  startLevel(level: LevelNumber): Promise<boolean> {
    this.another = () => this.startLevel(level);
    const recipe = levelRecipe(LEVELS[level - 1], freshSeed());
    return this.generate({ recipe }, { rules: this.services.preferences.get('rules'), level });
  }

  startOrder(order: MazeOrder, rules: RuleSet, { stepByStep = false, seedIsTyped = false } = {}): Promise<boolean> {
    this.another = () => this.startOrder({ ...order, recipe: { ...order.recipe, seed: freshSeed() } }, rules);
    return this.generate(order, { rules }, stepByStep, seedIsTyped);
  }

  startDaily(day = today()): Promise<boolean> {
    const order = { recipe: dailyRecipe(day) };
    const rules = 'adventure';
    this.another = () => this.startOrder({ recipe: { ...order.recipe, seed: freshSeed() } }, rules);
    const fetch = async (job: JobId): Promise<MadeMaze> => this.make(job, order);
    return this.takeUpOr(fetch, (made) => this.show(made, order, { rules }));
  }

  startPuzzle(id: PuzzleId): Promise<boolean> {
    return this.takeUpOr(
      (job) => this.services.client.call('puzzle.open', { job, puzzle: id }),
      ({ maze, par }) => this.start(setupOf(maze, { rules: 'adventure', puzzle: { id, par } })),
      t('work.puzzling'),
      ({ puzzle }) => puzzle !== undefined,
    );
  }

  startExpedition(seed = freshSeed()): Promise<boolean> {
    return this.takeUpOr(
      (job) => this.services.client.call('expedition.open', { job, seed }),
      ({ maze, plan }) => this.start(setupOf(maze, { rules: 'adventure', plan })),
      t('work.opening'),
      ({ expedition }) => expedition !== undefined,
    );
  }

  /** Rejects if the code is mistyped. */
  async startCode(code: string): Promise<void> {
    const puzzle = puzzleInText(code);
    const seed = expeditionInText(code);
    if ((puzzle ?? seed ?? '').length > MAX_SEED_LENGTH) throw new UserError('code.mistyped');
    if (puzzle && !sourceOf(puzzle)) throw new UserError('noSuchPuzzle', { id: puzzle, last: CAMPAIGN_LENGTH });
    if (puzzle) return void (await this.startPuzzle(puzzle));
    if (seed) return void (await this.startExpedition(seed));
    const namedDay = dailyMazeInText(code);
    if (namedDay) return void (await this.startDaily(namedDay));
    const recipe = await this.services.client.call('share.read', { code });
    const day = dailyDateOf(recipe);
    if (day) await this.startDaily(day);
    else if (await agreesToWait(this.services, recipe))
      await this.startOrder({ recipe }, recipe.hazards ? 'adventure' : 'classic');
  }

  /** Like the last one made, from a fresh seed. */
  startAnother(): Promise<unknown> {
    return this.another();
  }

  restart(changes: Partial<Setup> = {}): void {
    const setup = this.setup.value;
    if (!setup) return;
    if (this.occupant) return void this.workshop.tryOut();
    const last = this.game;
    this.start({ ...setup, firstAttempt: false, session: undefined, ...changes });
    if (last instanceof PuzzlePlay && this.game instanceof PuzzlePlay) this.game.succeed(last);
    if (last?.setup.id === setup.id && last.player === this.game?.player) this.game.autosaver.replace(last.autosaver);
  }

  /** Fetches something for the stage. If it comes, the dialog that asked for it closes. */
  bring<Value>(
    fetch: (job: JobId) => Promise<Value>,
    land: (value: NonNullable<Value>) => void,
    label = t('work.opening'),
  ): Promise<boolean> {
    const clearTheWay = this.clearer();
    return this.services.stage.bring(label, fetch, (value) => {
      clearTheWay();
      land(value);
    });
  }

  openStored(maze: MazeId, rules = this.services.preferences.get('rules')): Promise<boolean> {
    const { client } = this.services;
    return this.bring(
      (job) => client.call('library.load', { job, maze }),
      (opened) => this.playOpened(opened, rules),
    );
  }

  playOpened(opened: OpenMaze, rules: RuleSet): void {
    this.start(setupOf(opened, { rules }));
  }

  resume(session: SessionId): Promise<boolean> {
    // Main's copy of the game in play would become a second game beside it.
    if (this.game?.autosaver.session === session)
      return this.bring(
        async () => true,
        () => this.returnToGame(),
      );
    return this.bring(
      (job) => this.findSaved(job, { session }),
      (saved) => this.takeUp(saved),
    );
  }

  /** Gives the stage to whoever is playing now: their own latest game or, with none, a turn at the same maze. */
  async followPlayer(): Promise<void> {
    const { stage, players, notices } = this.services;
    stage.activity?.skip?.();
    const last = this.game;
    if (!last) return this.workshop.isAnothers ? this.vacate() : undefined;
    if (last.player === players.id) return;
    const firstAttempt = last.setup.firstAttempt && last.game.run.steps === 0 && !last.game.assisted.value;
    const { expedition, puzzle } = last.setup;
    const takeTurn = (): void => this.start({ ...last.setup, session: undefined, firstAttempt });
    // Beside their latest game they may have one on these floors, whose rank a new attempt would end.
    const join = (): void => {
      if (expedition) void this.startExpedition(expedition.seed);
      else if (puzzle) void this.startPuzzle(puzzle.id);
      else takeTurn();
    };
    const fetch = async (job: JobId): Promise<{ saved: SavedSession | null }> => ({
      saved: await this.findSaved(job, {}).catch(() => null),
    });
    await stage.bring(t('work.opening'), fetch, ({ saved }) => {
      if (saved) this.takeUp(saved, { paused: true });
      else takeTurn();
      const { game } = this;
      const other = game?.setup.id === last.setup.id ? undefined : { label: t('players.sameMaze'), run: join };
      const name = nameOfPlayer(players.current.value.name);
      notices.inform(t('players.nowPlaying', { name }), other, () => stage.activity === game);
    });
  }

  /** `other` names the maze that it shows, or none, if that is not the one on the stage. */
  view(viewer: Activity, other?: { readonly setup: Setup | undefined }): void {
    this.services.stage.activity?.skip?.();
    if (other) this.setup.value = other.setup;
    this.services.stage.present(viewer);
  }

  /** The game waits until the stage is vacated. */
  occupy(activity: Activity, setup: Setup | undefined): void {
    this.view(activity, { setup });
    this.occupant = { activity, setup };
  }

  async vacate(): Promise<void> {
    this.occupant = undefined;
    if (this.game) this.closeViewer();
    else await this.begin(this.services.stage.activity);
  }

  play(play: Play): void {
    const { stage, outbox, assistance } = this.services;
    const { setup, game } = play;
    this.game = play;
    this.occupant = undefined;
    if (setup.puzzle) {
      const next = this.puzzles.after(setup.puzzle.id);
      this.another = () => this.startPuzzle(next);
    }
    if (setup.expedition) this.another = () => this.startExpedition();
    this.setup.value = setup;
    stage.present(play);
    // Another game on a maze would be a free look at it for a first attempt that waits in fog.
    if (!setup.session && !game.isUntimed && !(setup.level && setup.firstAttempt))
      void outbox.write('session.noteSeen', { maze: setup.id });
    void assistance.follow(setup.id, game, outbox.settled());
  }

  closeViewer(): void {
    const { activity, setup } = this.occupant ?? { activity: this.game, setup: this.game?.setup };
    // A file from the command line can be in the preview before there is any game.
    if (!activity) return void this.begin(this.services.stage.activity);
    this.services.notices.clear();
    this.setup.value = setup;
    this.services.stage.present(activity);
  }

  private returnToGame(): void {
    if (this.services.stage.activity !== this.game) void this.vacate();
    this.game?.unpause();
  }

  /** Fetches a maze that has a name of its own. The player's unfinished game on it, if it `fits`, is taken up again. */
  private takeUpOr<Found extends { readonly maze: OpenMaze }>(
    find: (job: JobId) => Promise<Found>,
    begin: (found: Found) => void,
    label?: string,
    fits = (_: Terms): boolean => true,
  ): Promise<boolean> {
    const fetch = async (job: JobId): Promise<[Found, SavedSession | null]> => {
      const found = await find(job);
      // Where nothing can be read, there is nothing to take up.
      return [found, await this.findSaved(job, { maze: found.maze.id }).catch(() => null)];
    };
    const land = ([found, saved]: [Found, SavedSession | null]): void => {
      const { game } = this;
      const isOwn = game?.player === this.services.players.id;
      if (isOwn && game.setup.id === found.maze.id && fits(game.setup) && game.isUnderWay) this.returnToGame();
      else if (saved && fits(saved)) this.takeUp(saved);
      else begin(found);
    };
    return this.bring(fetch, land, label);
  }

  async findSaved(job: JobId, which: { session?: SessionId; maze?: MazeId }): Promise<SavedSession | null> {
    const { client, players } = this.services;
    await this.save();
    return client.call('session.load', { job, player: players.id, ...which });
  }

  private takeUp(saved: SavedSession, { paused = false } = {}): void {
    const { level } = saved;
    try {
      this.play(savedPlay(this.services, saved));
      if (level) this.another = () => this.startLevel(level);
      if (!paused) this.game?.unpause();
    } catch (error) {
      this.services.notices.report(error);
    }
  }

  private generate(order: MazeOrder, terms: Terms, stepByStep = false, seedIsTyped = false): Promise<boolean> {
    // At once, so that the progress of a long making is not left behind a dialog.
    this.clearer()();
    return this.services.stage.bring(
      t('work.generating', { size: sizeInWords(sizeOfRecipe(order.recipe)) }),
      (job) => this.make(job, order, stepByStep),
      (made) => {
        this.show(made, order, terms, stepByStep);
        const report = aimReport(order, made, seedIsTyped);
        if (report) this.services.notices.warn(report);
      },
    );
  }

  private make(job: JobId, order: MazeOrder, stepByStep = false): Promise<MadeMaze> {
    const { client, preferences, board } = this.services;
    const record = stepByStep || (preferences.get('animate') && !preferences.get('fog') && !board.keepsStill);
    return client.call('maze.generate', { job, record, ...order });
  }

  private show(made: MadeMaze, { picture }: MazeOrder, terms: Terms, stepByStep = false): void {
    const { preferences, stage, board } = this.services;
    const setup = setupOf(made.maze, { ...terms, firstAttempt: true, picture });
    this.setup.value = setup;
    const playSeen = (): void => this.play(newPlay(this.services, setup, Signal.FogOn));
    if (stepByStep) {
      playSeen();
      this.screenings.viewMaking(made);
    } else if (made.recording && !preferences.get('fog')) {
      stage.present(new GenerationShow(board, made.recording, placeOfSetup(setup), playSeen));
    } else {
      this.start(setup);
    }
  }

  /** At the start there is nothing to clear away, and what there is to say about the start must stay. */
  private clearer(): () => void {
    const { stage, notices, panels } = this.services;
    const closeDialog = panels.closerOfDialog();
    return () => {
      if (!stage.activity) return;
      notices.clear();
      closeDialog();
    };
  }

  private start(setup: Setup): void {
    this.play(newPlay(this.services, setup));
  }
}
