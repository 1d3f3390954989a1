import { borderOf } from '#main/formats/import/draft/gaps';
import type { Draft } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { Shade } from '../pixels/shades';
import type { Interpretation } from './interpret';
import { centresOf } from './tiling';

/** More spots of one colour than this are a pattern, not marks. */
const MAX_SPOTS = 16;
/** A colour on more tiles than this is the floor's own colour. */
const MAX_PAINTED = 4e6;
/** In tiles. A spot may spill from its room into the openings on both sides. */
const WIDEST_SPOT = 3;
/** In tiles outside the border. Anything farther away is decoration. */
const FARTHEST_MARK = 5;
/** If there is a line of the same colour, a spot must have this many times the pixels of any tile of that line. */
const SWELLING = 1.1;

/** How many pixels of one colour each floor tile has. */
type Paint = Map<Cell, number>;

/** Finds coloured start and exit marks in an exactly drawn picture, where a mark may be a single pixel. */
export function findMarks(reading: Interpretation): Pick<Draft, 'starts' | 'exits'> {
  const { grid } = reading;
  const colours = [Shade.Green, Shade.Red, Shade.Blue].map((shade) => spotsOf(reading, shade));
  const [green, red, blue] = colours;
  // Two arrows of one colour at the border show the entrance and the exit.
  const used = colours.filter((spots) => spots.length > 0);
  const isAtBorder = (cell: Cell): boolean => depthOf(grid, cell) <= 1;
  if (
    used.length === 1 &&
    used[0].length === 2 &&
    (used[0] !== green || green.every((cell) => borderOf(grid).includes(cell)))
  ) {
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
function spotsOf(reading: Interpretation, shade: Shade): Cell[] {
  const { grid, tiling } = reading;
  const isWallColour = reading.wallShades.includes(shade);
  const paint = isWallColour ? paintAtCentres(reading, shade) : paintOf(reading, shade);
  const amount = (cell: Cell): number => paint.get(cell) ?? 0;
  const pitch = (tiling.columns[tiling.width] - tiling.columns[0]) / tiling.width;
  const widest = pitch === 1 ? 1 : tiling.hasRooms ? WIDEST_SPOT : 2;
  let least = 0;
  const spots: Cell[] = [];
  for (const patch of patchesOf(grid, paint, tiling.hasRooms)) {
    const isLine = extentOf(grid, patch) > widest;
    const [fullest, next] = patch.toSorted((a, b) => amount(b) - amount(a) || a - b);
    least = Math.max(least, isLine ? SWELLING * amount(next) : amount(fullest) / 4);
    // Adjacent rooms may each have a mark.
    const isTwin = (cell: Cell): boolean => amount(cell) === amount(fullest) && (cell - fullest) % 2 === 0;
    spots.push(...(tiling.hasRooms && !isLine ? patch.filter(isTwin) : [fullest]));
  }
  const marks = spots.filter((spot) => amount(spot) >= least);
  return marks.length > MAX_SPOTS ? [] : marks.sort((a, b) => a - b);
}

/** Colour in the margin counts for the nearest tile, if that is close. */
function paintOf({ picture: { width, height, shades }, tiling, grid }: Interpretation, shade: Shade): Paint {
  const [xs, ys] = [tilesAlong(tiling.columns, width), tilesAlong(tiling.rows, height)];
  const paint: Paint = new Map();
  for (let at = shades.indexOf(shade); at >= 0; at = shades.indexOf(shade, at + 1)) {
    const [x, y] = [xs[at % width], ys[Math.floor(at / width)]];
    if (x < 0 || y < 0) continue;
    const cell = grid.cellAt(x, y);
    if (grid.isFloor(cell)) paint.set(cell, (paint.get(cell) ?? 0) + 1);
    if (paint.size > MAX_PAINTED) return new Map();
  }
  return paint;
}

/** For a colour that walls have too. It samples only tile centres, since wall edges spill onto the floor. */
function paintAtCentres({ picture: { width, shades }, tiling, grid }: Interpretation, shade: Shade): Paint {
  const paint: Paint = new Map();
  const xs = centresOf(tiling.columns);
  for (const [y, row] of centresOf(tiling.rows).entries()) {
    for (const [x, column] of xs.entries()) {
      if (shades[row * width + column] === shade && !tiling.isWall(x, y)) paint.set(grid.cellAt(x, y), 1);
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

function extentOf(grid: SquareGrid, cells: readonly Cell[]): number {
  const extent = (places: number[]): number =>
    1 + places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b));
  return Math.max(extent(cells.map((cell) => grid.xOf(cell))), extent(cells.map((cell) => grid.yOf(cell))));
}
