import { countFloor } from '#main/engine/carving/floor';
import { borderShareOf, CLOSED, componentsOf, tileGaps } from '#main/formats/import/resolve/tiles';
import type { Raster } from '#shared/drawing/pixels';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { type ClassImage, classifyPixels, countClasses, HUES, PixelClass, withWalls } from '../pixels/classify';
import { fitLattice } from './fit-lattice';
import { findOutline, missingPosts } from './outline';
import { profilesOf } from './periods';
import { centresOf, ExactTiler, hasSingleTileDetail, type TileImage } from './tile-image';

/** A grid of tiles found in a picture, and how it was found. */
export interface Detection {
  readonly picture: ClassImage;
  readonly tiled: TileImage;
  readonly grid: SquareGrid;
  /** Whether every wall edge in the picture is exactly a tile edge. */
  readonly isExact: boolean;
  readonly hasLightWalls: boolean;
  /** The pixel classes taken as wall in addition to the main ink. */
  readonly wallClasses: readonly PixelClass[];
}

/** In a picture with more pixels, only exact tiles of the main ink are tried, to bound the time. */
export const MAX_SEARCH_PIXELS = 25e6;
/** A colour with less than this share of the ink's pixels can be a mark, but not a wall. */
const MIN_WALL_COLOUR = 0.03;
/** A fitted lattice with more separate areas of floor has misread something, such as bridges. */
const MAX_COMPONENTS = 3;
/** When scoring defects, one disconnected area of floor counts as this many loops. */
const COMPONENT_WEIGHT = 10;
/** A border with more openings than one for each side is probably not a border. */
const MAX_GAPS = 4;
/** The share of the floor that must be connected. The rest may be a few closed rooms. */
const MIN_CONNECTED = 0.9;
/** If more of the picture is dark, the light part consists of thin lines, which are likely the walls. */
const MOSTLY_DARK = 0.6;
/** Loops and other defects per tile. A real maze has few, so more suggest that it was misread. */
const MAX_DEFECTS = 0.1;

/** Finds a grid of tiles in the whole picture. `invert` says whether the walls are lighter, if the user knows. */
export function detectTiles(pixels: Raster, invert: boolean | undefined): Detection | undefined {
  const picture = classifyPixels(pixels, invert ?? false);
  const detection = inAnyColour(picture, invert ?? false);
  if (invert !== undefined || (detection && countGaps(detection) === 2)) return detection;
  return withLightWalls(pixels, picture) ?? detection;
}

/** How sure we are that a detection is a real maze. */
export const Confidence = { None: 0, Closed: 1, Sure: 2 } as const;
export type Confidence = (typeof Confidence)[keyof typeof Confidence];

/** `Closed` needs a border and connected floor. `Sure` also needs exactly two gaps, which a mere frame lacks. */
export function confidenceIn({ grid: tiles, tiled, isExact }: Detection): Confidence {
  if (isSingleRow(tiles)) return Confidence.None;
  const shape = tiled.isLattice ? findOutline(tiles, []) : undefined;
  if (!shape && borderShareOf(tiles) < CLOSED) return Confidence.None;
  const grid = shape?.grid ?? tiles;
  const { sizes, loops } = componentsOf(grid);
  const floor = sizes.reduce((sum, size) => sum + size, 0);
  if (!sizes.some((size) => size >= MIN_CONNECTED * floor) || (!isExact && sizes.length > MAX_COMPONENTS))
    return Confidence.None;
  const gaps = (shape?.doors ?? tileGaps(grid)).length;
  if (gaps > MAX_GAPS) return Confidence.None;
  // The blank area around a shaped maze may be the rest of a page, so a shaped maze is never `Sure`.
  return gaps === 2 && loops <= MAX_DEFECTS * grid.area && !shape ? Confidence.Sure : Confidence.Closed;
}

/** Takes the pixels as tiles, whatever the picture shows. */
export function pixelsAsTiles(pixels: Raster, invert: boolean): Detection | undefined {
  const picture = classifyPixels(pixels, invert);
  if (!picture.classes.includes(PixelClass.Wall)) return undefined;
  const tiled = new ExactTiler(picture, profilesOf(picture)).squares();
  return { picture, tiled, grid: tiled.toGrid(), isExact: true, hasLightWalls: invert, wallClasses: [] };
}

