import type { Spot } from '#shared/grid/geometry';

export type Field = HTMLSelectElement | HTMLInputElement;

const FIELDS = 'select, input:is([type=number], [type=range], [type=date])';
/** After so many repeats a held direction takes longer strides. */
const HURRY_AFTER = 12;
/** A slider is crossed in about so many steps, however long its range. */
const SLIDER_STEPS = 100;

export function isField(element: Element | null | undefined): element is Field {
  return element?.matches(FIELDS) ?? false;
}

/** Right is one more and up ten more. In a list, right and down are the next line. */
export function adjust(field: Field, way: Spot, repeats: number): void {
  const before = field.value;
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter((option) => option.selected || !option.disabled);
    const next = options[options.findIndex((option) => option.selected) + way.x + way.y];
    if (next) field.value = next.value;
  } else {
    const steps = (Number(field.max || SLIDER_STEPS) - Number(field.min)) / (Number(field.step) || 1);
    const stride = field.type === 'range' ? Math.ceil(steps / SLIDER_STEPS) : repeats > HURRY_AFTER ? 10 : 1;
    const by = (way.x - 10 * way.y) * stride;
    // The browser keeps it within its limits.
    if (by > 0) field.stepUp(by);
    else field.stepDown(-by);
  }
  if (field.value === before) return;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Chooses the next or the previous of a row of tabs, which are radio buttons: the row with the focus, or the first. */
export function switchTab(panel: Element, by: number): void {
  const radios = [...panel.querySelectorAll<HTMLInputElement>('[type=radio]:enabled')];
  const focused = radios.find((radio) => radio === document.activeElement);
  const row = radios.filter(({ name }) => name === (focused ?? radios[0]).name);
  const next = row[row.findIndex(({ checked }) => checked) + by];
  next?.focus();
  next?.click();
}
