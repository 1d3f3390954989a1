import { findEnds, gapsOf } from '#main/formats/import/draft/ends';
import { middleOf } from '#main/formats/import/draft/gaps';
import type { DecodedPicture, Draft, ReadOptions, Source, TrialReader } from '#main/formats/reader';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/grid';
import { Projection } from '#shared/grid/projection';
import { checkSize } from '#shared/maze/maze';
import { PictureMap } from '#shared/maze/picture-map';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { isBmp } from '../codecs/bmp';
import { decodeAtOnce } from '../codecs/codecs';
import { isPng } from '../png/decode';
import { FloorReading, NOWHERE, type Places } from './floor/floor-reading';
import { floorAlong, wayBetween } from './floor/way';
import { interpretPixels } from './lattice/interpret';
import { type PictureDraft, PictureDrafts } from './picture-drafts';
import { cropped, makeOpaque } from './pixels/raster';
import { type PlacedPlan, Study } from './study';

/** Enough for the largest maze, scaled up. It keeps a picture one pixel high from costing more than a square one. */
const MAX_PICTURE_SIDE = 100_000;

type LatticeDraft = { readonly draft: PictureDraft } & Readonly<Record<'isExact' | 'isSound' | 'hasRooms', boolean>>;

export class PictureReader implements TrialReader {
  readonly maxBytes = 128 * 2 ** 20;
  /** Cached so that new ends or strokes do not repeat the analysis. */
  private readonly known = new WeakMap<Source, { picture: DecodedPicture; key: string; readings: Readings }>();

  /** The `pixels` reader is a fallback for what `picture` refuses, and is used only when the user names it. */
  constructor(
    readonly id: 'picture' | 'pixels',
    readonly summary: string,
  ) {}

  recognises({ bytes, picture }: Source): boolean {
    return this.id === 'picture' && (picture !== undefined || isPng(bytes) || isBmp(bytes));
  }

  *read(source: Source, options: ReadOptions): Iterable<Draft> {
    const { name, invert, crop } = options;
    const key = [invert, crop].join();
    let known = this.known.get(source);
    if (known?.key !== key) {
      const picture = known?.picture ?? source.picture ?? decodeAtOnce(source.bytes);
      if (!picture) throw new UserError('import.notThat', { name, format: this.id });
      checkSize(picture.raster.width, picture.raster.height, MAX_PICTURE_SIDE);
      makeOpaque(picture.raster);
      known = { picture, key, readings: new Readings(picture, options, this.id === 'pixels') };
      this.known.set(source, known);
    }
    for (const draft of known.readings.under(options)) {
      const light = draft.inverted && !invert ? [{ key: 'importing.lightWalls' } as const] : [];
      yield { ...draft, remarks: [...light, ...(draft.remarks ?? [])] };
    }
  }
}

/** Produces the candidate mazes of one picture or crop: first from a square lattice, then from the free-form floor. */
class Readings {
  private readonly study: Study;
  private readonly drafts: PictureDrafts;
  private readonly toStudy: Projection;

  constructor(
    private readonly picture: DecodedPicture,
    { crop, invert }: ReadOptions,
    private readonly isPixelByPixel: boolean,
  ) {
    const { raster, scale } = picture;
    const [left, top] = [raster.width, raster.height].map((side, at) =>
      clamp(Math.floor((crop?.[at] ?? 0) / scale), 0, side - 1),
    );
    const right = clamp(Math.ceil((crop?.[2] ?? Infinity) / scale), left + 1, raster.width);
    const bottom = clamp(Math.ceil((crop?.[3] ?? Infinity) / scale), top + 1, raster.height);
    const toShown = Projection.scaling(scale, left * scale, top * scale);
    this.study = new Study(crop ? cropped(raster, { left, top, right, bottom }) : raster, invert);
    this.drafts = new PictureDrafts(picture, toShown);
    this.toStudy = toShown.inverse();
  }

