/**
 * Runs in the page. Names everything that is drawn over the board and yet lets a press through to it. It asks only
 * what is painted, so it knows no panel by name. The marks that are part of the board's picture are left out.
 */
export function leaks(): string[] {
  const surface = document.querySelector('.surface');
  const isPainted = (element: Element) => {
    const { backgroundColor, borderTopWidth } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    return hasText || !backgroundColor.endsWith(', 0)') || borderTopWidth !== '0px' || element.matches('svg, canvas');
  };
  const clipped = (element: Element) => {
    let { left, right, top, bottom } = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow === 'visible' || outer === document.body) continue;
      const box = outer.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { left, right, top, bottom };
  };
  return [...document.querySelectorAll('main *')]
    .filter((element) => !element.matches('.surface, .maze') && !element.closest('.tip, .floater, .board-overlay'))
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && isPainted(element))
    .filter((element) => {
      const { left, right, top, bottom } = clipped(element);
      if (right - left < 2 || bottom - top < 2) return false;
      return [0.3, 0.5, 0.7].some((share) =>
        surface.contains(document.elementFromPoint(left + (right - left) * share, (top + bottom) / 2)),
      );
    })
    .map((element) => `lets a click through: ${element.outerHTML.slice(0, 100)}`);
}
