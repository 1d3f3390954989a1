import { borderShareOf, CLOSED } from '#main/formats/import/draft/gaps';
import { piecesOf } from '#main/formats/import/draft/pieces';
import { gcd } from '#shared/util/numbers';
import type { Shades } from '../pixels/shades';
import { hasFineGrain } from './exact-tiling';
import type { Profile } from './profile';
import { type Rhythm, rhythmsOf } from './rhythm';
import { blankPosts, shapeIn } from './surroundings';
import { Tiling } from './tiling';
import { isInk, LEAST_ROOM, type Span, WallSlot } from './wall-slot';

/** The share of the ink that may lie off the walls, as arrows and letters do. */
const MOST_STRAY = 0.1;
/** The limit for an otherwise faultless maze, which may show its solution in the colour of the walls. */
const MOST_STRAY_IF_TIDY = 0.55;
/** The share of the ink that must lie inside the lattice. The rest may be decoration. */
const LEAST_INSIDE = 0.5;
/** Strokes that branch off a wall between posts, per room. A few are allowed, since an icon may touch a wall. */
const MOST_BRANCHES = 0.04;
const MOST_TRIALS = 40;
/** How many pitches of each axis are combined when looking for cells that are not square. */
const OBLONG_PITCHES = 3;

/** Fits a lattice to a drawing that is anti-aliased, resized or decorated. Undefined if none fits. */
export function fitTiling(picture: Shades, profiles: readonly Profile[]): Tiling | undefined {
  const ink = profiles[0].walls.reduce((sum, count) => sum + count, 0);
  let best: { tiling: Tiling; trial: Trial; pitch: number } | undefined;
  for (const [across, down] of pairsOf(rhythmsOf(profiles[0]), rhythmsOf(profiles[1]))) {
    const finer = best ? best.pitch / across.pitch : 0;
    if (finer > 1.5 && best?.trial.branches === 0) break;
    // Skip fractions of the best pitch: they fit too, and may even score higher by taking an icon for walls.
    if (best && isNear(finer, Math.round(finer))) continue;
    const trial = new Trial(picture, across, down);
    const tiling = !best || trial.beats(best.trial) ? trial.verified(ink) : undefined;
    // Half the true pitch on one axis also fits thick walls, by reading them as rows of solid rooms.
    const isHalved = isNear(Math.max(across.pitch, down.pitch), 2 * Math.min(across.pitch, down.pitch));
    if (tiling && !(isHalved && tiling.hasRooms && tiling.census().solid > 0))
      best = { tiling, trial, pitch: across.pitch };
  }
  return best?.tiling;
}

/** Rejects a lattice that is too coarse (ink is left in rooms) or too fine (closed boxes or loose walls appear). */
function isCredible(tiling: Tiling, stray: number): boolean {
  if (!tiling.hasRooms) return stray <= MOST_STRAY && hasFineGrain(tiling);
  const tiles = tiling.toGrid();
  const grid = shapeIn(tiles, [])?.grid ?? tiles;
  const { sizes, loops: tileLoops } = piecesOf(grid);
  // A missing post makes four loops of tiles, but only one loop of rooms.
  const loops = tileLoops - 3 * blankPosts(grid).length;
  const rooms = (tiles.width >> 1) * (tiles.height >> 1);
  if (stray > MOST_STRAY) return sizes.length === 1 && loops < rooms / 6 && Math.min(tiles.width, tiles.height) > 7;
  if (sizes.length > 3 + rooms / 10) return false;
  return loops < rooms / 3 || (loops > 0.8 * rooms && borderShareOf(tiles) >= CLOSED && needsEveryLine(tiling));
}

/** Whether no coarser lattice could hold the same walls. */
function needsEveryLine(tiling: Tiling): boolean {
  let [across, down] = [0, 0];
  for (let y = 0; y < tiling.height; y += 2) {
    for (let x = 0; x < tiling.width; x += 2) {
      if (tiling.isWall(x, y + 1)) across = gcd(across, x / 2);
      if (tiling.isWall(x + 1, y)) down = gcd(down, y / 2);
    }
  }
  return across === 1 && down === 1;
}

