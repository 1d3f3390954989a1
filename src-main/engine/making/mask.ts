import type { Pixels } from '#shared/drawing/pixels';
import type { Cell } from '#shared/grid/grid';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeGrid } from '#shared/maze/maze';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { phraseOfMask } from '#shared/maze/text-mask';
import { UserError } from '#shared/text/user-error';
import { CellQueue } from '#shared/util/lists';
import { DisjointSets } from '../carving/disjoint-sets';
import { countFloor } from '../carving/floor';
import { outlineOf } from './outlines';
import { PhraseFloor } from './phrase-floor';

/** The number of cells in the smallest maze, 2 x 2. */
const FEWEST_CELLS = 4;
/** On grids that are not square, a picture is sampled this many times finer than the cells. */
const FINER = 2;

/** A one-floor grid for a generator to carve: all walls closed, solid outside the mask, and the rest connected. */
export function layFloor({ width, height, grid: kind = 'square', mask }: Recipe, picture?: Pixels): MazeGrid {
  const grid = kind === 'square' ? SquareGrid.walled(width, height) : TiledGrid.walled(width, height, { kind });
  if (mask === undefined) return grid;
  if (mask === PICTURE_MASK && !picture) throw new UserError('recipe.noPicture');
  const shown = mask === PICTURE_MASK ? picture : undefined;
  if (grid instanceof SquareGrid) cutSquares(grid, mask, shown);
  else cutTiles(grid, mask, shown);
  if (countFloor(grid) < FEWEST_CELLS) {
    const values = { mask, width, height, limit: FEWEST_CELLS };
    throw new UserError(shown ? 'recipe.emptyPicture' : 'recipe.emptyOutline', values);
  }
  const phrase = phraseOfMask(mask);
  if (phrase)
    for (const cell of new PhraseFloor(phrase, grid).corridorCells()) if (grid.isSolid(cell)) grid.makeFloor(cell);
  new IslandJoiner(grid).join();
  return grid;
}

function cutSquares(grid: SquareGrid, mask: string, picture?: Pixels): void {
  const { width, height } = grid;
  const shape = picture ? new Silhouette(picture, width, height) : outlineOf(mask);
  const isFloor = (x: number, y: number): boolean =>
    shape instanceof Silhouette
      ? shape.covers(x, y)
      : shape.contains((2 * x + 1 - width) / width, (2 * y + 1 - height) / height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isFloor(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
}

/** A cell is inside if its centre is. */
function cutTiles(grid: TiledGrid, mask: string, picture?: Pixels): void {
  const { tiling } = grid;
  const { width, height } = tiling;
  const shape = picture
    ? new Silhouette(picture, Math.ceil(FINER * width), Math.ceil(FINER * height))
    : outlineOf(mask);
  const byCentre = (tile: number): boolean => {
    const { x, y } = tiling.centre(tile);
    if (shape instanceof Silhouette) return shape.covers(Math.floor(FINER * x), Math.floor(FINER * y));
    return shape.contains((2 * x) / width - 1, (2 * y) / height - 1);
  };
  const isFloor = tiling.exactOutline(mask) ?? byCentre;
  for (let tile = 0; tile < tiling.count; tile++) if (!isFloor(tile)) grid.makeSolid(tile + 1);
}

/** If a smaller share of the pixels is transparent, the shape is found by brightness instead. */
const BACKDROP_SHARE = 0.05;
/** A picture whose darkest and lightest pixels differ by less than this counts as one colour. */
const LEAST_CONTRAST = 24;

/** A picture's figure, scaled into the middle of a rectangle of cells with its proportions kept. */
export class Silhouette {
  private readonly ink: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    private readonly picture: Pixels,
    width: number,
    height: number,
  ) {
    this.ink = findInk(picture.rgba);
    const scale = Math.min(width / picture.width, height / picture.height);
    this.columns = Math.max(1, Math.round(picture.width * scale));
    this.rows = Math.max(1, Math.round(picture.height * scale));
    this.left = (width - this.columns) >> 1;
    this.top = (height - this.rows) >> 1;
  }

  /** Whether at least half of the pixels under the cell belong to the figure. */
  covers(x: number, y: number): boolean {
    const { columns, rows, ink } = this;
    const { width, height } = this.picture;
    const column = x - this.left;
    const row = y - this.top;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return false;
    const firstX = Math.floor((column * width) / columns);
    const firstY = Math.floor((row * height) / rows);
    const endX = Math.max(firstX + 1, Math.floor(((column + 1) * width) / columns));
    const endY = Math.max(firstY + 1, Math.floor(((row + 1) * height) / rows));
    let inked = 0;
    for (let down = firstY; down < endY; down++) {
      for (let across = firstX; across < endX; across++) inked += ink[down * width + across];
    }
    return 2 * inked >= (endX - firstX) * (endY - firstY);
  }
}

/** 1 for each pixel of the figure: the opaque ones on a transparent backdrop, or else the darker ones. */
function findInk(rgba: Uint8Array): Uint8Array {
  const shades = new Uint8Array(rgba.length / 4);
  let clear = 0;
  let darkest = 255;
  let lightest = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const isClear = rgba[at + 3] < 128;
    const shade = isClear ? 255 : (77 * rgba[at] + 150 * rgba[at + 1] + 29 * rgba[at + 2]) >> 8;
    shades[at / 4] = shade;
    if (isClear) clear++;
    darkest = Math.min(darkest, shade);
    lightest = Math.max(lightest, shade);
  }
  if (clear >= shades.length * BACKDROP_SHARE) return shades.map((_, pixel) => rgba[4 * pixel + 3] >> 7);
  const threshold = lightest - darkest < LEAST_CONTRAST ? 128 : (darkest + lightest) / 2;
  return shades.map((shade) => (shade < threshold ? 1 : 0));
}

