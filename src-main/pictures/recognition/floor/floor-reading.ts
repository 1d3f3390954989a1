import { gapBetween, type Spot } from '#shared/grid/geometry';
import { endsByColour } from '../lattice/marks';
import { extentOf, Mask, STEP } from '../pixels/mask';
import type { FloorPlan } from './floor-plan';
import type { Sign } from './signs';
import { cheapestWay } from './way';

/** In square corridor widths. Anything smaller is not accepted as a maze. */
const LEAST_MAZE = 7;
/** This share of the floor must be connected. Less means that false walls were seen, as happens at bridges. */
const LEAST_JOINED = 0.8;
/** More sign fragments than this are noise or text. */
const MOST_PARTS = 500;
/** In corridor widths, including half a width of padding on each side. A wider opening is a broken border. */
const WIDEST_GAP = 5;

/** Candidates for the ends, in tiles. */
export interface Places {
  readonly starts: readonly Spot[];
  readonly exits: readonly Spot[];
  readonly otherMarks: readonly Spot[];
  readonly gaps: readonly Spot[];
  readonly room?: Spot;
}

export const NOWHERE: Places = { starts: [], exits: [], otherMarks: [], gaps: [] };

/** The connected floor of a cost map, and the gaps, marks and central room that could be its ends. */
export class FloorReading {
  private constructor(
    private readonly plan: FloorPlan,
    readonly floor: Mask,
    private readonly signs: readonly Sign[],
  ) {}

  /** Undefined if the floor is too small or too fragmented to be a maze. */
  static of(plan: FloorPlan): FloorReading | undefined {
    if (plan.signs.length > MOST_PARTS) return undefined;
    const signs = joined(plan.signs, plan.corridor);
    const within = signs.filter(({ middle }) => !plan.outside.bits[plan.tileAt(middle)]);
    const { numbers, large } = plan.pieces();
    // A sign at an end may block a corridor, so also keep the floor on all sides of it.
    const spots = within
      .filter(({ hue }) => hue || within.length <= 2)
      .flatMap(({ middle }) => around(middle, plan.corridor));
    const kept = new Set([large[0]?.number, ...spots.map((spot) => numbers[plan.tileAt(spot)] || undefined)]);
    const areaOf = (pieces: typeof large): number => pieces.reduce((sum, { area }) => sum + area, 0);
    const area = areaOf(large.filter(({ number }) => kept.has(number)));
    if (area < Math.max(LEAST_MAZE * plan.corridor ** 2, LEAST_JOINED * areaOf(large))) return undefined;
    const floor = Mask.of(plan, (tile) => kept.has(numbers[tile]));
    return new FloorReading(plan, floor, signs);
  }

  /** Pass `found` if a lattice has already located the gaps more precisely. */
  places(found = this.gaps()): Places {
    const { plan } = this;
    const gaps = found ?? [];
    const gapAt = (spot: Spot): Spot | undefined => gaps.find((gap) => gapBetween(gap, spot) < 1.5 * plan.corridor);
    const toFloor = this.floor.distances();
    // A sign at a gap adds information only if it has a colour.
    const marks = this.signs.flatMap((sign): Sign[] => {
      const [gap, tile] = [gapAt(sign.middle), plan.tileAt(sign.middle)];
      if (plan.outside.bits[tile]) return gap && sign.hue ? [{ ...sign, middle: gap }] : [];
      return (gap && !sign.hue) || toFloor[tile] > 2 * STEP * plan.corridor ? [] : [sign];
    });
    const [green, red, blue] = (['green', 'red', 'blue'] as const).map((hue) =>
      marks.filter((mark) => mark.hue === hue).map(({ middle }) => middle),
    );
    const { starts, exits } = endsByColour(green, red, blue);
    // Green and red signs are the ends only if there are few other signs. Otherwise they may be decoration.
    const hasFewOthers = marks.length <= (gaps.length === 2 ? 2 : 4);
    const isPair = starts.length === 1 && exits.length === 1 && starts[0] !== exits[0] && hasFewOthers;
    if (isPair) return { ...NOWHERE, starts, exits, gaps };
    const otherMarks = marks.map(({ middle }) => middle).filter((spot) => !gapAt(spot));
    const isAtBorder = (tile: number): boolean =>
      plan.outside.bits[tile] === 1 && toFloor[tile] < 1.5 * STEP * plan.corridor;
    const atBorder = this.signs.filter(({ middle }) => isAtBorder(plan.tileAt(middle)));
    // A sign at a closed part of the border may point at a gap that we missed. Many signs there are broken walls.
    const missesGap =
      gaps.length === 1 && atBorder.some(({ middle }) => gapBetween(gaps[0], middle) > 4 * plan.corridor);
    if (!found || missesGap || atBorder.length > 3) return { ...NOWHERE, gaps: missesGap ? gaps : [] };
    // With only one gap, a sign is the other end if it is red or green, or lies in the centre.
    const { middle, reach } = this.middle();
    const isGoal = (spot: Spot): boolean => [...red, ...green].includes(spot) || gapBetween(spot, middle) < reach;
    const isDoubtful = gaps.length === 1 && !otherMarks.every(isGoal);
    return isDoubtful ? { ...NOWHERE, gaps } : { ...NOWHERE, otherMarks, gaps, room: this.room() };
  }

