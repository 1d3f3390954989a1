import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { takeCensus } from '../analysis/census';
import { Wave } from '../analysis/wave';
import type { Ends } from './ends';

/** How many cells the search for the true pair may visit in a maze with loops. Released seeds depend on it. */
const CELL_VISITS = 2 ** 22;
const LEAST_USEFUL_SWEEPS = 8;

interface Span {
  readonly from: Cell;
  readonly to: Cell;
  readonly steps: number;
}

/** The two cells with the longest walk between them. The one that comes first in reading order is the start. */
export function farthestEnds(grid: SquareGrid, anywhere: Cell): Ends {
  // Two sweeps are exact where there are no loops.
  let span = longestFrom(grid, longestFrom(grid, anywhere).to);
  const sweeps = Math.floor(CELL_VISITS / grid.area);
  if (sweeps >= LEAST_USEFUL_SWEEPS) {
    const { cells, passages } = takeCensus(grid);
    if (passages >= cells) span = improve(grid, span, sweeps);
  }
  return { start: Math.min(span.from, span.to), exit: Math.max(span.from, span.to) };
}

function longestFrom(grid: SquareGrid, from: Cell, visit?: (cell: Cell, steps: number) => void): Span {
  const { last, steps } = new Wave(grid).spread([from], visit);
  return { from, to: last, steps };
}

/** Each sweep bounds every cell's longest walk from both sides, until no cell can beat the best. */
function improve(grid: SquareGrid, known: Span, sweeps: number): Span {
  const size = grid.cells.length;
  const distances = new Int32Array(size);
  const atLeast = new Int32Array(size);
  const atMost = new Int32Array(size).fill(size);
  let best = known;
  for (let sweep = 0, from = known.to; sweep < sweeps; sweep++) {
    const span = longestFrom(grid, from, (cell, steps) => {
      distances[cell] = steps;
    });
    if (span.steps > best.steps) best = span;
    let outermost = 0;
    let innermost = 0;
    for (let cell = 0; cell < size; cell++) {
      if (grid.isSolid(cell)) continue;
      atLeast[cell] = Math.max(atLeast[cell], distances[cell], span.steps - distances[cell]);
      atMost[cell] = Math.min(atMost[cell], span.steps + distances[cell]);
      if (atMost[cell] > best.steps && (!outermost || atMost[cell] > atMost[outermost])) outermost = cell;
      if (atLeast[cell] < atMost[cell] && (!innermost || atLeast[cell] < atLeast[innermost])) innermost = cell;
    }
    if (!outermost) break;
    // A central cell rules out many others; an outer one may set a record.
    from = sweep % 2 === 0 ? innermost : outermost;
  }
  return best;
}
