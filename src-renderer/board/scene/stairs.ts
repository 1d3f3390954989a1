import type { Build } from '#shared/grid/build';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { flightsOf } from '#shared/grid/stairs';

/** One end of a flight of stairs. */
export interface Stairs extends Spot {
  readonly kind: 'stairsUp' | 'stairsDown';
  readonly cell: Cell;
  readonly floor: number;
  readonly label: string;
}

const cache = new WeakMap<Build, readonly Stairs[]>();

/** The result is cached, because every frame needs it. */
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
    cache.get(build) ??
    flightsOf(grid).flatMap(({ foot, head, label }) => [end('stairsUp', foot, label), end('stairsDown', head, label)]);
  cache.set(build, stairs);
  return stairs;
}
