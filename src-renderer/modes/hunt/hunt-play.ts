import { signal } from '@preact/signals';
import { ARROW_NAMES } from '#renderer/activities/play/spoken-position';
import type { Guides } from '#renderer/board/scene/scene';
import { CONFIRM_KEYS, type DragReceiver, type Gait } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import type { Arrow } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import { choiceOf, type Hunt, useOf } from '#shared/hunt/hunt';
import { FIRST_KIT, type Kit, type KitId } from '#shared/hunt/kits';
import { TOOLS, type Tool } from '#shared/hunt/tools';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { DescentGame } from '../expedition/descent-game';
import { FloorPlay } from '../expedition/floor-play';
import { Aiming } from './aiming';

/** One floor of a hunt. While a tool is in hand, arrows and the pointer aim it instead of moving the player. */
export class HuntPlay extends FloorPlay<Hunt> {
  readonly aiming = signal<Aiming>();
  /** Those that were unlocked when this floor began, so that the result can tell which are new. Undefined until known. */
  readonly unlocked = signal<readonly KitId[]>();
  /** After a refused tool, the next arrow and Space were meant to aim and use it, so they must not become moves. */
  private readonly strayKeys = new Set<'aim' | 'use'>();

  constructor(services: Services, descentGame: DescentGame<Hunt>) {
    super(services, descentGame);
    this.extras.figuresOnTop = () => this.aiming.peek()?.figures() ?? [];
    this.game.listen({ stepped: () => this.followHunters() });
    services.client
      .call('progress.get', { player: services.players.id, rules: 'adventure', monsters: true })
      .then(({ huntKits }) => (this.unlocked.value = [FIRST_KIT.id, ...huntKits]))
      .catch((error) => services.notices.report(error));
  }

  override get remarks(): string[] {
    const awake = this.run.hunters.filter(({ mood }) => mood !== 'asleep' && mood !== 'drugged').length;
    return [t('hunt.awake', { awake }), ...super.remarks];
  }

  below(): HuntPlay {
    return new HuntPlay(this.services, this.descentGame);
  }

  chooseKit(kit: Kit): void {
    this.cancel();
    if (this.descentGame.apply(choiceOf(kit))) this.game.cue('relic', t(`hunt.kits.${kit.id}.name`));
  }

  /** Takes a tool in hand, or puts it away if it is in hand. Says why if it cannot be used. */
  take(tool: Tool): void {
    const { game, descent, services } = this;
    const wasInHand = this.aiming.peek()?.tool === tool;
    this.cancel();
    if (wasInHand || !this.isPlaying()) return;
    this.halt();
    const aims = descent.aimsOf(tool);
    if (aims.length > 0) {
      this.aiming.value = new Aiming(this.run, tool, aims);
      game.cue('wait', titleOf(tool));
      services.board.takeFocus();
    } else {
      const why = descent.countOf(tool) > 0 ? t(`hunt.noAim.${tool.id}`) : t('hunt.noCharge', { tool: titleOf(tool) });
      const isUnchanged = game.whileUnchanged();
      services.notices.warn(why, () => isUnchanged() && !this.aiming.value);
      game.cue('bump');
      this.strayKeys.add('use');
      if (!tool.actsAllRound) this.strayKeys.add('aim');
    }
  }

  cancel(): boolean {
    // After a refused tool too, Esc was meant to put it away, and must not quit the game.
    const wasAiming = this.aiming.peek() !== undefined || this.strayKeys.size > 0;
    this.strayKeys.clear();
    this.aiming.value = undefined;
    this.services.board.redraw();
    return wasAiming;
  }

  /** Goes through the tools that can be used now, and then to none. */
  cycle(way: 1 | -1): void {
    const usable = TOOLS.filter((tool) => this.descent.aimsOf(tool).length > 0);
    const inHand = this.aiming.peek()?.tool;
    const next = inHand ? usable[usable.indexOf(inHand) + way] : usable.at(Math.min(way, 0));
    if (next) this.take(next);
    else if (!this.cancel()) this.game.cue('bump');
  }

  pressKey(code: string): boolean {
    const tool = TOOLS[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (tool) this.take(tool);
    else if (CONFIRM_KEYS.includes(code) && this.aiming.peek()) this.use();
    else return CONFIRM_KEYS.includes(code) && this.strayKeys.delete('use');
    return true;
  }

  override pressArrow(arrow: Arrow, gait: Gait): void {
    const aiming = this.aiming.peek();
    if (this.strayKeys.delete('aim')) this.game.cue('bump');
    else if (!aiming) super.pressArrow(arrow, gait);
    else if (aiming.turnTo(arrow)) this.game.cue('step', t(`access.way.${ARROW_NAMES[arrow]}`));
    else this.game.cue('bump');
    this.services.board.redraw();
  }

  override hover(spot: Spot | undefined): void {
    super.hover(spot);
    const aiming = this.aiming.peek();
    if (!spot || !aiming) return;
    aiming.pointAt(spot);
    this.services.board.redraw();
  }

  override click(spot: Spot, sawTip: boolean): void {
    const aiming = this.aiming.peek();
    const shown = aiming?.chosen.peek();
    if (!aiming) super.click(spot, sawTip);
    else if (!aiming.pointAt(spot)) this.cancel();
    // A finger has no hover, so its first tap only aims.
    else if (aiming.chosen.peek() === shown) this.use();
    else this.services.board.redraw();
  }

  override grab(spot: Spot, slack: number): DragReceiver | undefined {
    return this.aiming.peek() ? undefined : super.grab(spot, slack);
  }

  protected override guides(): Guides {
    return this.aiming.peek()?.guides() ?? super.guides();
  }

  private use(): void {
    const { tool, chosen } = this.aiming.peek() as Aiming;
    const { game, run, descent, services } = this;
    const { way, target } = chosen.peek();
    this.cancel();
    if (!this.descentGame.apply(useOf(tool, way))) return;
    game.noteChange();
    this.scene.showStep(descent.uses[descent.uses.length - 1].step);
    services.board.burst(tool.id === 'pickaxe' ? 'wall' : 'exit', run.maze.grid.geometry.centre(target));
    game.cue(tool.id, t('hunt.used', { tool: titleOf(tool), left: descent.countOf(tool) }));
  }

  private followHunters(): void {
    this.cancel();
    if (!this.isPlaying() || !this.run.hunters.some(({ mood }) => mood === 'woken')) return;
    // The player has one move to answer, which a held key or a clicked walk must not use up.
    this.halt();
    this.game.cue('woken', t('hunt.wakes'));
  }
}
