import type { Polyline } from '#shared/drawing/paths';
import type { Edge, Spot } from '#shared/grid/geometry';
import type { Cell, DirectionSet, Grid } from '#shared/grid/grid';

/* A weave is drawn as ribbons: each corridor has its own two walls, so that one is seen to run under another. */

/** From the middle of a corridor to its wall, in cells. */
export const HALF_RIBBON = 0.34;

/** North, east, south and west. */
const HEADINGS: readonly Spot[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function isWoven({ build }: Grid): boolean {
  return build?.bridges?.some((cells) => cells.length > 0) ?? false;
}

/** The walls within one cell, a quarter at a time. The walls of a tunnel stop at the side of its bridge. */
export function* ribbonWalls(grid: Grid, cell: Cell, open: DirectionSet): Iterable<Edge> {
  const isTunnel = grid.fixtureAt(cell) === 'tunnel';
  const [near, far] = [HALF_RIBBON, 0.5];
  for (let way = 0; way < 4; way++) {
    const at = axesOf(grid, cell, way);
    const [ahead, right] = [open & (1 << way), open & (1 << ((way + 1) % 4))];
    const from = isTunnel ? near : 0;
    if (ahead && right) yield { from: at(far, near), to: at(near, far), round: at(far, far) };
    else if (ahead) yield { from: at(from, near), to: at(far, near) };
    else if (right) yield { from: at(near, from), to: at(near, far) };
    else yield { from: at(near, 0), to: at(0, near), round: at(0, 0) };
  }
}

/** The ground that those walls leave outside the corridor, as outlines to fill. At a crossing, only the bridge has any. */
export function* ribbonGround(grid: Grid, cell: Cell, open: DirectionSet): Iterable<Polyline> {
  const [near, far] = [HALF_RIBBON, 0.5];
  const isBridge = grid.fixtureAt(cell) === 'bridge';
  for (const [way, { from, to, round }] of [...ribbonWalls(grid, cell, open)].entries()) {
    const at = axesOf(grid, cell, way);
    const [ahead, right] = [open & (1 << way), open & (1 << ((way + 1) % 4))];
    if (isBridge) yield [at(near, near), at(far, near), at(far, far), at(near, far)];
    else if (ahead && right) yield [at(far, far), from, { ...to, round }];
    else if (ahead) yield [from, to, at(far, far), at(0, far)];
    else if (right) yield [at(far, 0), at(far, far), to, from];
    else yield [at(far, 0), at(far, far), at(0, far), to, { ...from, round }];
  }
}

/** Returns a function that finds a point by its distances from the cell's centre: ahead along `way`, and to the right. */
function axesOf(grid: Grid, cell: Cell, way: number): (ahead: number, right: number) => Spot {
  const [centre, { x, y }] = [grid.geometry.centre(cell), HEADINGS[way]];
  return (ahead, right) => ({ x: centre.x + ahead * x - right * y, y: centre.y + ahead * y + right * x });
}
