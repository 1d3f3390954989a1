import { gcd } from '../../../src-shared/util/numbers';
import { Shade, type Shades } from './shades';

/** The pixel at which each column and row of tiles begins, and last the one past the end. */
export interface Tiling {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** False where the scale is no whole number, so that the tiles were found by their edges alone. */
  readonly isExact: boolean;
}

/** With edges at more than this share of its lines, a picture has a pixel per tile. */
const DENSE = 0.6;
/** With narrower corridors, nearly any edge would lie within a pixel of some line. */
const LEAST_UNEVEN_CORRIDOR = 6;

/** Leaves out the margin and undoes the scale. Undefined if there is no wall. */
export function findTiling(picture: Shades): Tiling | undefined {
  const changes = countChanges(picture);
  const axes = changes.map((counts) => [...counts.keys()].filter((at) => counts[at] > 0));
  if (axes[0].length === 0) return undefined;
  const [columns, rows] = wallsAndCorridors(axes) ?? [];
  if (columns) return { columns, rows, isExact: true };
  const scale = axes.reduce((most, edges) => edges.reduce((a, edge) => gcd(a, edge - edges[0]), most), 0);
  const isUneven = scale === 1 && axes.every((edges) => edges.length < DENSE * lengthOf(edges) && edges.length > 5);
  const nearly = isUneven ? nearlyRegular(axes) : undefined;
  const [x, y] =
    nearly ?? axes.map((edges, axis) => (isUneven ? withoutSlivers(edges, changes[axis]) : steps(edges, scale)));
  return { columns: x, rows: y, isExact: !isUneven };
}

/** For each line between columns, and between rows, at how many pixels a wall begins or ends. */
function countChanges({ width, height, shades }: Shades): Uint32Array[] {
  const [across, down] = [new Uint32Array(width + 1), new Uint32Array(height + 1)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (shades[at] !== Shade.Wall) continue;
      if (x === 0 || shades[at - 1] !== Shade.Wall) across[x]++;
      if (x === width - 1 || shades[at + 1] !== Shade.Wall) across[x + 1]++;
      if (y === 0 || shades[at - width] !== Shade.Wall) down[y]++;
      if (y === height - 1 || shades[at + width] !== Shade.Wall) down[y + 1]++;
    }
  }
  return [across, down];
}

/** Walls of one thickness, that of the border, at one pitch: the largest that explains every edge. */
function wallsAndCorridors(axes: readonly number[][]): number[][] | undefined {
  const wall = borderWidth(axes);
  const whole = gcd(lengthOf(axes[0]) - wall, lengthOf(axes[1]) - wall);
  for (let pitch = whole; pitch > wall; pitch--) {
    if (whole % pitch !== 0) continue;
    if (!axes.every((edges) => edges.every((edge) => [0, wall].includes((edge - edges[0]) % pitch)))) continue;
    return axes.map((edges) => steps(edges, pitch).flatMap((at) => [at, at + wall]));
  }
  return undefined;
}

/** The same where the pitch is no whole number, so that an edge may be a pixel off. */
function nearlyRegular(axes: readonly number[][]): number[][] | undefined {
  const wall = borderWidth(axes);
  const span = lengthOf(axes[0]) - wall;
  for (let count = 1; span / count >= wall + LEAST_UNEVEN_CORRIDOR; count++) {
    const pitch = span / count;
    const isNear = (offset: number): boolean => Math.abs(offset - Math.round(offset / pitch) * pitch) <= 1;
    if (!axes.every((edges) => edges.every((edge) => isNear(edge - edges[0]) || isNear(edge - edges[0] - wall))))
      continue;
    const lines = axes.map((edges) => steps(edges, pitch).flatMap((at) => [Math.round(at), Math.round(at) + wall]));
    if (lines.every((found, axis) => Math.abs(lengthOf(found) - lengthOf(axes[axis])) <= 1) && wall > 1) return lines;
  }
  return undefined;
}

function borderWidth(axes: readonly number[][]): number {
  return Math.min(...axes.flatMap((edges) => [edges[1] - edges[0], lengthOf(edges.slice(-2))]));
}

/** Smoothing rounds the corners of walls, which makes faint edges next to the true ones. */
function withoutSlivers(edges: readonly number[], counts: Uint32Array): number[] {
  return edges.filter((at) => !(counts[at - 1] > 2 * counts[at] || counts[at + 1] > 2 * counts[at]));
}

function steps(edges: readonly number[], step: number): number[] {
  return Array.from({ length: Math.floor(lengthOf(edges) / step) + 1 }, (_, index) => edges[0] + index * step);
}

function lengthOf(edges: readonly number[]): number {
  return edges[edges.length - 1] - edges[0];
}
