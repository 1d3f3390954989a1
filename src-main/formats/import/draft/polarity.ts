import { countFloor } from '#main/engine/carving/floor';
import type { Draft, ReadOptions } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { findEnds, freeGapsOf } from './ends';
import { borderShareOf, CLOSED, hasMargin, WALLED } from './gaps';
import { piecesOf } from './pieces';
import { tileGrid } from './tiles';

/** A grid of tiles in which wall and floor might be the other way round. */
export interface TwoWayDraft extends Draft {
  /** The grid with wall and floor swapped. Undefined if the file's stated ends would then lie on walls. */
  otherWay?(): Draft | undefined;
}

/** In a maze, the floor takes this share of the tiles and is mostly connected, unlike scattered obstacles. */
const LEAST_FLOOR = 0.25;
const MOST_FLOOR = 0.9;
const LEAST_JOINED = 0.8;
/** The connected share of the floor that is needed if the maze has no border. */
const NEARLY_ALL = 0.95;
/** In a smaller grid, a few obstacles can form a border by chance. */
const LEAST_SIDE = 7;
/** In a grid this small, the walls connect nearly any two marks, so swapping proves nothing. */
const FEW_TILES = 16;

/** How much a grid looks like a maze, from least to most. */
const Grade = { Nothing: 0, JoinsEnds: 1, FormsMaze: 2, HasBorder: 3 } as const;

/** Swaps wall and floor if the user asks for it, or if the swapped grid is clearly more like a maze. */
export function withPolarity(draft: TwoWayDraft, { invert, name }: ReadOptions): Draft {
  if (draft.inverted || invert === false) return draft;
  if (invert && draft.unit !== 'tiles') throw new UserError('import.cannotInvert', { name });
  if (invert) {
    // Marks stay floor.
    const [{ grid }, marks] = [draft, new Set([...draft.starts, ...draft.exits])];
    const isWall = (x: number, y: number): boolean => grid.isFloor(grid.cellAt(x, y)) && !marks.has(grid.cellAt(x, y));
    return { ...draft, grid: tileGrid(grid.width, grid.height, isWall), otherMarks: [], inverted: true };
  }
  const isTiny = draft.grid.area <= FEW_TILES && draft.starts.length > 0;
  const other = draft.otherWay && !isTiny && !isPlainlyWalled(draft) && draft.otherWay();
  if (!other) return draft;
  const [written, rival] = [gradeOf(draft), gradeOf(other)];
  const wins = written === Grade.Nothing ? rival >= Grade.FormsMaze : rival === Grade.HasBorder && rival > written;
  if (wins) return other;
  // Ask if the swapped grid looks better, or if both look like mazes. Otherwise keep the usual meaning.
  const isOpen = rival > written || (rival === written && rival >= Grade.FormsMaze);
  return isOpen ? { ...draft, failure: 'wallOrFloor' } : draft;
}

/** A border around corridors is wall, even if there is no route. Checking this first saves a search of a large maze. */
function isPlainlyWalled({ grid, starts }: Draft): boolean {
  const [border, floor] = [borderShareOf(grid), countFloor(grid)];
  if (hasMargin(grid) || (border >= CLOSED && floor >= LEAST_FLOOR * grid.area)) return true;
  return starts.length === 0 && border >= WALLED && piecesOf(grid).sizes.some((size) => size > 1 && 2 * size >= floor);
}

function gradeOf(draft: Draft): number {
  const { grid } = draft;
  const floor = countFloor(grid);
  const { start, exit } = floor > 1 ? findEnds(draft) : {};
  if (!start || !exit) return Grade.Nothing;
  const { numbers, sizes } = piecesOf(grid);
  const piece = numbers[start.cells[0]];
  if (!exit.cells.some((cell) => numbers[cell] === piece)) return Grade.Nothing;
  const isBalanced = floor >= LEAST_FLOOR * grid.area && floor <= MOST_FLOOR * grid.area;
  if (!isBalanced || sizes[piece - 1] < LEAST_JOINED * floor) return Grade.JoinsEnds;
  // Inverting a borderless maze gives a maze with a border too, but that border has many gaps that are not ends.
  const isClosed = freeGapsOf(draft).length === 0 && Math.min(grid.width, grid.height) >= LEAST_SIDE;
  const isThrough = start.assumed === 'gap' && exit.assumed === 'gap';
  if (borderShareOf(grid) >= WALLED && (isClosed || isThrough)) return Grade.HasBorder;
  return sizes[piece - 1] + 1 >= NEARLY_ALL * floor ? Grade.FormsMaze : Grade.JoinsEnds;
}
