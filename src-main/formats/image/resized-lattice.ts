import type { Profile } from './profile';

/** A line of pixels is border if it has this share of the wall in the fullest line. */
const BORDER_SHARE = 0.7;
/** In pixels: how far from its place resizing can put the edge of a wall. */
const TOLERANCE = 1.5;
/** With narrower corridors, nearly any edge would lie within the tolerance of some wall. */
const LEAST_CORRIDOR = 6;
/** The rest are the rounded corners and specks that smoothing leaves. */
const LEAST_EXPLAINED = 0.97;

/** Walls at one pitch along one axis, from border to border. */
class Axis {
  readonly borderWidth: number;
  private readonly first: number;
  private readonly end: number;
  private readonly edges: readonly number[];

  constructor(private readonly profile: Profile) {
    const { walls, changes } = profile;
    const fullest = walls.reduce((most, count) => Math.max(most, count));
    const isBorder = (count: number): boolean => count >= BORDER_SHARE * fullest;
    this.first = walls.findIndex(isBorder);
    this.end = walls.findLastIndex(isBorder) + 1;
    let width = 1;
    while (isBorder(walls[this.first + width]) && isBorder(walls[this.end - 1 - width])) width++;
    this.borderWidth = width;
    this.edges = [...changes.keys()].filter((at) => changes[at] > 0);
  }

  /** The tiles of the coarsest lattice that explains the edges. */
  fit(wall: number): number[] | undefined {
    const span = this.end - this.first - wall;
    for (let cells = 1; span / cells >= wall + LEAST_CORRIDOR; cells++) {
      if (this.explains(wall, span / cells)) return this.tiles(wall, span / cells, cells);
    }
    return undefined;
  }

  private explains(wall: number, pitch: number): boolean {
    const { changes, walls } = this.profile;
    const isNear = (offset: number): boolean => Math.abs(offset - Math.round(offset / pitch) * pitch) <= TOLERANCE;
    let [explained, all] = [0, 0];
    for (const edge of this.edges) {
      all += changes[edge];
      if (isNear(edge - this.first) || isNear(edge - this.first - wall)) explained += changes[edge];
      // In a nearly empty maze, even a whole wall is a small share.
      else if (Math.abs(walls[edge] - walls[edge - 1]) >= 2 * (wall + LEAST_CORRIDOR)) return false;
    }
    return explained >= LEAST_EXPLAINED * all;
  }

  /** A wall is one pixel of it: the fullest near its middle, since a thin one is easily missed. */
  private tiles(wall: number, pitch: number, cells: number): number[] {
    const { walls } = this.profile;
    return Array.from({ length: cells + 1 }, (_, line) => {
      const middle = Math.round(this.first + line * pitch + (wall - 1) / 2);
      const fullest = [middle - 1, middle + 1].reduce((best, at) => (walls[at] > walls[best] ? at : best), middle);
      return [fullest, fullest + 1];
    }).flat();
  }
}

/** The edges of the columns and rows of tiles in a maze whose pitch is no whole number of pixels. */
export function fitResizedLattice(profiles: readonly Profile[]): number[][] | undefined {
  const axes = profiles.map((profile) => new Axis(profile));
  const wall = Math.min(...axes.map(({ borderWidth }) => borderWidth));
  const [columns, rows] = axes.map((axis) => axis.fit(wall));
  return columns && rows && [columns, rows];
}
