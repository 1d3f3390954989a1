import { type PathGraphic, stroked, type TextGraphic, text, type VectorGraphic } from '#shared/drawing/graphics';
import { polygon, rounded } from '#shared/drawing/paths';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { flightsOf } from '#shared/grid/stairs';
import { t } from '#shared/text/translate';
import type { Placement } from './placement';

export interface StairsLook {
  readonly size: number;
  readonly ink: string;
  readonly paper: string;
  /** A letter that would be smaller than this gets this size, and is drawn without its arrow. */
  readonly smallestText?: number;
}

/** An arrowhead of width 1 that points up, with room for a letter. */
const ARROWHEAD = [
  [0, -0.56],
  [0.5, 0],
  [0.36, 0],
  [0.36, 0.42],
  [-0.36, 0.42],
  [-0.36, 0],
  [-0.5, 0],
] as const;

/** Stairs up are a solid arrow that points up, and stairs down a hollow one that points down. */
export function stairArrow({ x, y }: Spot, up: boolean, { size, ink, paper }: StairsLook): PathGraphic {
  const corners = ARROWHEAD.map(([across, down]) => ({ x: x + across * size, y: y + down * size * (up ? 1 : -1) }));
  return { ...stroked(polygon(corners), ink, rounded(size / 14)), fill: up ? ink : paper };
}

/** An arrow at each end of each flight, with the flight's letter in it. */
export function stairSigns(grid: Grid, placement: Placement, look: StairsLook): VectorGraphic[] {
  const { size, ink, paper, smallestText = 0 } = look;
  const signOf = (cell: Cell, label: string, up: boolean): VectorGraphic[] => {
    const { x, y } = placement.centreOf(cell);
    const inArrow = rounded(size * Math.min(0.68, 0.98 / label.length));
    const letter = (height: number, drop: number, colour: string): TextGraphic =>
      text(label, rounded(x), rounded(y + 0.36 * height + drop), height, { anchor: 'middle', bold: true, colour });
    if (inArrow < smallestText) return [letter(smallestText, 0, ink)];
    return [stairArrow({ x, y }, up, look), letter(inArrow, (up ? 0.05 : -0.05) * size, up ? paper : ink)];
  };
  return flightsOf(grid).flatMap(({ foot, head, label }) =>
    [foot, head].flatMap((end) => signOf(end, label, end === foot)),
  );
}

/** The cells at both ends of the flights that the route takes. */
export function stairsTaken(grid: Grid, route?: Route): Cell[] {
  const flights = flightsOf(grid);
  const visited = new Set(flights.length > 0 ? route?.cellsOn(grid) : []);
  return flights.flatMap(({ foot, head }) => (visited.has(foot) && visited.has(head) ? [foot, head] : []));
}

/** A caption over the middle of each floor, with its baseline `lift` above the floor. A single floor has none. */
export function floorCaptions({ boxes }: Placement, size: number, lift: number, colour: string): TextGraphic[] {
  if (boxes.length === 1) return [];
  return boxes.map(({ x, y, width }, floor) => {
    const words = t('printing.page.floor', { number: floor + 1 });
    return text(words, rounded(x + width / 2), rounded(y - lift), size, { anchor: 'middle', bold: true, colour });
  });
}
