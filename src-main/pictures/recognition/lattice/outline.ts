import { borderOf, componentsOf, largestOf, tileGrid } from '#main/formats/import/resolve/tiles';
import type { Cell } from '#shared/grid/grid';
import { CARDINALS, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** The floor of a shaped maze must take at least this share of its bounding rectangle. */
const MIN_AREA = 0.03;
/** An outline with more openings than this, besides marked ends, is not an outline. */
const MAX_DOORS = 4;

/** A maze that does not fill its rectangle. */
export interface MazeOutline {
  /** The grid with the blank areas around the maze and in its holes made solid, so that no route crosses them. */
  readonly grid: SquareGrid;
  /** The tiles at which the outline is open, in reading order. */
  readonly doors: readonly Cell[];
}

/** Finds the outline of a maze that is not a rectangle. Posts lie on even lines, and blank paper has none. */
export function findOutline(tiles: SquareGrid, marks: readonly Cell[]): MazeOutline | undefined {
  const { width, height } = tiles;
  const missing = missingPosts(tiles);
  if (missing.length === 0) return undefined;
  const outside = outsideOf(tiles, missing);
  const inner = tileGrid(width, height, (x, y) => tiles.isSolid(tiles.cellAt(x, y)) || outside[tiles.cellAt(x, y)] > 0);
  const components = componentsOf(inner);
  const { labels } = components;
  // A hole may be larger than the maze around it, so discount each area by its missing posts.
  const posts = components.sizes.map(() => 0);
  for (const post of missing) if (labels[post]) posts[labels[post] - 1]++;
  const main = largestOf({ ...components, sizes: components.sizes.map((size, at) => size - 4 * posts[at]) });
  const kept = new Set([main, ...marks.map((mark) => labels[mark])]);
  // If there is no blank area outside, floor on the border is a gap, even with a wall just behind it.
  if (!outside.includes(1)) for (const cell of borderOf(tiles)) if (labels[cell]) kept.add(labels[cell]);
  // Give up if little floor is left: the outside has leaked into the maze through wide corridors.
  if (!(components.sizes[main - 1] - 4 * posts[main - 1] >= MIN_AREA * tiles.area)) return undefined;
  if (kept.has(0) || missing.every((post) => kept.has(labels[post]))) return undefined;
  // Keep a large area that has all its posts. It is an unreachable part of the maze, not a hole.
  components.sizes.forEach((size, at) => {
    if (posts[at] === 0 && 4 * size > components.sizes[main - 1]) kept.add(at + 1);
  });
  const doors: Cell[] = [];
  const grid = tileGrid(width, height, (x, y) => {
    const cell = tiles.cellAt(x, y);
    if (!kept.has(labels[cell])) return true;
    const out = CARDINALS.find((way) => outside[tiles.neighbour(cell, way)]);
    if (out !== undefined) doors.push(tiles.cellAt(x - DELTA_X[out], y - DELTA_Y[out]));
    else if (isOnBorder(tiles, cell)) doors.push(cell);
    return out !== undefined && !marks.includes(cell);
  });
  if (doors.length > MAX_DOORS + marks.length || doors.some((door) => grid.isSolid(door))) return undefined;
  return { grid, doors };
}

export function missingPosts(tiles: SquareGrid): Cell[] {
  const posts: Cell[] = [];
  for (let y = 0; y < tiles.height; y += 2) {
    for (let x = 0; x < tiles.width; x += 2) if (!tiles.isSolid(tiles.cellAt(x, y))) posts.push(tiles.cellAt(x, y));
  }
  return posts;
}

/** Flags the tiles around every missing post that a chain of missing posts connects to the border. */
function outsideOf(tiles: SquareGrid, missing: readonly Cell[]): Uint8Array {
  const outside = new Uint8Array(tiles.cells.length);
  const rim = new Set(missing.filter((post) => isOnBorder(tiles, post)));
  // A single missing post in a straight border is only a wide gap.
  const isPaper = (post: Cell): boolean =>
    isInCorner(tiles, post) || CARDINALS.some((way) => rim.has(tiles.neighbour(tiles.neighbour(post, way), way)));
  const reached = new Set([...rim].filter(isPaper));
  for (const post of reached) {
    const [x, y] = tiles.pointOf(post);
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        if (tiles.contains(x + dx, y + dy)) outside[tiles.cellAt(x + dx, y + dy)] = 1;
        const [nextX, nextY] = [x + 2 * dx, y + 2 * dy];
        const isBlank = tiles.contains(nextX, nextY) && !tiles.isSolid(tiles.cellAt(nextX, nextY));
        if (isBlank && (dx === 0 || dy === 0)) reached.add(tiles.cellAt(nextX, nextY));
      }
    }
  }
  return outside;
}

function isOnBorder(grid: SquareGrid, cell: Cell): boolean {
  const [x, y] = grid.pointOf(cell);
  return x % (grid.width - 1) === 0 || y % (grid.height - 1) === 0;
}

function isInCorner(grid: SquareGrid, cell: Cell): boolean {
  const [x, y] = grid.pointOf(cell);
  return x % (grid.width - 1) === 0 && y % (grid.height - 1) === 0;
}