  *under(options: ReadOptions): Iterable<Draft> {
    const points = [options.startPixel, options.exitPixel].map((point) => point && this.spotAt(point));
    if (!points.some(Boolean)) return yield* this.unaided(options);
    const [start, exit] = points.map((spot) => spot ?? this.otherEnd(points.find(Boolean) as Spot, options));
    if (start && exit) yield* this.between(start, exit, options);
    yield this.drafts.ofNothing(start && exit ? 'noWay' : 'pictureEnds');
  }

  private *unaided(options: ReadOptions): Iterable<PictureDraft | Draft> {
    const { drafts, study } = this;
    const found = this.lattice(options);
    const ends = found && findEnds(found.draft);
    // An exact picture needs no further analysis if it shows its ends or is a plain tile map.
    const isShown = ends?.start && ends.exit && ends.start.assumed !== 'corner';
    if (found?.isExact && (isShown || !found.hasRooms)) return yield found.draft;
    // These are filled squares on ruled paper. Skip the floor check, which would take the ruling for walls.
    if (found?.isSound && !found.hasRooms) return yield { ...found.draft, agreesWith: () => true };
    if (study.lattice === 'several') return yield drafts.ofNothing('severalMazes');
    const placed = study.plan;
    const reading = placed && FloorReading.of(placed.plan);
    const isMarked = found && found.draft.starts.length + found.draft.exits.length > 0;
    const marked =
      found && placed && reading && !isMarked ? drafts.withMarks(placed, reading, found.draft) : found?.draft;
    if (marked && found?.isExact) yield marked;
    else if (marked && placed && found?.isSound) yield drafts.checkedOn(placed, marked);
    yield placed && reading ? this.onFloor(placed, reading) : drafts.ofNothing('noMaze');
  }

  /** The free-form maze. If its ends are found, it keeps only the floor along the best path between them. */
  private onFloor(placed: PlacedPlan, reading: FloorReading): Draft {
    const all = reading.places();
    // With so few walls, only gaps are evidence of a maze, so ignore marks.
    const places = placed.figure.isHall ? { ...NOWHERE, gaps: all.gaps } : all;
    const draft = this.drafts.ofFloor(placed, reading.floor, places);
    const { start, exit } = findEnds(draft);
    if (!start || !exit) return draft;
    const [from, to] = [start, exit].map(({ cells }) => draft.grid.geometry.centre(cells[0]));
    const way = wayBetween(placed.plan, from, to);
    // If the walls are as wide as corridors and the ends lie in ink, wall and floor were probably confused.
    if (!way || (way.crossesInkAtEnds && placed.figure.hasThickWalls)) return this.drafts.ofNothing('unsureWalls');
    // If a cartoon touches the walls, its centre does not show reliably on which side of a wall it is.
    if (way.mayCrossWall && exit.assumed === 'sign') return this.drafts.ofNothing('unsureWalls');
    return this.drafts.ofFloor(placed, floorAlong(placed.plan, way), places);
  }

