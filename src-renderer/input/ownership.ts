import { effect } from '@preact/signals';
import type { Services } from '../shell/services';

/** The usual time of a double click. Where the system's is longer, the event's own count tells. */
const DOUBLE_CLICK_MS = 500;
/** In CSS pixels: how far a hasty hand drifts between two clicks. */
const DRIFT = 24;
const MIDDLE_BUTTON = 1;

const MODAL = 'dialog[open], [role=menu]';
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';
/** These use the arrows or the letters themselves. */
const FIELD = 'textarea, select, input:not([type=checkbox])';
/** These use only Space and Enter. */
const BUTTON = 'button, summary, a[href], input[type=checkbox]';

export type KeyOwner = 'question' | 'panel' | 'button' | 'board';

/**
 * The one rule for who gets a press of the pointer or a key. No panel has to do anything to obey it.
 *
 * - A press belongs to whatever is drawn on top at that place. `styles/ownership.css` is this rule's other half.
 * - A double click is one click. Its second press reaches nothing that the first has put under the cursor, and on the
 *   board it can only begin a drag.
 * - Enter belongs to a question. Other keys belong to an open dialog or menu, or to a field that has the focus. Space
 *   and Enter belong to a button that was reached by keyboard. All the rest go to the board.
 * - Pressing the board, working a control with the pointer, or closing anything gives the keys back to the board.
 */
export class Ownership {
  /** Whether the press under way is the second of a double click on one thing. */
  isSecondPress = false;
  private pressedThing: unknown;
  private firstPress: { readonly event: MouseEvent; readonly thing: unknown } | undefined;
  private isSwallowing = false;
  private lastInputWasPointer = false;
  private focusAtQuestion: Element | null = null;

  constructor(private readonly services: Pick<Services, 'board' | 'notices' | 'panels' | 'stage'>) {}

  listen(): void {
    const { notices, panels } = this.services;
    const capture = { capture: true };
    // Only the pointer's event comes before a making is skipped, and only the mouse's counts the clicks.
    addEventListener('pointerdown', (event) => this.onPointerDown(event), capture);
    addEventListener('mousedown', (event) => this.onMouseDown(event), capture);
    addEventListener('mouseup', keepSelectionFromPasting, capture);
    addEventListener('click', (event) => this.swallow(event) || this.afterWorking(`${TEXT_FIELD}, select`), capture);
    addEventListener('change', () => this.afterWorking(TEXT_FIELD));
    addEventListener('keydown', () => this.noteDevice('keyboard'), capture);
    effect(() => {
      if (notices.current.value?.isQuestion) this.focusAtQuestion = document.activeElement;
    });
    // A closing dialog hands the focus to its opener, so this must come after it. A message can go by itself, and
    // must not then take the focus from someone who is typing.
    panels.onClosed = (layer) =>
      queueMicrotask(() => {
        if (layer === 'panel' || layer === 'veil' || document.activeElement === document.body) this.returnKeys();
      });
  }

  ownerOf({ key, target }: KeyboardEvent): KeyOwner {
    const notice = this.services.notices.current.peek();
    // Whoever has moved to another control since the question came means that control.
    const isUnmoved = notice?.isQuestion && target === this.focusAtQuestion;
    if (key === 'Enter' && notice?.remedy && (isUnmoved || !isIn(target, `${BUTTON}, ${FIELD}, [role=menu]`)))
      return 'question';
    if (this.isPanelOpen || isIn(target, FIELD)) return 'panel';
    return (key === ' ' || key === 'Enter') && isIn(target, BUTTON) ? 'button' : 'board';
  }

  ownsPaste({ target }: ClipboardEvent): boolean {
    return !isIn(target, `dialog, ${TEXT_FIELD}`);
  }

  /** These scroll. Over the minimap, the bars and the messages the wheel works as it does over the maze. */
  ownsWheel({ target }: WheelEvent): boolean {
    return !isIn(target, `${MODAL}, .side-card, .veil`);
  }

  /** Whether the tip beside the cursor, if there is one, lies partly under something else. */
  get isTipCovered(): boolean {
    const tip = document.querySelector('.tip:not([hidden])');
    if (!tip) return false;
    const { left, right, top, bottom } = tip.getBoundingClientRect();
    const corners = [left, (left + right) / 2, right].flatMap((x) => [top + 4, bottom - 4].map((y) => [x, y]));
    return corners.some(([x, y]) => isIn(document.elementFromPoint(x, y), '#screen, .minimap'));
  }

  /** To the board or, once the game has ended, to the main button of its result. */
  returnKeys(): void {
    if (this.isPanelOpen) return;
    const main = document.querySelector<HTMLElement>('.side-card:has(.result-headline) .primary:enabled');
    if (main) main.focus({ preventScroll: true });
    else this.services.board.takeKeys();
  }

  private get isPanelOpen(): boolean {
    return this.services.panels.dialog.peek() !== undefined || document.querySelector(MODAL) !== null;
  }

  private noteDevice(device: 'pointer' | 'keyboard'): void {
    this.lastInputWasPointer = device === 'pointer';
  }

  private onPointerDown({ target }: PointerEvent): void {
    const { board, stage } = this.services;
    const element = target as Element;
    this.noteDevice('pointer');
    this.isSwallowing = this.isSecondPress = false;
    this.pressedThing = board.surface.contains(element)
      ? stage.activity
      : (element.closest('label, button') ?? element);
    // Now and not with the mouse's event, so that a field has finished its work before a stroke begins.
    if (board.surface.contains(element)) board.takeKeys();
  }

  private onMouseDown(event: MouseEvent): void {
    if (event.button !== 0) return;
    const first = this.firstPress;
    const isOnBoard = this.services.board.surface.contains(event.target as Node);
    // A third click counts by its time alone, so that clicking on and on at one place keeps walking.
    const isSecond = first && (isOnBoard ? event.detail === 2 || follows(event, first.event) : event.detail > 1);
    if (!isSecond) this.firstPress = { event, thing: this.pressedThing };
    else if (first.thing === this.pressedThing) this.isSecondPress = true;
    else this.isSwallowing = true;
    this.swallow(event);
  }

  private swallow(event: MouseEvent): boolean {
    // A click without a count comes from the keyboard or the gamepad.
    if (!this.isSwallowing || event.detail === 0) return false;
    event.stopPropagation();
    event.preventDefault();
    return true;
  }

  /** `keepers` are the controls that still need the keys. */
  private afterWorking(keepers: string): void {
    const focused = document.activeElement;
    if (this.lastInputWasPointer && isIn(focused, '#screen') && !isIn(focused, keepers)) this.returnKeys();
  }
}

/** On Linux, Chromium pastes the system's selection when the middle button is let go, unless that is prevented. */
function keepSelectionFromPasting(event: MouseEvent): void {
  if (event.button === MIDDLE_BUTTON && !isIn(event.target, TEXT_FIELD)) event.preventDefault();
}

/** Whether two presses are close enough, in time and in place, to be a double click. */
export function follows(second: MouseEvent, first: MouseEvent): boolean {
  const drift = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && drift < DRIFT;
}

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
