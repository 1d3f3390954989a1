import { countFloor } from '#main/engine/carving/floor';
import type { ParsedMaze, ReadOptions } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { findEnds, freeGapsOf } from './ends';
import { borderShareOf, CLOSED, componentsOf, hasMargin, tileGrid, WALLED } from './tiles';

/** A grid of tiles in which wall and floor might be the other way round. */
export interface InvertibleMaze extends ParsedMaze {
  /** The grid with wall and floor swapped. Undefined if the file's stated ends would then lie on walls. */
  invertedMaze?(): ParsedMaze | undefined;
}

/** In a maze, the floor takes this share of the tiles and is mostly connected, unlike scattered obstacles. */
const MIN_FLOOR = 0.25;
const MAX_FLOOR = 0.9;
const MIN_JOINED = 0.8;
/** The connected share of the floor that is needed if the maze has no border. */
const NEARLY_ALL = 0.95;
/** In a smaller grid, a few obstacles can form a border by chance. */
const MIN_SIDE = 7;
/** In a grid this small, the walls connect nearly any two marks, so swapping proves nothing. */
const FEW_TILES = 16;

/** How much a grid looks like a maze, from least to most. */
const Likeness = { Nothing: 0, JoinsEnds: 1, FormsMaze: 2, HasBorder: 3 } as const;

/** Swaps wall and floor if the user asks for it, or if the swapped grid is clearly more like a maze. */
export function withPolarity(parsed: InvertibleMaze, { invert, name }: ReadOptions): ParsedMaze {
  if (parsed.inverted || invert === false) return parsed;
  if (invert && parsed.unit !== 'tiles') throw new UserError('import.cannotInvert', { name });
  if (invert) {
    // Marks stay floor.
    const [{ grid }, marks] = [parsed, new Set([...parsed.starts, ...parsed.exits])];
    const isWall = (x: number, y: number): boolean => grid.isFloor(grid.cellAt(x, y)) && !marks.has(grid.cellAt(x, y));
    return { ...parsed, grid: tileGrid(grid.width, grid.height, isWall), otherMarks: [], inverted: true };
  }
  const isTiny = parsed.grid.area <= FEW_TILES && parsed.starts.length > 0;
  const other = parsed.invertedMaze && !isTiny && !isPlainlyWalled(parsed) && parsed.invertedMaze();
  if (!other) return parsed;
  const [written, rival] = [likenessOf(parsed), likenessOf(other)];
  const wins =
    written === Likeness.Nothing ? rival >= Likeness.FormsMaze : rival === Likeness.HasBorder && rival > written;
  if (wins) return other;
  // Ask if the swapped grid looks better, or if both look like mazes. Otherwise keep the usual meaning.
  const isOpen = rival > written || (rival === written && rival >= Likeness.FormsMaze);
  return isOpen ? { ...parsed, failure: 'wallOrFloor' } : parsed;
}

/** A border around corridors is wall, even if there is no route. Checking this first saves a search of a large maze. */
function isPlainlyWalled({ grid, starts }: ParsedMaze): boolean {
  const [border, floor] = [borderShareOf(grid), countFloor(grid)];
  if (hasMargin(grid) || (border >= CLOSED && floor >= MIN_FLOOR * grid.area)) return true;
  if (starts.length > 0 || !(border >= WALLED)) return false;
  return componentsOf(grid).sizes.some((size) => size > 1 && 2 * size >= floor);
}

function likenessOf(parsed: ParsedMaze): number {
  const { grid } = parsed;
  const floor = countFloor(grid);
  const { start, exit } = floor > 1 ? findEnds(parsed) : {};
  if (!start || !exit) return Likeness.Nothing;
  const { labels, sizes } = componentsOf(grid);
  const component = labels[start.cells[0]];
  if (!exit.cells.some((cell) => labels[cell] === component)) return Likeness.Nothing;
  const isBalanced = floor >= MIN_FLOOR * grid.area && floor <= MAX_FLOOR * grid.area;
  if (!isBalanced || sizes[component - 1] < MIN_JOINED * floor) return Likeness.JoinsEnds;
  // Inverting a borderless maze gives a maze with a border too, but that border has many gaps that are not ends.
  const isClosed = freeGapsOf(parsed).length === 0 && Math.min(grid.width, grid.height) >= MIN_SIDE;
  const isThrough = start.assumed === 'gap' && exit.assumed === 'gap';
  if (borderShareOf(grid) >= WALLED && (isClosed || isThrough)) return Likeness.HasBorder;
  return sizes[component - 1] + 1 >= NEARLY_ALL * floor ? Likeness.FormsMaze : Likeness.JoinsEnds;
}
