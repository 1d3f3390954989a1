import { borderShareOf, CLOSED, componentsOf } from '#main/formats/import/resolve/tiles';
import { gcd } from '#shared/util/numbers';
import { type ClassImage, PixelClass } from '../pixels/classify';
import { findOutline, missingPosts } from './outline';
import { type AxisProfile, periodsOf, type WallPeriod } from './periods';
import { hasSingleTileDetail, TileImage } from './tile-image';

/** The share of the ink that may lie off the walls, as arrows and letters do. */
const MAX_STRAY = 0.1;
/** The limit for an otherwise faultless maze, which may show its solution in the colour of the walls. */
const MAX_STRAY_IF_TIDY = 0.55;
/** The share of the ink that must lie inside the lattice. The rest may be decoration. */
const MIN_INSIDE = 0.5;
/** Strokes that branch off a wall between posts, per room. A few are allowed, since an icon may touch a wall. */
const MAX_BRANCHES = 0.04;
const MAX_FITS = 40;
/** How many pitches of each axis are combined when looking for cells that are not square. */
const OBLONG_PITCHES = 3;
/** Measured pitches are inexact, so two that differ by this share count as equal. */
const PITCH_TOLERANCE = 0.02;

/** Fits a lattice to a drawing that is anti-aliased, resized or decorated. Undefined if none fits. */
export function fitLattice(picture: ClassImage, profiles: readonly AxisProfile[]): TileImage | undefined {
  const ink = profiles[0].walls.reduce((sum, count) => sum + count, 0);
  let best: { tiled: TileImage; fit: LatticeFit; pitch: number } | undefined;
  for (const [across, down] of pairsOf(periodsOf(profiles[0]), periodsOf(profiles[1]))) {
    const finer = best ? best.pitch / across.pitch : 0;
    if (finer > 1.5 && best?.fit.branches === 0) break;
    // Skip fractions of the best pitch: they fit too, and may even score higher by taking an icon for walls.
    if (best && isNear(finer, Math.round(finer))) continue;
    const fit = new LatticeFit(picture, across, down);
    const tiled = !best || fit.beats(best.fit) ? fit.verified(ink) : undefined;
    // Half the true pitch on one axis also fits thick walls, by reading them as rows of solid rooms.
    const isHalved = isNear(Math.max(across.pitch, down.pitch), 2 * Math.min(across.pitch, down.pitch));
    if (tiled && !(isHalved && tiled.hasRooms && tiled.countRooms().solid > 0))
      best = { tiled, fit, pitch: across.pitch };
  }
  return best?.tiled;
}

/** Rejects a lattice that is too coarse (ink is left in rooms) or too fine (closed boxes or loose walls appear). */
function isPlausible(tiled: TileImage, stray: number): boolean {
  if (!tiled.hasRooms) return stray <= MAX_STRAY && hasSingleTileDetail(tiled);
  const tiles = tiled.toGrid();
  const grid = findOutline(tiles, [])?.grid ?? tiles;
  const { sizes, loops: tileLoops } = componentsOf(grid);
  // A missing post makes four loops of tiles, but only one loop of rooms.
  const loops = tileLoops - 3 * missingPosts(grid).length;
  const rooms = (tiles.width >> 1) * (tiles.height >> 1);
  if (stray > MAX_STRAY) return sizes.length === 1 && loops < rooms / 6 && Math.min(tiles.width, tiles.height) > 7;
  if (sizes.length > 3 + rooms / 10) return false;
  return loops < rooms / 3 || (loops > 0.8 * rooms && borderShareOf(tiles) >= CLOSED && needsEveryLine(tiled));
}

/** Whether no coarser lattice could hold the same walls. */
function needsEveryLine(tiled: TileImage): boolean {
  let [across, down] = [0, 0];
  for (let y = 0; y < tiled.height; y += 2) {
    for (let x = 0; x < tiled.width; x += 2) {
      if (tiled.isWall(x, y + 1)) across = gcd(across, x / 2);
      if (tiled.isWall(x + 1, y)) down = gcd(down, y / 2);
    }
  }
  return across === 1 && down === 1;
}

