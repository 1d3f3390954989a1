import { countFloor } from '#main/engine/carving/floor';
import { borderShareOf, CLOSED, tileGaps } from '#main/formats/import/draft/gaps';
import { piecesOf } from '#main/formats/import/draft/pieces';
import type { IndexedPixels, Pixels } from '#main/formats/pixels';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { HUES, Shade, type Shades, shadesOf, tallyOf, withWalls } from '../pixels/shades';
import { ExactTiling, hasFineGrain } from './exact-tiling';
import { fitTiling } from './fitted-tiling';
import { profilesOf } from './profile';
import { blankPosts, shapeIn } from './surroundings';
import { centresOf, type Tiling } from './tiling';

/** A grid of tiles found in a picture, and how it was found. */
export interface Interpretation {
  readonly picture: Shades;
  readonly tiling: Tiling;
  readonly grid: SquareGrid;
  /** Whether every wall edge in the picture is exactly a tile edge. */
  readonly isExact: boolean;
  readonly hasLightWalls: boolean;
  /** The pixel classes taken as wall in addition to the main ink. */
  readonly wallShades: readonly Shade[];
}

/** In a picture with more pixels, only exact tiles of the main ink are tried, to bound the time. */
export const MOST_SEARCHED = 25e6;
/** A colour with less than this share of the ink's pixels can be a mark, but not a wall. */
const LEAST_WALL_SHADE = 0.03;
/** A fitted lattice with more separate areas of floor has misread something, such as bridges. */
const MOST_PIECES = 3;
/** When scoring defects, one disconnected area of floor counts as this many loops. */
const PIECE_WEIGHT = 10;

/** Finds a grid of tiles in the whole picture. `invert` says whether the walls are lighter, if the user knows. */
export function interpret(pixels: Pixels | IndexedPixels, invert: boolean | undefined): Interpretation | undefined {
  const picture = shadesOf(pixels, invert ?? false);
  const reading = inAnyColour(picture, invert ?? false);
  if (invert !== undefined || (reading && gapsOf(reading) === 2)) return reading;
  return withLightWalls(pixels, picture) ?? reading;
}

/** How sure we are that a detection is a real maze. */
export const Trust = { None: 0, Closed: 1, Sure: 2 } as const;
export type Trust = (typeof Trust)[keyof typeof Trust];

/** `Closed` needs a border and connected floor. `Sure` also needs exactly two gaps, which a mere frame lacks. */
export function trustIn({ grid: tiles, tiling, isExact }: Interpretation): Trust {
  if (Math.min(tiles.width, tiles.height) <= 3) return Trust.None;
  const shape = tiling.isLattice ? shapeIn(tiles, []) : undefined;
  if (!shape && borderShareOf(tiles) < CLOSED) return Trust.None;
  const grid = shape?.grid ?? tiles;
  const { sizes, loops } = piecesOf(grid);
  const floor = sizes.reduce((sum, size) => sum + size, 0);
  if (!sizes.some((size) => size >= 0.9 * floor) || (!isExact && sizes.length > MOST_PIECES)) return Trust.None;
  const gaps = (shape?.doors ?? tileGaps(grid)).length;
  if (gaps > 4) return Trust.None;
  // The blank area around a shaped maze may be the rest of a page, so a shaped maze is never `Sure`.
  return gaps === 2 && loops <= 0.1 * grid.area && !shape ? Trust.Sure : Trust.Closed;
}

/** Takes the pixels as tiles, whatever the picture shows. */
export function interpretPixels(pixels: Pixels | IndexedPixels, invert: boolean): Interpretation | undefined {
  const picture = shadesOf(pixels, invert);
  if (!picture.shades.includes(Shade.Wall)) return undefined;
  const tiling = new ExactTiling(picture, profilesOf(picture)).squares();
  return { picture, tiling, grid: tiling.toGrid(), isExact: true, hasLightWalls: invert, wallShades: [] };
}

