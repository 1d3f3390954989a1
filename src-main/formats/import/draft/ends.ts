import type { Cell } from '../../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { cornersOf } from '../../../engine/making/ends';
import { Wave } from '../../../engine/search/wave';
import type { Draft } from '../../reader';
import { type Gap, middleOf, tileGaps } from './gaps';

export type Assumption = 'gap' | 'sign' | 'corner' | 'micromouse' | 'chosen';

/** The candidates for the start, or the exits, and why they were taken if the file does not mark them. */
export interface End {
  readonly cells: readonly Cell[];
  readonly assumed?: Assumption;
}

export interface FoundEnds {
  readonly start: End;
  readonly exit: End;
}

/** Marks count first, then gaps in the border, then other signs, then the family's habit. The grid must have some floor. */
export function findEnds(draft: Draft): FoundEnds {
  const { starts, exits, otherMarks = [] } = draft;
  if (starts.length > 0 && exits.length > 0) return { start: { cells: starts }, exit: { cells: exits } };
  const marked = new Set([...starts, ...exits]);
  const gaps = gapsOf(draft).filter((gap) => !gap.some((cell) => marked.has(cell)));
  const signs = otherMarks.length === (marked.size === 0 ? 2 : 1) ? otherMarks.map(endAtSign) : [];
  if (marked.size === 0) {
    return endsInGaps(draft, gaps) ?? (signs.length > 0 ? { start: signs[0], exit: signs[1] } : usualEnds(draft));
  }
  const usual = usualEnds(draft);
  const [wanted, opposite] = starts.length > 0 ? [usual.exit, usual.start] : [usual.start, usual.exit];
  const isTaken = wanted.assumed === 'corner' && marked.has(wanted.cells[0]);
  const other = gaps.length === 1 ? endIn(gaps[0]) : (signs.at(0) ?? (isTaken ? opposite : wanted));
  return starts.length > 0 ? { start: { cells: starts }, exit: other } : { start: other, exit: { cells: exits } };
}

/** A drawing that lost its last rows reads like any other, but for a bottom that is open where the rest is closed. */
export function looksCutOff(draft: Draft): boolean {
  const { grid } = draft;
  const gaps = gapsOf(draft);
  const below = gaps.filter((gap) => grid.yOf(middleOf(gap)) === grid.height - 1).length;
  return below >= 3 && gaps.length - below <= 2;
}

function gapsOf({ grid, unit, gaps, usualEnds }: Draft): Gap[] {
  if (usualEnds === 'none') return [];
  if (unit === 'tiles' && !gaps) return tileGaps(grid);
  return [...new Set(gaps)].filter((cell) => grid.isFloor(cell)).map((cell) => [cell]);
}

function endIn(gap: Gap): End {
  return { cells: [middleOf(gap)], assumed: 'gap' };
}

function endAtSign(cell: Cell): End {
  return { cells: [cell], assumed: 'sign' };
}

function endsInGaps({ grid, usualEnds }: Draft, gaps: readonly Gap[]): FoundEnds | undefined {
  if (gaps.length === 2) return { start: endIn(gaps[0]), exit: endIn(gaps[1]) };
  if (gaps.length < 2 || usualEnds === 'micromouse') return undefined;
  const [top, bottom] = [0, grid.height - 1].map((y) => gaps.filter((gap) => grid.yOf(middleOf(gap)) === y));
  if (top.length !== 1 || bottom.length !== 1) return undefined;
  const ends = { start: endIn(top[0]), exit: endIn(bottom[0]) };
  return isCornerToCorner(grid, ends) ? undefined : ends;
}

/** A ragged edge is no border if its gaps lead nowhere, while its first and last tiles are joined. */
function isCornerToCorner(grid: SquareGrid, { start, exit }: FoundEnds): boolean {
  if (grid.isSolid(grid.topLeft) || grid.isSolid(grid.bottomRight)) return false;
  const wave = new Wave(grid);
  wave.spread([grid.topLeft]);
  return wave.hasReached(grid.bottomRight) && wave.hasReached(start.cells[0]) !== wave.hasReached(exit.cells[0]);
}

function usualEnds({ grid, usualEnds }: Draft): FoundEnds {
  const { start: first, exit: last } = cornersOf(grid);
  if (usualEnds === 'none') return connectedPair(grid);
  const mouse = usualEnds === 'micromouse' ? micromouseEnds(grid) : undefined;
  const [start, exit] = usualEnds === 'reversedCorners' ? [last, first] : [first, last];
  return mouse ?? { start: { cells: [start], assumed: 'corner' }, exit: { cells: [exit], assumed: 'corner' } };
}

function micromouseEnds(grid: SquareGrid): FoundEnds | undefined {
  const middle = (size: number): number[] => [...new Set([(size - 1) >> 1, size >> 1])];
  const start = grid.cellAt(0, grid.height - 1);
  const centre = middle(grid.height).flatMap((y) => middle(grid.width).map((x) => grid.cellAt(x, y)));
  const cells = centre.filter((cell) => grid.isFloor(cell));
  if (grid.isSolid(start) || cells.length === 0) return undefined;
  return { start: { cells: [start], assumed: 'micromouse' }, exit: { cells, assumed: 'micromouse' } };
}

/** The first cell of the widest stretch of floor, and the cell farthest from it. */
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
