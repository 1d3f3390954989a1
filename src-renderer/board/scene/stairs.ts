import type { Build } from '#shared/grid/build';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { flightsOf } from '#shared/grid/stairs';

/** One end of a flight. */
export interface Stairs extends Spot {
  readonly kind: 'stairsUp' | 'stairsDown';
  readonly cell: Cell;
  readonly floor: number;
  readonly label: string;
}

const known = new WeakMap<Build, readonly Stairs[]>();

/** Worked out once for a maze, since every frame asks. */
export function stairsOf(grid: Grid): readonly Stairs[] {
  const { build, geometry } = grid;
  if (!build?.stairs) return [];
  const end = (kind: Stairs['kind'], cell: Cell, label: string): Stairs => ({
    ...geometry.centre(cell),
    kind,
    cell,
    label,
    floor: geometry.floorOf(cell),
  });
  const stairs =
    known.get(build) ??
    flightsOf(grid).flatMap(({ foot, head, label }) => [end('stairsUp', foot, label), end('stairsDown', head, label)]);
  known.set(build, stairs);
  return stairs;
}
