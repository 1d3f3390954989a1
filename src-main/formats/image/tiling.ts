import { gcd } from '../../../src-shared/util/numbers';
import { profilesOf } from './profile';
import { fitResizedLattice } from './resized-lattice';
import type { Shades } from './shades';

/** The pixel at which each column and row of tiles begins, and last the one past the end. */
export interface Tiling {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** Where the scale is no whole number, the tiles are those of a `lattice` that nearly fits, or else follow the `edges`. */
  readonly fit: 'exact' | 'lattice' | 'edges';
}

/** With edges at more than this share of its lines, a picture has a pixel per tile. */
const DENSE = 0.6;

/** Leaves out the margin and undoes the scale. Undefined if there is no wall. */
export function findTiling(picture: Shades): Tiling | undefined {
  const profiles = profilesOf(picture);
  const axes = profiles.map(({ changes }) => [...changes.keys()].filter((at) => changes[at] > 0));
  if (axes[0].length === 0) return undefined;
  const tiling = (fit: Tiling['fit'], [columns, rows]: number[][]): Tiling => ({ columns, rows, fit });
  const exact = wallsAndCorridors(axes);
  const scale = axes.reduce((most, edges) => edges.reduce((a, edge) => gcd(a, edge - edges[0]), most), 0);
  const isSparse = scale === 1 && axes.every((edges) => edges.length < DENSE * lengthOf(edges) && edges.length > 5);
  // A pixel for each tile explains any edges at all, so it is no proof against a resized picture.
  const isProven = exact !== undefined && exact[0].length <= lengthOf(axes[0]);
  const resized = isSparse && !isProven && fitResizedLattice(profiles);
  if (resized) return tiling('lattice', resized);
  if (exact) return tiling('exact', exact);
  return isSparse
    ? tiling(
        'edges',
        axes.map((edges, axis) => withoutSlivers(edges, profiles[axis].changes)),
      )
    : tiling(
        'exact',
        axes.map((edges) => steps(edges, scale)),
      );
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
