import { arrowOfKey } from '#renderer/input/key-map';
import type { App } from '#renderer/panels/app-context';
import { Hold } from './hold';
import { type LittleListener, LittlePlay } from './little-play';
import { littleRequest } from './request';

/** In the W3C's standard mapping. */
const START_BUTTON = 9;
/** All that the browser or the rest of the page would act on, besides keys and the main button. */
const IGNORED = ['contextmenu', 'auxclick', 'wheel', 'dragover', 'drop', 'paste'];
/** The buttons of a mouse from this one on go back and forward in a browser. */
const BACK_BUTTON = 3;

/** Keeps a small child in Little ones. It takes every key, and lets a parent out who holds the right one. */
export class ChildLock implements LittleListener {
  /** Each kind of input has its own, so that a child who leans on the keys does not keep a parent from the door. */
  private readonly keys = new Hold(() => void this.leave());
  private readonly pointers = new Hold(() => void this.leave());
  private readonly pads = new Hold(() => void this.leave());
  private readonly holds = [this.keys, this.pointers, this.pads];

  constructor(private readonly app: App) {}

  get isHeld(): boolean {
    return this.holds.some(({ isRunning }) => isRunning.value);
  }

  /** Returns the function that unlocks the page again. */
  lock(): () => void {
    const listeners = new AbortController();
    const on = <Type extends Event>(type: string, listener: (event: Type) => void): void =>
      // Only the program opens a dialog here, such as the one about a damaged database, and it must be usable.
      addEventListener(type, (event) => this.app.panels.dialog.peek() || listener(event as Type), {
        capture: true,
        passive: false,
        signal: listeners.signal,
      });
    for (const type of IGNORED) on(type, ignore);
    on<MouseEvent>('mouseup', (event) => event.button >= BACK_BUTTON && ignore(event));
    on<KeyboardEvent>('keydown', (event) => this.onKeyDown(event));
    on<KeyboardEvent>('keyup', (event) => this.onKeyUp(event));
    on<PointerEvent>('pointerdown', ({ pointerId, target, button }) =>
      this.pointers.press(pointerId, button === 0 && (target as Element).closest('.leave') !== null),
    );
    for (const type of ['pointerup', 'pointercancel'])
      on<PointerEvent>(type, ({ pointerId }) => this.pointers.release(pointerId));
    on<PointerEvent>('pointerleave', ({ pointerId, target }) => {
      if ((target as Element).matches?.('.leave')) this.pointers.release(pointerId);
    });
    on('blur', ({ target }) => target === window && this.releaseAll());
    return () => {
      listeners.abort();
      this.releaseAll();
    };
  }

  next(): void {
    if (!this.app.stage.isLoading) void this.app.director.start(littleRequest(this.app));
  }

  watchPads: LittleListener['watchPads'] = (pads) => {
    if (pads.length === 0) this.pads.releaseAll();
    for (const [pad, { buttons }] of pads.entries()) {
      for (const [button, { pressed }] of buttons.entries()) {
        if (pressed) this.pads.press(`${pad} ${button}`, button === START_BUTTON);
        else this.pads.release(`${pad} ${button}`);
      }
    }
  };

  private releaseAll(): void {
    for (const hold of this.holds) hold.releaseAll();
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { stage, preferences, commands } = this.app;
    const { code, key, repeat } = event;
    // `Keyboard` passes over a key that has been dealt with.
    event.preventDefault();
    // macOS reports no release of Caps Lock until it is pressed again.
    if (key !== 'CapsLock') this.keys.press(code, key === 'Escape' && !repeat);
    const play = stage.live;
    if (!(play instanceof LittlePlay)) return;
    const arrow = arrowOfKey(event, preferences.get('keys'), commands.all, play.steering);
    if (arrow !== undefined) play.pressArrow(arrow);
    else if (repeat || this.keys.count > 1) return;
    else if (key === 'Enter' || key === ' ') play.pressKey('Space');
    else if (key === 'Tab') play.cycle(1);
  }

  private onKeyUp(event: KeyboardEvent): void {
    // Otherwise Space would click a button that has the focus, and Alt would open the menu bar.
    event.preventDefault();
    // macOS reports no release of a key while Command is down.
    if (event.key === 'Meta') this.keys.releaseAll();
    this.keys.release(event.code);
  }

  /** Shows Home, over the game that the player had before. */
  private async leave(): Promise<void> {
    const { stage, director, panels, preferences } = this.app;
    this.releaseAll();
    preferences.change({ inLittleOnes: false });
    stage.cancelLoading();
    await director.begin(stage.activity);
    panels.open('modes');
  }
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
