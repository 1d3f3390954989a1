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
import type { DescentGame, DescentSetup } from './descent-game';

/** One floor of an expedition or a hunt on the stage, with the camp or the ending that follows it. */
export abstract class FloorPlay<D extends Descent = Descent> extends Play<DescentSetup> {
  override readonly autosaver: Autosaver;
  /** The floor on the board. At the end, any can be looked at. */
  readonly shown: Signal<D['run']>;
  protected readonly run: D['run'];

  constructor(
    services: Services,
    readonly descentGame: DescentGame<D>,
  ) {
    const { setup, game, autosaver, descent, kind } = descentGame;
    const { run } = descent;
    super(services, setup, game, (extras) => kind.sceneOf(run, services, extras));
    this.autosaver = autosaver;
    this.run = run;
    this.shown = signal(run);
    game.listen({ stepped: () => this.followStep() });
  }

  get descent(): D {
    return this.descentGame.descent;
  }

  override get isUnderWay(): boolean {
    return this.descent.status === 'playing';
  }

  override get remarks(): string[] {
    const { torch, rumour } = this.run;
    const near =
      rumour && t('expedition.keyIsNear', { x: Math.ceil(rumour.x), y: Math.ceil(rumour.y), radius: rumour.radius });
    return [t('expedition.torchLeft', { moves: torch }), ...(near ? [near] : [])];
  }

  override get endingText(): string {
    const { isInCamp, status, depth } = this.descent;
    if (isInCamp) return t('expedition.cleared', { depth });
    return status === 'won' ? t('expedition.won') : t('expedition.lost', { depth });
  }

  override get isPerfect(): boolean {
    return this.descent.status === 'won';
  }

  /** The play of the floor that the descent has just entered. */
  abstract below(): FloorPlay<D>;

  override start(): void {
    super.start();
    this.shown.value = this.run;
    if (!this.run.sight) this.services.board.camera.zoomToWhole();
  }

  show(run: D['run']): void {
    this.shown.value = run;
    this.services.board.show(this.descentGame.kind.sceneOf(run, this.services));
  }

  /** Buys the ware or, without one, health, if the camp allows it. */
  buy(ware?: Ware): void {
    const { descentGame, game, run } = this;
    const { board } = this.services;
    const before = descentGame.descent.health;
    if (!descentGame.apply(ware ? descentGame.descent.purchaseOf(ware) : Camp.Heal)) {
      game.cue('bump');
      return;
    }
    const { health } = descentGame.descent;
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
