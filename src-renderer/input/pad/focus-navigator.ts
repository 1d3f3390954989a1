import type { Spot } from '#shared/grid/geometry';
import { adjust, type Field, isField, switchTab } from './fields';
import { type Bounds, behindAll, boundsOverlap, nearestBox, nextBox } from './spatial';

/** The controls that a pad can use. It cannot type or pick a colour, and the pause screen is not a button. */
const CONTROLS =
  ':is(button, select, summary, a[href], input:not([type=text], [type=color]), [tabindex="0"]):not(:disabled, .veil)';
/** In CSS pixels. */
const SCROLL_STEP = 70;

/** Moves the focus through any panel by the positions of its controls, so panels need no gamepad code. */
export class FocusNavigator {
  private panel: HTMLElement | undefined;
  /** Where the focused control was, in case it is removed. */
  private lastBounds: Bounds | undefined;
  /** While this is set, directions change this field instead of moving the focus. */
  private activeField: Field | undefined;
  private isUntouched = true;

  enter(panel: HTMLElement | undefined): void {
    // Choosing a language rebuilds the panel, including the field that is being changed.
    const wasRebuilt = this.activeField?.isConnected === false;
    this.panel = panel;
    this.lastBounds = undefined;
    this.isUntouched = true;
    this.setActiveField(wasRebuilt ? this.focused : undefined);
  }

  /** Makes sure that a control has the focus. Returns whether it had to move the focus. */
  keepFocus(): boolean {
    const { focused, lastBounds } = this;
    if (this.activeField !== focused) this.setActiveField(undefined);
    // A dialog that is still loading opens with the focus on its close button.
    const isOnClose = this.isUntouched && Boolean(focused?.closest('.corner'));
    if (focused && !isOnClose) return false;
    const controls = this.controls().filter((control) => !isOnClose || control !== focused);
    const next =
      lastBounds && !isOnClose
        ? controls[nearestBox(lastBounds, controls.map(boxOf))]
        : (controls.find((control) => control.matches('.primary')) ?? controls[0]);
    this.focus(next);
    return next !== undefined;
  }

  focusWithin(part: Element | null | undefined): void {
    this.focus(this.controls().find((control) => part?.contains(control)));
  }

  move(way: Spot, repeats: number): void {
    this.isUntouched = false;
    const next = this.activeField ? undefined : this.neighbour(way, repeats === 0);
    if (next) this.focus(next);
    else if (this.activeField) adjust(this.activeField, way, repeats);
    else this.scroll(way.y);
  }

  activate(): void {
    const { focused } = this;
    this.lastBounds = focused && boxOf(focused);
    if (isField(focused)) this.setActiveField(focused);
    else focused?.click();
  }

  /** Returns whether a field was being changed. */
  releaseField(): boolean {
    const { activeField } = this;
    this.setActiveField(undefined);
    return activeField !== undefined;
  }

  /** Steps the focused field up or down. If no field has the focus, it switches tabs. */
  step(by: 1 | -1, repeats: number): void {
    const { focused, panel } = this;
    if (isField(focused)) adjust(focused, { x: by, y: 0 }, repeats);
    else if (panel && repeats === 0) switchTab(panel, by);
  }

  /** Scrolls the area around the focus or, if that is at its end, any other area in the panel. */
  scroll(by: number): void {
    const { focused, panel } = this;
    if (!panel || by === 0) return;
    for (const area of [...(focused ? scrollersAround(focused) : []), ...panel.querySelectorAll('*')]) {
      const before = area.scrollTop;
      if (isScroller(area)) area.scrollTop += by * SCROLL_STEP;
      if (area.scrollTop !== before) return;
    }
  }

  private get focused(): HTMLElement | undefined {
    const { activeElement: active } = document;
    return active instanceof HTMLElement && this.panel?.contains(active) && active.matches(CONTROLS)
      ? active
      : undefined;
  }

  private neighbour(way: Spot, mayWrap: boolean): HTMLElement | undefined {
    const { focused, panel } = this;
    if (!focused || !panel) return undefined;
    const others = this.controls().filter((control) => control !== focused && !isScrolledAway(control, focused));
    const nextIn = (area: Element): HTMLElement | undefined => {
      const within = others.filter((control) => area.contains(control));
      return within[nextBox(boxOf(focused), within.map(boxOf), way)];
    };
    // Vertical moves stay in a scrolling list until its end.
    const next = [...(way.y === 0 ? [] : scrollersAround(focused)), panel].map(nextIn).find(Boolean);
    if (next || !mayWrap || panel.role !== 'menu') return next;
    // A menu wraps around, as it does for the keyboard.
    return others[nextBox(behindAll(boxOf(focused), way), others.map(boxOf), way)];
  }

  private controls(): HTMLElement[] {
    const all = this.panel?.querySelectorAll<HTMLElement>(CONTROLS) ?? [];
    return [...all].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  }

  private focus(control: HTMLElement | undefined): void {
    if (!control) return;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: 'nearest' });
    this.lastBounds = boxOf(control);
  }

  private setActiveField(control: HTMLElement | undefined): void {
    this.activeField?.removeAttribute('data-held');
    this.activeField = isField(control) ? control : undefined;
    this.activeField?.setAttribute('data-held', '');
  }
}

/** A checkbox is measured by its label. */
function boxOf(control: Element): Bounds {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

function isScroller(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** Returns the innermost first. */
function scrollersAround({ parentElement: parent }: Element): Element[] {
  return parent ? [...(isScroller(parent) ? [parent] : []), ...scrollersAround(parent)] : [];
}

/** The focus may enter a list only at an item that is in view. */
function isScrolledAway(control: Element, from: Element): boolean {
  return scrollersAround(control).some((list) => !list.contains(from) && !boundsOverlap(boxOf(list), boxOf(control)));
}
