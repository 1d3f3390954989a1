import { signal } from '@preact/signals';
import { dailyRecipe, today } from '../../src-shared/game/daily';
import { Signal } from '../../src-shared/game/event-log';
import { LEVELS, type LevelNumber, levelRecipe } from '../../src-shared/game/levels';
import type { RuleSet } from '../../src-shared/game/rules';
import { Run } from '../../src-shared/game/run';
import type { JobId, MazeId, OpenMaze } from '../../src-shared/ipc/contract';
import type { ScoreId, SessionId, Terms } from '../../src-shared/ipc/records';
import type { MadeMaze, MazeOrder } from '../../src-shared/ipc/studio';
import { PICTURE_MASK, type Recipe } from '../../src-shared/maze/recipe';
import { freshSeed } from '../../src-shared/maze/seed';
import { t } from '../../src-shared/text/translate';
import { JobSlot } from '../host/jobs';
import { Clock } from '../play/clock';
import { Game } from '../play/game';
import { Play } from '../play/play';
import { type Setup, setupOf } from '../play/setup';
import { Replay } from '../records/replay';
import { GenerationShow } from '../show/generation-show';
import { aimReport } from '../studio/aim-report';
import { Making } from '../studio/making';
import { askIfSlow } from '../studio/slow-order';
import type { Activity } from './activity';
import type { Services } from './services';

/** Decides what comes on the stage next. Until a new maze has arrived whole, the running game is untouched. */
export class Director {
  /** The maze on the stage. */
  readonly setup = signal<Setup>();
  /** The latest game: on the stage, or waiting behind a screening. */
  game: Play | undefined;
  private readonly loading: JobSlot;
  private another = (): Promise<void> => this.startLevel(1);

  constructor(private readonly services: Services) {
    this.loading = new JobSlot(services.jobs);
  }

  /** The first thing that a player sees, unless they opened a file: their last game, or level 1. */
  async begin(): Promise<void> {
    const isIdle = (): boolean => !this.setup.value && !this.loading.isBusy;
    if (isIdle()) await this.resume();
    if (isIdle()) await this.startLevel(1);
  }

  startLevel(level: LevelNumber): Promise<void> {
    this.another = () => this.startLevel(level);
    const recipe = levelRecipe(LEVELS[level - 1], freshSeed());
    return this.generate({ recipe }, { rules: this.services.preferences.get('rules'), level });
  }

  startOrder(order: MazeOrder, rules: RuleSet, { stepByStep = false, seedIsTyped = false } = {}): Promise<void> {
    this.another = () => this.startOrder({ ...order, recipe: { ...order.recipe, seed: freshSeed() } }, rules);
    return this.generate(order, { rules }, stepByStep, seedIsTyped);
  }

  /** An unfinished game on it is taken up again, if it is among the latest. */
  async startDaily(): Promise<void> {
    const { client } = this.services;
    const recipe = dailyRecipe(today());
    const found = await this.load(async (job) => {
      await this.game?.autosaver.flush();
      const { maze } = await client.call('studio.preview', { job, recipe, record: false });
      // Where nothing can be read, there is nothing to take up.
      const latest = await client.call('session.list', { offset: 0 }).catch(() => undefined);
      return latest?.rows.find((row) => row.maze.id === maze.id)?.session ?? null;
    });
    if (found === null) await this.startOrder({ recipe }, 'adventure');
    else if (found) await this.resume(found);
  }

  /** Rejects if the code is mistyped. */
  async startCode(code: string): Promise<void> {
    const recipe = await this.services.client.call('share.read', { code });
    await askIfSlow(this.services, recipe, () => this.startOrder({ recipe }, recipe.hazards ? 'adventure' : 'classic'));
  }

  /** Like the last one made, from a fresh seed. */
  startAnother(): Promise<void> {
    return this.another();
  }

  restart(): void {
    const setup = this.setup.value;
    if (setup) this.play({ ...setup, firstAttempt: false, session: undefined });
  }

  /** Fetches something for the stage, in place of whatever was on its way. */
  load<Value>(work: (job: JobId) => Promise<Value>): Promise<Value | undefined> {
    return this.loading.run(t('work.opening'), work);
  }

  async openStored(maze: MazeId, rules = this.services.preferences.get('rules')): Promise<void> {
    const opened = await this.load((job) => this.services.client.call('library.load', { job, maze }));
    if (opened) this.playOpened(opened, rules);
  }

  playOpened(opened: OpenMaze, rules: RuleSet): void {
    this.clearTheWay();
    this.play(setupOf(opened, { rules }));
  }

  /** Makes the run assisted, if the maze on the stage is the one in play. */
  noteSolutionSeen(): void {
    if (this.game?.setup.id === this.setup.value?.id) this.game?.game.signal(Signal.Solver);
  }

