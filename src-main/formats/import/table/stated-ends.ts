import type { Cell } from '../../../../src-shared/grid/grid';
import type { Point, SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { AXES, type Axes } from '../../../../src-shared/ipc/exchange';
import { Wave } from '../../../engine/search/wave';
import type { Draft } from '../../reader';
import { tileGaps } from '../draft/gaps';
import type { Reading } from '../drawn/reading';

/** Ends that a file gives as pairs of numbers. */
export interface StatedEnds {
  readonly starts: readonly Point[];
  readonly exits: readonly Point[];
  /** Which number comes first, where the file hints at it. */
  readonly axes?: Axes;
}

interface Placing {
  readonly axes: Axes;
  /** The number of the first row and column. */
  readonly first: number;
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
}

/** The length of the shortest route, if there is one. */
export function stepsBetween(grid: SquareGrid, starts: readonly Cell[], exits: readonly Cell[]): number | undefined {
  if (starts.length === 0) return undefined;
  const wave = new Wave(grid);
  wave.spread(starts.slice(0, 1));
  const steps = exits.filter((exit) => wave.hasReached(exit)).map((exit) => wave.stepsToSource(exit));
  return steps.length > 0 ? steps.reduce((least, next) => Math.min(least, next)) : undefined;
}

/** Every way to count that puts all ends on the floor. Counting from 1 is tried only if counting from 0 fails. */
export function placingsOf({ grid }: Draft, stated: StatedEnds, { options }: Reading): Placing[] {
  const [fromZero, fromOne] = [0, 1].map((first) =>
    (options.axes ? [options.axes] : AXES).flatMap((axes): Placing[] => {
      const [starts, exits] = [stated.starts, stated.exits].map((pairs) =>
        pairs.map(([a, b]): Point => (axes === 'xy' ? [a - first, b - first] : [b - first, a - first])),
      );
      const isFloor = ([x, y]: Point): boolean => grid.contains(x, y) && grid.isFloor(grid.cellAt(x, y));
      const cellsAt = (points: readonly Point[]): Cell[] => [...new Set(points.map(([x, y]) => grid.cellAt(x, y)))];
      if (![...starts, ...exits].every(isFloor)) return [];
      return [{ axes, first, starts: cellsAt(starts), exits: cellsAt(exits) }];
    }),
  );
  return fromZero.length > 0 ? fromZero : fromOne;
}

/** Files rarely say whether a pair is x and y or row and column, so the maze has to tell. */
export function withStatedEnds(draft: Draft, stated: StatedEnds, reading: Reading): Draft {
  const { start, exit } = reading.options;
  if (stated.starts.length + stated.exits.length === 0 || (start && exit)) return draft;
  const { grid } = draft;
  const places = [...stated.starts, ...stated.exits].slice(0, 4).join('; ');
  const ended = ({ starts, exits }: Placing): Draft => ({
    ...draft,
    starts: starts.length > 0 ? starts : draft.starts,
    exits: exits.length > 0 ? exits : draft.exits,
  });
  const steps = (placing: Placing): number | undefined => {
    const { starts, exits } = ended(placing);
    return stepsBetween(grid, starts, exits);
  };
  const telling = new Set([...draft.starts, ...draft.exits, ...(draft.gaps ?? tileGaps(grid).flat())]);
  const tests: ((placing: Placing) => boolean)[] = [
    ({ starts, exits }) => [...starts, ...exits].every((cell) => telling.has(cell)),
    ({ axes }) => axes === stated.axes,
    (placing) => steps(placing) !== undefined,
  ];
  let placings = placingsOf(draft, stated, reading);
  if (placings.length === 0) throw reading.error('drawn.endsOffFloor', { places });
  for (const test of tests) if (placings.length > 1 && placings.some(test)) placings = placings.filter(test);
  const [chosen, other] = [placings[placings.length - 1], placings[0]];
  const isAlike = [...stated.starts, ...stated.exits].every(([a, b]) => a === b);
  if (chosen !== other && !isAlike && (steps(chosen) === undefined || steps(chosen) !== steps(other))) {
    throw reading.error('drawn.axes', { places });
  }
  if (!isAlike && chosen.axes !== stated.axes && !reading.options.axes) reading.note(`drawn.order.${chosen.axes}`);
  if (chosen.first === 1) reading.note('drawn.fromOne');
  return ended(chosen);
}