/** Tries light walls. They must enclose the maze, and the dark area around them must not look like a border. */
function withLightWalls(pixels: Raster, dark: ClassImage): Detection | undefined {
  const darkShare = countClasses(dark)[PixelClass.Wall] / dark.classes.length;
  const frame = inkOnFrame(dark);
  const areLinesThin = darkShare > MOSTLY_DARK;
  if (!areLinesThin && !(darkShare > 0.4 && (frame === 1 || (frame > 0 && frame < 0.15)))) return undefined;
  const detection = inAnyColour(classifyPixels(pixels, true), true);
  if (!detection) return undefined;
  const { grid, tiled } = detection;
  const [margin, wallEnd, roomEnd] = tiled.columns;
  const room = roomEnd - wallEnd;
  const gaps = countGaps(detection);
  if (areLinesThin && tiled.hasRooms && 1.5 * (wallEnd - margin) <= room) {
    const isClosed = gaps <= MAX_GAPS || (margin > 0 && findOutline(grid, [])?.doors.length === 2);
    return isClosed ? detection : undefined;
  }
  const isMarginNoWall = areLinesThin || Math.abs(margin - room) > room / 4;
  return gaps <= 2 && Math.min(grid.width, grid.height) > 9 && isMarginNoWall ? detection : undefined;
}

/** Takes other colours than the main ink as floor, unless taking them as walls gives a much better maze. */
function inAnyColour(picture: ClassImage, hasLightWalls: boolean): Detection | undefined {
  const counts = countClasses(picture);
  const first = detectWith(picture, [], hasLightWalls);
  const others = [PixelClass.Faint, ...HUES].filter(
    (kind) => counts[kind] > MIN_WALL_COLOUR * counts[PixelClass.Wall] && !(first && runsThroughRooms(first, kind)),
  );
  let best = first;
  if (others.length === 0 || picture.classes.length > MAX_SEARCH_PIXELS) return best;
  let least = best ? defectsOf(best) : Infinity;
  const enough = least / 2;
  const isTidy = first !== undefined && countGaps(first) <= MAX_GAPS;
  const consider = (classes: PixelClass[]): void => {
    const detection = detectWith(picture, classes, hasLightWalls);
    // If the first result is a tidy maze, other colours may add walls but must not change the grid size.
    if (isTidy && detection?.grid.area !== first.grid.area) return;
    const defects = detection ? defectsOf(detection) : Infinity;
    // Anti-aliasing makes thin walls faint, so any improvement is enough to accept faint pixels as wall.
    const isOnlyFaint = classes.every((kind) => kind === PixelClass.Faint);
    if (defects < least && (isOnlyFaint || defects < enough)) [best, least] = [detection, defects];
  };
  // Try all colours as wall, and all but one, since that one may be a drawn solution.
  const choices = [others, ...others.map((left) => others.filter((kind) => kind !== left))];
  if (others.length > 2 && others[0] === PixelClass.Faint) choices.unshift([PixelClass.Faint]);
  for (const classes of choices) if (least > 0 && classes.length > 0) consider(classes);
  const rare = HUES.filter((kind) => counts[kind] > 0 && !others.includes(kind));
  return best?.wallClasses.some((kind) => kind !== PixelClass.Faint) ? rare.reduce(withRareWalls, best) : best;
}

/** Whether a colour is a drawn solution: it passes through rooms, and the maze has all its posts without it. */
function runsThroughRooms({ picture, tiled, grid }: Detection, kind: PixelClass): boolean {
  if (!tiled.isLattice || isSingleRow(grid)) return false;
  const [xs, ys] = [tiled.columns, tiled.rows].map((edges) => centresOf(edges).filter((_, at) => at % 2 === 1));
  const roomsInRow = (y: number): number => xs.filter((x) => picture.classes[y * picture.width + x] === kind).length;
  const rooms = ys.reduce((sum, y) => sum + roomsInRow(y), 0);
  return rooms >= 2 && missingPosts(findOutline(grid, [])?.grid ?? grid).length === 0;
}

/** With multicoloured walls, a rare colour is wall if it closes openings without adding defects, else a mark. */
function withRareWalls(detection: Detection, kind: PixelClass): Detection {
  const other = detectWith(detection.picture, [...detection.wallClasses, kind], detection.hasLightWalls);
  const closesSides = other?.grid.area === detection.grid.area && countFloor(other.grid) < countFloor(detection.grid);
  return closesSides && defectsOf(other) <= defectsOf(detection) ? other : detection;
}

