import type { CellPicture } from '#main/engine/depicting/cell-picture';
import { makeRevealMaze } from '#main/engine/depicting/reveal-maze';
import { makeShadedMaze } from '#main/engine/depicting/shaded-maze';
import { checkSeed } from '#main/engine/making/check-recipe';
import { DEFAULT_GENERATOR } from '#main/engine/making/recipe-request';
import { brightnessOf } from '#shared/drawing/colour';
import type { Raster } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import { DEPICTION_SIDES, type DepictionKind } from '#shared/maze/depiction';
import type { Maze, SquareMaze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { clamp, isWithin } from '#shared/util/numbers';
import { Mask } from '../recognition/pixels/mask';
import { drawingOf } from './figure-drawing';
import { findFigure, type PictureFigure, searchedPartOf } from './find-figure';
import { boundsOf, MazeShape } from './maze-shape';
import { resampled } from './resample';
import { findSpots } from './spots';

/** A side that is left out follows from the picture's proportions. With both, Shape centres the figure and the others stretch it. */
export interface DepictionRequest extends Partial<Dimensions> {
  readonly kind: DepictionKind;
  readonly seed: string;
  /** Counts only if neither side is given. */
  readonly longerSide?: number;
  /** For `findFigure`. Shade has no use for it. */
  readonly threshold?: number;
}

/** The longer side, if no size is given. */
const USUAL_SIDE = { shape: 40, shade: 80, reveal: 60 } as const;
/** If a figure is too fine, sizes this many times as large are tried, so that the message can name one that works. */
const ENLARGEMENTS = [1.5, 2, 3, 5];
const LARGEST_TRIED = 300;
/** Spots up to this share of a figure are left out of a route that fits the rest so well, and so 0.8 of the whole. */
const SPARED = { share: 0.07, overlap: 0.87 } as const;
/** Ink with less darkness than this would not show on white paper. */
const PALE = 0.1;

/** Makes a maze that shows a picture, by its outline, its shading or by its solution. */
export function depict(raster: Raster, request: DepictionRequest): Maze {
  checkSeed(request.seed);
  if (request.kind === 'shape') return shape(raster, request);
  const size = sizeFor(raster, request);
  return request.kind === 'shade'
    ? makeShadedMaze(darknessIn(raster, size), request.seed)
    : reveal(raster, size, request);
}

function sizeFor(picture: Dimensions, { kind, width, height, longerSide }: DepictionRequest): Dimensions {
  const { least, most, mostShaded } = DEPICTION_SIDES;
  const usual = (longerSide ?? USUAL_SIDE[kind]) / Math.max(picture.width, picture.height);
  const scale = width ? width / picture.width : height ? height / picture.height : usual;
  const fitted = (side: number): number => Math.max(least, Math.round(scale * side));
  const size = { width: width ?? fitted(picture.width), height: height ?? fitted(picture.height) };
  const limit = kind === 'shade' ? mostShaded : most;
  if (isWithin(size.width, least, limit) && isWithin(size.height, least, limit)) return size;
  throw new UserError('depiction.badSize', { ...size, least, limit });
}

/** Transparency shows white paper, or black if all that is drawn on it is white too. */
function darknessIn(raster: Raster, size: Dimensions): CellPicture {
  const { rgba } = resampled(raster, { x: 0, y: 0, width: raster.width, height: raster.height }, size);
  const opacities = new Float32Array(size.width * size.height).map((_, at) => rgba[4 * at + 3] / 255);
  const inks = opacities.map((_, at) => 1 - brightnessOf(rgba, 4 * at) / 255);
  const paper = Number(inks.every((ink, at) => ink * opacities[at] < PALE));
  return { ...size, shares: inks.map((ink, at) => paper + (ink - paper) * opacities[at]) };
}

function shape(raster: Raster, { width, height, longerSide, seed, threshold }: DepictionRequest): Maze {
  const drawing = drawingOf(findFigure(raster, threshold));
  const bounds = boundsOf(drawing.outline);
  const side = longerSide ?? USUAL_SIDE.shape;
  const usual = bounds.width < bounds.height ? { height: side } : { width: side };
  const size = (width ?? height) ? { width, height } : usual;
  return new MazeShape(drawing, size).makeMaze({ generator: DEFAULT_GENERATOR, seed });
}

function reveal(raster: Raster, size: Dimensions, { seed, threshold }: DepictionRequest): SquareMaze {
  const figure = findFigure(raster, threshold);
  const { ink, mask, isLineDrawing } = figure;
  const fill = (area: Mask | undefined, cells: Dimensions, leastOverlap?: number): SquareMaze | undefined =>
    area && makeRevealMaze(coverOf(area, raster, cells), seed, leastOverlap);
  const face = withoutSpots(isLineDrawing ? mask : ink, figure);
  // The ink keeps the holes in letters. Where its lines are too thin for the route, what they enclose is filled.
  const makeAt = (cells: Dimensions): SquareMaze | undefined =>
    (isLineDrawing ? fill(ink, cells) : undefined) ??
    fill(face, cells, SPARED.overlap) ??
    fill(isLineDrawing ? mask : ink, cells);
  const maze = makeAt(size);
  if (maze) return maze;
  const larger = ENLARGEMENTS.map((by) => ({
    width: Math.round(by * size.width),
    height: Math.round(by * size.height),
  }))
    .filter(({ width, height }) => Math.max(width, height) <= LARGEST_TRIED)
    .find(makeAt);
  if (!larger) throw new UserError('depiction.tooThin');
  throw new UserError('depiction.tooFine', { ...size, across: larger.width, down: larger.height });
}

/** Without its eyes and nose, a face would be a mere blot. Undefined if there are no spots to leave out. */
function withoutSpots(area: Mask, figure: PictureFigure): Mask | undefined {
  const { labels, spots } = findSpots(figure);
  const share = spots.reduce((sum, spot) => sum + spot.area, 0) / area.count;
  if (share === 0 || share > SPARED.share) return undefined;
  const spared = new Set(spots.map(({ label }) => label));
  return Mask.of(area, (at) => area.bits[at] === 1 && !(labels[at] && spared.has(labels[at])));
}

/** The share of each cell that the mask covers, judged at evenly spread points. */
function coverOf(mask: Mask, picture: Dimensions, { width, height }: Dimensions): CellPicture {
  const points = Math.ceil(Math.max(mask.width / width, mask.height / height, 2));
  const part = searchedPartOf(picture);
  const [columns, rows] = (['width', 'height'] as const).map((side, axis) => {
    const count = points * (axis ? height : width);
    return new Int32Array(count).map((_, at) => {
      const share = (((at + 0.5) / count) * picture[side] - (axis ? part.y : part.x)) / part[side];
      return clamp(share * mask[side], 0, mask[side] - 1);
    });
  });
  const counts = new Float32Array(width * height);
  for (let y = 0; y < rows.length; y++) {
    const [first, firstPixel] = [Math.floor(y / points) * width, rows[y] * mask.width];
    for (let x = 0; x < columns.length; x++)
      counts[first + Math.floor(x / points)] += mask.bits[firstPixel + columns[x]];
  }
  return { width, height, shares: counts.map((count) => count / (points * points)) };
}