/** Pairs of horizontal and vertical periods, coarsest first, with a slight preference for square cells. */
function pairsOf(across: readonly Rhythm[], down: readonly Rhythm[]): Rhythm[][] {
  const pairs = (xs: readonly Rhythm[], ys: readonly Rhythm[]): Rhythm[][] => xs.flatMap((x) => ys.map((y) => [x, y]));
  const isSquare = ([x, y]: Rhythm[]): boolean => isNear(x.pitch, y.pitch);
  const [xs, ys] = [across, down].map((all) => all.filter(({ isWeak }) => !isWeak).slice(0, OBLONG_PITCHES));
  const oblong = pairs(xs, ys).filter((pair) => !isSquare(pair));
  const square = pairs(across, down).filter(isSquare).slice(0, MOST_TRIALS);
  const rank = (pair: Rhythm[]): number => Math.min(pair[0].pitch, pair[1].pitch) * (isSquare(pair) ? 1 : 0.9);
  return [...square, ...oblong].sort((a, b) => rank(b) - rank(a));
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.02 * b;
}

/** The walls that one candidate lattice finds in the picture, and how well they fit. */
class Trial {
  readonly branches: number;
  private readonly agreement: number;
  private readonly tiling: Tiling;
  /** The share of the pitch that a wall takes. */
  private readonly wallShare: number;

  constructor(
    private readonly picture: Shades,
    across: Rhythm,
    down: Rhythm,
  ) {
    this.agreement = across.agreement + down.agreement;
    this.wallShare = (across.wall / across.pitch + down.wall / down.pitch) / 2;
    const [columns, rows] = [across.edges(), down.edges()];
    let branches = 0;
    const isWall = (x: number, y: number): boolean => {
      const [wide, high] = [spanOf(columns, x), spanOf(rows, y)];
      if (x % 2 === y % 2) return this.inkedCorners(wide, high, x % 2 ? 0.15 : 0.4) === 4;
      const side = x % 2 ? new WallSlot(picture, false, wide, high) : new WallSlot(picture, true, high, wide);
      if (!side.isWall) return false;
      branches += side.branches;
      return true;
    };
    const isEmpty = columns.length < 4 || rows.length < 4;
    this.tiling = isEmpty ? Tiling.of([0], [0], true, isWall) : cropped(Tiling.of(columns, rows, true, isWall));
    this.branches = branches;
  }

  beats(other: Trial): boolean {
    return this.branches === other.branches ? this.agreement > other.agreement : this.branches < other.branches;
  }

  /** The tiles, if their walls account for the picture's `ink` pixels. Otherwise undefined. */
  verified(ink: number): Tiling | undefined {
    const { tiling } = this;
    const rooms = (tiling.width >> 1) * (tiling.height >> 1);
    if (rooms === 0 || this.branches > MOST_BRANCHES * rooms) return undefined;
    let [inside, stray] = [0, 0];
    for (let y = 0; y < tiling.height; y++) {
      for (let x = 0; x < tiling.width; x++) {
        const [wide, high] = [spanOf(tiling.columns, x), spanOf(tiling.rows, y)];
        inside += this.inkIn(wide, high, 0);
        if ((x % 2 || y % 2) && !tiling.isWall(x, y)) stray += this.inkIn(wide, high, 1);
      }
    }
    // Branches cannot be detected in narrow rooms, so allow less stray ink there.
    const isNarrow = [tiling.columns, tiling.rows].some((edges) => edges[2] - edges[1] < LEAST_ROOM);
    if (stray > (isNarrow ? MOST_STRAY : MOST_STRAY_IF_TIDY) * inside || inside < LEAST_INSIDE * ink) return undefined;
    const result = this.result();
    return isCredible(result, stray / inside) && !this.missesWalls() ? result : undefined;
  }

