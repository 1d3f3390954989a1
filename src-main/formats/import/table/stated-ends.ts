import type { ParsedMaze } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import { AXES, type Axes } from '#shared/ipc/exchange';
import type { Remark } from '#shared/text/remark';
import type { ReadContext } from '../drawn/drawn-reader';
import { stepsBetween } from '../resolve/ends';
import { tileGaps } from '../resolve/tiles';

/** Ends that a file gives as pairs of numbers. */
export interface StatedEnds {
  readonly starts: readonly SquarePoint[];
  readonly exits: readonly SquarePoint[];
  /** The order of the coordinates, if the file hints at it. */
  readonly axes?: Axes;
  /** Whether they came from indices into a flat list, and so are certainly x and y counted from 0. */
  readonly areIndices?: boolean;
}

interface EndLayout {
  readonly axes: Axes;
  /** Whether rows and columns are counted from 0 or from 1. */
  readonly first: number;
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  steps(): number | undefined;
}

/** Every axis order that puts all ends on floor. Counting from 1 is tried only if counting from 0 fails. */
export function endLayoutsOf(parsed: ParsedMaze, stated: StatedEnds, { options }: ReadContext): EndLayout[] {
  const { grid } = parsed;
  const place = (axes: Axes, first: number): EndLayout[] => {
    const points = [stated.starts, stated.exits].map((pairs) =>
      pairs.map(([a, b]): SquarePoint => (axes === 'xy' ? [a - first, b - first] : [b - first, a - first])),
    );
    if (!points.flat().every(([x, y]) => grid.contains(x, y) && grid.isFloor(grid.cellAt(x, y)))) return [];
    const [from, to] = points.map((some) => [...new Set(some.map(([x, y]) => grid.cellAt(x, y)))]);
    // Stated positions override marks: an E at the stated start means entrance, not exit.
    const starts =
      from.length > 0 && !options.symbols?.start ? from : parsed.starts.filter((cell) => !to.includes(cell));
    const exits = to.length > 0 && !options.symbols?.exit ? to : parsed.exits.filter((cell) => !from.includes(cell));
    return [{ axes, first, starts, exits, steps: () => stepsBetween(grid, starts, exits) }];
  };
  if (stated.areIndices) return place('xy', 0);
  const orders = options.axes ? [options.axes] : AXES;
  const fromZero = orders.flatMap((axes) => place(axes, 0));
  return fromZero.length > 0 ? fromZero : orders.flatMap((axes) => place(axes, 1));
}

/** Files rarely say whether a pair is x, y or row, column, so choose the order that fits the maze. */
export function withStatedEnds(parsed: ParsedMaze, stated: StatedEnds, context: ReadContext): ParsedMaze {
  const { options } = context;
  const pairs = [...stated.starts, ...stated.exits];
  if (pairs.length === 0 || (options.start && options.exit)) return parsed;
  const places = pairs.slice(0, 4).join('; ');
  const likelyEnds = new Set([...parsed.starts, ...parsed.exits, ...(parsed.gaps ?? tileGaps(parsed.grid).flat())]);
  const tests: ((layout: EndLayout) => boolean)[] = [
    ({ starts, exits }) => [...starts, ...exits].every((cell) => likelyEnds.has(cell)),
    ({ axes }) => axes === stated.axes,
    ({ steps }) => steps() !== undefined,
  ];
  let layouts = endLayoutsOf(parsed, stated, context);
  // If both ends are marked, numbers that fit nowhere must mean something else.
  if (layouts.length === 0 && parsed.starts.length > 0 && parsed.exits.length > 0) return parsed;
  if (layouts.length === 0) throw context.error('drawn.endsOffFloor', { places });
  for (const test of tests) if (layouts.length > 1 && layouts.some(test)) layouts = layouts.filter(test);
  const [{ axes, first, starts, exits, steps }, other] = [layouts[layouts.length - 1], layouts[0]];
  const isAlike = pairs.every(([a, b]) => a === b);
  if (layouts.length > 1 && !isAlike && (steps() === undefined || steps() !== other.steps())) {
    throw context.error('drawn.axes', { places });
  }
  const remarks: Remark[] = [...(parsed.remarks ?? [])];
  if (!isAlike && axes !== stated.axes && !options.axes) remarks.push({ key: `drawn.order.${axes}` });
  if (first === 1) remarks.push({ key: 'drawn.fromOne' });
  const otherMarks = parsed.otherMarks?.filter((cell) => !starts.includes(cell) && !exits.includes(cell));
  return { ...parsed, starts, exits, otherMarks, remarks };
}
