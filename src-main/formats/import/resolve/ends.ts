import { contestCells, endsInCorners } from '#main/engine/making/ends';
import { shortestRoute, Wave } from '#main/engine/search/wave';
import type { ParsedMaze } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import { UserError } from '#shared/text/user-error';
import { borderShareOf, CLOSED, type Gap, hasMargin, middleOf, tileGaps, WALLED } from './tiles';

export type Assumption = 'gap' | 'sign' | 'room' | 'corner' | 'micromouse' | 'chosen';

/** The candidate cells for the start or the exit. `assumed` says why they were chosen, if they are not marked. */
export interface EndChoice {
  readonly cells: readonly Cell[];
  readonly assumed?: Assumption;
}

export interface FoundEnds {
  readonly start: EndChoice;
  readonly exit: EndChoice;
}

/** Finds the marked ends and infers the rest. An end that cannot be inferred is left out. The grid must have floor. */
export function findEnds(parsed: ParsedMaze): Partial<FoundEnds> {
  const { starts, exits } = parsed;
  const marked = {
    ...(starts.length > 0 && { start: { cells: starts } }),
    ...(exits.length > 0 && { exit: { cells: exits } }),
  };
  if (marked.start && marked.exit) return marked;
  const wanted = marked.start || marked.exit ? 1 : 2;
  const inferred = inferEnds(parsed, wanted);
  if (!inferred) return { ...usualEnds(parsed), ...marked };
  return { start: inferred[0], exit: inferred[wanted - 1], ...marked };
}

/** The first and last floor cells, used to preview a maze whose ends are unknown. */
export function placeholderEnds({ grid }: ParsedMaze, name: string): FoundEnds {
  if (grid.cells.every((bits) => bits & SOLID)) throw new UserError('import.noFloor', { name });
  const { start, exit } = endsInCorners(grid);
  return { start: { cells: [start] }, exit: { cells: [exit] } };
}

/** Infers exactly `wanted` ends: from border gaps, else from signs, else from a gap plus a sign or a central room. */
function inferEnds(parsed: ParsedMaze, wanted: 1 | 2): EndChoice[] | undefined {
  const free = freeGapsOf(parsed);
  const isRagged =
    wanted === 2 && !parsed.gaps && !parsed.picture && parsed.unit === 'tiles' && borderShareOf(parsed.grid) < WALLED;
  const gaps = isRagged ? [] : free.map((gap) => endIn(gap, parsed));
  const signs = (parsed.otherMarks ?? []).map((cell): EndChoice => ({ cells: [cell], assumed: 'sign' }));
  if (gaps.length === wanted) return gaps;
  const through = wanted === 2 && gaps.length > 2 ? topAndBottom(parsed, free) : undefined;
  if (through) return through;
  // In a picture, signs may be decoration, so trust them alone only if there is no gap.
  if (signs.length === wanted && (gaps.length === 0 || !parsed.picture)) return signs;
  if (gaps.length !== wanted - 1 || parsed.usualEnds === 'micromouse' || signs.length > 1) return undefined;
  if (signs.length === 1) return [...gaps, ...signs];
  const room = 'room' in parsed ? parsed.room : centralRoomOf(parsed.grid);
  return room === undefined ? undefined : [...gaps, { cells: [room], assumed: 'room' }];
}

/** The gaps that no marked end occupies. If there are several gaps, a mark one tile inside also occupies one. */
export function freeGapsOf(parsed: ParsedMaze): Gap[] {
  const { grid } = parsed;
  const gaps = gapsOf(parsed);
  const reach = gaps.length > 1 && parsed.unit === 'tiles' ? 1 : 0;
  const marks = [...parsed.starts, ...parsed.exits];
  const isAtMark = (cell: Cell): boolean => marks.some((mark) => grid.distance(mark, cell) <= reach);
  return gaps.filter((gap) => !gap.some(isAtMark));
}

/** The centre of the maze's open room. Undefined if there is none, or if a room lies outside the middle third. */
function centralRoomOf(grid: SquareGrid): Cell | undefined {
  const opens = (cell: Cell, way: number): boolean => (grid.passages(cell) & (1 << way)) !== 0;
  const isMiddle = (at: number, size: number): boolean => Math.abs(at + 1 - size / 2) <= size / 6 + 0.5;
  const room: Cell[] = [];
  for (let y = 0; y < grid.height - 1; y++) {
    for (let x = 0; x < grid.width - 1; x++) {
      // A room is made of 2 x 2 blocks of cells with no wall between them.
      const [cell, across] = [grid.cellAt(x, y), grid.cellAt(x + 1, y + 1)];
      if (!opens(cell, Cardinal.East) || !opens(cell, Cardinal.South)) continue;
      if (!opens(across, Cardinal.West) || !opens(across, Cardinal.North)) continue;
      if (!isMiddle(x, grid.width) || !isMiddle(y, grid.height)) return undefined;
      room.push(across);
    }
  }
  const row = room.filter((cell) => grid.yOf(cell) === grid.yOf(room[(room.length - 1) >> 1]));
  return row[(row.length - 1) >> 1];
}