/** Pairs of horizontal and vertical periods, coarsest first, with a slight preference for square cells. */
function pairsOf(across: readonly WallPeriod[], down: readonly WallPeriod[]): WallPeriod[][] {
  const pairs = (xs: readonly WallPeriod[], ys: readonly WallPeriod[]): WallPeriod[][] =>
    xs.flatMap((x) => ys.map((y) => [x, y]));
  const isSquare = ([x, y]: WallPeriod[]): boolean => isNear(x.pitch, y.pitch);
  const [xs, ys] = [across, down].map((all) => all.filter(({ isWeak }) => !isWeak).slice(0, OBLONG_PITCHES));
  const oblong = pairs(xs, ys).filter((pair) => !isSquare(pair));
  const square = pairs(across, down).filter(isSquare).slice(0, MAX_FITS);
  const rank = (pair: WallPeriod[]): number => Math.min(pair[0].pitch, pair[1].pitch) * (isSquare(pair) ? 1 : 0.9);
  return [...square, ...oblong].sort((a, b) => rank(b) - rank(a));
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= PITCH_TOLERANCE * b;
}

/** The walls that one candidate lattice finds in the picture, and how well they fit. */
class LatticeFit {
  readonly branches: number;
  private readonly strength: number;
  private readonly tiled: TileImage;
  /** The share of the pitch that a wall takes. */
  private readonly wallShare: number;

  constructor(
    private readonly picture: ClassImage,
    across: WallPeriod,
    down: WallPeriod,
  ) {
    this.strength = across.strength + down.strength;
    this.wallShare = (across.wall / across.pitch + down.wall / down.pitch) / 2;
    const [columns, rows] = [across.edges(), down.edges()];
    let branches = 0;
    const isWall = (x: number, y: number): boolean => {
      if (x % 2 === y % 2) return this.inkedCorners(spanOf(columns, x), spanOf(rows, y), x % 2 ? 0.15 : 0.4) === 4;
      const side = wallSlotAt(picture, { columns, rows }, x, y);
      if (!side.isWall) return false;
      branches += side.branches;
      return true;
    };
    const isEmpty = columns.length < 4 || rows.length < 4;
    this.tiled = isEmpty ? new TileImage([0], [0], true, isWall) : trimmed(new TileImage(columns, rows, true, isWall));
    this.branches = branches;
  }

  beats(other: LatticeFit): boolean {
    return this.branches === other.branches ? this.strength > other.strength : this.branches < other.branches;
  }

  /** The tiles, if their walls account for the picture's `ink` pixels. Otherwise undefined. */
  verified(ink: number): TileImage | undefined {
    const { tiled } = this;
    const rooms = (tiled.width >> 1) * (tiled.height >> 1);
    if (rooms === 0 || this.branches > MAX_BRANCHES * rooms) return undefined;
    let [inside, stray] = [0, 0];
    for (let y = 0; y < tiled.height; y++) {
      for (let x = 0; x < tiled.width; x++) {
        const [wide, high] = [spanOf(tiled.columns, x), spanOf(tiled.rows, y)];
        inside += this.inkIn(wide, high, 0);
        if ((x % 2 || y % 2) && !tiled.isWall(x, y)) stray += this.inkIn(wide, high, 1);
      }
    }
    // Branches cannot be detected in narrow rooms, so allow less stray ink there.
    const isNarrow = [tiled.columns, tiled.rows].some((edges) => edges[2] - edges[1] < MIN_ROOM);
    if (stray > (isNarrow ? MAX_STRAY : MAX_STRAY_IF_TIDY) * inside || inside < MIN_INSIDE * ink) return undefined;
    const result = this.result();
    return isPlausible(result, stray / inside) && !this.missesWalls() ? result : undefined;
  }

