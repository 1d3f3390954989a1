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

/** One understanding of a picture. */
export interface Interpretation {
  readonly picture: Shades;
  readonly tiling: Tiling;
  readonly grid: SquareGrid;
  /** Whether every edge of a wall is the edge of a tile. */
  readonly isExact: boolean;
  readonly hasLightWalls: boolean;
  /** The shades that were taken as wall, beside the ink. */
  readonly wallShades: readonly Shade[];
}

/** Past this many pixels, only the first and surest reading is tried. */
export const MOST_SEARCHED = 25e6;
/** A colour with less than this share of the ink's pixels is a mark at most. */
const LEAST_WALL_SHADE = 0.03;
/** A fitted lattice that leaves more pieces of floor has cut up something else, such as bridges. */
const MOST_PIECES = 3;
/** A piece of floor that is cut off speaks against a reading as much as this many loops. */
const PIECE_WEIGHT = 10;

/** Finds the maze in a picture. `invert` says whether the walls are the lighter colour, if the user knows. */
export function interpret(pixels: Pixels | IndexedPixels, invert: boolean | undefined): Interpretation | undefined {
  const picture = shadesOf(pixels, invert ?? false);
  const reading = inAnyColour(picture, invert ?? false);
  if (invert !== undefined || (reading && gapsOf(reading) === 2)) return reading;
  return withLightWalls(pixels, picture) ?? reading;
}

/** How far a reading looks like a maze that was drawn on purpose. */
export const Trust = { None: 0, Closed: 1, Sure: 2 } as const;
export type Trust = (typeof Trust)[keyof typeof Trust];

/** A maze is closed and hangs together. It is sure with a way in and a way out, which no frame has. */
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
  // The paper round a shape may as well be the rest of a page, so that takes a second look.
  return gaps === 2 && loops <= 0.1 * grid.area && !shape ? Trust.Sure : Trust.Closed;
}

/** Every pixel a tile, whatever the picture shows. */
export function interpretPixels(pixels: Pixels | IndexedPixels, invert: boolean): Interpretation | undefined {
  const picture = shadesOf(pixels, invert);
  if (!picture.shades.includes(Shade.Wall)) return undefined;
  const tiling = new ExactTiling(picture, profilesOf(picture)).squares();
  return { picture, tiling, grid: tiling.toGrid(), isExact: true, hasLightWalls: invert, wallShades: [] };
}

/** Light lines are walls if they close the maze all round, and the dark is too much or too wide to be its border. */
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

/** Other colours than the ink are floor, unless the picture is far more of a maze with them as walls. */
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
    // More walls may refine a tidy maze, but not its lattice.
    if (isTidy && reading?.grid.area !== first.grid.area) return;
    const flaws = reading ? flawsOf(reading) : Infinity;
    // Smoothing makes some thin walls faint, so that much needs no strong proof.
    const isOnlyFaint = shades.every((shade) => shade === Shade.Faint);
    if (flaws < least && (isOnlyFaint || flaws < enough)) [best, least] = [reading, flaws];
  };
  // All of them, or all but the one that a solution is drawn in.
  const choices = [others, ...others.map((left) => others.filter((shade) => shade !== left))];
  if (others.length > 2 && others[0] === Shade.Faint) choices.unshift([Shade.Faint]);
  for (const shades of choices) if (least > 0 && shades.length > 0) consider(shades);
  const rare = HUES.filter((shade) => tally[shade] > 0 && !others.includes(shade));
  return best?.wallShades.some((shade) => shade !== Shade.Faint) ? rare.reduce(withRareWalls, best) : best;
}

/** As a solution does, in a maze that has all its posts without it. */
function runsThroughRooms({ picture, tiling, grid }: Interpretation, shade: Shade): boolean {
  if (!tiling.isLattice || Math.min(grid.width, grid.height) <= 3) return false;
  const [xs, ys] = [tiling.columns, tiling.rows].map((edges) => centresOf(edges).filter((_, at) => at % 2 === 1));
  const rooms = ys.reduce(
    (sum, y) => sum + xs.filter((x) => picture.shades[y * picture.width + x] === shade).length,
    0,
  );
  return rooms >= 2 && blankPosts(shapeIn(grid, [])?.grid ?? grid).length === 0;
}

/** Among walls of many colours, a rare one is wall if it closes sides, and a mark if it does not. */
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
    // Walls that stop short, or a line between them, can fall on a finer lattice by chance.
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
  // Blocks that stand apart have no thin walls between them, and are better taken as they are.
  if (exact.isBlocky && !(fitted?.hasRooms && fitted.census().walls > 0)) return { tiling: squares, isExact: true };
  return fitted && { tiling: fitted, isExact: false };
}

/** Whether many of the posts within the maze are blank. */
function isLoose(tiles: SquareGrid): boolean {
  return blankPosts(shapeIn(tiles, [])?.grid ?? tiles).length > tiles.area / 40;
}

/** On squared paper the filled squares are the walls. Dark ruling closes every room, and light ruling parts every block. */
function withoutRuling(tiling: Tiling): Tiling {
  if (!tiling.hasRooms) return tiling;
  const { solid, walls, doors } = tiling.census();
  const [first, second, third] = tiling.columns;
  if (solid === 0 && walls === 0 && !tiling.isWall(1, 0) && second - first > 2 * (third - second))
    return tiling.blocks(0);
  return solid > 0 && walls > 0 && doors === 0 ? tiling.blocks(1) : tiling;
}

/** The gaps in the border of a tidy maze. Any other has no end of them. */
function gapsOf(reading: Interpretation): number {
  const { grid } = reading;
  return borderShareOf(grid) >= CLOSED && flawsOf(reading) <= 0.1 ? tileGaps(grid).length : Infinity;
}

/** How far it is from a closed maze with one way between any two places, for which it is 0. */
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
