import type { PadButton } from '#renderer/shell/activity';
import type { Commands } from '#renderer/shell/commands';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import type { CommandId } from '#shared/commands/commands';
import { Arrow, EIGHT_WAYS } from '#shared/game/steering';
import { FocusNavigator } from './focus-navigator';
import { PadReader, type Press } from './pad-reader';
import { type NumberedPad, SeparatePads } from './separate-pads';
import { FOUR_WAYS } from './stick';
import { type PadTarget, TargetFinder } from './target-finder';

const COMMANDS: Readonly<Partial<Record<PadButton, CommandId>>> = {
  x: 'hint',
  y: 'modes',
  lb: 'undo',
  rb: 'redo',
  start: 'pause',
  r3: 'zoomFit',
  tiltUp: 'zoomIn',
  tiltDown: 'zoomOut',
};
const REPEATABLE: readonly PadButton[] = ['lb', 'rb', 'tiltUp', 'tiltDown'];
const SPEED_STEP = 2;
/** A press this soon after the focus has jumped was meant for the previous control, and is ignored. */
const SETTLE_MS = 300;

/** The style sheet shows the pad's focus ring while this is true. */
export function isPadInUse(): boolean {
  return document.documentElement.hasAttribute('data-pad');
}

/** What each button does, on the board and in a panel. */
export class PadControls {
  private readonly reader = new PadReader();
  private readonly separate = new SeparatePads();
  private readonly navigator = new FocusNavigator();
  private readonly targets: TargetFinder;
  private target: PadTarget | undefined;
  private lastPressWasInPanel = false;
  private settlesAt = 0;
  /** Whether the panel opened by itself, as a result does while the player is still steering. */
  private openedItself = false;

