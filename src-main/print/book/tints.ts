import { isDarkDetail } from '#main/pictures/figure/maze-shape';
import { brightnessOf, hexOf, lightened, rgbOf } from '#shared/drawing/colour';
import { type Graphic, INK } from '#shared/drawing/graphics';

/* A tint is one of a figure's pale colours under the walls. Eyes and marks are not tints, and stay dark. */

/** Of 255. A darker grey would hide a pencil line, and a smaller step between two greys would not show in print. */
const GREYS = { darkest: 188, step: 20 } as const;
/** Grey makes a page duller than colour does, so a tint keeps only this share of its darkness. */
const IN_GREY = 0.6;
/** Tints whose red, green and blue all differ by less than this are shades of one colour. */
const ALIKE = 14;

/** Keeps only that share of each tint. */
export function paler(items: readonly Graphic[], share: number): Graphic[] {
  return retinted(items, (tint) => hexOf(lightened(rgbOf(tint), share)));
}

/** Land and sea are about equally bright, and would be one grey. So each colour gets a step darker than the last. */
export function inDistinctGreys(items: readonly Graphic[]): Graphic[] {
  const brightness = (tint: string): number => brightnessOf(rgbOf(tint));
  const tints = [...new Set(items.flatMap((item) => tintOf(item) ?? []))].sort((a, b) => brightness(b) - brightness(a));
  const darknesses = new Map<string, number>();
  for (const tint of tints) {
    const own = IN_GREY * (255 - brightness(tint));
    const lighter = [...darknesses].filter(([other]) => other !== INK.paper);
    const twin = lighter.findLast(([other]) => areAlike(tint, other));
    const least = twin ? twin[1] : Math.max(0, ...lighter.map(([, darkness]) => darkness + GREYS.step));
    darknesses.set(tint, Math.max(own, least));
  }
  const scale = Math.min(1, (255 - GREYS.darkest) / Math.max(1, ...darknesses.values()));
  return retinted(items, (tint) => hexOf(Array(3).fill(255 - scale * (darknesses.get(tint) ?? 0))));
}

function areAlike(a: string, b: string): boolean {
  return rgbOf(a).every((value, at) => Math.abs(value - rgbOf(b)[at]) < ALIKE);
}

function tintOf(item: Graphic): string | undefined {
  return item.kind === 'path' && item.fill && item.fill !== INK.ground && !isDarkDetail(item.fill)
    ? item.fill
    : undefined;
}

function retinted(items: readonly Graphic[], change: (tint: string) => string): Graphic[] {
  return items.map((item) => {
    const tint = tintOf(item);
    return tint ? { ...item, fill: change(tint) } : item;
  });
}
