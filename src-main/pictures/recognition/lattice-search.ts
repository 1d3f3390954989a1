import { borderShareOf, CLOSED, tileGrid } from '#main/formats/import/resolve/tiles';
import type { Raster } from '#shared/drawing/pixels';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { Projection } from '#shared/grid/projection';
import { clamp } from '#shared/util/numbers';
import { type InkImage, WORKING_AREA } from './floor/ink-image';
import type { MazeRegion } from './floor/maze-region';
import { Confidence, confidenceIn, type Detection, detectTiles, MAX_SEARCH_PIXELS } from './lattice/detect-tiles';
import { countClasses, PixelClass } from './pixels/classify';
import { encloses, enclosesSpot, Mask } from './pixels/mask';
import { cropped, hasFewColours, type PixelRect, reduced, warped } from './pixels/raster';

/** Out of 255. A channel must differ from the page by this much to count as another colour. */
const OTHER_COLOUR = 90;

/** Walls take at most this share of a maze's pixels. */
const MAX_WALL = 0.7;
/** The rank of a maze that has a border but disconnected floor. It lies between two confidence levels. */
const BORDERED = (Confidence.None + Confidence.Closed) / 2;

export interface FoundLattice {
  /** From the pixels in which the lattice was detected to those of the whole raster. */
  readonly projection: Projection;
  readonly detection: Detection;
  /** The preprocessing that was needed, as the key of the remark that tells the user. */
  readonly after?: 'caption' | 'straightened' | 'oneOfSeveral';
}

type SearchResult = FoundLattice | 'several' | undefined;
/** `isSound` means that the maze has a closed border and connected floor. */
export type LatticeResult = (FoundLattice & { readonly isSound: boolean }) | 'several' | undefined;

/** Tries the whole picture first. If that is doubtful, locates the maze, crops or straightens it, and tries again. */
export function findLattice(raster: Raster, invert: boolean | undefined, ink: () => InkImage): LatticeResult {
  const found = search(raster, invert, ink);
  return typeof found === 'object' ? { ...found, isSound: confidenceIn(found.detection) > Confidence.None } : found;
}

function search(raster: Raster, invert: boolean | undefined, ink: () => InkImage): SearchResult {
  const detection = detectTiles(raster, invert);
  const whole = detection && { detection, projection: Projection.scaling(1) };
  if (raster.width * raster.height > MAX_SEARCH_PIXELS || (detection && isSettled(detection))) return whole;
  // Read pixel by pixel, the grain of a scan can look like a field of obstacles.
  const hasTinyTiles = detection?.isExact && detection.grid.area > detection.picture.classes.length / 4;
  const isGrain = hasTinyTiles && !hasFewColours(raster) && confidenceIn(detection) === Confidence.None;
  return new LatticeSearch(raster, invert, ink()).improve(isGrain ? undefined : whole);
}

/** Whether to stop searching. A frame has no walls just inside it, and a dark background has no floor there. */
function isSettled(detection: Detection): boolean {
  const { grid, isExact } = detection;
  const confidence = confidenceIn(detection);
  if (confidence !== Confidence.Closed || !isExact || borderShareOf(grid) < CLOSED)
    return confidence === Confidence.Sure;
  const inner = tileGrid(grid.width - 2, grid.height - 2, (x, y) => grid.isSolid(grid.cellAt(x + 1, y + 1)));
  return borderShareOf(inner) > 0.02 && borderShareOf(inner) < 0.75;
}

class LatticeSearch {
  constructor(
    private readonly raster: Raster,
    private readonly invert: boolean | undefined,
    private readonly ink: InkImage,
  ) {}

  improve(whole: FoundLattice | undefined): SearchResult {
    const region = this.ink.mainRegion();
    const fitsMaze = whole !== undefined && (!region?.winds || this.fitsRegion(whole.detection, region));
    // The exact result already covers just the maze, and cropping could only cut off an open side.
    if (whole?.detection.isExact && region?.winds && fitsMaze) return whole;
    // Discard a fitted lattice that is much larger than the maze, since it took the surroundings for walls.
    let best = whole?.detection.isExact || fitsMaze ? whole : undefined;
    let most = best ? rankOf(best.detection) : -1;
    for (const found of this.lattices(region)) {
      // Keep a closed maze over one with swapped colours, whose outer corridors could be mistaken for a border.
      if (most >= Confidence.Closed && found.detection.hasLightWalls !== this.ink.hasLightWalls) continue;
      const rank = rankOf(found.detection);
      if (rank > most) [best, most] = [found, rank];
      if (most >= Confidence.Sure) break;
    }
    if ((best && best === whole) || !region?.hasSecondMaze) return best;
    // A maze with its own entrance and exit is complete, and not one floor of a larger maze.
    return best && most >= Confidence.Sure ? { ...best, after: 'oneOfSeveral' } : 'several';
  }