/** Flags in `marks`. A solid cell between islands also holds the direction from which it was reached. */
const WAY_BACK = 7;
const LAND = 8;
const GAP = 16;

/** Connects a mask's separate regions: it searches outwards from all at once, and links two where they meet. */
export class IslandJoiner {
  private readonly marks: Uint8Array;
  /** The island, counted from 1, that each shore cell or reached solid cell belongs to. */
  private readonly owners: Int32Array;
  private readonly front = new CellQueue();
  private readonly flood = new CellQueue();

  constructor(private readonly grid: MazeGrid) {
    this.marks = new Uint8Array(grid.size);
    this.owners = new Int32Array(grid.size);
  }

  join(): void {
    const { grid, marks, owners, front } = this;
    let islands = 0;
    for (let cell = 0; cell < marks.length; cell++)
      if (!marks[cell] && !grid.isSolid(cell)) this.markIsland(cell, ++islands);
    const joined = new DisjointSets(islands + 1);
    for (let regions = islands; regions > 1; ) {
      const cell = front.shift();
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (!marks[next] && grid.holds(next)) {
          marks[next] = GAP | grid.back(cell, direction);
          owners[next] = owners[cell];
          front.push(next);
        } else if (owners[next] && joined.unite(owners[cell], owners[next])) {
          this.layBridge(cell);
          this.layBridge(next);
          regions--;
        }
      }
    }
  }

  private markIsland(first: Cell, island: number): void {
    const { grid, marks, flood } = this;
    marks[first] = LAND;
    flood.push(first);
    while (!flood.isEmpty) {
      const cell = flood.shift();
      let isShore = false;
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (grid.isSolid(next)) isShore = true;
        else if (!marks[next]) {
          marks[next] = LAND;
          flood.push(next);
        }
      }
      if (!isShore) continue;
      this.owners[cell] = island;
      this.front.push(cell);
    }
  }

  private layBridge(end: Cell): void {
    const { grid, marks } = this;
    for (let cell = end; grid.isSolid(cell); cell = grid.neighbour(cell, marks[cell] & WAY_BACK)) grid.makeFloor(cell);
  }
}
