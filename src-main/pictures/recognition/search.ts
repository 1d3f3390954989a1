import { borderShareOf, CLOSED } from '#main/formats/import/draft/gaps';
import { tileGrid } from '#main/formats/import/draft/tiles';
import type { Spot } from '#shared/grid/geometry';
import { Projection } from '#shared/grid/projection';
import { clamp } from '#shared/util/numbers';
import { cornersOf } from './corners';
import type { Figure } from './floor/figure';
import { type Ink, WORKING_AREA } from './floor/ink';
import { type Interpretation, interpret, MOST_SEARCHED, Trust, trustIn } from './lattice/interpret';
import { holds, Mask } from './pixels/mask';
import { type Box, cropped, isFlat, type Raster, reduced, warped } from './pixels/raster';
import { Shade, tallyOf } from './pixels/shades';

/** Out of 255. A channel must differ from the page by this much to count as another colour. */
const OTHER_COLOUR = 90;

/** Walls take at most this share of a maze's pixels. */
const MOST_WALL = 0.7;
/** The rank of a maze that has a border but disconnected floor. It lies between two confidence levels. */
const WALLED = (Trust.None + Trust.Closed) / 2;

export interface FoundLattice {
  /** From the pixels in which the lattice was detected to those of the whole raster. */
  readonly projection: Projection;
  readonly reading: Interpretation;
  /** The preprocessing that was needed, as the key of the remark that tells the user. */
  readonly after?: 'caption' | 'straightened' | 'oneOfSeveral';
}

/** `isSound` means that the maze has a closed border and connected floor. */
export type Finding = (FoundLattice & { readonly isSound: boolean }) | 'several' | undefined;

/** Tries the whole picture first. If that is doubtful, locates the maze, crops or straightens it, and tries again. */
export function findLattice(raster: Raster, invert: boolean | undefined, ink: () => Ink): Finding {
  const found = search(raster, invert, ink);
  return typeof found === 'object' ? { ...found, isSound: trustIn(found.reading) > Trust.None } : found;
}

function search(raster: Raster, invert: boolean | undefined, ink: () => Ink): FoundLattice | 'several' | undefined {
  const reading = interpret(raster, invert);
  const whole = reading && { reading, projection: Projection.scaling(1) };
  if (raster.width * raster.height > MOST_SEARCHED || (reading && isSettled(reading))) return whole;
  // Read pixel by pixel, the grain of a scan can look like a field of obstacles.
  const isGrain = reading?.isExact && reading.grid.area > reading.picture.shades.length / 4 && !isFlat(raster);
  return new Search(raster, invert, ink()).improve(isGrain && trustIn(reading) === Trust.None ? undefined : whole);
}

/** Whether to stop searching. A frame has no walls just inside it, and a dark background has no floor there. */
function isSettled(reading: Interpretation): boolean {
  const { grid, isExact } = reading;
  const trust = trustIn(reading);
  if (trust !== Trust.Closed || !isExact || borderShareOf(grid) < CLOSED) return trust === Trust.Sure;
  const inner = tileGrid(grid.width - 2, grid.height - 2, (x, y) => grid.isSolid(grid.cellAt(x + 1, y + 1)));
  return borderShareOf(inner) > 0.02 && borderShareOf(inner) < 0.75;
}

class Search {
  constructor(
    private readonly raster: Raster,
    private readonly invert: boolean | undefined,
    private readonly ink: Ink,
  ) {}

  improve(whole: FoundLattice | undefined): FoundLattice | 'several' | undefined {
    const figure = this.ink.mainFigure;
    const keepsToMaze = whole !== undefined && (!figure?.winds || this.keepsTo(whole.reading, figure));
    // The exact result already covers just the maze, and cropping could only cut off an open side.
    if (whole?.reading.isExact && figure?.winds && keepsToMaze) return whole;
    // Discard a fitted lattice that is much larger than the maze, since it took the surroundings for walls.
    let best = whole?.reading.isExact || keepsToMaze ? whole : undefined;
    let most = best ? rankOf(best.reading) : -1;
    for (const found of this.lattices(figure)) {
      // Keep a closed maze over one with swapped colours, whose outer corridors could be mistaken for a border.
      if (most >= Trust.Closed && found.reading.hasLightWalls !== this.ink.hasLightWalls) continue;
      const rank = rankOf(found.reading);
      if (rank > most) [best, most] = [found, rank];
      if (most >= Trust.Sure) break;
    }
    if ((best && best === whole) || !figure?.hasRival) return best;
    // A maze with its own entrance and exit is complete, and not one floor of a larger maze.
    return best && most >= Trust.Sure ? { ...best, after: 'oneOfSeveral' } : 'several';
  }