  private fitsRegion({ tiled: { columns, rows } }: Detection, { box, corridor }: MazeRegion): boolean {
    const extent = [columns[0], rows[0], columns[columns.length - 1], rows[rows.length - 1]];
    const [left, top, right, bottom] = extent.map((edge) => edge / this.ink.factor);
    return encloses(box, { left, top, right, bottom }, 0.7 * corridor + 1);
  }

  /** Cheaper and more reliable candidates come first. */
  private *lattices(region: MazeRegion | undefined): Iterable<FoundLattice> {
    if (region) {
      const corners = findCorners(region.walls, region.box, region.corridor);
      const box = corners ? uprightBox(corners) : region.box;
      if (box) yield* this.cutOut(box, region.winds);
      if (corners) yield* this.straightened(corners, region.corridor);
    }
    const panel = this.panel();
    if (panel) yield* this.cutOut(panel, false);
  }

  /** Finds a rectangle that differs in colour from the page, such as a chart with coloured walls and floor. */
  private panel(): PixelRect | undefined {
    const page = reduced(this.raster, this.ink.factor);
    const differs = (at: number, part: number): boolean =>
      Math.abs(page.rgba[at + part] - page.rgba[part]) > OTHER_COLOUR;
    const filled = Mask.of(page, (pixel) => differs(4 * pixel, 0) || differs(4 * pixel, 1) || differs(4 * pixel, 2));
    const largest = filled.patches('sides').patches.find(({ area }) => area > filled.bits.length / 8);
    const corners = largest && findCorners(filled, largest, 1);
    const box = corners && uprightBox(corners);
    return box && largest.area > 0.9 * (box.right - box.left) * (box.bottom - box.top) ? box : undefined;
  }

  private *cutOut({ left, top, right, bottom }: PixelRect, isMaze: boolean): Iterable<FoundLattice> {
    const { raster, invert } = this;
    const { factor } = this.ink;
    const within = (at: number, size: number): number => clamp(Math.round(at * factor), 0, size);
    const [x, toX] = [left, right].map((at) => within(at, raster.width));
    const [y, toY] = [top, bottom].map((at) => within(at, raster.height));
    if (toX <= x || toY <= y) return;
    const part = cropped(raster, { left: x, top: y, right: toX, bottom: toY });
    // Cropping removes the margin that shows the background colour, so try both colours as wall.
    for (const isLight of invert === undefined ? [this.ink.hasLightWalls, !this.ink.hasLightWalls] : [invert]) {
      const detection = detectTiles(part, isLight);
      // Reject too much wall, since thin lines read as corridors also form a faultless maze.
      if (detection && countClasses(detection.picture)[PixelClass.Wall] > MAX_WALL * part.width * part.height) continue;
      const lenient = isMaze && !detection?.isExact ? Confidence.None : BORDERED;
      if (detection && rankOf(detection) >= (isLight === this.ink.hasLightWalls ? lenient : Confidence.Closed))
        yield { detection, projection: Projection.scaling(1, x, y), after: 'caption' };
    }
  }

  private *straightened(corners: readonly Spot[], corridor: number): Iterable<FoundLattice> {
    const length = (from: number, to: number): number => gapBetween(corners[from], corners[to]);
    const [across, down] = [(length(0, 1) + length(3, 2)) / 2, (length(0, 3) + length(1, 2)) / 2];
    // Resampling blurs, so enlarge narrow corridors.
    const zoom = corridor < 16 && 4 * across * down < WORKING_AREA ? 2 : 1;
    const margin = Math.ceil(zoom * (2 + corridor / 6));
    const source = Projection.onto(corners, zoom * across, zoom * down).after(Projection.scaling(1, -margin, -margin));
    const [width, height] = [across, down].map((side) => Math.ceil(zoom * side) + 2 * margin);
    const found = detectTiles(warped(this.ink.pixels, source, width, height), false);
    if (!found || confidenceIn(found) === Confidence.None) return;
    const detection = { ...found, isExact: false, hasLightWalls: this.ink.hasLightWalls };
    yield { detection, projection: Projection.scaling(this.ink.factor).after(source), after: 'straightened' };
  }
}

