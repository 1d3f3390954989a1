import { countFloor } from '#main/engine/carving/floor';
import type { Draft, ReadOptions } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { findEnds, freeGapsOf } from './ends';
import { borderShareOf, CLOSED, hasMargin, WALLED } from './gaps';
import { piecesOf } from './pieces';
import { tileGrid } from './tiles';

/** A reading of tiles whose wall and floor could be the other way round. */
export interface TwoWayDraft extends Draft {
  /** Undefined if the ends that the file states would then lie on walls. */
  otherWay?(): Draft | undefined;
}

/** Corridors take this share of a maze, and most of them hang together. Scattered obstacles do not. */
const LEAST_FLOOR = 0.25;
const MOST_FLOOR = 0.9;
const LEAST_JOINED = 0.8;
/** With no border to vouch for it, nearly all of the floor must. */
const NEARLY_ALL = 0.95;
/** In a smaller field, a few obstacles hang together by chance. */
const LEAST_SIDE = 7;
/** In no more tiles than this, the walls join nearly any two marks. */
const FEW_TILES = 16;

/** How much a reading has to show for itself. */
const Grade = { Nothing: 0, JoinsEnds: 1, FormsMaze: 2, HasBorder: 3 } as const;

/** Swaps wall and floor if the user asks for it. Otherwise the reading that joins the ends and forms a maze wins. */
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
  // Where neither forms a maze, habit decides, but not for "No route".
  const isOpen = rival > written || (rival === written && rival >= Grade.FormsMaze);
  return isOpen ? { ...draft, failure: 'wallOrFloor' } : draft;
}

/** A border round corridors is a wall, even if no route joins the ends. A closed one spares a large maze the search. */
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
  // The walls of a maze with no border are a maze inside out, whose border has gaps that are no ends.
  const isClosed = freeGapsOf(draft).length === 0 && Math.min(grid.width, grid.height) >= LEAST_SIDE;
  const isThrough = start.assumed === 'gap' && exit.assumed === 'gap';
  if (borderShareOf(grid) >= WALLED && (isClosed || isThrough)) return Grade.HasBorder;
  return sizes[piece - 1] + 1 >= NEARLY_ALL * floor ? Grade.FormsMaze : Grade.JoinsEnds;
}