  /** The candidates for ends that the user gave, in the coordinates that the user sees. */
  private *between(start: Spot, exit: Spot, options: ReadOptions): Iterable<Draft> {
    const { drafts, toStudy } = this;
    const corrections = (options.strokes ?? []).map(({ kind, from, to, width }) => ({
      isWall: kind === 'wall',
      from: toStudy.apply({ x: from[0], y: from[1] }),
      to: toStudy.apply({ x: to[0], y: to[1] }),
      width: width / this.picture.scale,
    }));
    const found = corrections.length > 0 ? undefined : this.lattice(options);
    const exact = found?.isExact ? exactlyBetween(found, start, exit) : undefined;
    if (exact && found?.isSound) return yield exact;
    // Tiles without a closed border may be a cave or a misreading, so accept them only if they have a route.
    if (exact && !found?.hasRooms) yield { ...exact, agreesWith: () => true };
    const placed = this.study.wayBetween([toStudy.apply(start), toStudy.apply(exit)], corrections);
    if (!placed) return;
    const { plan, way } = placed;
    const endsAt = (tiles: readonly number[]): Places => {
      const [starts, exits] = [tiles.slice(0, 1), tiles.slice(-1)].map((end) => end.map((tile) => plan.spotOf(tile)));
      return { ...NOWHERE, starts, exits };
    };
    const inside = way.tiles.filter((tile) => !plan.outside.bits[tile]);
    const keepsInside = way.tiles.length - inside.length < 8 * plan.corridor;
    if (found?.isSound && keepsInside && found.draft.inverted === placed.hasLightWalls) {
      // A point outside the maze stands for the gap through which the path enters.
      const cells = drafts.cellsAt(placed, endsAt(inside), found.draft);
      if (cells.starts.length > 0 && cells.exits.length > 0)
        yield drafts.checkedOn(placed, { ...found.draft, ...cells });
    }
    yield drafts.ofFloor(placed, floorAlong(plan, way), endsAt(way.tiles));
  }

  private lattice({ invert, maxSide }: ReadOptions): LatticeDraft | undefined {
    const pixels = this.isPixelByPixel ? interpretPixels(this.study.raster, invert ?? false) : undefined;
    const found = pixels ? { reading: pixels, projection: Projection.scaling(1), isSound: true } : this.study.lattice;
    if (typeof found !== 'object') return undefined;
    const { isExact, tiling } = found.reading;
    return { draft: this.drafts.ofLattice(found, maxSide), isExact, isSound: found.isSound, hasRooms: tiling.hasRooms };
  }

  /** If the user gave one end, the other is the only gap or mark that is not near it. */
  private otherEnd(given: Spot, options: ReadOptions): Spot | undefined {
    const [draft] = this.unaided(options);
    if (!draft.picture || draft.failure) return undefined;
    const { map } = draft.picture;
    const marks = [...draft.starts, ...draft.exits];
    const cells = marks.length > 1 ? marks : [...marks, ...gapsOf(draft).map(middleOf), ...(draft.otherMarks ?? [])];
    const spots = cells.map((cell) => new PictureMap(map).spotOf(draft.grid.pointOf(cell)));
    const others = spots.filter((spot) => gapBetween(spot, given) > 3 * map.corridor);
    return others.length === 1 ? others[0] : undefined;
  }

  private spotAt([x, y]: Point): Spot {
    const { raster, scale } = this.picture;
    const [width, height] = [raster.width, raster.height].map((side) => Math.round(side * scale));
    if (!(x >= 0 && y >= 0 && x <= width && y <= height))
      throw new UserError('import.pixelOutside', { x, y, width, height });
    return { x: Math.min(x + 0.5, width - 0.5), y: Math.min(y + 0.5, height - 0.5) };
  }
}

/** Puts each end on the floor under its spot. A spot on a wall or outside the border moves to a nearby gap. */
function exactlyBetween({ draft, isSound }: LatticeDraft, ...spots: Spot[]): Draft | undefined {
  const { grid } = draft;
  const map = new PictureMap(draft.picture.map);
  const [start, exit] = spots.map((spot) => {
    const gaps = map.isOnFloor(spot, grid) ? [] : gapsOf(draft).map(middleOf);
    const far = (cell: number): number => gapBetween(map.spotOf(grid.pointOf(cell)), spot);
    const point = map.floorNear(spot, grid);
    const gap = gaps.sort((a, b) => far(a) - far(b)).find((cell) => far(cell) < 4 * map.data.corridor);
    const cell = gap ?? (point && grid.cellAt(...point));
    // Without a closed border, a point deep in the walls suggests that wall and floor are swapped, so reject it.
    return cell !== undefined && (isSound || (far(cell) < map.data.corridor + 1 && grid.passages(cell)))
      ? cell
      : undefined;
  });
  return start === undefined || exit === undefined ? undefined : { ...draft, starts: [start], exits: [exit] };
}
