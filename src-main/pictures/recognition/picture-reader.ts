import { findEnds, gapsOf } from '#main/formats/import/resolve/ends';
import { middleOf } from '#main/formats/import/resolve/tiles';
import {
  type CandidateReader,
  type DecodedPicture,
  type ParsedMaze,
  type ReadOptions,
  type Source,
  shownSize,
} from '#main/formats/reader';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/grid';
import { Projection } from '#shared/grid/projection';
import { checkSize } from '#shared/maze/maze';
import { PictureMap } from '#shared/maze/picture-map';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { once } from '#shared/util/once';
import { isBmp } from '../codecs/bmp';
import { decodeSync } from '../codecs/codecs';
import { isPng } from '../png/decode';
import { CandidateBuilder, type PictureMaze } from './candidate-builder';
import { type EndPlaces, MazeFloor, NO_PLACES } from './floor/maze-floor';
import { floorAlong, pathBetween } from './floor/path';
import { pixelsAsTiles } from './lattice/detect-tiles';
import { PictureAnalysis, type PlacedCostMap } from './picture-analysis';
import { cropped, makeOpaque } from './pixels/raster';

/** Enough for the largest maze, scaled up. It keeps a picture one pixel high from costing more than a square one. */
const MAX_PICTURE_SIDE = 100_000;
/** In corridor widths. A lattice has no cells outside the maze, so it cannot stand for a longer walk there. */
const MAX_WALK_OUTSIDE = 8;

type LatticeMaze = { readonly parsed: PictureMaze } & Readonly<Record<'isExact' | 'isSound' | 'hasRooms', boolean>>;

export class PictureReader implements CandidateReader {
  readonly maxBytes = 128 * 2 ** 20;
  /** Cached so that new ends or strokes do not repeat the analysis. */
  private readonly known = new WeakMap<Source, { key: string; candidates: PictureCandidates }>();

  /** The `pixels` reader is a fallback for what `picture` refuses, and is used only when the user names it. */
  constructor(
    readonly id: 'picture' | 'pixels',
    readonly summary: string,
  ) {}

  recognises({ bytes, picture }: Source): boolean {
    return this.id === 'picture' && (picture !== undefined || isPng(bytes) || isBmp(bytes));
  }

  *read(source: Source, options: ReadOptions): Iterable<ParsedMaze> {
    const { name, invert, crop } = options;
    const key = [invert, crop, options.maxSide].join();
    let known = this.known.get(source);
    if (known?.key !== key) {
      const picture = known?.candidates.picture ?? source.picture ?? decodeSync(source.bytes);
      if (!picture) throw new UserError('import.notThat', { name, format: this.id });
      checkSize(picture.raster.width, picture.raster.height, MAX_PICTURE_SIDE);
      makeOpaque(picture.raster);
      known = { key, candidates: new PictureCandidates(picture, options, this.id === 'pixels') };
      this.known.set(source, known);
    }
    for (const parsed of known.candidates.forOptions(options)) {
      const light = parsed.inverted && !invert ? [{ key: 'importing.lightWalls' } as const] : [];
      yield { ...parsed, remarks: [...light, ...(parsed.remarks ?? [])] };
    }
  }
}

/** Produces the candidate mazes of one picture or crop: first from a square lattice, then from the free-form floor. */
class PictureCandidates {
  private readonly analysis: PictureAnalysis;
  private readonly builder: CandidateBuilder;
  private readonly toRaster: Projection;
  private readonly lattice: () => LatticeMaze | undefined;

  constructor(
    readonly picture: DecodedPicture,
    { crop, invert, maxSide }: ReadOptions,
    private readonly isPixelByPixel: boolean,
  ) {
    const { raster, scale } = picture;
    const [left, top] = [raster.width, raster.height].map((side, at) =>
      clamp(Math.floor((crop?.[at] ?? 0) / scale), 0, side - 1),
    );
    const right = clamp(Math.ceil((crop?.[2] ?? Infinity) / scale), left + 1, raster.width);
    const bottom = clamp(Math.ceil((crop?.[3] ?? Infinity) / scale), top + 1, raster.height);
    const toShown = Projection.scaling(scale, left * scale, top * scale);
    this.analysis = new PictureAnalysis(crop ? cropped(raster, { left, top, right, bottom }) : raster, invert);
    this.builder = new CandidateBuilder(picture, toShown);
    this.toRaster = toShown.inverse();
    this.lattice = once(() => this.readLattice(invert, maxSide));
  }

