import { gapBetween, type Spot } from '#shared/grid/geometry';
import { endsByColour } from '../lattice/marks';
import { longerSideOf, Mask, ONE_PIXEL } from '../pixels/mask';
import { centroidOf } from '../pixels/raster';
import type { CostMap } from './cost-map';
import { cheapestPath } from './path';
import type { PictureSign } from './signs';

/** In square corridor widths. Anything smaller is not accepted as a maze. */
const MIN_MAZE = 7;
/** This share of the floor must be connected. Less means that false walls were seen, as happens at bridges. */
const MIN_JOINED = 0.8;
/** More sign fragments than this are noise or text. */
const MAX_PARTS = 500;
/** In corridor widths, including half a width of padding on each side. A wider opening is a broken border. */
const MAX_GAP_WIDTH = 5;
/** In corridor widths. An arrow or a label this close to a gap or to the border belongs to it. */
const AT_BORDER = 1.5;
/** In corridor widths. Fragments this close, such as the letters of a word, are one sign. */
const SAME_SIGN = 1.1;

/** Candidates for the ends, in tiles. */
export interface EndPlaces {
  readonly starts: readonly Spot[];
  readonly exits: readonly Spot[];
  readonly otherMarks: readonly Spot[];
  readonly gaps: readonly Spot[];
  readonly room?: Spot;
}

export const NO_PLACES: EndPlaces = { starts: [], exits: [], otherMarks: [], gaps: [] };

/** The connected floor of a cost map, and the gaps, marks and central room that could be its ends. */
export class MazeFloor {
  private constructor(
    private readonly costMap: CostMap,
    readonly mask: Mask,
    private readonly signs: readonly PictureSign[],
  ) {}

  /** Undefined if the floor is too small or too fragmented to be a maze. */
  static of(costMap: CostMap): MazeFloor | undefined {
    if (costMap.signs.length > MAX_PARTS) return undefined;
    const signs = joined(costMap.signs, costMap.corridor);
    const within = signs.filter(({ middle }) => !costMap.outside.bits[costMap.tileAt(middle)]);
    const { labels, large } = costMap.areas;
    // A sign at an end may block a corridor, so also keep the floor on all sides of it.
    const likelyEnds = within.filter(({ hue }) => hue || within.length <= 2);
    const spots = likelyEnds.flatMap(({ middle }) => around(middle, costMap.corridor));
    const kept = new Set([large[0]?.label, ...spots.map((spot) => labels[costMap.tileAt(spot)] || undefined)]);
    const areaOf = (pieces: typeof large): number => pieces.reduce((sum, { area }) => sum + area, 0);
    const area = areaOf(large.filter(({ label }) => kept.has(label)));
    if (area < Math.max(MIN_MAZE * costMap.corridor ** 2, MIN_JOINED * areaOf(large))) return undefined;
    const floor = Mask.of(costMap, (tile) => kept.has(labels[tile]));
    return new MazeFloor(costMap, floor, signs);
  }

  /** Pass `found` if a lattice has already located the gaps more precisely. */
  places(found = this.gaps()): EndPlaces {
    const { costMap } = this;
    const gaps = found ?? [];
    const gapAt = (spot: Spot): Spot | undefined =>
      gaps.find((gap) => gapBetween(gap, spot) < AT_BORDER * costMap.corridor);
    const toFloor = this.mask.distances();
    // A sign at a gap adds information only if it has a colour.
    const marks = this.signs.flatMap((sign): PictureSign[] => {
      const [gap, tile] = [gapAt(sign.middle), costMap.tileAt(sign.middle)];
      if (costMap.outside.bits[tile]) return gap && sign.hue ? [{ ...sign, middle: gap }] : [];
      return (gap && !sign.hue) || toFloor[tile] > 2 * ONE_PIXEL * costMap.corridor ? [] : [sign];
    });
    const [green, red, blue] = (['green', 'red', 'blue'] as const).map((hue) =>
      marks.filter((mark) => mark.hue === hue).map(({ middle }) => middle),
    );
    const { starts, exits } = endsByColour(green, red, blue);
    // Green and red signs are the ends only if there are few other signs. Otherwise they may be decoration.
    const hasFewOthers = marks.length <= (gaps.length === 2 ? 2 : 4);
    const isPair = starts.length === 1 && exits.length === 1 && starts[0] !== exits[0] && hasFewOthers;
    if (isPair) return { ...NO_PLACES, starts, exits, gaps };
    const otherMarks = marks.map(({ middle }) => middle).filter((spot) => !gapAt(spot));
    const isAtBorder = (tile: number): boolean =>
      costMap.outside.bits[tile] === 1 && toFloor[tile] < AT_BORDER * ONE_PIXEL * costMap.corridor;
    const atBorder = this.signs.filter(({ middle }) => isAtBorder(costMap.tileAt(middle)));
    // A sign at a closed part of the border may point at a gap that we missed. Many signs there are broken walls.
    const missesGap =
      gaps.length === 1 && atBorder.some(({ middle }) => gapBetween(gaps[0], middle) > 4 * costMap.corridor);
    if (!found || missesGap || atBorder.length > 3) return { ...NO_PLACES, gaps: missesGap ? gaps : [] };
    // With only one gap, a sign is the other end if it is red or green, or lies in the centre.
    const { middle, reach } = this.middle();
    const isGoal = (spot: Spot): boolean => [...red, ...green].includes(spot) || gapBetween(spot, middle) < reach;
    const isDoubtful = gaps.length === 1 && !otherMarks.every(isGoal);
    return isDoubtful ? { ...NO_PLACES, gaps } : { ...NO_PLACES, otherMarks, gaps, room: this.room() };
  }

