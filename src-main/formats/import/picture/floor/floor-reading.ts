import type { Spot } from '../../../../../src-shared/grid/geometry';
import { endsByColour } from '../lattice/marks';
import { Mask, STEP } from '../pixels/mask';
import type { FloorPlan, Way } from './floor-plan';
import type { Hue, Sign } from './signs';

/** In squares of a corridor's width. A smaller maze is a doodle. */
const LEAST_MAZE = 10;
/** The share of the floor that has to hang together. With less, walls were seen that are none, as at bridges. */
const LEAST_JOINED = 0.8;

/** What could be an end, in tiles. */
export interface Places {
  readonly starts: readonly Spot[];
  readonly exits: readonly Spot[];
  readonly otherMarks: readonly Spot[];
  readonly gaps: readonly Spot[];
  readonly room?: Spot;
}

/** The floor of a plan as one piece, and what could be its ends. */
export class FloorReading {
  private constructor(
    private readonly plan: FloorPlan,
    readonly floor: Mask,
  ) {}

  /** Undefined unless the floor is that of a maze. */
  static of(plan: FloorPlan): FloorReading | undefined {
    const { numbers, large } = plan.pieces();
    const [main] = large;
    const all = large.reduce((sum, { area }) => sum + area, 0);
    if (!main || main.area < Math.max(LEAST_MAZE * plan.corridor ** 2, LEAST_JOINED * all)) return undefined;
    return new FloorReading(
      plan,
      Mask.of(plan, (tile) => numbers[tile] === main.number),
    );
  }

  /** It opens the floor up to each sign. */
  places(): Places {
    const { plan } = this;
    const gaps = this.gaps();
    const marks = joined(plan.signs, plan.corridor).flatMap((sign): Sign[] => {
      const gap = gaps.find((one) => apart(one, sign.middle) < 1.5 * plan.corridor);
      // What stands at a gap says no more than the gap, except by its colour.
      if (gap || plan.outside.bits[plan.tileAt(sign.middle)]) return gap && sign.hue ? [{ ...sign, middle: gap }] : [];
      return this.openTo(sign.middle) ? [sign] : [];
    });
    const [green, red, blue] = (['green', 'red', 'blue'] as const).map((hue: Hue) =>
      marks.filter((mark) => mark.hue === hue).map(({ middle }) => middle),
    );
    const { starts, exits } = endsByColour(green, red, blue);
    const otherMarks = marks.map(({ middle }) => middle).filter((spot) => !gaps.includes(spot));
    // Among other things, a green and a red one are just two more ornaments.
    const isPair = starts.length === 1 && exits.length === 1 && starts[0] !== exits[0] && marks.length === 2;
    return isPair
      ? { starts, exits, otherMarks: [], gaps }
      : { starts: [], exits: [], otherMarks, gaps, room: this.room() };
  }

  private gaps(): Spot[] {
    const { plan, floor } = this;
    const rim = plan.outside.grown();
    const mouths = Mask.of(floor, (tile) => rim.bits[tile] === 1 && floor.bits[tile] === 1);
    // An arrow may part one gap into two.
    const near = mouths.distances();
    const { numbers, patches } = Mask.of(floor, (tile) => near[tile] < (STEP * plan.corridor) / 2).patches('corners');
    const spots: Spot[][] = patches.map(() => []);
    for (let tile = 0; tile < numbers.length; tile++)
      if (mouths.bits[tile]) spots[numbers[tile] - 1].push(plan.spotOf(tile));
    // The floor just outside a gap may run on along the border. The gap is where the floor goes in deepest from.
    const depth = plan.outside.distances();
    const inner = Mask.of(floor, (tile) => floor.bits[tile] === 1 && depth[tile] > STEP * plan.corridor);
    return spots.flatMap((mouth, at) => {
      const middle = mouth.reduce((a, b) => (apart(a, patches[at].middle) <= apart(b, patches[at].middle) ? a : b));
      const way = plan.wayOut(middle, (tile) => inner.bits[tile] === 1) ?? [];
      return plan.spotOf(way.findLast((tile) => mouths.bits[tile]) ?? plan.tileAt(middle));
    });
  }