  *forOptions(options: ReadOptions): Iterable<ParsedMaze> {
    const points = [options.startPixel, options.exitPixel].map((point) => point && this.spotAt(point));
    if (!points.some(Boolean)) return yield* this.withoutClicks();
    const [start, exit] = points.map((spot) => spot ?? this.otherEnd(points.find(Boolean) as Spot));
    if (start && exit) yield* this.between(start, exit, options);
    yield this.builder.placeholder(start && exit ? 'noWay' : 'pictureEnds');
  }

  private *withoutClicks(): Iterable<ParsedMaze> {
    const { builder, analysis } = this;
    const found = this.lattice();
    const ends = found && findEnds(found.parsed);
    // An exact picture needs no further analysis if it shows its ends or is a plain tile map.
    const isShown = ends?.start && ends.exit && ends.start.assumed !== 'corner';
    if (found?.isExact && (isShown || !found.hasRooms)) return yield found.parsed;
    // These are filled squares on ruled paper. Skip the floor check, which would take the ruling for walls.
    if (found?.isSound && !found.hasRooms) return yield { ...found.parsed, agreesWith: () => true };
    if (analysis.lattice() === 'several') return yield builder.placeholder('severalMazes');
    const placed = analysis.costMap();
    const floor = placed && MazeFloor.of(placed.costMap);
    const isMarked = found && found.parsed.starts.length + found.parsed.exits.length > 0;
    const marked =
      found && placed && floor && !isMarked ? builder.withMarks(placed, floor, found.parsed) : found?.parsed;
    if (marked && found?.isExact) yield marked;
    else if (marked && placed && found?.isSound) yield builder.checkedOn(placed, marked);
    yield placed && floor ? this.onFloor(placed, floor) : builder.placeholder('noMaze');
  }

  /** The free-form maze. If its ends are found, it keeps only the floor along the best path between them. */
  private onFloor(placed: PlacedCostMap, floor: MazeFloor): ParsedMaze {
    const all = floor.places();
    // With so few walls, only gaps are evidence of a maze, so ignore marks.
    const places = placed.region.isSparse ? { ...NO_PLACES, gaps: all.gaps } : all;
    const parsed = this.builder.ofFloor(placed, floor.mask, places);
    const { start, exit } = findEnds(parsed);
    if (!start || !exit) return parsed;
    const [from, to] = [start, exit].map(({ cells }) => parsed.grid.geometry.centre(cells[0]));
    const path = pathBetween(placed.costMap, from, to);
    // If the walls are as wide as corridors and the ends lie in ink, wall and floor were probably confused.
    if (!path || (path.crossesInkAtEnds && placed.region.hasThickWalls)) return this.builder.placeholder('unsureWalls');
    // If a cartoon touches the walls, its centre does not show reliably on which side of a wall it is.
    if (path.mayCrossWall && exit.assumed === 'sign') return this.builder.placeholder('unsureWalls');
    return this.builder.ofFloor(placed, floorAlong(placed.costMap, path), places);
  }