  private keepsTo({ tiling: { columns, rows } }: Interpretation, { box, corridor }: Figure): boolean {
    const [[left, right], [top, bottom]] = [columns, rows].map((edges) =>
      [edges[0], edges[edges.length - 1]].map((edge) => edge / this.ink.factor),
    );
    return holds(box, { left, top, right, bottom }, 0.7 * corridor + 1);
  }

  /** Cheaper and more reliable candidates come first. */
  private *lattices(figure: Figure | undefined): Iterable<FoundLattice> {
    if (figure) {
      const corners = cornersOf(figure.walls, figure.box, figure.corridor);
      const box = corners ? uprightBox(corners) : figure.box;
      if (box) yield* this.cutOut(box, figure.winds);
      if (corners) yield* this.straightened(corners, figure.corridor);
    }
    const panel = this.panel();
    if (panel) yield* this.cutOut(panel, false);
  }

  /** Finds a rectangle that differs in colour from the page, such as a chart with coloured walls and floor. */
  private panel(): Box | undefined {
    const page = reduced(this.raster, this.ink.factor);
    const differs = (at: number, part: number): boolean =>
      Math.abs(page.rgba[at + part] - page.rgba[part]) > OTHER_COLOUR;
    const filled = Mask.of(page, (pixel) => differs(4 * pixel, 0) || differs(4 * pixel, 1) || differs(4 * pixel, 2));
    const largest = filled.patches('sides').patches.find(({ area }) => area > filled.bits.length / 8);
    const corners = largest && cornersOf(filled, largest, 1);
    const box = corners && uprightBox(corners);
    return box && largest.area > 0.9 * (box.right - box.left) * (box.bottom - box.top) ? box : undefined;
  }

  private *cutOut({ left, top, right, bottom }: Box, isMaze: boolean): Iterable<FoundLattice> {
    const { raster, invert } = this;
    const { factor } = this.ink;
    const within = (at: number, size: number): number => clamp(Math.round(at * factor), 0, size);
    const [[x, toX], [y, toY]] = [
      [left, right].map((at) => within(at, raster.width)),
      [top, bottom].map((at) => within(at, raster.height)),
    ];
    if (toX <= x || toY <= y) return;
    const part = cropped(raster, { left: x, top: y, right: toX, bottom: toY });
    // Cropping removes the margin that shows the background colour, so try both colours as wall.
    for (const isLight of invert === undefined ? [this.ink.hasLightWalls, !this.ink.hasLightWalls] : [invert]) {
      const reading = interpret(part, isLight);
      // Reject too much wall, since thin lines read as corridors also form a faultless maze.
      if (reading && tallyOf(reading.picture)[Shade.Wall] > MOST_WALL * part.width * part.height) continue;
      const lenient = isMaze && !reading?.isExact ? Trust.None : WALLED;
      if (reading && rankOf(reading) >= (isLight === this.ink.hasLightWalls ? lenient : Trust.Closed))
        yield { reading, projection: Projection.scaling(1, x, y), after: 'caption' };
    }
  }

  private *straightened(corners: readonly Spot[], corridor: number): Iterable<FoundLattice> {
    const length = (from: number, to: number): number =>
      Math.hypot(corners[from].x - corners[to].x, corners[from].y - corners[to].y);
    const [across, down] = [(length(0, 1) + length(3, 2)) / 2, (length(0, 3) + length(1, 2)) / 2];
    // Resampling blurs, so enlarge narrow corridors.
    const zoom = corridor < 16 && 4 * across * down < WORKING_AREA ? 2 : 1;
    const margin = Math.ceil(zoom * (2 + corridor / 6));
    const source = Projection.onto(corners, zoom * across, zoom * down).after(Projection.scaling(1, -margin, -margin));
    const [width, height] = [across, down].map((side) => Math.ceil(zoom * side) + 2 * margin);
    const found = interpret(warped(this.ink.pixels, source, width, height), false);
    if (!found || trustIn(found) === Trust.None) return;
    const reading = { ...found, isExact: false, hasLightWalls: this.ink.hasLightWalls };
    yield { reading, projection: Projection.scaling(this.ink.factor).after(source), after: 'straightened' };
  }
}

/** A disconnected maze with a border ranks above one without a border. An exact detection wins a tie. */
function rankOf(reading: Interpretation): number {
  const rank = trustIn(reading) || (borderShareOf(reading.grid) >= CLOSED ? WALLED : Trust.None);
  return rank + (reading.isExact ? WALLED / 2 : 0);
}

/** The rectangle of the corners. Undefined if they are skewed by more than a pixel. */
function uprightBox([a, b, c, d]: readonly Spot[]): Box | undefined {
  const isUpright = [a.y - b.y, d.y - c.y, a.x - d.x, b.x - c.x].every((skew) => Math.abs(skew) <= 1);
  return isUpright ? { left: a.x, top: a.y, right: c.x, bottom: c.y } : undefined;
}