  /** Undefined if an opening is too wide to be a gap. */
  gaps(): Spot[] | undefined {
    const { plan, floor } = this;
    const rim = plan.outside.grown();
    const mouths = Mask.of(floor, (tile) => rim.bits[tile] === 1 && floor.bits[tile] === 1);
    // Merge nearby openings, since an arrow may split one gap in two.
    const near = mouths.distances();
    const { numbers, patches } = Mask.of(floor, (tile) => near[tile] < (STEP * plan.corridor) / 2).patches('corners');
    const spots: Spot[][] = patches.map(() => []);
    for (let tile = 0; tile < numbers.length; tile++)
      if (mouths.bits[tile]) spots[numbers[tile] - 1].push(plan.spotOf(tile));
    // Floor may run along the outside of the border, so place the gap where a path inwards leaves the outer edge.
    const depth = plan.outside.distances();
    const inner = Mask.of(floor, (tile) => floor.bits[tile] === 1 && depth[tile] > STEP * plan.corridor);
    if (patches.some((patch) => extentOf(patch) > WIDEST_GAP * plan.corridor)) return undefined;
    return spots.map((mouth, at) => {
      const middle = mouth.reduce((a, b) =>
        gapBetween(a, patches[at].middle) <= gapBetween(b, patches[at].middle) ? a : b,
      );
      const way = cheapestWay(plan, plan.tileAt(middle), (tile) => inner.bits[tile] === 1) ?? [];
      return plan.spotOf(way.findLast((tile) => mouths.bits[tile]) ?? plan.tileAt(middle));
    });
  }

  private middle(): { middle: Spot; reach: number; isRound: boolean } {
    const { plan } = this;
    const { patches } = Mask.of(plan, (tile) => !plan.outside.bits[tile]).patches('sides');
    const [{ left, top, right, bottom, area }] = patches.sort((a, b) => b.area - a.area);
    const isRound = Math.abs(area / ((right - left) * (bottom - top)) - Math.PI / 4) < 0.03;
    const reach = isRound ? 0.6 * plan.corridor : (right - left + bottom - top) / 16;
    return { middle: { x: (left + right) / 2, y: (top + bottom) / 2 }, reach, isRound };
  }

  /** The central room: the widest place near the centre, if the maze is round or no other place is as wide. */
  private room(): Spot | undefined {
    const { plan, floor } = this;
    const { middle, reach, isRound } = this.middle();
    let [widest, most, rival] = [middle, 0, 0];
    for (let tile = 0; tile < floor.bits.length; tile++) {
      const [room, spot] = [floor.bits[tile] * plan.clearance[tile], plan.spotOf(tile)];
      if (room > most && gapBetween(spot, middle) < reach) [widest, most] = [spot, room];
      if (room > rival && gapBetween(spot, middle) > reach + room / STEP) rival = room;
    }
    return most > (isRound ? 0.5 : 1.2) * rival ? widest : undefined;
  }
}

/** Merges nearby fragments, such as the letters of a word, into one sign. It keeps a hue only if they agree on it. */
function joined(parts: readonly Sign[], corridor: number): Sign[] {
  let groups: Sign[][] = [];
  for (const part of parts) {
    const near = groups.filter((group) => group.some(({ middle }) => gapBetween(middle, part.middle) < 1.1 * corridor));
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), part]];
  }
  return groups.map((group) => {
    const mean = (axis: keyof Spot): number => group.reduce((sum, { middle }) => sum + middle[axis], 0) / group.length;
    const hues = new Set(group.flatMap(({ hue }) => hue ?? []));
    return { middle: { x: mean('x'), y: mean('y') }, hue: hues.size === 1 ? [...hues][0] : undefined };
  });
}

/** Sample points on two circles around the spot. */
function around({ x, y }: Spot, radius: number): Spot[] {
  return Array.from({ length: 32 }, (_, at) => {
    const far = radius * (at % 2 ? 1.2 : 0.7);
    return { x: x + far * Math.cos((at * Math.PI) / 16), y: y + far * Math.sin((at * Math.PI) / 16) };
  });
}
