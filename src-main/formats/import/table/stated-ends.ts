import type { Draft } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import type { Point } from '#shared/grid/square/square-grid';
import { AXES, type Axes } from '#shared/ipc/exchange';
import type { Remark } from '#shared/text/remark';
import { stepsBetween } from '../draft/ends';
import { tileGaps } from '../draft/gaps';
import type { Reading } from '../drawn/reading';

/** Ends that a file gives as pairs of numbers. */
export interface StatedEnds {
  readonly starts: readonly Point[];
  readonly exits: readonly Point[];
  /** The order of the coordinates, if the file hints at it. */
  readonly axes?: Axes;
  /** Whether they came from indices into a flat list, and so are certainly x and y counted from 0. */
  readonly areIndices?: boolean;
}

interface Placing {
  readonly axes: Axes;
  /** Whether rows and columns are counted from 0 or from 1. */
  readonly first: number;
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  steps(): number | undefined;
}

/** Every axis order that puts all ends on floor. Counting from 1 is tried only if counting from 0 fails. */
export function placingsOf(draft: Draft, stated: StatedEnds, { options }: Reading): Placing[] {
  const { grid } = draft;
  const place = (axes: Axes, first: number): Placing[] => {
    const points = [stated.starts, stated.exits].map((pairs) =>
      pairs.map(([a, b]): Point => (axes === 'xy' ? [a - first, b - first] : [b - first, a - first])),
    );
    if (!points.flat().every(([x, y]) => grid.contains(x, y) && grid.isFloor(grid.cellAt(x, y)))) return [];
    const [from, to] = points.map((some) => [...new Set(some.map(([x, y]) => grid.cellAt(x, y)))]);
    // Stated positions override marks: an E at the stated start means entrance, not exit.
    const starts =
      from.length > 0 && !options.symbols?.start ? from : draft.starts.filter((cell) => !to.includes(cell));
    const exits = to.length > 0 && !options.symbols?.exit ? to : draft.exits.filter((cell) => !from.includes(cell));
    return [{ axes, first, starts, exits, steps: () => stepsBetween(grid, starts, exits) }];
  };
  if (stated.areIndices) return place('xy', 0);
  const [fromZero, fromOne] = [0, 1].map((first) =>
    (options.axes ? [options.axes] : AXES).flatMap((axes) => place(axes, first)),
  );
  return fromZero.length > 0 ? fromZero : fromOne;
}

/** Files rarely say whether a pair is x, y or row, column, so choose the order that fits the maze. */
export function withStatedEnds(draft: Draft, stated: StatedEnds, reading: Reading): Draft {
  const { options } = reading;
  const pairs = [...stated.starts, ...stated.exits];
  if (pairs.length === 0 || (options.start && options.exit)) return draft;
  const places = pairs.slice(0, 4).join('; ');
  const telling = new Set([...draft.starts, ...draft.exits, ...(draft.gaps ?? tileGaps(draft.grid).flat())]);
  const tests: ((placing: Placing) => boolean)[] = [
    ({ starts, exits }) => [...starts, ...exits].every((cell) => telling.has(cell)),
    ({ axes }) => axes === stated.axes,
    ({ steps }) => steps() !== undefined,
  ];
  let placings = placingsOf(draft, stated, reading);
  // If both ends are marked, numbers that fit nowhere must mean something else.
  if (placings.length === 0 && draft.starts.length > 0 && draft.exits.length > 0) return draft;
  if (placings.length === 0) throw reading.error('drawn.endsOffFloor', { places });
  for (const test of tests) if (placings.length > 1 && placings.some(test)) placings = placings.filter(test);
  const [{ axes, first, starts, exits, steps }, other] = [placings[placings.length - 1], placings[0]];
  const isAlike = pairs.every(([a, b]) => a === b);
  if (placings.length > 1 && !isAlike && (steps() === undefined || steps() !== other.steps())) {
    throw reading.error('drawn.axes', { places });
  }
  const remarks: Remark[] = [...(draft.remarks ?? [])];
  if (!isAlike && axes !== stated.axes && !options.axes) remarks.push({ key: `drawn.order.${axes}` });
  if (first === 1) remarks.push({ key: 'drawn.fromOne' });
  const otherMarks = draft.otherMarks?.filter((cell) => !starts.includes(cell) && !exits.includes(cell));
  return { ...draft, starts, exits, otherMarks, remarks };
}
