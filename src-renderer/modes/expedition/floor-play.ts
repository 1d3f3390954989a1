import { type Signal, signal } from '@preact/signals';
import type { Autosaver } from '#renderer/activities/play/autosaver';
import { Play } from '#renderer/activities/play/play';
import type { Services } from '#renderer/shell/services';
import { Camp, type Descent } from '#shared/expedition/descent';
import type { Ware } from '#shared/expedition/relics/relic';
import { KEY } from '#shared/pieces/key';
import { POTION } from '#shared/pieces/potion';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { Expedition, ExpeditionSetup } from './expedition';

/** One floor of an expedition or a hunt on the stage, with the camp or the ending that follows it. */
export abstract class FloorPlay<D extends Descent = Descent> extends Play<ExpeditionSetup> {
  override readonly autosaver: Autosaver;
  /** The floor on the board. At the end, any can be looked at. */
  readonly shown: Signal<D['run']>;
  protected readonly run: D['run'];

  constructor(
    services: Services,
    readonly expedition: Expedition<D>,
  ) {
    const { setup, game, autosaver, journey, kind } = expedition;
    const { run } = journey;
    super(services, setup, game, (extras) => kind.sceneOf(run, services, extras));
    this.autosaver = autosaver;
    this.run = run;
    this.shown = signal(run);
    game.listen({ stepped: () => this.followStep() });
  }

  get journey(): D {
    return this.expedition.journey;
  }

  override get isUnderWay(): boolean {
    return this.journey.status === 'playing';
  }

  override get remarks(): string[] {
    const { torch, rumour } = this.run;
    const near =
      rumour && t('expedition.keyIsNear', { x: Math.ceil(rumour.x), y: Math.ceil(rumour.y), radius: rumour.radius });
    return [t('expedition.torchLeft', { moves: torch }), ...(near ? [near] : [])];
  }

  override get endingText(): string {
    const { isInCamp, status, depth } = this.journey;
    if (isInCamp) return t('expedition.cleared', { depth });
    return status === 'won' ? t('expedition.won') : t('expedition.lost', { depth });
  }

  override get isPerfect(): boolean {
    return this.journey.status === 'won';
  }

  /** The play of the floor that the journey has just entered. */
  abstract below(): FloorPlay<D>;

  override start(): void {
    super.start();
    this.shown.value = this.run;
    if (!this.run.sight) this.services.board.camera.zoomToWhole();
  }

  show(run: D['run']): void {
    this.shown.value = run;
    this.services.board.show(this.expedition.kind.sceneOf(run, this.services));
  }

  /** Buys the ware or, without one, health, if the camp allows it. */
  buy(ware?: Ware): void {
    const { expedition, game, run } = this;
    const { board } = this.services;
    const before = expedition.journey.health;
    if (!expedition.apply(ware ? expedition.journey.purchaseOf(ware) : Camp.Heal)) {
      game.cue('bump');
      return;
    }
    const { health } = expedition.journey;
    const at = run.maze.grid.geometry.centre(run.cell);
    board.burst(ware ? KEY : POTION, at);
    board.float(ware ? titleOf(ware) : `+${health - before}`, at, 'gain');
    if (ware) game.cue('relic', `${t('expedition.bought')}: ${titleOf(ware)}`);
    else game.cue(POTION, t('access.health', { health }));
  }

  private followStep(): void {
    const { run, services, game } = this;
    if (!run.sight) {
      services.board.camera.zoomToWhole();
      return;
    }
    const news = run.torchNews;
    if (news) game.cue(news, news === 'guttering' ? t('expedition.torchLeft', { moves: run.torch }) : undefined);
    if (news !== 'torchOut') return;
    const goesOn = (): boolean => game.status.value === 'playing';
    services.notices.warn(t('expedition.torchIsOut', { moves: run.laws.movesPerToll }), goesOn);
  }
}