  /** Whether an opening is really a wall that lies off its line, as in a freehand drawing or on a bent page. */
  private missesWalls(): boolean {
    const { tiled, picture } = this;
    // Ignore strokes outside the outline of a shaped maze.
    const shape = findOutline(tiled.withPosts().toGrid(), [])?.grid;
    let onBorder = 0;
    for (let y = 0; y < tiled.height; y++) {
      for (let x = 1 - (y % 2); x < tiled.width; x += 2) {
        const [dx, dy] = [y % 2, x % 2];
        if (tiled.isWall(x, y) || tiled.isWall(x - dx, y - dy) || tiled.isWall(x + dx, y + dy)) continue;
        const side = wallSlotAt(picture, tiled, x, y);
        if (!side.hasWallNearby || shape?.isSolid(shape.cellAt(x, y))) continue;
        // Allow two on the border, since arrowheads at the entrance and exit look the same.
        if ((dx ? x % (tiled.width - 1) : y % (tiled.height - 1)) > 0 || ++onBorder > 2) return true;
      }
    }
    return false;
  }

  private result(): TileImage {
    const { tiled, wallShare } = this;
    const { solid, walls, doors } = tiled.countRooms();
    if (solid > 0 && wallShare < 0.3 && walls < 0.02 * doors) return tiled.blocks(1);
    // If posts are as large as rooms, a post without ink is a floor tile and must not be filled in.
    const isTileSized = Math.abs(wallShare - 0.5) < 0.12;
    const { columns, rows } = tiled;
    return tiled.withPosts((x, y) => !isTileSized || this.inkedCorners(spanOf(columns, x), spanOf(rows, y), 0.3) > 0);
  }

  /** Counts the ink at four points that lie `inset` of the tile's size inside its corners. */
  private inkedCorners(wide: PixelSpan, high: PixelSpan, inset: number): number {
    const [[left, right], [top, bottom]] = [wide, high].map(([from, to]) => {
      const depth = Math.min((to - from - 1) >> 1, Math.max(1, Math.floor(inset * (to - from))));
      return [from + depth, to - 1 - depth];
    });
    const inked = (x: number, y: number): number => Number(isInk(this.picture, x, y));
    return inked(left, top) + inked(right, top) + inked(left, bottom) + inked(right, bottom);
  }

  private inkIn([left, right]: PixelSpan, [top, bottom]: PixelSpan, inset: number): number {
    let count = 0;
    for (let y = top + inset; y < bottom - inset; y++) {
      for (let x = left + inset; x < right - inset; x++) if (isInk(this.picture, x, y)) count++;
    }
    return count;
  }
}

/** Removes outer rows and columns that contain only arrows and labels. */
function trimmed(tiled: TileImage): TileImage {
  let [left, top, right, bottom] = [tiled.width, tiled.height, 0, 0];
  for (let y = 0; y < tiled.height; y++) {
    for (let x = 0; x < tiled.width; x++) {
      const isSolidRoom = x % 2 === 1 && y % 2 === 1;
      // A wall that meets no other wall is decoration.
      const counts = isSolidRoom || (x % 2 !== y % 2 && meetsWall(tiled, x, y));
      if (!counts || !tiled.isWall(x, y)) continue;
      [left, top] = [Math.min(left, x - (x % 2)), Math.min(top, y - (y % 2))];
      [right, bottom] = [Math.max(right, x + (x % 2)), Math.max(bottom, y + (y % 2))];
    }
  }
  if (left > right) return new TileImage([0], [0], true, () => false);
  const [columns, rows] = [tiled.columns.slice(left, right + 2), tiled.rows.slice(top, bottom + 2)];
  return new TileImage(columns, rows, true, (x, y) => tiled.isWall(left + x, top + y));
}

function meetsWall(tiled: TileImage, x: number, y: number): boolean {
  const [dx, dy] = [2 * (x % 2), 2 * (y % 2)];
  const inLine = tiled.isWall(x - dx, y - dy) || tiled.isWall(x + dx, y + dy);
  return inLine || [-1, 1].some((way) => tiled.isWall(x + way, y - 1) || tiled.isWall(x + way, y + 1));
}

