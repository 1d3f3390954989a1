import { signal } from '@preact/signals';
import type { Autosaver } from '#renderer/activities/play/autosaver';
import { Play } from '#renderer/activities/play/play';
import type { Services } from '#renderer/shell/services';
import { Camp } from '#shared/expedition/descent';
import type { FloorRun } from '#shared/expedition/floor-run';
import { type Journey, purchaseOf } from '#shared/expedition/journey';
import type { Relic } from '#shared/expedition/relics/relic';
import { KEY } from '#shared/pieces/key';
import { POTION } from '#shared/pieces/potion';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { Expedition, ExpeditionSetup } from './expedition';
import { FloorScene } from './floor-scene';

export const LESSONS = ['key', 'cracks', 'door'] as const;
/** How many moves the lesson on cracks stays for. */
const CRACKS_LESSON_MOVES = 10;

/** One floor of an expedition on the stage, with the camp or the ending that follows it. */
export class FloorPlay extends Play<ExpeditionSetup> {
  override readonly autosaver: Autosaver;
  /** The floor on the board. At the end, any can be looked at. */
  readonly shown;
  private readonly run: FloorRun;
  private firstSawCracks: number | undefined;

  constructor(
    services: Services,
    readonly expedition: Expedition,
  ) {
    const { setup, game, autosaver, journey } = expedition;
    const { run } = journey;
    super(services, setup, game, (overlays) => new FloorScene(run, services, overlays));
    this.autosaver = autosaver;
    this.run = run;
    this.shown = signal(run);
    if (run.cracks.length > 0) this.firstSawCracks = run.steps;
    game.listen({ stepped: () => this.followStep() });
  }

  get journey(): Journey {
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

  /** What a newcomer most needs to know just now. */
  get lesson(): (typeof LESSONS)[number] {
    const { run, firstSawCracks } = this;
    const areNew = firstSawCracks !== undefined && run.steps < firstSawCracks + CRACKS_LESSON_MOVES;
    if (areNew || run.showsCracks(run.cell)) return 'cracks';
    return run.position.keys > 0 ? 'door' : 'key';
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

  /** Buys the relic or, without one, health, if the camp allows it. */
  buy(relic?: Relic): void {
    const { expedition, game, run } = this;
    const { board } = this.services;
    const before = expedition.journey.health;
    if (!expedition.doInCamp(relic ? purchaseOf(relic) : Camp.Heal)) {
      game.cue('bump');
      return;
    }
    const { health } = expedition.journey;
    const at = run.maze.grid.geometry.centre(run.cell);
    board.burst(relic ? KEY : POTION, at);
    board.float(relic ? titleOf(relic) : `+${health - before}`, at, 'gain');
    if (relic) game.cue('relic', `${t('expedition.bought')}: ${titleOf(relic)}`);
    else game.cue(POTION, t('access.health', { health }));
  }

  private followStep(): void {
    const { run, services, game } = this;
    if (!run.sight) {
      services.board.camera.zoomToWhole();
      return;
    }
    if (run.cracks.length > 0) this.firstSawCracks ??= run.steps;
    const news = run.torchNews;
    if (news) game.cue(news, news === 'guttering' ? t('expedition.torchLeft', { moves: run.torch }) : undefined);
    if (news !== 'torchOut') return;
    const goesOn = (): boolean => game.status.value === 'playing';
    services.notices.warn(t('expedition.torchIsOut', { moves: run.laws.movesPerToll }), goesOn);
  }
}
