import type { Spot } from '#shared/grid/geometry';
import { Projection } from '#shared/grid/projection';
import type { Figure } from './floor/figure';
import { type Correction, FloorPlan } from './floor/floor-plan';
import { Ink } from './floor/ink';
import { type Way, wayBetween } from './floor/way';
import { hasDarkGround } from './pixels/lighting';
import { STEP } from './pixels/mask';
import { factorFor, type Raster, reduced } from './pixels/raster';
import { type Finding, findLattice } from './search';

/** In pixels. A copy this small is enough to find the background colour. */
const GLANCE_AREA = 1e6;

export interface PlacedPlan {
  readonly plan: FloorPlan;
  readonly figure: Figure;
  readonly hasLightWalls: boolean;
  /** From the cost map's tiles to the raster's pixels. */
  readonly projection: Projection;
}

type PlacedWay = PlacedPlan & { readonly way: Way };

/** Computes and caches the costly results for one picture. Spots are in the raster's pixels. */
export class Study {
  private readonly inks = new Map<boolean, Ink>();
  private isGroundDark?: boolean;
  private found?: { readonly lattice: Finding };
  private planned?: { readonly plan: PlacedPlan | undefined };

  constructor(
    readonly raster: Raster,
    private readonly invert: boolean | undefined,
  ) {}

  get lattice(): Finding {
    this.found ??= { lattice: findLattice(this.raster, this.invert, () => this.ink(this.likelyLightWalls)) };
    return this.found.lattice;
  }

  /** The cost map of the most prominent maze, using the wall colour of the lattice if one was found. */
  get plan(): PlacedPlan | undefined {
    const { lattice } = this;
    const hasLightWalls =
      typeof lattice === 'object' && lattice.isSound ? lattice.reading.hasLightWalls : this.likelyLightWalls;
    this.planned ??= { plan: this.planOf(hasLightWalls, [], []) };
    return this.planned.plan;
  }

  /** Tries the likelier wall colour first. The other colour wins only if its path is clearly better. */
  wayBetween(points: readonly Spot[], corrections: readonly Correction[]): PlacedWay | undefined {
    const attempt = (hasLightWalls: boolean): PlacedWay | undefined => {
      const placed = this.planOf(hasLightWalls, points, corrections);
      const [from, to] = points.map((point) => placed?.projection.inverse().apply(point));
      const way = placed && from && to && wayBetween(placed.plan, from, to);
      return placed && way && { ...placed, way };
    };
    const likely = attempt(this.likelyLightWalls);
    // Thin walls cannot be corridors, so keep this path even if an end lies on ink, such as a cartoon.
    if (this.invert !== undefined || (likely && !(likely.figure.hasThickWalls && likely.way.crossesInkAtEnds)))
      return likely;
    const isWrong = likely && runsInBorder(likely);
    const other = attempt(!this.likelyLightWalls);
    if (!other || runsInBorder(other)) return isWrong ? undefined : likely;
    const isClean = !other.way.crossesInkAtEnds && !this.ink(other.hasLightWalls).isOnDarkArea(other.figure);
    return isWrong || isClean ? other : likely;
  }

  private get likelyLightWalls(): boolean {
    this.isGroundDark ??= this.invert ?? hasDarkGround(reduced(this.raster, factorFor(this.raster, GLANCE_AREA)));
    return this.isGroundDark;
  }

  private ink(hasLightWalls: boolean): Ink {
    const ink = this.inks.get(hasLightWalls) ?? new Ink(this.raster, hasLightWalls);
    this.inks.set(hasLightWalls, ink);
    return ink;
  }

  private planOf(
    hasLightWalls: boolean,
    points: readonly Spot[],
    corrections: readonly Correction[],
  ): PlacedPlan | undefined {
    const ink = this.ink(hasLightWalls);
    const inInk = ({ x, y }: Spot): Spot => ({ x: x / ink.factor, y: y / ink.factor });
    const figure = points.length > 0 ? ink.figure(points.map(inInk)) : ink.mainFigure;
    if (!figure) return undefined;
    const strokes = corrections.map((one) => ({
      ...one,
      from: inInk(one.from),
      to: inInk(one.to),
      width: one.width / ink.factor,
    }));
    const plan = new FloorPlan(ink, figure, points.map(inInk), strokes);
    return { plan, figure, hasLightWalls, projection: Projection.scaling(ink.factor).after(plan.projection) };
  }
}

/** Whether much of the path runs along the outer edge, as it does when a thick border was mistaken for floor. */
function runsInBorder({ plan, way: { tiles } }: PlacedWay): boolean {
  const depth = plan.outside.distances();
  return tiles.filter((tile) => depth[tile] < 1.1 * STEP * plan.corridor).length > 0.4 * tiles.length;
}
