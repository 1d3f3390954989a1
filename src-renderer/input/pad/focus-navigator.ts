import type { Spot } from '#shared/grid/geometry';
import { adjust, type Field, isField, switchTab } from './fields';
import { type Box, behindAll, nearestBox, nextBox, overlap } from './spatial';

/** What a pad can work. It cannot type or mix a colour, and the veil of a pause is the whole window. */
const CONTROLS =
  ':is(button, select, summary, a[href], input:not([type=text], [type=color]), [tabindex="0"]):not(:disabled, .veil)';
/** In CSS pixels. */
const SCROLL_STEP = 70;

/** Works any panel by where its controls lie. It knows no panel, and a panel needs no code for it. */
export class FocusNavigator {
  private panel: HTMLElement | undefined;
  /** Where the focus was, for when its control goes. */
  private place: Box | undefined;
  /** The field that the directions change, in place of moving the focus. */
  private held: Field | undefined;
  private isUntouched = true;

  enter(panel: HTMLElement | undefined): void {
    // A new language builds the panel afresh under the very field that chose it.
    const wasRebuilt = this.held?.isConnected === false;
    this.panel = panel;
    this.place = undefined;
    this.isUntouched = true;
    this.hold(wasRebuilt ? this.focused : undefined);
  }

  /** Sees that a control has the focus. Returns whether it had to be put on one. */
  keepFocus(): boolean {
    const { focused, place } = this;
    if (this.held !== focused) this.hold(undefined);
    // A dialog whose content is still on its way opens on the close button in its corner.
    const isParked = this.isUntouched && Boolean(focused?.closest('.corner'));
    if (focused && !isParked) return false;
    const controls = this.controls().filter((control) => !isParked || control !== focused);
    const next =
      place && !isParked
        ? controls[nearestBox(place, controls.map(boxOf))]
        : (controls.find((control) => control.matches('.primary')) ?? controls[0]);
    this.focus(next);
    return next !== undefined;
  }

  /** Starts from a part of the panel. */
  focusWithin(part: Element | null | undefined): void {
    this.focus(this.controls().find((control) => part?.contains(control)));
  }

  move(way: Spot, repeats: number): void {
    this.isUntouched = false;
    const next = this.held ? undefined : this.neighbour(way, repeats === 0);
    if (next) this.focus(next);
    else if (this.held) adjust(this.held, way, repeats);
    else this.scroll(way.y);
  }

  activate(): void {
    const { focused } = this;
    this.place = focused && boxOf(focused);
    if (isField(focused)) this.hold(focused);
    else focused?.click();
  }

  /** Returns false if no field was held. */
  letGo(): boolean {
    const { held } = this;
    this.hold(undefined);
    return held !== undefined;
  }

  /** One on or back: in the field that has the focus or, failing that, among the tabs. */
  step(by: 1 | -1, repeats: number): void {
    const { focused, panel } = this;
    if (isField(focused)) adjust(focused, { x: by, y: 0 }, repeats);
    else if (panel && repeats === 0) switchTab(panel, by);
  }

  /** What lies around the focus or, if that can go no further, anything else in the panel. */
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
    // Up and down, a list is gone through to its end before it is left.
    const next = [...(way.y === 0 ? [] : scrollersAround(focused)), panel].map(nextIn).find(Boolean);
    if (next || !mayWrap || panel.role !== 'menu') return next;
    // A menu goes round, as it does for the keys.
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
    this.place = boxOf(control);
  }

  private hold(control: HTMLElement | undefined): void {
    this.held?.removeAttribute('data-held');
    this.held = isField(control) ? control : undefined;
    this.held?.setAttribute('data-held', '');
  }
}

/** A tick box is as large as its label. */
function boxOf(control: Element): Box {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

function isScroller(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** The innermost first. */
function scrollersAround({ parentElement: parent }: Element): Element[] {
  return parent ? [...(isScroller(parent) ? [parent] : []), ...scrollersAround(parent)] : [];
}

/** A list is entered at a line that is in view. */
function isScrolledAway(control: Element, from: Element): boolean {
  return scrollersAround(control).some((list) => !list.contains(from) && !overlap(boxOf(list), boxOf(control)));
}