/** A disconnected maze with a border ranks above one without a border. An exact detection wins a tie. */
function rankOf(detection: Detection): number {
  const rank = confidenceIn(detection) || (borderShareOf(detection.grid) >= CLOSED ? BORDERED : Confidence.None);
  return rank + (detection.isExact ? BORDERED / 2 : 0);
}

/** The rectangle of the corners. Undefined if they are skewed by more than a pixel. */
function uprightBox([a, b, c, d]: readonly Spot[]): PixelRect | undefined {
  const isUpright = [a.y - b.y, d.y - c.y, a.x - d.x, b.x - c.x].every((skew) => Math.abs(skew) <= 1);
  return isUpright ? { left: a.x, top: a.y, right: c.x, bottom: c.y } : undefined;
}

/** The share of a side's points that must lie on one straight line. */
const MIN_STRAIGHT = 0.55;
/** How many points of a side are used to propose lines. */
const ANCHORS = 24;

/** The four corners, clockwise from the top left. Undefined unless the outline in the box has four straight sides. */
function findCorners(mask: Mask, box: PixelRect, corridor: number): Spot[] | undefined {
  const [top, bottom, left, right] = [false, true].flatMap((isVertical) =>
    [false, true].map((isFar) => lineThrough(sideOf(mask, box, isVertical, isFar), 1 + corridor / 12)),
  );
  if (!top || !bottom || !left || !right) return undefined;
  const meet = (horizontal: FittedLine, vertical: FittedLine): Spot => {
    const x = (vertical.offset + vertical.slope * horizontal.offset) / (1 - vertical.slope * horizontal.slope);
    return { x, y: horizontal.offset + horizontal.slope * x };
  };
  const [a, b, c, d] = [meet(top, left), meet(top, right), meet(bottom, right), meet(bottom, left)];
  const isNear = (spot: Spot): boolean => enclosesSpot(box, spot, 2 * corridor);
  const hasFourSides = Math.min(b.x - a.x, c.x - d.x, d.y - a.y, c.y - b.y) > 2 * corridor;
  return hasFourSides && [a, b, c, d].every(isNear) ? [a, b, c, d] : undefined;
}

/** The outermost set pixels on one side, with x along the side and y across it. */
function sideOf(mask: Mask, { left, top, right, bottom }: PixelRect, isVertical: boolean, isFar: boolean): Spot[] {
  const [from, to, near, far] = isVertical ? [top, bottom, left, right] : [left, right, top, bottom];
  const edge: Spot[] = [];
  for (let along = from; along < to; along++) {
    for (let depth = 0; depth < far - near; depth++) {
      const across = isFar ? far - 1 - depth : near + depth;
      if (!(isVertical ? mask.has(across, along) : mask.has(along, across))) continue;
      edge.push({ x: along + 0.5, y: across + Number(isFar) });
      break;
    }
  }
  return edge;
}

type FittedLine = Readonly<Record<'offset' | 'slope', number>>;

/** Fits a line by consensus (as RANSAC does), so that gaps and arrows do not distort it. */
function lineThrough(points: readonly Spot[], tolerance: number): FittedLine | undefined {
  const anchors = points.filter((_, at) => at % Math.ceil(points.length / ANCHORS) === 0);
  let best: Spot[] = [];
  for (const [at, a] of anchors.entries()) {
    for (const b of anchors.slice(at + ANCHORS / 4)) {
      const slope = (b.y - a.y) / (b.x - a.x);
      const near = points.filter(({ x, y }) => Math.abs(a.y + slope * (x - a.x) - y) <= tolerance);
      if (near.length > best.length) best = near;
    }
  }
  if (best.length <= MIN_STRAIGHT * points.length) return undefined;
  const mean = (of: (point: Spot) => number): number => best.reduce((sum, point) => sum + of(point), 0) / best.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const slope = mean(({ x, y }) => (x - meanX) * (y - meanY)) / mean(({ x }) => (x - meanX) ** 2);
  return { offset: meanY - slope * meanX, slope };
}