function detectWith(picture: ClassImage, wallClasses: PixelClass[], hasLightWalls: boolean): Detection | undefined {
  const inked = withWalls(picture, wallClasses);
  if (!inked.classes.includes(PixelClass.Wall)) return undefined;
  const found = findTiles(inked);
  if (!found) return undefined;
  const tiled = withoutRuling(found.tiled);
  return { picture, tiled, grid: tiled.toGrid(), isExact: found.isExact, hasLightWalls, wallClasses };
}

function findTiles(picture: ClassImage): Pick<Detection, 'tiled' | 'isExact'> | undefined {
  const profiles = profilesOf(picture);
  const exact = new ExactTiler(picture, profiles);
  const rooms = exact.rooms();
  const fit = (): TileImage | undefined =>
    picture.classes.length <= MAX_SEARCH_PIXELS ? fitLattice(picture, profiles) : undefined;
  if (rooms) {
    // Walls that stop short, or a line between walls, can match a finer lattice by chance, so try a coarser one.
    const coarser = lacksPosts(rooms.toGrid()) ? fit() : undefined;
    const isBetter = coarser?.hasRooms && coarser.width < 0.7 * rooms.width && !lacksPosts(coarser.toGrid());
    return isBetter ? { tiled: coarser, isExact: false } : { tiled: rooms, isExact: true };
  }
  if (picture.isGrainy && exact.scale === 1) {
    const tiled = fit();
    return tiled && { tiled, isExact: false };
  }
  const squares = exact.squares();
  const isCrisp = countClasses(picture)[PixelClass.Faint] <= 0.1 * squares.width * squares.height;
  if (isCrisp && hasSingleTileDetail(squares)) return { tiled: squares, isExact: true };
  const fitted = fit();
  // Free-standing blocks have no thin walls between them, so keep them as square tiles.
  if (exact.isBlocky && !(fitted?.hasRooms && fitted.countRooms().walls > 0)) return { tiled: squares, isExact: true };
  return fitted && { tiled: fitted, isExact: false };
}

/** Whether many posts inside the maze are missing. */
function lacksPosts(tiles: SquareGrid): boolean {
  return missingPosts(findOutline(tiles, [])?.grid ?? tiles).length > tiles.area / 40;
}

/** On squared paper the filled squares are the walls, so remove the dark or light grid lines between them. */
function withoutRuling(tiled: TileImage): TileImage {
  if (!tiled.hasRooms) return tiled;
  const { solid, walls, doors } = tiled.countRooms();
  const [first, second, third] = tiled.columns;
  if (solid === 0 && walls === 0 && !tiled.isWall(1, 0) && second - first > 2 * (third - second))
    return tiled.blocks(0);
  return solid > 0 && walls > 0 && doors === 0 ? tiled.blocks(1) : tiled;
}

/** The number of border gaps, or Infinity if the maze has no closed border or many defects. */
function countGaps(detection: Detection): number {
  const { grid } = detection;
  return borderShareOf(grid) >= CLOSED && defectsOf(detection) <= MAX_DEFECTS ? tileGaps(grid).length : Infinity;
}

/** Scores loops, disconnected areas and a missing border. A perfect closed maze scores 0. */
function defectsOf({ grid }: Detection): number {
  if (isSingleRow(grid)) return 1;
  const { sizes, loops } = componentsOf(grid);
  const openness = Math.max(0, CLOSED - borderShareOf(grid));
  return (loops + COMPONENT_WEIGHT * Math.abs(sizes.length - 1)) / grid.area + openness / 4;
}

/** The share of the picture's outermost pixels that are wall. */
function inkOnFrame({ width, height, classes }: ClassImage): number {
  const ink = (x: number, y: number): number => Number(classes[y * width + x] === PixelClass.Wall);
  let count = 0;
  for (let x = 0; x < width; x++) count += ink(x, 0) + ink(x, height - 1);
  for (let y = 0; y < height; y++) count += ink(0, y) + ink(width - 1, y);
  return count / (2 * (width + height));
}

/** Three tiles hold only one row of rooms, which any frame would give. */
function isSingleRow({ width, height }: SquareGrid): boolean {
  return Math.min(width, height) <= 3;
}