  /** Without a session, the latest game that has not ended. It comes back paused. */
  async resume(session?: SessionId): Promise<void> {
    const { client, preferences } = this.services;
    const restored = await this.load(async (job) => {
      const saved = await client.call('session.load', { job, session });
      if (!saved) return undefined;
      const { rules, level, firstAttempt } = saved;
      const setup = setupOf(saved.maze, { rules, level, firstAttempt, session: saved.session });
      return { setup, game: new Game(Run.restore(setup.maze, rules, saved), new Clock(saved.time), true) };
    });
    if (!restored) return;
    const { setup, game } = restored;
    const { level } = setup;
    this.clearTheWay();
    this.services.stage.clear();
    // The switches follow the game, or resuming could change what the run counts as.
    if (setup.rules === 'adventure') preferences.change({ monsters: game.run.monstersOn });
    preferences.change({ fog: game.run.fogOn });
    if (level) this.another = () => this.startLevel(level);
    this.play(setup, game);
  }

  async watch(score: ScoreId): Promise<void> {
    const { client } = this.services;
    const found = await this.load((job) => client.call('score.replay', { job, score }));
    if (!found) return;
    const setup = setupOf(found.maze, { rules: found.run.rules, level: found.run.level });
    this.screen(new Replay(this.services, setup.maze, found.run), setup);
  }

  /** Makes the maze on the stage once more, to be watched. */
  async watchMaking({ warned = false } = {}): Promise<void> {
    const { client, notices, stage } = this.services;
    stage.activity?.skip?.();
    const setup = this.setup.value;
    const recipe = setup?.maze.data.recipe;
    if (!setup || !isWhole(recipe) || (recipe.mask === PICTURE_MASK && !setup.picture))
      return notices.warn(t('notice.noRecipe'));
    const run = this.game?.setup.id === setup.id ? this.game.game.run : undefined;
    // Nothing in its name says so, and the mark stays on the maze.
    if (!warned && run?.status === 'playing' && run.control !== 'assisted') {
      const anyway = { label: t('notice.watchAnyway'), run: () => void this.watchMaking({ warned: true }) };
      return notices.warn(t('notice.makingHelps'), anyway);
    }
    const order = { recipe, picture: setup.picture, record: true };
    const made = await this.loading.run(t('work.recording'), (job) => client.call('studio.preview', { job, ...order }));
    if (!made) return;
    if (made.maze.id !== setup.id) return notices.warn(t('notice.noRecipe'));
    // Several generators draw the solution on their way.
    this.noteSolutionSeen();
    this.screenMaking(made);
  }

  /** Shows something else for a while. The game waits behind it. */
  screen(screening: Activity, setup = this.setup.value): void {
    this.services.stage.activity?.skip?.();
    this.clearTheWay();
    this.setup.value = setup;
    this.services.stage.present(screening);
  }

  endScreening(): void {
    if (!this.game) return;
    this.clearTheWay();
    this.setup.value = this.game.setup;
    this.services.stage.present(this.game);
  }

  private async generate(order: MazeOrder, terms: Terms, stepByStep = false, seedIsTyped = false): Promise<void> {
    const { client, preferences, stage, board } = this.services;
    this.clearTheWay();
    const record = stepByStep || (preferences.get('animate') && !preferences.get('fog') && !board.keepsStill);
    const label = t('work.generating', { width: order.recipe.width, height: order.recipe.height });
    const made = await this.loading.run(label, (job) => client.call('maze.generate', { job, record, ...order }));
    if (!made) return;
    const setup = setupOf(made.maze, { ...terms, firstAttempt: true, picture: order.picture });
    this.setup.value = setup;
    const playSeen = (): void => this.play(setup, this.newGame(setup, Signal.FogOn));
    if (stepByStep) {
      playSeen();
      this.screenMaking(made);
    } else if (made.recording && !preferences.get('fog')) {
      stage.present(new GenerationShow(board, made.recording, playSeen));
    } else {
      this.play(setup);
    }
    const report = aimReport(order, made, seedIsTyped);
    if (report) this.services.notices.warn(report);
  }

  private screenMaking({ maze, recording }: MadeMaze): void {
    const { board, catalogue } = this.services;
    const generator = catalogue.generators.find(({ id }) => id === maze.data.recipe?.generator);
    if (generator && recording) this.screen(new Making(board, generator, recording));
  }

  /** At the start there is nothing to clear away, and what there is to say about the start must stay. */
  private clearTheWay(): void {
    if (!this.setup.value) return;
    this.services.notices.clear();
    this.services.panels.closeDialog();
  }

  /** The fog comes down before the first frame. */
  private newGame({ maze, rules }: Setup, fog: Signal = Signal.FogFromStart): Game {
    const run = new Run(maze, rules);
    if (this.services.preferences.get('fog')) run.signal(fog, 0);
    return new Game(run);
  }

  /** Another game on a maze would be a free look at it for a first attempt that waits in fog. */
  private async noteSeen({ id }: Setup): Promise<void> {
    await this.game?.autosaver.flush();
    // Where nothing can be written, that attempt cannot be ranked either.
    await this.services.client.call('session.noteSeen', { maze: id }).catch(() => null);
  }

  private play(setup: Setup, game = this.newGame(setup)): void {
    const { stage, panels } = this.services;
    if (!setup.session && !(setup.level && setup.firstAttempt)) void this.noteSeen(setup);
    this.game = new Play(this.services, setup, game);
    this.setup.value = setup;
    stage.present(this.game);
    if (panels.dialog.value) this.game.interrupt('dialog');
  }
}

function isWhole(recipe: Partial<Recipe> | undefined): recipe is Recipe {
  return Boolean(recipe?.generator && recipe.seed && recipe.width && recipe.height);
}
