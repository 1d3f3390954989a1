import type { Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { flightsOf } from '#shared/grid/stairs';
import type { SheetPath, SheetText } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { pathOf, rounded } from './lines';
import type { Placement } from './placement';

export interface Inks {
  readonly wall: string;
  readonly floor: string;
  readonly trail: string;
}

/** An arrowhead of width 1 that points up, with room for a letter. */
const POINTER = [
  [0, -0.56],
  [0.5, 0],
  [0.36, 0],
  [0.36, 0.42],
  [-0.36, 0.42],
  [-0.36, 0],
  [-0.5, 0],
] as const;

/** Stairs up are a solid arrow that points up, and stairs down a hollow one that points down. */
export function stairSign({ x, y }: Spot, size: number, up: boolean, ink: string, paper: string): SheetPath {
  const corners = POINTER.map(([across, down]) => ({ x: x + across * size, y: y + down * size * (up ? 1 : -1) }));
  return { kind: 'path', d: `${pathOf(corners)}Z`, fill: up ? ink : paper, stroke: ink, width: rounded(size / 14) };
}

/**
 * Both ends of each flight, with its label. Those that the solution takes lie on a spot of its colour. A label that would be
 * smaller than `smallestType` in its arrow gets that size, and stands without the arrow.
 */
export function stairSigns(
  grid: Grid,
  placement: Placement,
  size: number,
  inks: Inks,
  solution?: Route,
  smallestType = 0,
): { readonly spots: SheetPath[]; readonly signs: (SheetPath | SheetText)[] } {
  const flights = flightsOf(grid);
  const visited = new Set(flights.length > 0 ? solution?.cellsOn(grid) : []);
  const placeOf = (cell: Cell): Spot => placement.at(grid.geometry.centre(cell));
  const signOf = (cell: Cell, label: string, up: boolean): (SheetPath | SheetText)[] => {
    const { x, y } = placeOf(cell);
    const inArrow = rounded(size * Math.min(0.68, 0.98 / label.length));
    const words = (letters: number, drop: number, colour: string): SheetText => ({
      ...{ kind: 'text', text: label, x: rounded(x), y: rounded(y + 0.36 * letters + drop) },
      ...{ size: letters, anchor: 'middle', bold: true, colour },
    });
    if (inArrow < smallestType) return [words(smallestType, 0, inks.wall)];
    return [
      stairSign({ x, y }, size, up, inks.wall, inks.floor),
      words(inArrow, (up ? 0.05 : -0.05) * size, up ? inks.floor : inks.wall),
    ];
  };
  const spotOn = (cell: Cell): SheetPath => {
    const [centre, radius] = [placeOf(cell), 0.64 * size];
    const rim = [1, 0, -1, 0, 1].map((across, at, all) => ({
      x: centre.x + across * radius,
      y: centre.y + all[(at + 3) % 4] * radius,
      round: centre,
    }));
    return { kind: 'path', d: `${pathOf(rim)}Z`, fill: inks.trail };
  };
  return {
    spots: flights
      .filter(({ foot, head }) => visited.has(foot) && visited.has(head))
      .flatMap(({ foot, head }) => [spotOn(foot), spotOn(head)]),
    signs: flights.flatMap(({ foot, head, label }) => [...signOf(foot, label, true), ...signOf(head, label, false)]),
  };
}

/** Over the middle of each floor, with the baseline `lift` above it. One floor needs none. */
export function floorCaptions({ boxes }: Placement, size: number, lift: number, colour: string): SheetText[] {
  if (boxes.length === 1) return [];
  return boxes.map(({ x, y, width }, floor) => ({
    ...{ kind: 'text', text: t('printing.page.floor', { number: floor + 1 }) },
    ...{ x: rounded(x + width / 2), y: rounded(y - lift), size, anchor: 'middle', bold: true, colour },
  }));
}