/** Pixels from `from` up to, but not including, `to`. */
export type PixelSpan = readonly [from: number, to: number];

type TileEdges = Readonly<Record<'columns' | 'rows', readonly number[]>>;

/** In pixels. In a narrower room, ink beside a wall cannot be told from the wall's blur. */
const MIN_ROOM = 7;
/** In pixels: how far from a wall we look for other ink. */
const CLEARANCE = 2;

function isInk({ width, height, classes }: ClassImage, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && classes[y * width + x] === PixelClass.Wall;
}

/** The place between two posts, where a wall may stand. */
class WallSlot {
  constructor(
    private readonly picture: ClassImage,
    private readonly isVertical: boolean,
    private readonly length: PixelSpan,
    private readonly thickness: PixelSpan,
  ) {}

  /** Judges mainly by the middle, since the ends of a wall may be faint, short or rounded. */
  get isWall(): boolean {
    if (!this.isCovered(0.5)) return false;
    const flanks = this.flanks();
    const isTouched = (across: number): boolean => this.isInk(this.at(0.5), across);
    if ([0.1, 0.3, 0.7, 0.9].every((share) => this.isCovered(share))) {
      // An arrowhead can fill a gap too, but it sticks out on both sides and tapers on one.
      const narrows = (across: number): boolean =>
        !this.isInk(this.at(0.2), across) && !this.isInk(this.at(0.8), across);
      return !(flanks.some(narrows) && flanks.every(isTouched));
    }
    return this.isCovered(0.3) && this.isCovered(0.7) && !flanks.some(isTouched);
  }

  /** Whether ink runs from post to post on or near the line. */
  get hasWallNearby(): boolean {
    const room = this.length[1] - this.length[0];
    const inset = -Math.floor(room / 4);
    return room >= MIN_ROOM && [0.1, 0.3, 0.5, 0.7, 0.9].every((share) => this.hasInk(share, inset));
  }

  /** Counts strokes that branch off between the posts. With the right lattice there are none. */
  get branches(): number {
    let count = 0;
    for (const across of this.flanks()) {
      let strokesBegun = 0;
      for (let along = this.length[0] + 1; along < this.length[1]; along++) {
        const [before, here] = [this.isInk(along - 1, across), this.isInk(along, across)];
        if (here && !before) strokesBegun++;
        if (before && !here && strokesBegun > 0) count++;
      }
    }
    return count;
  }

  private flanks(): number[] {
    const [from, to] = this.thickness;
    return this.length[1] - this.length[0] < MIN_ROOM ? [] : [from - 1 - CLEARANCE, to + CLEARANCE];
  }

  private isCovered(share: number): boolean {
    const [from, to] = this.thickness;
    // Widen the test for a thin line, which is easily missed, and narrow it for a thick one, to avoid nearby blur.
    const inset = to - from < 3 && this.length[1] - this.length[0] >= MIN_ROOM ? -1 : (to - from) >> 2;
    return this.hasInk(share, inset);
  }

  private hasInk(share: number, inset: number): boolean {
    const [from, to] = this.thickness;
    const along = this.at(share);
    for (let across = from + inset; across < to - inset; across++) if (this.isInk(along, across)) return true;
    return false;
  }

  private at(share: number): number {
    return Math.floor(this.length[0] + share * (this.length[1] - this.length[0]));
  }

  private isInk(along: number, across: number): boolean {
    return this.isVertical ? isInk(this.picture, across, along) : isInk(this.picture, along, across);
  }
}

/** Exactly one of `x` and `y` must be odd. With an even `x`, the slot is vertical. */
function wallSlotAt(image: ClassImage, edges: TileEdges, x: number, y: number): WallSlot {
  const [wide, high] = [spanOf(edges.columns, x), spanOf(edges.rows, y)];
  return x % 2 ? new WallSlot(image, false, wide, high) : new WallSlot(image, true, high, wide);
}

function spanOf(edges: readonly number[], tile: number): PixelSpan {
  return [edges[tile], edges[tile + 1]];
}