/** Tries light walls. They must enclose the maze, and the dark area around them must not look like a border. */
function withLightWalls(pixels: Pixels | IndexedPixels, dark: Shades): Interpretation | undefined {
  const darkShare = tallyOf(dark)[Shade.Wall] / dark.shades.length;
  const frame = inkOnFrame(dark);
  const areLinesThin = darkShare > 0.6;
  if (!areLinesThin && !(darkShare > 0.4 && (frame === 1 || (frame > 0 && frame < 0.15)))) return undefined;
  const reading = inAnyColour(shadesOf(pixels, true), true);
  if (!reading) return undefined;
  const { grid, tiling } = reading;
  const [margin, wallEnd, roomEnd] = tiling.columns;
  const room = roomEnd - wallEnd;
  const gaps = gapsOf(reading);
  if (areLinesThin && tiling.hasRooms && 1.5 * (wallEnd - margin) <= room) {
    const isClosed = gaps <= 4 || (margin > 0 && shapeIn(grid, [])?.doors.length === 2);
    return isClosed ? reading : undefined;
  }
  const isMarginNoWall = areLinesThin || Math.abs(margin - room) > room / 4;
  return gaps <= 2 && Math.min(grid.width, grid.height) > 9 && isMarginNoWall ? reading : undefined;
}

/** Takes other colours than the main ink as floor, unless taking them as walls gives a much better maze. */
function inAnyColour(picture: Shades, hasLightWalls: boolean): Interpretation | undefined {
  const tally = tallyOf(picture);
  const first = attempt(picture, [], hasLightWalls);
  const others = [Shade.Faint, ...HUES].filter(
    (shade) => tally[shade] > LEAST_WALL_SHADE * tally[Shade.Wall] && !(first && runsThroughRooms(first, shade)),
  );
  let best = first;
  if (others.length === 0 || picture.shades.length > MOST_SEARCHED) return best;
  let least = best ? flawsOf(best) : Infinity;
  const enough = least / 2;
  const isTidy = first !== undefined && gapsOf(first) <= 4;
  const consider = (shades: readonly Shade[]): void => {
    const reading = attempt(picture, shades, hasLightWalls);
    // If the first result is a tidy maze, other colours may add walls but must not change the grid size.
    if (isTidy && reading?.grid.area !== first.grid.area) return;
    const flaws = reading ? flawsOf(reading) : Infinity;
    // Anti-aliasing makes thin walls faint, so any improvement is enough to accept faint pixels as wall.
    const isOnlyFaint = shades.every((shade) => shade === Shade.Faint);
    if (flaws < least && (isOnlyFaint || flaws < enough)) [best, least] = [reading, flaws];
  };
  // Try all colours as wall, and all but one, since that one may be a drawn solution.
  const choices = [others, ...others.map((left) => others.filter((shade) => shade !== left))];
  if (others.length > 2 && others[0] === Shade.Faint) choices.unshift([Shade.Faint]);
  for (const shades of choices) if (least > 0 && shades.length > 0) consider(shades);
  const rare = HUES.filter((shade) => tally[shade] > 0 && !others.includes(shade));
  return best?.wallShades.some((shade) => shade !== Shade.Faint) ? rare.reduce(withRareWalls, best) : best;
}

/** Whether a colour is a drawn solution: it passes through rooms, and the maze has all its posts without it. */
function runsThroughRooms({ picture, tiling, grid }: Interpretation, shade: Shade): boolean {
  if (!tiling.isLattice || Math.min(grid.width, grid.height) <= 3) return false;
  const [xs, ys] = [tiling.columns, tiling.rows].map((edges) => centresOf(edges).filter((_, at) => at % 2 === 1));
  const rooms = ys.reduce(
    (sum, y) => sum + xs.filter((x) => picture.shades[y * picture.width + x] === shade).length,
    0,
  );
  return rooms >= 2 && blankPosts(shapeIn(grid, [])?.grid ?? grid).length === 0;
}

/** With multicoloured walls, a rare colour is wall if it closes openings without adding defects, else a mark. */
function withRareWalls(reading: Interpretation, shade: Shade): Interpretation {
  const other = attempt(reading.picture, [...reading.wallShades, shade], reading.hasLightWalls);
  const closesSides = other?.grid.area === reading.grid.area && countFloor(other.grid) < countFloor(reading.grid);
  return closesSides && flawsOf(other) <= flawsOf(reading) ? other : reading;
}