  /** The candidates for ends that the user gave, in the coordinates that the user sees. */
  private *between(start: Spot, exit: Spot, options: ReadOptions): Iterable<ParsedMaze> {
    const { builder, toRaster } = this;
    const corrections = (options.strokes ?? []).map(({ kind, from, to, width }) => ({
      isWall: kind === 'wall',
      line: [from, to].map(([x, y]) => toRaster.apply({ x, y })),
      width: width / this.picture.scale,
    }));
    const found = corrections.length > 0 ? undefined : this.lattice();
    const exact = found?.isExact ? exactlyBetween(found, start, exit) : undefined;
    if (exact && found?.isSound) return yield exact;
    // Tiles without a closed border may be a cave or a misreading, so accept them only if they have a route.
    if (exact && !found?.hasRooms) yield { ...exact, agreesWith: () => true };
    const placed = this.analysis.pathBetween([toRaster.apply(start), toRaster.apply(exit)], corrections);
    if (!placed) return;
    const { costMap, path } = placed;
    const spotsOf = (tiles: number[]): Spot[] => tiles.map((tile) => costMap.spotOf(tile));
    const endsAt = (tiles: readonly number[]): EndPlaces => {
      return { ...NO_PLACES, starts: spotsOf(tiles.slice(0, 1)), exits: spotsOf(tiles.slice(-1)) };
    };
    const inside = path.tiles.filter((tile) => !costMap.outside.bits[tile]);
    const keepsInside = path.tiles.length - inside.length < MAX_WALK_OUTSIDE * costMap.corridor;
    if (found?.isSound && keepsInside && found.parsed.inverted === placed.hasLightWalls) {
      // A point outside the maze stands for the gap through which the path enters.
      const cells = builder.cellsAt(placed, endsAt(inside), found.parsed);
      if (cells.starts.length > 0 && cells.exits.length > 0)
        yield builder.checkedOn(placed, { ...found.parsed, ...cells });
    }
    yield builder.ofFloor(placed, floorAlong(costMap, path), endsAt(path.tiles));
  }

  private readLattice(invert: boolean | undefined, maxSide: number): LatticeMaze | undefined {
    const detection = this.isPixelByPixel ? pixelsAsTiles(this.analysis.raster, invert ?? false) : undefined;
    const found = detection ? { detection, projection: Projection.scaling(1), isSound: true } : this.analysis.lattice();
    if (typeof found !== 'object') return undefined;
    const { isExact, tiled } = found.detection;
    const parsed = this.builder.ofLattice(found, maxSide);
    return { parsed, isExact, isSound: found.isSound, hasRooms: tiled.hasRooms };
  }

  /** If the user gave one end, the other is the only gap or mark that is not near it. */
  private otherEnd(given: Spot): Spot | undefined {
    const [parsed] = this.withoutClicks();
    if (!parsed.picture || parsed.failure) return undefined;
    const { map } = parsed.picture;
    const marks = [...parsed.starts, ...parsed.exits];
    const cells = marks.length > 1 ? marks : [...marks, ...gapsOf(parsed).map(middleOf), ...(parsed.otherMarks ?? [])];
    const spots = cells.map((cell) => new PictureMap(map).spotOf(parsed.grid.pointOf(cell)));
    const others = spots.filter((spot) => gapBetween(spot, given) > 3 * map.corridor);
    return others.length === 1 ? others[0] : undefined;
  }

  private spotAt([x, y]: Point): Spot {
    const { width, height } = shownSize(this.picture);
    if (!(x >= 0 && y >= 0 && x <= width && y <= height))
      throw new UserError('import.pixelOutside', { x, y, width, height });
    return { x: Math.min(x + 0.5, width - 0.5), y: Math.min(y + 0.5, height - 0.5) };
  }
}

/** Puts each end on the floor under its spot. A spot on a wall or outside the border moves to a nearby gap. */
function exactlyBetween({ parsed, isSound }: LatticeMaze, ...spots: Spot[]): ParsedMaze | undefined {
  const { grid } = parsed;
  const map = new PictureMap(parsed.picture.map);
  const [start, exit] = spots.map((spot) => {
    const gaps = map.isOnFloor(spot, grid) ? [] : gapsOf(parsed).map(middleOf);
    const distance = (cell: number): number => gapBetween(map.spotOf(grid.pointOf(cell)), spot);
    const point = map.floorNear(spot, grid);
    const gap = gaps.sort((a, b) => distance(a) - distance(b)).find((cell) => distance(cell) < 4 * map.data.corridor);
    const cell = gap ?? (point && grid.cellAt(...point));
    if (cell === undefined || isSound) return cell;
    // Without a closed border, a point deep in the walls suggests that wall and floor are swapped, so reject it.
    return distance(cell) < map.data.corridor + 1 && grid.passages(cell) ? cell : undefined;
  });
  return start === undefined || exit === undefined ? undefined : { ...parsed, starts: [start], exits: [exit] };
}
