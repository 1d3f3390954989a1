import type { Raster } from '#shared/drawing/pixels';
import type { Spot } from '#shared/grid/geometry';
import { Projection } from '#shared/grid/projection';
import { once } from '#shared/util/once';
import { type Correction, CostMap } from './floor/cost-map';
import { InkImage } from './floor/ink-image';
import type { MazeRegion } from './floor/maze-region';
import { type FloorPath, pathBetween } from './floor/path';
import { findLattice, type LatticeResult } from './lattice-search';
import { hasDarkBackground } from './pixels/lighting';
import { ONE_PIXEL } from './pixels/mask';
import { factorFor, reduced } from './pixels/raster';

/** In pixels. A copy this small is enough to find the background colour. */
const SAMPLE_AREA = 1e6;

export interface PlacedCostMap {
  readonly costMap: CostMap;
  readonly region: MazeRegion;
  readonly hasLightWalls: boolean;
  /** From the cost map's tiles to the raster's pixels. */
  readonly projection: Projection;
}

type PlacedPath = PlacedCostMap & { readonly path: FloorPath };

/** Computes and caches the costly results for one picture. Spots are in the raster's pixels. */
export class PictureAnalysis {
  private readonly inks = new Map<boolean, InkImage>();
  private readonly likelyLightWalls = once(
    () => this.invert ?? hasDarkBackground(reduced(this.raster, factorFor(this.raster, SAMPLE_AREA))),
  );
  readonly lattice: () => LatticeResult = once(() =>
    findLattice(this.raster, this.invert, () => this.ink(this.likelyLightWalls())),
  );
  /** The cost map of the most prominent maze, using the wall colour of the lattice if one was found. */
  readonly costMap: () => PlacedCostMap | undefined = once(() => {
    const found = this.lattice();
    const isSound = typeof found === 'object' && found.isSound;
    return this.costMapOf(isSound ? found.detection.hasLightWalls : this.likelyLightWalls(), [], []);
  });

  constructor(
    readonly raster: Raster,
    private readonly invert: boolean | undefined,
  ) {}

  /** Tries the likelier wall colour first. The other colour wins only if its path is clearly better. */
  pathBetween(points: Spot[], corrections: Correction[]): PlacedPath | undefined {
    const attempt = (hasLightWalls: boolean): PlacedPath | undefined => {
      const placed = this.costMapOf(hasLightWalls, points, corrections);
      const [from, to] = points.map((point) => placed?.projection.inverse().apply(point));
      const path = placed && from && to && pathBetween(placed.costMap, from, to);
      return placed && path && { ...placed, path };
    };
    const likely = attempt(this.likelyLightWalls());
    // Thin walls cannot be corridors, so keep this path even if an end lies on ink, such as a cartoon.
    if (this.invert !== undefined || (likely && !(likely.region.hasThickWalls && likely.path.crossesInkAtEnds)))
      return likely;
    const isWrong = likely && runsInBorder(likely);
    const other = attempt(!this.likelyLightWalls());
    if (!other || runsInBorder(other)) return isWrong ? undefined : likely;
    const isClean = !other.path.crossesInkAtEnds && !this.ink(other.hasLightWalls).isOnDarkArea(other.region);
    return isWrong || isClean ? other : likely;
  }

  private ink(hasLightWalls: boolean): InkImage {
    const ink = this.inks.get(hasLightWalls) ?? new InkImage(this.raster, hasLightWalls);
    this.inks.set(hasLightWalls, ink);
    return ink;
  }

  private costMapOf(hasLightWalls: boolean, points: Spot[], corrections: Correction[]): PlacedCostMap | undefined {
    const ink = this.ink(hasLightWalls);
    const inInk = ({ x, y }: Spot): Spot => ({ x: x / ink.factor, y: y / ink.factor });
    const region = points.length > 0 ? ink.region(points.map(inInk)) : ink.mainRegion();
    if (!region) return undefined;
    const strokes = corrections.map((one) => ({ ...one, line: one.line.map(inInk), width: one.width / ink.factor }));
    const costMap = new CostMap(ink, region, points.map(inInk), strokes);
    return { costMap, region, hasLightWalls, projection: Projection.scaling(ink.factor).after(costMap.projection) };
  }
}

/** Whether much of the path runs along the outer edge, as it does when a thick border was mistaken for floor. */
function runsInBorder({ costMap, path: { tiles } }: PlacedPath): boolean {
  const depth = costMap.outside.distances();
  return tiles.filter((tile) => depth[tile] < 1.1 * ONE_PIXEL * costMap.corridor).length > 0.4 * tiles.length;
}
