import { type Box, gapBetween, type Spot } from '../grid/geometry';

/* These functions return path data, as in the `d` attribute of SVG, to a hundredth of a unit. */

/** With `round`, the point is reached by an arc about that centre, of less than half a turn. */
export interface Vertex extends Spot {
  readonly round?: Spot;
}

export type Polyline = readonly Vertex[];

/** `terse` writes a horizontal or vertical segment with one number, which makes a large SVG smaller. */
export function pathOf(line: Polyline, terse = false): string {
  let path = '';
  let last: Spot | undefined;
  for (const vertex of line) {
    const [x, y] = [rounded(vertex.x), rounded(vertex.y)];
    if (!last) path += `M${x} ${y}`;
    else if (vertex.round) {
      const radius = rounded(gapBetween(vertex, vertex.round));
      path += `A${radius} ${radius} 0 0 ${Number(isClockwise(last, vertex, vertex.round))} ${x} ${y}`;
    } else if (terse && y === rounded(last.y)) path += `H${x}`;
    else path += terse && x === rounded(last.x) ? `V${y}` : `L${x} ${y}`;
    last = vertex;
  }
  return path;
}

export function segment(x: number, y: number, toX: number, toY: number): string {
  return `M${rounded(x)} ${rounded(y)}L${rounded(toX)} ${rounded(toY)}`;
}

export function polygon(corners: Polyline): string {
  return `${pathOf(corners)}Z`;
}

export function cornersOf({ x, y, width, height }: Box): Polyline {
  return [0, 1, 3, 2].map((corner) => ({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height }));
}

export function squareAt({ x, y }: Spot, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function circle(centre: Spot, radius: number): string {
  // Rounding comes first, because two arcs make a circle only if their ends are exactly one diameter apart.
  const [x, y, r] = [centre.x, centre.y, radius].map(rounded);
  const [left, right] = [x - r, x + r].map(rounded);
  return `M${left} ${y}A${r} ${r} 0 0 1 ${right} ${y}A${r} ${r} 0 0 1 ${left} ${y}Z`;
}

export function roundedBox({ x, y, width, height }: Box, radius: number): string {
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  return polygon([
    { x: right, y },
    { x: x + width, y: top, round: { x: right, y: top } },
    { x: x + width, y: bottom },
    { x: right, y: y + height, round: { x: right, y: bottom } },
    { x: left, y: y + height },
    { x, y: bottom, round: { x: left, y: bottom } },
    { x, y: top },
    { x: left, y, round: { x: left, y: top } },
  ]);
}

export function star({ x, y }: Spot, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const [length, angle] = [corner % 2 ? 0.45 * radius : radius, (corner * Math.PI) / 5];
    return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
  });
  return polygon(corners);
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

export function isClockwise(from: Spot, to: Spot, centre: Spot): boolean {
  return (from.x - centre.x) * (to.y - centre.y) > (from.y - centre.y) * (to.x - centre.x);
}
