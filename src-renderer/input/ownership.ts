import { effect } from '@preact/signals';
import type { Services } from '../shell/services';

/** The usual double-click time. If the system's is longer, the event's click count still detects it. */
const DOUBLE_CLICK_MS = 500;
/** How far the cursor may move between the two clicks, in CSS pixels. */
const MAX_DRIFT = 24;
const MIDDLE_BUTTON = 1;

const MODAL = 'dialog[open], [role=menu]';
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';
/** These use the arrows or the letters themselves. */
const FIELD = 'textarea, select, input:not([type=checkbox])';
/** These use only Space and Enter. */
const BUTTON = 'button, summary, a[href], input[type=checkbox]';

export type KeyOwner = 'question' | 'panel' | 'button' | 'board';

/**
 * Decides who gets a pointer press or a key, so that panels need no code for it.
 *
 * - A press goes to whatever is drawn on top. `styles/ownership.css` enforces this.
 * - A double click counts as one click. Its second press is ignored by anything that the first one put under the
 *   cursor, and on the board it can only start a drag.
 * - Enter answers a question. Other keys go to an open dialog or menu, or to the focused field. Space and Enter go to
 *   a button that was focused by keyboard. All other keys go to the board.
 * - The board gets the focus back when it is pressed, when a control is used with the pointer, or when a panel closes.
 */
export class Ownership {
  /** Whether the current press is the second of a double click on the same thing. */
  isSecondPress = false;
  private pressedThing: unknown;
  private firstPress: { readonly event: MouseEvent; readonly thing: unknown } | undefined;
  private isBlocking = false;
  private lastInputWasPointer = false;
  private focusAtQuestion: Element | null = null;

  constructor(private readonly services: Pick<Services, 'board' | 'notices' | 'panels' | 'stage'>) {}

  listen(): void {
    const { notices, panels } = this.services;
    const capture = { capture: true };
    // `pointerdown` is what skips the generation animation, but only `mousedown` has a click count.
    addEventListener('pointerdown', (event) => this.onPointerDown(event), capture);
    addEventListener('mousedown', (event) => this.onMouseDown(event), capture);
    addEventListener('mouseup', keepSelectionFromPasting, capture);
    addEventListener('click', (event) => this.block(event) || this.releaseFocus(`${TEXT_FIELD}, select`), capture);
    addEventListener('change', () => this.releaseFocus(TEXT_FIELD));
    const onKeyDown = (): void => {
      this.lastInputWasPointer = false;
    };
    addEventListener('keydown', onKeyDown, capture);
    effect(() => {
      if (notices.current.value?.isQuestion) this.focusAtQuestion = document.activeElement;
    });
    // This must run after a closing dialog has focused its opener. A notice can close by itself, and must not then take
    // the focus from someone who is typing.
    panels.onClosed = (layer) =>
      queueMicrotask(() => {
        if (layer === 'panel' || layer === 'veil' || document.activeElement === document.body) this.restoreFocus();
      });
  }

  ownerOf({ key, target }: KeyboardEvent): KeyOwner {
    const notice = this.services.notices.current.peek();
    // If the user has focused another control since the question appeared, Enter is meant for that control.
    const hasSameFocus = notice?.isQuestion && target === this.focusAtQuestion;
    if (key === 'Enter' && notice?.button && (hasSameFocus || !isIn(target, `${BUTTON}, ${FIELD}, [role=menu]`)))
      return 'question';
    if (this.isPanelOpen || isIn(target, FIELD)) return 'panel';
    return (key === ' ' || key === 'Enter') && isIn(target, BUTTON) ? 'button' : 'board';
  }

  ownsPaste({ target }: ClipboardEvent): boolean {
    return !isIn(target, `dialog, ${TEXT_FIELD}`);
  }

  /** Dialogs, menus and cards scroll. Everywhere else the wheel works as it does over the maze. */
  ownsWheel({ target }: WheelEvent): boolean {
    return !isIn(target, `${MODAL}, .side-card, .veil`);
  }

  get isTipCovered(): boolean {
    const tip = document.querySelector('.tip:not([hidden])');
    if (!tip) return false;
    const { left, right, top, bottom } = tip.getBoundingClientRect();
    const corners = [left, (left + right) / 2, right].flatMap((x) => [top + 4, bottom - 4].map((y) => [x, y]));
    return corners.some(([x, y]) => isIn(document.elementFromPoint(x, y), '#screen, .minimap'));
  }

  /** Focuses the board or, once the game has ended, the main button of its result. */
  restoreFocus(): void {
    if (this.isPanelOpen) return;
    const main = document.querySelector<HTMLElement>('.side-card:has(.result-headline) .primary:enabled');
    if (main) main.focus({ preventScroll: true });
    else this.services.board.takeFocus();
  }

  private get isPanelOpen(): boolean {
    return this.services.panels.dialog.peek() !== undefined || document.querySelector(MODAL) !== null;
  }

  private onPointerDown({ target }: PointerEvent): void {
    const { board, stage } = this.services;
    const element = target as Element;
    this.lastInputWasPointer = true;
    this.isBlocking = this.isSecondPress = false;
    const isOnBoard = board.surface.contains(element);
    this.pressedThing = isOnBoard ? stage.activity : (element.closest('label, button') ?? element);
    // Do not wait for `mousedown`, so that a focused field commits its value before a stroke begins.
    if (isOnBoard) board.takeFocus();
  }

  private onMouseDown(event: MouseEvent): void {
    if (event.button !== 0) return;
    const first = this.firstPress;
    const isOnBoard = this.services.board.surface.contains(event.target as Node);
    // Later clicks are judged only by timing, so that repeated clicks in one place keep the player walking.
    const isSecond = first && (isOnBoard ? event.detail === 2 || isDoubleClick(event, first.event) : event.detail > 1);
    if (!isSecond) this.firstPress = { event, thing: this.pressedThing };
    else if (first.thing === this.pressedThing) this.isSecondPress = true;
    else this.isBlocking = true;
    this.block(event);
  }

  private block(event: MouseEvent): boolean {
    // A click with a count of 0 comes from the keyboard or the gamepad.
    if (!this.isBlocking || event.detail === 0) return false;
    event.stopPropagation();
    event.preventDefault();
    return true;
  }

  /** Gives the focus back after the pointer has used a control, unless that control matches `exceptions`. */
  private releaseFocus(exceptions: string): void {
    const focused = document.activeElement;
    if (this.lastInputWasPointer && isIn(focused, '#screen') && !isIn(focused, exceptions)) this.restoreFocus();
  }
}

/** On Linux, Chromium pastes the system's selection when the middle button is let go, unless that is prevented. */
function keepSelectionFromPasting(event: MouseEvent): void {
  if (event.button === MIDDLE_BUTTON && !isIn(event.target, TEXT_FIELD)) event.preventDefault();
}

export function isDoubleClick(second: MouseEvent, first: MouseEvent): boolean {
  const drift = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && drift < MAX_DRIFT;
}

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
