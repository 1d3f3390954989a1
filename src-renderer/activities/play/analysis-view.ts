import { signal } from '@preact/signals';
import { BoardMark } from '#renderer/board/paint/palette';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import type { MazeId } from '#shared/game/ids';
import type { Analysis, HeatMap } from '#shared/maze/analysis';
import { t } from '#shared/text/translate';
import type { Game } from './game';

/** The maze in figures, and as a heat map of distances from the player. */
export class AnalysisView {
  readonly isOpen = signal(false);
  readonly analysis = signal<Analysis>();
  /** Its bands are marks of the board. */
  readonly heat = signal<HeatMap>();
  private readonly counting: JobSlot;
  private readonly measuring: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly maze: MazeId,
  ) {
    this.counting = new JobSlot(services.jobs);
    this.measuring = new JobSlot(services.jobs);
  }

  get heatIsOn(): boolean {
    return this.heat.value !== undefined || this.measuring.isBusy;
  }

  async toggle(): Promise<void> {
    if (this.isOpen.value) return this.close();
    const { client } = this.services;
    this.isOpen.value = true;
    this.analysis.value ??= await this.counting.run(t('work.analysing'), (job) =>
      client.call('maze.analyse', { job, maze: this.maze }),
    );
  }

  async toggleHeat(): Promise<void> {
    if (this.heatIsOn) return this.hideHeat();
    // The heat map counts as help, since following its colours back from the exit solves the maze.
    await this.services.assistance.permit('heatMap', this.maze, () => this.showHeat());
  }

  close(): void {
    this.counting.cancel();
    this.isOpen.value = false;
    this.hideHeat();
  }

  private async showHeat(): Promise<boolean> {
    const { game, maze, services } = this;
    if (!this.isOpen.value) void this.toggle();
    game.setPaused(false);
    const heat = await this.measuring.run(t('work.analysing'), (job) =>
      services.client.call('maze.heatMap', { job, maze, from: game.run.cell }),
    );
    if (!heat) return false;
    const { bands } = heat;
    for (let cell = 0; cell < bands.length; cell++) bands[cell] += BoardMark.Heat;
    this.heat.value = heat;
    services.board.repaint();
    return true;
  }

  private hideHeat(): void {
    this.measuring.cancel();
    if (this.heat.value) this.services.board.repaint();
    this.heat.value = undefined;
  }
}