  /** The one place that is clearly wider than any other, if it lies in the middle. */
  private room(): Spot | undefined {
    const { plan, floor } = this;
    const room = (tile: number): number => (floor.bits[tile] ? plan.clearance[tile] : 0);
    const widest = plan.clearance.reduce((best, _, tile) => (room(tile) > room(best) ? tile : best), 0);
    const spot = plan.spotOf(widest);
    const isRival = (_: number, tile: number): boolean =>
      room(tile) > 0.88 * room(widest) && apart(plan.spotOf(tile), spot) > (2 * room(widest)) / STEP;
    const [{ left, top, right, bottom }] = floor.patches('sides').patches;
    const offset = apart(spot, { x: (left + right) / 2, y: (top + bottom) / 2 });
    return offset < (right - left + bottom - top) / 16 && !plan.clearance.some(isRival) ? spot : undefined;
  }

  private openTo(spot: Spot): boolean {
    const way = this.plan.wayOut(spot, (tile) => this.floor.bits[tile] === 1);
    if (!way || way.length > 4 * this.plan.corridor) return false;
    for (const tile of way) this.floor.bits[tile] = 1;
    return true;
  }
}

/** The floor that a way runs through, and the way itself. No shorter way on it leaves through a hall. */
export function floorAlong(plan: FloorPlan, { tiles }: Way): Mask {
  const trodden = new Mask(plan.width, plan.height);
  for (const tile of tiles) trodden.bits[tile] = 1;
  const far = trodden.distances();
  const isOpen = (tile: number): boolean =>
    trodden.bits[tile] === 1 ||
    (plan.floor.bits[tile] === 1 && (!plan.halls.bits[tile] || far[tile] < 2 * STEP * plan.corridor));
  const { numbers } = Mask.of(plan, isOpen).patches('sides');
  return Mask.of(plan, (tile) => numbers[tile] === numbers[tiles[0]]);
}

/** Whether a line, in tiles, keeps to the floor: a way runs close beside it, and is no darker than the best of all. */
export function keepsToFloor(plan: FloorPlan, line: readonly Spot[]): boolean {
  const drawn = new Mask(plan.width, plan.height);
  for (const [at, to] of line.entries()) {
    const from = line[Math.max(0, at - 1)];
    const steps = Math.ceil(apart(from, to)) + 1;
    for (let done = 0; done <= steps; done++)
      drawn.bits[
        plan.tileAt({ x: from.x + ((to.x - from.x) * done) / steps, y: from.y + ((to.y - from.y) * done) / steps })
      ] = 1;
  }
  const far = drawn.distances();
  const beside = Mask.of(plan, (tile) => far[tile] <= STEP * Math.max(1.5, 0.5 * plan.corridor));
  const [from, to] = [line[0], line[line.length - 1]];
  const peak = plan.wayBetween(from, to, beside)?.peak;
  return peak !== undefined && (peak < 0.25 || peak < (plan.wayBetween(from, to)?.peak ?? 0) + 0.1);
}

/** The parts of one cartoon, or the letters of one word, as one sign. It has a hue only if its parts agree on one. */
function joined(parts: readonly Sign[], corridor: number): Sign[] {
  let groups: Sign[][] = [];
  for (const part of parts) {
    const near = groups.filter((group) => group.some(({ middle }) => apart(middle, part.middle) < 1.1 * corridor));
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), part]];
  }
  return groups.map((group) => {
    const mean = (axis: keyof Spot): number => group.reduce((sum, { middle }) => sum + middle[axis], 0) / group.length;
    const hues = new Set(group.flatMap(({ hue }) => hue ?? []));
    return { middle: { x: mean('x'), y: mean('y') }, hue: hues.size === 1 ? [...hues][0] : undefined };
  });
}

export function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