  constructor(
    private readonly services: Services,
    private readonly commands: Commands,
    private readonly page: { readonly board: HTMLElement; readonly screen: HTMLElement; onUse(): void },
  ) {
    this.targets = new TargetFinder(services, page.screen);
    const onOtherInput = (): void => {
      document.documentElement.removeAttribute('data-pad');
      this.navigator.releaseField();
      this.lastPressWasInPanel = false;
    };
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, onOtherInput, { capture: true });
  }

  get arePadsSeparate(): boolean {
    return this.services.stage.activity?.controllers !== undefined;
  }

  mute(): void {
    this.reader.mute();
  }

  markInUse(): void {
    document.documentElement.setAttribute('data-pad', '');
    this.services.stage.setInterrupted('blur', false);
    this.page.onUse();
  }

  update(pads: readonly NumberedPad[], now: number): void {
    this.retarget(now);
    this.services.stage.activity?.watchPads?.(pads);
    const compass = !this.target && this.services.stage.activity?.steering?.hasDiagonals ? EIGHT_WAYS : FOUR_WAYS;
    const { released, pressed } = this.reader.read(pads, compass, now);
    for (const control of released)
      if (typeof control === 'number') this.services.stage.activity?.releaseArrow?.(control);
    if (released.includes('b')) this.services.stage.activity?.lookAhead?.(false);
    // After the mouse or the keys, the first press in a panel only shows where the focus is.
    const isFocusHidden = this.target !== undefined && !isPadInUse();
    if (pressed.length > 0) this.markInUse();
    const receiver = this.services.stage.activity?.controllers;
    const isInPanel = this.target !== undefined;
    this.separate.update(pads, receiver, isInPanel || !document.hasFocus(), now);
    if (receiver && !isInPanel) return;
    if (isPadInUse()) this.keepFocus(now);
    // A press can open or close a panel, so of two buttons at once only one is taken.
    const button = pressed.find(({ control, repeats }) => typeof control !== 'number' && repeats === 0);
    for (const press of button ? [button] : pressed) {
      if (isFocusHidden && (press.control === 'a' || typeof press.control === 'number')) continue;
      this.lastPressWasInPanel = this.target !== undefined;
      if (this.target) this.pressInPanel(press, this.target, now);
      else this.pressOnBoard(press, now);
    }
  }

  private retarget(now: number): void {
    const target = this.targets.find(this.lastPressWasInPanel);
    if (target?.panel === this.target?.panel) return;
    this.openedItself = !this.target && !target?.isModal && !this.targets.isOnBars;
    this.target = target;
    this.settlesAt = now + SETTLE_MS;
    this.reader.mute();
    this.navigator.enter(target?.panel);
    if (target?.panel === this.page.screen && isPadInUse()) this.navigator.focusWithin(this.targets.firstStop);
  }

  private keepFocus(now: number): void {
    const { board } = this.page;
    if (this.navigator.keepFocus()) this.settlesAt = now + SETTLE_MS;
    if (!this.target && document.activeElement !== board) board.focus();
  }

  private pressOnBoard({ control, repeats, gait }: Press, now: number): void {
    const { stage } = this.services;
    if (typeof control === 'number') {
      if (repeats > 0 && !stage.live?.repeatsArrows) return;
      stage.live?.skip?.();
      stage.live?.pressArrow?.(control, gait);
    } else if (repeats === 0 ? !stage.live?.skip?.() || control === 'y' : REPEATABLE.includes(control)) {
      if (control === 'b') stage.live?.lookAhead?.(true);
      this.pressButton(control, now);
    }
  }

  private pressInPanel({ control, repeats }: Press, { panel, isModal }: PadTarget, now: number): void {
    const { navigator } = this;
    const isSettled = now >= this.settlesAt;
    if (typeof control === 'number') {
      if (isSettled || !this.openedItself) navigator.move(FOUR_WAYS[control], repeats);
    } else if (isModal && (control === 'lb' || control === 'rb')) {
      navigator.step(control === 'lb' ? -1 : 1, repeats);
    } else if (panel !== this.page.screen && (control === 'tiltUp' || control === 'tiltDown')) {
      navigator.scroll(control === 'tiltUp' ? -1 : 1);
    } else if (repeats > 0 && (isModal || !REPEATABLE.includes(control))) {
      return;
    } else if (control === 'a') {
      if (!navigator.releaseField() && isSettled) navigator.activate();
    } else if (control === 'b') {
      if (!navigator.releaseField()) this.back();
    } else if (!isModal) {
      this.pressButton(control, now);
    } else if (control === 'select' || control === 'y') {
      // The buttons that open the menu and the modes also close them.
      const dialog = this.services.panels.dialog.peek();
      if (control === 'y' ? dialog === 'modes' : !dialog) this.back();
    }
  }

  private pressButton(button: PadButton, now: number): void {
    const command = COMMANDS[button];
    const { live } = this.services.stage;
    if (live?.cycle && (button === 'lb' || button === 'rb')) live.cycle(button === 'lb' ? -1 : 1);
    else if (command) void this.commands.run(command);
    else if (button === 'a') this.confirm(now);
    else if (button === 'b') this.back();
    else if (button === 'l3') this.targets.toggleBars();
    else if (button === 'select') document.getElementById('main-menu')?.click();
    else live?.changeSpeed?.(button === 'tiltRight' ? SPEED_STEP : 1 / SPEED_STEP);
  }

  private confirm(now: number): void {
    const { commands } = this;
    const { stage, notices } = this.services;
    // The second half of a double press on a panel's button must not cost a move.
    if (now < this.settlesAt || (!notices.current.peek()?.isQuestion && stage.live?.pressKey?.('Space'))) return;
    if (stage.activityOf(Viewer) || commands.isChecked('pause')) void commands.run('pause');
    else if (stage.live?.isOnStairs) stage.live.pressArrow?.(Arrow.Stairs, 'walk');
    else if (commands.isEnabled('wait')) void commands.run('wait');
    else notices.accept();
  }

  /** Like Esc, but it never quits. */
  private back(): void {
    const { panels, stage } = this.services;
    if (this.targets.isOnBars && !this.target?.isModal) this.targets.toggleBars();
    else if (!panels.closeTopmost() && !stage.cancelLoading()) stage.live?.cancel?.();
  }
}