function attempt(picture: Shades, wallShades: readonly Shade[], hasLightWalls: boolean): Interpretation | undefined {
  const inked = withWalls(picture, wallShades);
  if (!inked.shades.includes(Shade.Wall)) return undefined;
  const found = findTiling(inked);
  if (!found) return undefined;
  const tiling = withoutRuling(found.tiling);
  return { picture, tiling, grid: tiling.toGrid(), isExact: found.isExact, hasLightWalls, wallShades };
}

function findTiling(picture: Shades): Pick<Interpretation, 'tiling' | 'isExact'> | undefined {
  const profiles = profilesOf(picture);
  const exact = new ExactTiling(picture, profiles);
  const rooms = exact.rooms();
  const fit = (): Tiling | undefined =>
    picture.shades.length <= MOST_SEARCHED ? fitTiling(picture, profiles) : undefined;
  if (rooms) {
    // Walls that stop short, or a line between walls, can match a finer lattice by chance, so try a coarser one.
    const coarser = isLoose(rooms.toGrid()) ? fit() : undefined;
    const isBetter = coarser?.hasRooms && coarser.width < 0.7 * rooms.width && !isLoose(coarser.toGrid());
    return isBetter ? { tiling: coarser, isExact: false } : { tiling: rooms, isExact: true };
  }
  if (picture.isGrainy && exact.scale === 1) {
    const tiling = fit();
    return tiling && { tiling, isExact: false };
  }
  const squares = exact.squares();
  const isCrisp = tallyOf(picture)[Shade.Faint] <= 0.1 * squares.width * squares.height;
  if (isCrisp && hasFineGrain(squares)) return { tiling: squares, isExact: true };
  const fitted = fit();
  // Free-standing blocks have no thin walls between them, so keep them as square tiles.
  if (exact.isBlocky && !(fitted?.hasRooms && fitted.census().walls > 0)) return { tiling: squares, isExact: true };
  return fitted && { tiling: fitted, isExact: false };
}

/** Whether many posts inside the maze are missing. */
function isLoose(tiles: SquareGrid): boolean {
  return blankPosts(shapeIn(tiles, [])?.grid ?? tiles).length > tiles.area / 40;
}

/** On squared paper the filled squares are the walls, so remove the dark or light grid lines between them. */
function withoutRuling(tiling: Tiling): Tiling {
  if (!tiling.hasRooms) return tiling;
  const { solid, walls, doors } = tiling.census();
  const [first, second, third] = tiling.columns;
  if (solid === 0 && walls === 0 && !tiling.isWall(1, 0) && second - first > 2 * (third - second))
    return tiling.blocks(0);
  return solid > 0 && walls > 0 && doors === 0 ? tiling.blocks(1) : tiling;
}

/** The number of border gaps, or Infinity if the maze has no closed border or many defects. */
function gapsOf(reading: Interpretation): number {
  const { grid } = reading;
  return borderShareOf(grid) >= CLOSED && flawsOf(reading) <= 0.1 ? tileGaps(grid).length : Infinity;
}

/** Scores loops, disconnected areas and a missing border. A perfect closed maze scores 0. */
function flawsOf({ grid }: Interpretation): number {
  if (Math.min(grid.width, grid.height) <= 3) return 1;
  const { sizes, loops } = piecesOf(grid);
  const openness = Math.max(0, CLOSED - borderShareOf(grid));
  return (loops + PIECE_WEIGHT * Math.abs(sizes.length - 1)) / grid.area + openness / 4;
}

/** The share of the picture's outermost pixels that are wall. */
function inkOnFrame({ width, height, shades }: Shades): number {
  const ink = (x: number, y: number): number => Number(shades[y * width + x] === Shade.Wall);
  let count = 0;
  for (let x = 0; x < width; x++) count += ink(x, 0) + ink(x, height - 1);
  for (let y = 0; y < height; y++) count += ink(0, y) + ink(width - 1, y);
  return count / (2 * (width + height));
}
