import { gapBetween, type Spot } from '#shared/grid/geometry';
import { Projection } from '#shared/grid/projection';
import { clamp } from '#shared/util/numbers';
import { maxFilter } from '../pixels/lighting';
import { encloses, enclosesSpot, Mask, ONE_PIXEL, type Patch } from '../pixels/mask';
import { drawLine } from '../pixels/raster';
import type { InkImage } from './ink-image';
import type { MazeRegion } from './maze-region';
import { type PictureSign, SignFinder } from './signs';

/** The target number of tiles across a corridor, if the picture has enough pixels. */
const TILES_ACROSS = 10;
/** In corridor widths. The outside is what a disc of this radius covers. It is too large to enter any gap. */
const OUTSIDE_RADIUS = 2;
/** Relative to a typical wall. Fainter ink, such as the lines of ruled paper, can be crossed at a cost. */
export const WALL = 0.55;
/** The darkness given to ink that is probably not a wall. It is just low enough to cross. */
const DOUBTFUL = 0.45;
/** In corridor widths. A narrower opening is a crack between strokes that were meant to meet. */
const CRACK = 0.3;
/** In square corridor widths. Smaller areas of floor are ignored. */
const MIN_FLOOR_AREA = 4;

/**
 * Tile costs, where a clear corridor costs 1. Each is so much higher than the last that a path takes it only when
 * nothing cheaper exists. Dark ink may be crossed only near an end, where a mark can cover the floor.
 */
const COST = { hall: 300, crack: 1e6, outside: 2e6, inkAtEnd: 1e11 } as const;
/** In corridor widths. A mark usually fits inside its corridor, so ink farther from an end is likely a wall. */
const MARK_RADIUS = 0.55;

/** A stroke with which the user adds or wipes a wall, in pixels of the `InkImage`. */
export interface Correction {
  readonly isWall: boolean;
  readonly line: readonly Spot[];
  readonly width: number;
}

/** A maze of any shape as small tiles, each with a cost for crossing it. It needs neither a lattice nor a border. */
export class CostMap {
  readonly width: number;
  readonly height: number;
  /** The width of a corridor, in tiles. */
  readonly corridor: number;
  /** From tiles to pixels of the `InkImage`. */
  readonly projection: Projection;
  readonly signs: readonly PictureSign[];
  readonly outside: Mask;
  /** Each tile's distance to the nearest wall, in the units of `Mask.distances`. */
  readonly clearance: Uint16Array;
  /** The floor inside the maze, excluding cracks. */
  readonly floor: Mask;
  /** Floor that is two corridors wide or more, such as the space between the maze and a frame that touches it. */
  readonly halls: Mask;
  /** Each tile's darkness, where a typical wall is 1. */
  readonly darkness: Float32Array;
  /** The tiles of the region's long walls. */
  readonly lines: Mask;
  readonly costs: Float32Array;
  /** The connected areas of `floor`. `large` omits tiny ones, and is sorted largest first. */
  readonly areas: { readonly labels: Uint32Array; readonly large: readonly Patch[] };

  /** The map extends to include `points`, which are in pixels of the `InkImage`. */
  constructor(
    ink: InkImage,
    region: MazeRegion,
    points: readonly Spot[] = [],
    corrections: readonly Correction[] = [],
  ) {
    const size = Math.max(1, Math.round(region.corridor / TILES_ACROSS));
    const corridor = region.corridor / size;
    const margin = size * (Math.ceil(OUTSIDE_RADIUS * corridor) + 4);
    const xs = [region.box.left, region.box.right, ...points.map(({ x }) => Math.floor(x))];
    const ys = [region.box.top, region.box.bottom, ...points.map(({ y }) => Math.floor(y))];
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    this.width = Math.ceil((Math.max(...xs) + margin - left) / size);
    this.height = Math.ceil((Math.max(...ys) + margin - top) / size);
    this.corridor = corridor;
    this.projection = Projection.scaling(size, left, top);
    const signs = new SignFinder(ink, region);
    this.signs = signs.parts.map((sign) => ({ ...sign, middle: this.projection.inverse().apply(sign.middle) }));

    // Each tile takes its darkest pixel, so that thin lines are not lost.
    const inTiles = (pixels: Uint8Array): Uint8Array => {
      const tiles = new Uint8Array(this.width * this.height);
      const { width, height } = ink.pixels;
      for (let y = Math.max(0, top); y < Math.min(height, top + this.height * size); y++) {
        const row = Math.floor((y - top) / size) * this.width;
        for (let x = Math.max(0, left); x < Math.min(width, left + this.width * size); x++) {
          const tile = row + Math.floor((x - left) / size);
          tiles[tile] = Math.max(tiles[tile], pixels[y * width + x]);
        }
      }
      return tiles;
    };
    const areas = ink.isOnDarkArea(region) ? new Mask(ink.pixels.width, ink.pixels.height) : ink.darkAreas;
    const [lines, otherInk, darkAreas] = [region.walls, region.otherInk, areas].map(
      ({ bits }) => new Mask(this.width, this.height, inTiles(bits)),
    );
    this.lines = lines;
    // A dark area that touches the walls is part of the border.
    const walls = darkAreas.touching(lines);
    const relative = this.comparedWithWalls(inTiles(signs.walls), lines);
    this.darkness = relative.map((dark, tile) => Math.max(dark, darkAreas.bits[tile]));
    const whole = { left: 0, top: 0, right: ink.pixels.width, bottom: ink.pixels.height };
    // If the maze fills the picture, there is no outside.
    const covered =
      encloses(region.box, whole, 0.3 * region.corridor) && points.length > 0
        ? new Mask(this.width, this.height)
        : this.coveredFromOutside(Mask.of(walls, (tile) => walls.bits[tile] === 1 && this.darkness[tile] > 0.25));
    const ends = points.map((point) => this.projection.inverse().apply(point));
    this.fadeOutsideInk(otherInk, walls, covered, ends);
    for (const correction of corrections) this.correct(correction, size);

    const { darkness } = this;
    const inPicture = inTiles(new Uint8Array(ink.darkness.length).fill(1));
    const { bits } = covered.dilated();
    this.outside = Mask.of(this, (tile) => bits[tile] === 1 || !inPicture[tile]);
    this.clearance = Mask.of(this, (tile) => darkness[tile] > WALL).distances();
    const narrowness = this.narrowness();
    this.floor = Mask.of(this, (tile) => darkness[tile] <= WALL && narrowness[tile] === 0 && !this.outside.bits[tile]);
    const { labels, patches } = this.floor.patches('sides');
    const large = patches.filter(({ area }) => area >= MIN_FLOOR_AREA * corridor ** 2);
    this.areas = { labels, large: large.sort((a, b) => b.area - a.area) };
    const hall = ONE_PIXEL * (0.9 * corridor + 1);
    const toHall = Mask.of(this, (tile) => this.clearance[tile] > hall).distances();
    this.halls = Mask.of(this, (tile) => toHall[tile] <= hall);
    this.costs = darkness.map((dark, tile) => {
      if (!inPicture[tile]) return Infinity;
      const isMark = dark > WALL && ends.some((end) => gapBetween(end, this.spotOf(tile)) < MARK_RADIUS * corridor);
      if (dark > WALL) return COST.inkAtEnd * dark ** 3 * (isMark ? 1 : 10);
      // Fainter ink costs ten times more for every 0.05 of darkness, so a path prefers many pale lines to one dark one.
      const ofInk = 10 ** (20 * (dark - 0.12));
      if (this.outside.bits[tile]) return COST.outside + 10 * ofInk;
      return 1 + ofInk + COST.hall * this.halls.bits[tile] + COST.crack * narrowness[tile];
    });
  }