  /** Undefined if an opening is too wide to be a gap. */
  gaps(): Spot[] | undefined {
    const { costMap, mask: floor } = this;
    const rim = costMap.outside.dilated();
    const openings = Mask.of(floor, (tile) => rim.bits[tile] === 1 && floor.bits[tile] === 1);
    // Merge nearby openings, since an arrow may split one gap in two.
    const near = openings.distances();
    const merged = Mask.of(floor, (tile) => near[tile] < (ONE_PIXEL * costMap.corridor) / 2);
    const { labels, patches } = merged.patches('corners');
    const spots: Spot[][] = patches.map(() => []);
    for (let tile = 0; tile < labels.length; tile++)
      if (openings.bits[tile]) spots[labels[tile] - 1].push(costMap.spotOf(tile));
    // Floor may run along the outside of the border, so place the gap where a path inwards leaves the outer edge.
    const depth = costMap.outside.distances();
    const inner = Mask.of(floor, (tile) => floor.bits[tile] === 1 && depth[tile] > ONE_PIXEL * costMap.corridor);
    if (patches.some((patch) => longerSideOf(patch) > MAX_GAP_WIDTH * costMap.corridor)) return undefined;
    return spots.map((opening, at) => {
      const offCentre = (spot: Spot): number => gapBetween(spot, patches[at].middle);
      const middle = opening.reduce((a, b) => (offCentre(a) <= offCentre(b) ? a : b));
      const path = cheapestPath(costMap, costMap.tileAt(middle), (tile) => inner.bits[tile] === 1) ?? [];
      return costMap.spotOf(path.findLast((tile) => openings.bits[tile]) ?? costMap.tileAt(middle));
    });
  }

  private middle(): { middle: Spot; reach: number; isRound: boolean } {
    const { costMap } = this;
    const { patches } = Mask.of(costMap, (tile) => !costMap.outside.bits[tile]).patches('sides');
    const [{ left, top, right, bottom, area }] = patches.sort((a, b) => b.area - a.area);
    // A circle fills pi / 4 of its bounding box.
    const isRound = Math.abs(area / ((right - left) * (bottom - top)) - Math.PI / 4) < 0.03;
    const reach = isRound ? 0.6 * costMap.corridor : (right - left + bottom - top) / 16;
    return { middle: { x: (left + right) / 2, y: (top + bottom) / 2 }, reach, isRound };
  }

  /** The central room: the widest place near the centre, if the maze is round or no other place is as wide. */
  private room(): Spot | undefined {
    const { costMap, mask: floor } = this;
    const { middle, reach, isRound } = this.middle();
    let [widest, most, rival] = [middle, 0, 0];
    for (let tile = 0; tile < floor.bits.length; tile++) {
      const [room, spot] = [floor.bits[tile] * costMap.clearance[tile], costMap.spotOf(tile)];
      if (room > most && gapBetween(spot, middle) < reach) [widest, most] = [spot, room];
      if (room > rival && gapBetween(spot, middle) > reach + room / ONE_PIXEL) rival = room;
    }
    return most > (isRound ? 0.5 : 1.2) * rival ? widest : undefined;
  }
}

/** Merges nearby fragments, such as the letters of a word, into one sign. It keeps a hue only if they agree on it. */
function joined(parts: readonly PictureSign[], corridor: number): PictureSign[] {
  let groups: PictureSign[][] = [];
  for (const part of parts) {
    const near = groups.filter((group) =>
      group.some(({ middle }) => gapBetween(middle, part.middle) < SAME_SIGN * corridor),
    );
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), part]];
  }
  return groups.map((group) => {
    const hues = new Set(group.flatMap(({ hue }) => hue ?? []));
    return { middle: centroidOf(group.map(({ middle }) => middle)), hue: hues.size === 1 ? [...hues][0] : undefined };
  });
}

/** Sample points on two circles around the spot. */
function around({ x, y }: Spot, radius: number): Spot[] {
  return Array.from({ length: 32 }, (_, at) => {
    const far = radius * (at % 2 ? 1.2 : 0.7);
    return { x: x + far * Math.cos((at * Math.PI) / 16), y: y + far * Math.sin((at * Math.PI) / 16) };
  });
}
