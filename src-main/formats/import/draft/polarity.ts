import type { Cell } from '../../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import type { Remark } from '../../../../src-shared/text/remark';
import { UserError } from '../../../../src-shared/text/user-error';
import type { Draft, ReadOptions } from '../../reader';
import { anyEnds, findEnds } from './ends';
import { borderOf, borderShareOf } from './gaps';
import { piecesOf } from './pieces';
import { tileGrid } from './tiles';

/** A border with no more than this share of wall, or two tiles, may be a wall with gaps seen inside out. */
const MOST_GAPS = 1 / 8;
/** Corridors take at least this share of a maze, and most of them hang together. Scattered obstacles do not. */
const LEAST_FLOOR = 0.25;
const LEAST_JOINED = 0.8;
/** In a smaller field, a few obstacles hang together by chance. */
const LEAST_SIDE = 7;

/** Swaps wall and floor if the user asks for it, or says nothing and the file clearly shows it. */
export function withPolarity(draft: Draft, { invert, name }: ReadOptions): Draft {
  if (draft.inverted || invert === false) return draft;
  if (invert && draft.unit !== 'tiles') throw new UserError('import.cannotInvert', { name });
  if (invert) return swapped(draft, []);
  if (!draft.mayBeInverted || !(hasHollowBorder(draft.grid) || hasWallsAsEnds(draft))) return draft;
  const other = swapped(draft, [{ key: 'importing.zeroIsWall' }]);
  return isClearlyBetter(other, draft) ? other : draft;
}

/** Marks stay floor. */
function swapped(draft: Draft, remarks: readonly Remark[]): Draft {
  const { grid } = draft;
  const marks = new Set([...draft.starts, ...draft.exits]);
  const isWall = (cell: Cell): boolean => !grid.isSolid(cell) && !marks.has(cell);
  const stillTrue = (draft.remarks ?? []).filter(({ key }) => key !== 'drawn.wall' && key !== 'drawn.hollow');
  return {
    ...draft,
    grid: tileGrid(grid.width, grid.height, (x, y) => isWall(grid.cellAt(x, y))),
    otherMarks: [],
    inverted: true,
    remarks: [...remarks, ...stillTrue],
  };
}

function isClearlyBetter(other: Draft, written: Draft): boolean {
  const { grid } = other;
  const { joined, floor } = reachOf(other);
  if (joined === 0) return false;
  const isStuck = reachOf(written).joined === 0;
  if (!hasHollowBorder(written.grid)) return isStuck;
  if (joined < LEAST_JOINED * floor || floor < LEAST_FLOOR * grid.area) return false;
  const hasTwoGaps = hasGaps(other);
  if (Math.min(grid.width, grid.height) < LEAST_SIDE) return isStuck && hasTwoGaps;
  if (hasTwoGaps) return true;
  // A maze with no border is the same pattern inside out. Its walls reach the edge more often, or its ends lie on what would be posts.
  const marks = [...written.starts, ...written.exits];
  const contacts = borderOf(grid).filter((cell) => written.grid.isSolid(cell)).length;
  const isPost = (cell: Cell): boolean => grid.pointOf(cell).every((at) => at % 2 === 0);
  return contacts <= 2 && (isStuck || !marks.some(isPost)) && (contacts > 0 || !hasInnerBorder(written.grid));
}

/** How many tiles are floor, and how many can be reached from the start. None, if no exit is among them. */
function reachOf(draft: Draft): { joined: number; floor: number } {
  const { numbers, sizes } = piecesOf(draft.grid);
  if (sizes.length === 0) return { joined: 0, floor: 0 };
  const { start, exit } = { ...anyEnds(draft, ''), ...findEnds(draft) };
  const piece = numbers[start.cells[0]];
  const joined = exit.cells.some((cell) => numbers[cell] === piece) ? sizes[piece - 1] : 0;
  return { joined, floor: sizes.reduce((sum, size) => sum + size) };
}

function hasHollowBorder(grid: SquareGrid): boolean {
  if (Math.min(grid.width, grid.height) < 3) return false;
  const border = borderOf(grid);
  return border.filter((cell) => grid.isSolid(cell)).length <= Math.max(2, MOST_GAPS * border.length);
}

/** Exercises that go from corner to corner through a field with no border often have 1 for the way. */
function hasWallsAsEnds({ grid, starts, exits }: Draft): boolean {
  if (starts.length + exits.length > 0 || !grid.isSolid(grid.topLeft) || !grid.isSolid(grid.bottomRight)) return false;
  return borderShareOf(grid) < 0.7;
}

function hasGaps(draft: Draft): boolean {
  const { start, exit } = findEnds(draft);
  return start?.assumed === 'gap' && exit?.assumed === 'gap';
}

/** A maze with its own border may have a margin of floor round it. */
function hasInnerBorder(grid: SquareGrid): boolean {
  const inner = tileGrid(grid.width - 2, grid.height - 2, (x, y) => grid.isSolid(grid.cellAt(x + 1, y + 1)));
  return borderOf(inner).filter((cell) => inner.isFloor(cell)).length <= 2;
}
