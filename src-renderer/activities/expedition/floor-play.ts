import { signal } from '@preact/signals';
import type { CommandId } from '../../../src-shared/commands/commands';
import type { FloorRun } from '../../../src-shared/expedition/floor-run';
import { t } from '../../../src-shared/text/translate';
import type { Readout } from '../../shell/activity';
import type { Services } from '../../shell/services';
import { Play } from '../play/play';
import type { Expedition } from './expedition';
import { FloorScene } from './floor-scene';

/** They would show a floor through its fog, or take it for the whole. */
export const NOT_ON_EXPEDITIONS: readonly CommandId[] = [
  ...(['save', 'saveAs', 'export', 'keep', 'making', 'analysis', 'heatMap'] as const),
  ...(['hint', 'solvers', 'autopilot', 'monsters', 'fog'] as const),
];
/** Down to here, cracks are explained when the player first stands on some. */
const FLOORS_WITH_LESSONS = 2;

/** One floor of an expedition on the stage, with the camp or the ending that follows it. */
export class FloorPlay extends Play {
  /** The floor on the board. At the end, any can be looked at. */
  readonly shown;
  private readonly run: FloorRun;
  private hasExplainedCracks: boolean;

  constructor(
    services: Services,
    readonly expedition: Expedition,
  ) {
    const { setup, game, autosaver, journey } = expedition;
    const { run } = journey;
    super(services, setup, game, { autosaver, sceneOf: (overlays) => new FloorScene(run, services, overlays) });
    this.run = run;
    this.shown = signal(run);
    this.hasExplainedCracks = journey.depth > FLOORS_WITH_LESSONS;
    game.listen({ stepped: () => this.comment() });
  }

  get refuses(): readonly CommandId[] {
    return [...NOT_ON_EXPEDITIONS, 'pause', ...(this.isUnderWay ? (['restart'] as const) : [])];
  }

  override get isUnderWay(): boolean {
    return this.expedition.journey.status === 'playing';
  }

  override get readout(): Readout {
    const { position, status, paused, time } = this.game;
    return { position, status, paused, time, journey: this.expedition.journey };
  }

  override get remarks(): string[] {
    const { torch, rumour } = this.run;
    const near =
      rumour && t('expedition.keyIsNear', { x: Math.ceil(rumour.x), y: Math.ceil(rumour.y), radius: rumour.radius });
    return [t('expedition.torchLeft', { moves: torch }), ...(near ? [near] : [])];
  }

  override start(): void {
    super.start();
    this.shown.value = this.run;
    if (!this.run.sight) this.services.board.camera.zoomToWhole();
  }

  show(run: FloorRun): void {
    this.shown.value = run;
    this.services.board.show(new FloorScene(run, this.services));
  }

  /** The expedition hands itself in, at its end. */
  protected override async handIn(): Promise<void> {}

  private comment(): void {
    const { run, services, game } = this;
    if (!run.sight) {
      services.board.camera.zoomToWhole();
      return;
    }
    const goesOn = (): boolean => game.status.value === 'playing';
    if (run.steps === run.laws.torch)
      services.notices.warn(t('expedition.torchIsOut', { moves: run.laws.movesPerToll }), goesOn);
    if (this.hasExplainedCracks || !run.showsCracks(run.cell)) return;
    this.hasExplainedCracks = true;
    services.notices.inform(t('expedition.cracks'), undefined, goesOn);
  }
}