  /** Whether an opening is really a wall that lies off its line, as in a freehand drawing or on a bent page. */
  private missesWalls(): boolean {
    const { tiling, picture } = this;
    // Ignore strokes outside the outline of a shaped maze.
    const shape = shapeIn(tiling.withPosts().toGrid(), [])?.grid;
    let onBorder = 0;
    for (let y = 0; y < tiling.height; y++) {
      for (let x = 1 - (y % 2); x < tiling.width; x += 2) {
        const [dx, dy] = [y % 2, x % 2];
        if (tiling.isWall(x, y) || tiling.isWall(x - dx, y - dy) || tiling.isWall(x + dx, y + dy)) continue;
        const [wide, high] = [spanOf(tiling.columns, x), spanOf(tiling.rows, y)];
        const side = dy ? new WallSlot(picture, false, wide, high) : new WallSlot(picture, true, high, wide);
        if (!side.hasWallNearby || shape?.isSolid(shape.cellAt(x, y))) continue;
        // Allow two on the border, since arrowheads at the entrance and exit look the same.
        if ((dx ? x % (tiling.width - 1) : y % (tiling.height - 1)) > 0 || ++onBorder > 2) return true;
      }
    }
    return false;
  }

  private result(): Tiling {
    const { tiling, wallShare } = this;
    const { solid, walls, doors } = tiling.census();
    if (solid > 0 && wallShare < 0.3 && walls < 0.02 * doors) return tiling.blocks(1);
    // If posts are as large as rooms, a post without ink is a floor tile and must not be filled in.
    const isTileSized = Math.abs(wallShare - 0.5) < 0.12;
    return tiling.withPosts(
      (x, y) => !isTileSized || this.inkedCorners(spanOf(tiling.columns, x), spanOf(tiling.rows, y), 0.3) > 0,
    );
  }

  /** Counts the ink at four points that lie `inset` of the tile's size inside its corners. */
  private inkedCorners(wide: Span, high: Span, inset: number): number {
    const [[left, right], [top, bottom]] = [wide, high].map(([from, to]) => {
      const depth = Math.min((to - from - 1) >> 1, Math.max(1, Math.floor(inset * (to - from))));
      return [from + depth, to - 1 - depth];
    });
    const inked = (x: number, y: number): number => Number(isInk(this.picture, x, y));
    return inked(left, top) + inked(right, top) + inked(left, bottom) + inked(right, bottom);
  }

  private inkIn([left, right]: Span, [top, bottom]: Span, inset: number): number {
    let count = 0;
    for (let y = top + inset; y < bottom - inset; y++) {
      for (let x = left + inset; x < right - inset; x++) if (isInk(this.picture, x, y)) count++;
    }
    return count;
  }
}

function spanOf(edges: readonly number[], tile: number): Span {
  return [edges[tile], edges[tile + 1]];
}

/** Removes outer rows and columns that contain only arrows and labels. */
function cropped(tiling: Tiling): Tiling {
  let [left, top, right, bottom] = [tiling.width, tiling.height, 0, 0];
  for (let y = 0; y < tiling.height; y++) {
    for (let x = 0; x < tiling.width; x++) {
      const isSolidRoom = x % 2 === 1 && y % 2 === 1;
      // A wall that meets no other wall is decoration.
      const counts = isSolidRoom || (x % 2 !== y % 2 && meetsWall(tiling, x, y));
      if (!counts || !tiling.isWall(x, y)) continue;
      [left, top] = [Math.min(left, x - (x % 2)), Math.min(top, y - (y % 2))];
      [right, bottom] = [Math.max(right, x + (x % 2)), Math.max(bottom, y + (y % 2))];
    }
  }
  if (left > right) return Tiling.of([0], [0], true, () => false);
  const [columns, rows] = [tiling.columns.slice(left, right + 2), tiling.rows.slice(top, bottom + 2)];
  return Tiling.of(columns, rows, true, (x, y) => tiling.isWall(left + x, top + y));
}

function meetsWall(tiling: Tiling, x: number, y: number): boolean {
  const [dx, dy] = [2 * (x % 2), 2 * (y % 2)];
  const inLine = tiling.isWall(x - dx, y - dy) || tiling.isWall(x + dx, y + dy);
  return inLine || [-1, 1].some((way) => tiling.isWall(x + way, y - 1) || tiling.isWall(x + way, y + 1));
}
