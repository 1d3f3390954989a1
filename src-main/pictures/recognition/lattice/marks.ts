import { borderOf } from '#main/formats/import/resolve/tiles';
import type { ParsedMaze } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { PixelClass } from '../pixels/classify';
import type { Detection } from './detect-tiles';
import { centresOf } from './tile-image';

/** More spots of one colour than this are a pattern, not marks. */
const MAX_SPOTS = 16;
/** A colour on more tiles than this is the floor's own colour. */
const MAX_COLOURED_TILES = 4e6;
/** In tiles. A spot may spill from its room into the openings on both sides. */
const WIDEST_SPOT = 3;
/** In tiles outside the border. Anything farther away is decoration. */
const FARTHEST_MARK = 5;
/** If there is a line of the same colour, a spot must have this many times the pixels of any tile of that line. */
const MIN_SPOT_EXCESS = 1.1;

/** How many pixels of one colour each floor tile has. */
type Paint = Map<Cell, number>;

/** Finds coloured start and exit marks in an exactly drawn picture, where a mark may be a single pixel. */
export function findMarks(detection: Detection): Pick<ParsedMaze, 'starts' | 'exits'> {
  const { grid } = detection;
  const colours = [PixelClass.Green, PixelClass.Red, PixelClass.Blue].map((kind) => spotsOf(detection, kind));
  const [green, red, blue] = colours;
  // Two arrows of one colour at the border show the entrance and the exit.
  const used = colours.filter((spots) => spots.length > 0);
  const isAtBorder = (cell: Cell): boolean => depthOf(grid, cell) <= 1;
  const isPair = used.length === 1 && used[0].length === 2;
  if (isPair && (used[0] !== green || green.every((cell) => borderOf(grid).includes(cell)))) {
    const [first, second] = used[0];
    if (used[0].every(isAtBorder)) return { starts: [first], exits: [second] };
  }
  const { starts, exits } = endsByColour(green, red, blue);
  // Two colours at the same gap are one decoration, not two ends.
  const isShared = starts.some((start) => exits.includes(start) && depthOf(grid, start) === 0);
  return isShared ? { starts: [], exits: [] } : { starts, exits };
}

function depthOf(grid: SquareGrid, cell: Cell): number {
  const [x, y] = grid.pointOf(cell);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
}

/** Green is the start and red the exit. Blue replaces whichever of them is missing. */
export function endsByColour<Mark>(green: Mark[], red: Mark[], blue: Mark[]): { starts: Mark[]; exits: Mark[] } {
  if (green.length > 0) return { starts: green, exits: red.length > 0 ? red : blue };
  return { starts: red.length > 0 ? blue : [], exits: red };
}

/** The compact spots of one colour, in reading order. Lines through the maze are ignored. */
function spotsOf(detection: Detection, kind: PixelClass): Cell[] {
  const { grid, tiled } = detection;
  const isWallColour = detection.wallClasses.includes(kind);
  const paint = isWallColour ? paintAtCentres(detection, kind) : paintOf(detection, kind);
  const amount = (cell: Cell): number => paint.get(cell) ?? 0;
  const pitch = (tiled.columns[tiled.width] - tiled.columns[0]) / tiled.width;
  const widest = pitch === 1 ? 1 : tiled.hasRooms ? WIDEST_SPOT : 2;
  let least = 0;
  const spots: Cell[] = [];
  for (const patch of patchesOf(grid, paint, tiled.hasRooms)) {
    const isLine = longerSideOf(grid, patch) > widest;
    const [fullest, next] = patch.toSorted((a, b) => amount(b) - amount(a) || a - b);
    least = Math.max(least, isLine ? MIN_SPOT_EXCESS * amount(next) : amount(fullest) / 4);
    // Adjacent rooms may each have a mark.
    const isTwin = (cell: Cell): boolean => amount(cell) === amount(fullest) && (cell - fullest) % 2 === 0;
    spots.push(...(tiled.hasRooms && !isLine ? patch.filter(isTwin) : [fullest]));
  }
  const marks = spots.filter((spot) => amount(spot) >= least);
  return marks.length > MAX_SPOTS ? [] : marks.sort((a, b) => a - b);
}

/** Colour in the margin counts for the nearest tile, if that is close. */
function paintOf({ picture: { width, height, classes }, tiled, grid }: Detection, kind: PixelClass): Paint {
  const [xs, ys] = [tilesAlong(tiled.columns, width), tilesAlong(tiled.rows, height)];
  const paint: Paint = new Map();
  for (let at = classes.indexOf(kind); at >= 0; at = classes.indexOf(kind, at + 1)) {
    const [x, y] = [xs[at % width], ys[Math.floor(at / width)]];
    if (x < 0 || y < 0) continue;
    const cell = grid.cellAt(x, y);
    if (grid.isFloor(cell)) paint.set(cell, (paint.get(cell) ?? 0) + 1);
    if (paint.size > MAX_COLOURED_TILES) return new Map();
  }
  return paint;
}

/** For a colour that walls have too. It samples only tile centres, since wall edges spill onto the floor. */
function paintAtCentres({ picture: { width, classes }, tiled, grid }: Detection, kind: PixelClass): Paint {
  const paint: Paint = new Map();
  const xs = centresOf(tiled.columns);
  for (const [y, row] of centresOf(tiled.rows).entries()) {
    for (const [x, column] of xs.entries()) {
      if (classes[row * width + column] === kind && !tiled.isWall(x, y)) paint.set(grid.cellAt(x, y), 1);
    }
  }
  return paint;
}

/** The tile index of each pixel along one axis, or -1 far out in the margin. */
function tilesAlong(edges: readonly number[], size: number): Int32Array {
  const tiles = new Int32Array(size).fill(-1);
  const [first, last] = [edges[0], edges[edges.length - 1]];
  const reach = Math.ceil((FARTHEST_MARK * (last - first)) / (edges.length - 1));
  for (let at = Math.max(0, first - reach), tile = 0; at < Math.min(size, last + reach); at++) {
    while (tile < edges.length - 2 && edges[tile + 1] <= at) tile++;
    tiles[at] = tile;
  }
  return tiles;
}

/** Groups connected coloured tiles. `leapsDoors` also joins the dots and dashes of a broken line. */
function patchesOf(grid: SquareGrid, paint: Paint, leapsDoors: boolean): Cell[][] {
  const left = new Set(paint.keys());
  const patches: Cell[][] = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const cell of patch) {
      for (const way of CARDINALS) {
        const next = grid.neighbour(cell, way);
        if (left.delete(next)) patch.push(next);
        if (leapsDoors && grid.isFloor(next) && left.delete(grid.neighbour(next, way)))
          patch.push(grid.neighbour(next, way));
      }
    }
    patches.push(patch);
  }
  return patches;
}

function longerSideOf(grid: SquareGrid, cells: readonly Cell[]): number {
  const extent = (places: number[]): number =>
    1 + places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b));
  return Math.max(extent(cells.map((cell) => grid.xOf(cell))), extent(cells.map((cell) => grid.yOf(cell))));
}
