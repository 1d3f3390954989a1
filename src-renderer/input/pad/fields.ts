import type { Spot } from '#shared/grid/geometry';

export type Field = HTMLSelectElement | HTMLInputElement;

const FIELDS = 'select, input:is([type=number], [type=range], [type=date])';
/** After this many repeats, a held direction takes larger steps. */
const HURRY_AFTER = 12;
/** About this many steps cross a slider, whatever its range. */
const SLIDER_STEPS = 100;

export function isField(element: Element | null | undefined): element is Field {
  return element?.matches(FIELDS) ?? false;
}

/** Right adds one step and up adds ten. In a list, right and down choose the next option. */
export function adjust(field: Field, way: Spot, repeats: number): void {
  const before = field.value;
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter((option) => option.selected || !option.disabled);
    const next = options[options.findIndex((option) => option.selected) + way.x + way.y];
    if (next) field.value = next.value;
  } else {
    const steps = (Number(field.max || SLIDER_STEPS) - Number(field.min)) / (Number(field.step) || 1);
    const stepSize = field.type === 'range' ? Math.ceil(steps / SLIDER_STEPS) : repeats > HURRY_AFTER ? 10 : 1;
    const by = (way.x - 10 * way.y) * stepSize;
    if (by > 0) field.stepUp(by);
    else field.stepDown(-by);
  }
  if (field.value === before) return;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Chooses the next or previous tab. Tabs are radio buttons, and it uses the focused group or else the first. */
export function switchTab(panel: Element, by: number): void {
  const radios = [...panel.querySelectorAll<HTMLInputElement>('[type=radio]:enabled')];
  const focused = radios.find((radio) => radio === document.activeElement);
  const row = radios.filter(({ name }) => name === (focused ?? radios[0]).name);
  const next = row[row.findIndex(({ checked }) => checked) + by];
  next?.focus();
  next?.click();
}