/** Detects a drawing that lost its last rows: the bottom has many gaps, the other sides few, and there is no route. */
export function looksCutOff(parsed: ParsedMaze): boolean {
  const { grid, starts, exits } = parsed;
  const gaps = gapsOf(parsed);
  const below = gaps.filter((gap) => grid.yOf(middleOf(gap)) === grid.height - 1).length;
  return below >= 3 && gaps.length - below <= 2 && stepsBetween(grid, starts, exits) === undefined;
}

export function gapsOf({ grid, unit, gaps, usualEnds }: ParsedMaze): Gap[] {
  if (usualEnds === 'none') return [];
  if (unit === 'tiles' && !gaps) return tileGaps(grid);
  return [...new Set(gaps)].filter((cell) => grid.isFloor(cell)).map((cell) => [cell]);
}

/** If a gap includes the top left or bottom right corner, the author most likely meant that tile. */
function endIn(gap: Gap, { grid, picture }: ParsedMaze): EndChoice {
  const corner = gap.find((cell) => !picture && (cell === grid.topLeft || cell === grid.bottomRight));
  return { cells: [corner ?? middleOf(gap)], assumed: 'gap' };
}

/** With gaps on several sides, the convention is to enter by the only top gap and leave by the only bottom one. */
function topAndBottom(parsed: ParsedMaze, gaps: readonly Gap[]): EndChoice[] | undefined {
  const { grid, usualEnds, agreesWith } = parsed;
  if (usualEnds === 'micromouse' || agreesWith || isOpenField(parsed)) return undefined;
  const [top, bottom] = [0, grid.height - 1].map((y) => gaps.filter((gap) => grid.yOf(middleOf(gap)) === y));
  return top.length === 1 && bottom.length === 1 ? [endIn(top[0], parsed), endIn(bottom[0], parsed)] : undefined;
}

/** Whether this is an open field of obstacles. It has no closed border, so gaps in its edge do not suggest ends. */
function isOpenField({ grid, unit, gaps }: ParsedMaze): boolean {
  const hasCorners = grid.isFloor(grid.topLeft) && grid.isFloor(grid.bottomRight);
  return unit === 'tiles' && !gaps && hasCorners && borderShareOf(grid) < CLOSED;
}

/** The length of the shortest route from the first start, if there is one. */
export function stepsBetween(grid: SquareGrid, starts: readonly Cell[], exits: readonly Cell[]): number | undefined {
  if (starts.length === 0 || exits.length === 0) return undefined;
  return shortestRoute(grid, starts[0], exits)?.steps;
}

/** The format's conventional ends. Corners are used only if the walls are certain and nothing else could be an end. */
function usualEnds(parsed: ParsedMaze): Partial<FoundEnds> {
  const { grid, usualEnds, starts, exits, otherMarks = [] } = parsed;
  if (usualEnds === 'none') return connectedPair(grid);
  const mouse = usualEnds === 'micromouse' ? micromouseEnds(grid) : undefined;
  if (mouse) return mouse;
  const corners = endsInCorners(grid);
  const [first, last] = [corners.start, corners.exit].map((cell): EndChoice => ({ cells: [cell], assumed: 'corner' }));
  if (usualEnds === 'reversedCorners') return { start: last, exit: first };
  const hasGaps = !isOpenField(parsed) && gapsOf(parsed).length > 0;
  const showsMore = starts.length + exits.length + otherMarks.length > 0 || hasGaps || hasMargin(grid);
  return showsMore || parsed.agreesWith ? {} : { start: first, exit: last };
}

function micromouseEnds(grid: SquareGrid): FoundEnds | undefined {
  const { start, centre } = contestCells(grid);
  const cells = centre.filter((cell) => grid.isFloor(cell));
  if (grid.isSolid(start) || cells.length === 0) return undefined;
  return { start: { cells: [start], assumed: 'micromouse' }, exit: { cells, assumed: 'micromouse' } };
}

/** Chooses two connected cells far apart: the first cell of the most extended area, and the cell farthest from it. */
function connectedPair(grid: SquareGrid): FoundEnds {
  const wave = new Wave(grid);
  let best = { first: 0, last: 0, steps: -1 };
  for (let first = grid.topLeft, end = grid.bottomRight; first <= end; first++) {
    if (grid.isSolid(first) || wave.hasReached(first)) continue;
    const { last } = wave.spread([first]);
    const steps = wave.stepsToSource(last);
    if (steps > best.steps) best = { first, last, steps };
  }
  return { start: { cells: [best.first], assumed: 'chosen' }, exit: { cells: [best.last], assumed: 'chosen' } };
}
