import { signal } from '@preact/signals';
import { LEVELS, type LevelNumber, levelRecipe } from '../../src-shared/game/levels';
import type { RuleSet } from '../../src-shared/game/rules';
import { Run } from '../../src-shared/game/run';
import { Maze } from '../../src-shared/maze/maze';
import type { Recipe } from '../../src-shared/maze/recipe';
import { freshSeed } from '../../src-shared/maze/seed';
import { t } from '../../src-shared/text/translate';
import type { Opening } from '../host/file-access';
import { JobSlot } from '../host/jobs';
import { Game } from '../play/game';
import { Play } from '../play/play';
import type { Setup } from '../play/setup';
import { GenerationShow } from '../show/generation-show';
import type { Services } from './services';

/** Decides what comes on the stage next. Until a new maze has arrived whole, the running game is untouched. */
export class Director {
  /** The maze on the stage. */
  readonly setup = signal<Setup>();
  private readonly loading: JobSlot;
  private another = (): Promise<void> => this.startLevel(1);

  constructor(private readonly services: Services) {
    this.loading = new JobSlot(services.jobs);
  }

  /** The first thing that a player sees. */
  async begin(): Promise<void> {
    await this.openPending();
    if (!this.setup.value && !this.loading.isBusy) await this.startLevel(1, { keepNotice: true });
  }

  startLevel(level: LevelNumber, { keepNotice = false } = {}): Promise<void> {
    if (!keepNotice) this.services.notices.clear();
    this.another = () => this.startLevel(level);
    return this.generate(levelRecipe(LEVELS[level - 1], freshSeed()), this.services.preferences.get('rules'), level);
  }

  startRecipe(recipe: Recipe, rules: RuleSet): Promise<void> {
    this.services.notices.clear();
    this.another = () => this.startRecipe({ ...recipe, seed: freshSeed() }, rules);
    return this.generate(recipe, rules);
  }

  /** Like the last one made, from a fresh seed. */
  startAnother(): Promise<void> {
    return this.another();
  }

  restart(): void {
    const setup = this.setup.value;
    if (setup) this.play(setup);
  }

  openPending(): Promise<void> {
    return this.open((job) => this.services.client.call('file.takePending', { job }));
  }

  async open(opening: Opening): Promise<void> {
    const opened = await this.loading.run(t('work.opening'), opening);
    if (!opened) return;
    this.services.notices.clear();
    this.services.panels.closeDialog();
    this.play({ id: opened.id, maze: Maze.from(opened.data), rules: 'adventure' });
  }

  private async generate(recipe: Recipe, rules: RuleSet, level?: LevelNumber): Promise<void> {
    const { client, preferences, panels, stage, board } = this.services;
    panels.closeDialog();
    const record = preferences.get('animate') && !board.keepsStill;
    const label = t('work.generating', { width: recipe.width, height: recipe.height });
    const made = await this.loading.run(label, (job) => client.call('maze.generate', { job, recipe, record }));
    if (!made) return;
    const setup = { id: made.maze.id, maze: Maze.from(made.maze.data), rules, level };
    this.setup.value = setup;
    if (made.recording) stage.present(new GenerationShow(board, made.recording, () => this.play(setup)));
    else this.play(setup);
  }

  private play(setup: Setup): void {
    const { stage, panels } = this.services;
    const play = new Play(this.services, setup, new Game(new Run(setup.maze, setup.rules)));
    this.setup.value = setup;
    stage.present(play);
    if (panels.dialog.value) play.interrupt('dialog');
  }
}