  tileAt({ x, y }: Spot): number {
    return clamp(Math.floor(y), 0, this.height - 1) * this.width + clamp(Math.floor(x), 0, this.width - 1);
  }

  spotOf(tile: number): Spot {
    return { x: (tile % this.width) + 0.5, y: Math.floor(tile / this.width) + 0.5 };
  }

  /** Divides each tile's darkness by that of nearby walls, since walls far from the camera are fainter. */
  private comparedWithWalls(tiles: Uint8Array, walls: Mask): Float32Array {
    const ofWalls = tiles.filter((_, tile) => walls.bits[tile]).sort();
    const usual = Math.max(1, ofWalls[Math.floor(0.6 * ofWalls.length)]);
    const nearby = maxFilter(tiles.slice(), this.width, Math.ceil(1.5 * this.corridor));
    return new Float32Array(tiles).map((dark, tile) => Math.min(1, dark / clamp(nearby[tile], 0.4 * usual, usual)));
  }

  private coveredFromOutside(walls: Mask): Mask {
    const radius = ONE_PIXEL * Math.ceil(OUTSIDE_RADIUS * this.corridor + 1);
    const room = walls.distances();
    const { labels, patches } = Mask.of(walls, (tile) => room[tile] > radius).patches('sides');
    const isAtEdge = patches.map((patch) => !encloses(walls.inner, patch));
    const reach = Mask.of(walls, (tile) => isAtEdge[labels[tile] - 1]).distances();
    return Mask.of(walls, (tile) => reach[tile] <= radius);
  }

  /** Fades arrows and words that reach into a gap from outside. If `ends` are given, fades only drawings at them. */
  private fadeOutsideInk(otherInk: Mask, walls: Mask, covered: Mask, ends: readonly Spot[]): void {
    const { labels, patches } = otherInk.patches('corners');
    const isAtEnd = (patch?: Patch): boolean => ends.some((end) => patch && enclosesSpot(patch, end));
    const intruders = new Set(labels.filter((label, tile) => label > 0 && covered.bits[tile]));
    const { bits } = walls.dilated();
    for (let tile = 0; tile < labels.length; tile++) {
      const isOut = covered.bits[tile] && !bits[tile];
      const reachesIn = intruders.has(labels[tile]) && !walls.bits[tile];
      const isStray = ends.length > 0 ? isOut && isAtEnd(patches[labels[tile] - 1]) : isOut || reachesIn;
      if (isStray) this.darkness[tile] = Math.min(this.darkness[tile], DOUBTFUL);
    }
  }

  private correct({ isWall, line, width }: Correction, size: number): void {
    const inTiles = line.map((spot) => this.projection.inverse().apply(spot));
    drawLine(this, inTiles, Math.max(1, width / size / 2), (tile) => {
      this.darkness[tile] = isWall ? Infinity : 0;
    });
  }

  /** For each tile: 1 right beside a wall, less further away, and 0 once the clearance is too wide for a crack. */
  private narrowness(): Float32Array {
    const { clearance, corridor } = this;
    const rooms = new Uint8Array(clearance.map((room) => Math.min(room, 255)));
    const widest = maxFilter(rooms, this.width, Math.ceil(1.5 * corridor));
    return new Float32Array(clearance).map((room, tile) => {
      const least = CRACK * Math.min(widest[tile], (ONE_PIXEL * corridor) / 2);
      return room < least ? ONE_PIXEL / Math.max(room, ONE_PIXEL) ** 1.5 : 0;
    });
  }
}
