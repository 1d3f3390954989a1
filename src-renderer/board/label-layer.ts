import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import type { Camera } from './camera';
import type { Figure, Guides, Scene } from './scene/scene';
import { floorAt, stairsOf } from './scene/shapes';

const MAX_FLOATERS = 8;

function element(tag: string, className: string, parent: HTMLElement): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Returns the goals on the player's floor. If there are none, returns the visible stairs that lead towards one. */
function nextGoals(goals: readonly Spot[], { grid, fog, focus }: Scene): readonly Spot[] {
  const { floors } = grid.geometry;
  if (!focus || floors.length === 1) return goals;
  const here = floorAt(floors, focus);
  const near = goals.filter((goal) => floorAt(floors, goal) === here);
  if (near.length > 0) return near;
  const wanted = new Set(goals.map((goal) => (floorAt(floors, goal) > here ? 'stairsUp' : 'stairsDown')));
  return stairsOf(grid).filter(({ floor, kind, cell }) => floor === here && wanted.has(kind) && !fog?.covers(cell));
}

/** Text over the board. It is made of DOM elements, so it is always sharp and is styled like the panels. */
export class LabelLayer {
  private readonly tip: HTMLElement;
  private readonly tipText: HTMLElement;
  private readonly tipDamage: HTMLElement;
  private readonly arrow: HTMLElement;
  private readonly floaters: HTMLElement;
  private readonly floaterSpots = new WeakMap<HTMLElement, Spot>();

  constructor(
    host: HTMLElement,
    private readonly camera: Camera,
  ) {
    this.floaters = element('div', 'floaters', host);
    this.arrow = element('div', 'exit-arrow', host);
    this.tip = element('div', 'tip', host);
    this.tipText = element('span', '', this.tip);
    this.tipDamage = element('span', 'damage', this.tip);
    this.tip.hidden = this.arrow.hidden = true;
  }

  float(text: string, from: Spot, tone: 'loss' | 'gain'): void {
    if (this.floaters.childElementCount >= MAX_FLOATERS) this.floaters.firstElementChild?.remove();
    const floater = element('div', `floater ${tone}`, this.floaters);
    floater.textContent = text;
    floater.addEventListener('animationend', () => floater.remove());
    this.floaterSpots.set(floater, from);
    this.placeFloaters();
  }

  /** Keeps the rising texts over their cells while the view moves. */
  placeFloaters(): void {
    for (const floater of this.floaters.children as Iterable<HTMLElement>) {
      const { x, y } = this.cssPixel(this.floaterSpots.get(floater) as Spot);
      Object.assign(floater.style, { left: `${x}px`, top: `${y}px` });
    }
  }

  clear(): void {
    this.floaters.replaceChildren();
  }

  /** The tip keeps off the cells at the spots `clearOf`, if it can. */
  showTip(tip: Guides['tip'], focus: Spot | undefined, clearOf: readonly Spot[] = []): void {
    this.tip.hidden = !tip;
    if (!tip) return;
    this.tipText.textContent = tip.text;
    this.tipDamage.textContent = tip.damage ? `−${tip.damage}` : '';
    const { width, ratio } = this.camera.view;
    const { x, y } = this.cssPixel(tip.at);
    const gap = Math.max(14, (0.55 * this.camera.scale) / ratio);
    const needed = this.tip.offsetWidth + gap;
    // Put the tip on the side away from the player, if it fits there.
    const fitsRight = x + needed < width / ratio;
    const left = x > needed && (!fitsRight || tip.at.x < (focus?.x ?? 0));
    // Keep the tip clear of the bars that lie over the board.
    const { top, height } = this.camera.freeArea;
    const tipY = Math.min(Math.max(y, top / ratio), (top + height) / ratio - this.tip.offsetHeight / 2);
    const usual = { x: left ? x - needed : x + gap, y: tipY };
    const place = clearOf.length > 0 && focus ? this.clearestPlace(usual, { x, y }, gap, [focus, ...clearOf]) : usual;
    this.tip.style.translate = `${Math.round(place.x)}px calc(${Math.round(place.y)}px - 50%)`;
  }

  /** Of the places round a point, the first that hides the fewest cells. A place is the middle of the tip's left edge. */
  private clearestPlace(usual: Spot, { x, y }: Spot, gap: number, cells: readonly Spot[]): Spot {
    const { offsetWidth: width, offsetHeight: height } = this.tip;
    const { view, freeArea, scale } = this.camera;
    const half = (0.45 * scale) / view.ratio;
    const centred = clamp(x - width / 2, 0, view.width / view.ratio - width);
    const rows = [1, -1, 3, -3].map((gaps) => ({ x: centred, y: y - gaps * gap - (Math.sign(gaps) * height) / 2 }));
    const fits = (place: Spot): boolean =>
      place.x >= 0 &&
      (place.x + width) * view.ratio <= view.width &&
      Math.abs(place.y * view.ratio - freeArea.top - freeArea.height / 2) <= freeArea.height / 2;
    const centres = cells.map((cell) => this.cssPixel(cell));
    const hidden = (place: Spot): number =>
      centres.filter(
        (cell) =>
          Math.abs(cell.x - place.x - width / 2) < half + width / 2 && Math.abs(cell.y - place.y) < half + height / 2,
      ).length;
    return [{ x: x + gap, y }, { x: x - gap - width, y }, ...rows]
      .filter(fits)
      .reduce((best, place) => (hidden(place) < hidden(best) ? place : best), usual);
  }

  /** If no goal is in the window, shows an arrow towards the nearest. The goals are the keys, and then the exits. */
  pointToGoal(figures: readonly Figure[], scene: Scene): void {
    const { freeArea, view } = this.camera;
    const centre = { x: freeArea.left + freeArea.width / 2, y: freeArea.top + freeArea.height / 2 };
    const keys = figures.filter(({ kind }) => kind === 'key' || kind === 'rumour');
    const goals = keys.length > 0 ? keys : figures.filter(({ kind }) => kind === 'exit' || kind === 'shutExit');
    const targets = nextGoals(goals, scene);
    const points = targets.filter((goal) => this.camera.shows(goal)).map((goal) => this.camera.toPixel(goal));
    this.arrow.classList.toggle('to-key', keys.length > 0);
    const isStairs = (target: Spot): boolean => !goals.includes(target as Figure);
    this.arrow.classList.toggle('to-stairs', targets.some(isStairs));
    const inSight = points.some(({ x, y }) => x > 0 && y > 0 && x < view.width && y < view.height);
    this.arrow.hidden = inSight || points.length === 0;
    if (this.arrow.hidden) return;
    const { dx, dy } = points
      .map(({ x, y }) => ({ dx: x - centre.x, dy: y - centre.y }))
      .reduce((a, b) => (Math.hypot(a.dx, a.dy) <= Math.hypot(b.dx, b.dy) ? a : b));
    const inset = 18 * view.ratio;
    const share = Math.min((freeArea.width / 2 - inset) / Math.abs(dx), (freeArea.height / 2 - inset) / Math.abs(dy));
    this.arrow.style.translate = `${(centre.x + dx * share) / view.ratio}px ${(centre.y + dy * share) / view.ratio}px`;
    this.arrow.style.rotate = `${Math.atan2(dy, dx)}rad`;
  }

  private cssPixel(spot: Spot): Spot {
    const { x, y } = this.camera.toPixel(spot);
    return { x: x / this.camera.view.ratio, y: y / this.camera.view.ratio };
  }
}
