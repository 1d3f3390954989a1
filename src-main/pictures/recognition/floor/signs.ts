import type { Spot } from '#shared/grid/geometry';
import { encloses, longerSideOf, Mask, ONE_PIXEL, type Patch } from '../pixels/mask';
import type { InkImage } from './ink-image';
import type { MazeRegion } from './maze-region';

/** Ink is coloured differently from the walls if one of its channels has less than this share of their strength. */
const WALL_COLOUR = 0.66;
/** With more coloured patches than this, the walls themselves are multicoloured. */
const MAX_PAINTED = 24;
/** In pixels. In narrower corridors, signs cannot be told from walls by their shape. */
const MIN_CORRIDOR = 12;
/** In corridor widths. A longer coloured patch is a line and not a sign. */
const WIDEST_SIGN = 4;
/** Scales full ink to just below the darkness of a wall, so that a path crosses it only if it must. */
const FADED = 0.45;
/** Scales a coloured dot to about the darkness of paper, so that a path crosses it freely. */
const ERASED = 0.15;

/** Something that is not a wall and could mark an end: a dot, a letter or a cartoon. */
export interface PictureSign {
  readonly middle: Spot;
  readonly hue?: 'green' | 'red' | 'blue';
}

/** Separates the walls from everything else that is drawn in or near the maze. */
export class SignFinder {
  /** Each pixel's darkness from 0 to 255, reduced where it is probably not wall. */
  readonly walls: Uint8Array;
  /** One sign may appear here as several fragments. */
  readonly parts: PictureSign[] = [];

  constructor(
    private readonly ink: InkImage,
    private readonly region: MazeRegion,
  ) {
    this.walls = ink.darkness.slice();
    const depth = Mask.of(region.ink, (pixel) => !region.ink.bits[pixel]).distances();
    this.fadeThinLines(depth);
    this.findPaint();
    const { wall, corridor } = region;
    // With thick walls or narrow corridors, any corner or stray stroke would look like a dot or a letter.
    if (region.hasThickWalls || corridor < MIN_CORRIDOR) return;
    const least = ONE_PIXEL * Math.max(1.3 * wall + 1, 0.21 * corridor);
    const blots = Mask.of(region.ink, (pixel) => depth[pixel] > least).patches('corners').patches;
    const isLetter = ({ left, top, right, bottom }: Patch): boolean =>
      Math.min(right - left, bottom - top) > Math.max(0.2 * corridor, 1.6 * wall + 1);
    for (const patch of blots) if (this.mayBeSign(patch)) this.addSpot(patch);
    for (const patch of region.otherInk.patches('corners').patches) {
      if (isLetter(patch) && this.mayBeSign(patch)) this.parts.push({ middle: patch.middle });
    }
  }

  private addSpot({ middle, area, outline }: Patch): void {
    const [red, green, blue] = this.ink.colourAt(middle, (0.6 * area) / outline);
    const isRed = red > 1.7 * Math.max(green, blue) + 10 && Math.abs(green - blue) < 0.25 * red;
    const isGreen = green > 1.25 * red + 5 && green > 1.1 * blue;
    const isBlue = blue > 1.5 * red + 20 && blue > 1.1 * green;
    this.parts.push({ middle, hue: isRed ? 'red' : isGreen ? 'green' : isBlue ? 'blue' : undefined });
  }

  private mayBeSign(patch: Patch): boolean {
    const { box, corridor } = this.region;
    return longerSideOf(patch) <= WIDEST_SIGN * corridor && encloses(box, patch, 3 * corridor);
  }

  /** Fades lines much thinner than the walls, such as a printed frame that crosses the gaps of a hand-drawn maze. */
  private fadeThinLines(depth: Uint16Array): void {
    const least = ONE_PIXEL * Math.ceil(this.region.wall / 4);
    if (least < 2 * ONE_PIXEL) return;
    const distance = Mask.of(this.region.ink, (pixel) => depth[pixel] >= least).distances();
    for (let pixel = 0; pixel < distance.length; pixel++)
      if (distance[pixel] > least + ONE_PIXEL) this.walls[pixel] *= FADED;
  }

  /** Fades coloured ink: dots almost entirely, and lines such as a solution just enough to be crossed if necessary. */
  private findPaint(): void {
    const { ink, region, walls } = this;
    const { rgba } = ink.pixels;
    const own = this.wallColour();
    const parts = [0, 1, 2].filter((part) => own[part] > 0.4);
    const isTinted = (pixel: number): boolean =>
      region.ink.bits[pixel] === 1 &&
      parts.some((part) => 255 - rgba[4 * pixel + part] < WALL_COLOUR * own[part] * ink.darkness[pixel]);
    // Start from dark pixels only, since normalising the lighting also tints faint lines near a coloured dot.
    const { bits } = Mask.of(region.ink, (pixel) => ink.darkness[pixel] > 135 && isTinted(pixel)).dilated();
    const { labels, patches } = Mask.of(region.ink, (pixel) => bits[pixel] === 1 && isTinted(pixel)).patches('corners');
    const { corridor, box } = region;
    const minArea = Math.max(6, (corridor / 5) ** 2);
    const large = patches.filter((patch) => patch.area >= minArea && encloses(box, patch, 3 * corridor));
    if (large.length > MAX_PAINTED) return;
    const shares = new Float32Array(patches.length + 1).fill(1);
    for (const patch of large) {
      const isSign = this.mayBeSign(patch) && patch.outline < 8 * longerSideOf(patch) + 8 * corridor;
      // Fade an elongated patch less, since it could be a piece of wall.
      const isCompact = patch.area > 0.4 * longerSideOf(patch) ** 2 && longerSideOf(patch) > 2 * region.wall;
      shares[patch.label] = isSign && isCompact ? ERASED : FADED;
      if (isSign) this.addSpot(patch);
    }
    for (let pixel = 0; pixel < walls.length; pixel++) if (labels[pixel]) walls[pixel] *= shares[labels[pixel]];
  }

  /** How much red, green and blue the walls absorb, with 1 for the most. All are 1 if many wall pixels are grey. */
  private wallColour(): number[] {
    const { rgba } = this.ink.pixels;
    const { bits } = this.region.walls;
    const sums = [0, 0, 0];
    let greyOverAll = 0;
    for (let pixel = bits.indexOf(1); pixel >= 0; pixel = bits.indexOf(1, pixel + 7)) {
      const taken = sums.map((_, part) => 255 - rgba[4 * pixel + part]);
      for (let part = 0; part < 3; part++) sums[part] += taken[part];
      greyOverAll += Number(Math.min(...taken) > 0.85 * Math.max(...taken)) - 0.35;
    }
    return sums.map((sum) => (greyOverAll > 0 ? 1 : sum / Math.max(1, ...sums)));
  }
}
