import { Mask, ONE_PIXEL, type Patch } from '../recognition/pixels/mask';

/** In pixels: gaps in a drawn line up to twice `gap` are closed, and ink up to twice `line` wide is a line. */
const REACH = { gap: 3, line: 11 } as const;
/** A hole that is smaller than this share of the figure is a detail, such as an eye. */
const SMALL_HOLE = 0.03;

/** Adds what the ink encloses, except for real holes: large, empty ones in a bold shape, as in a ring. */
export function filledIn(ink: Mask): Mask {
  const closed = shrunk(grown(ink, REACH.gap), REACH.gap);
  const { labels, patches } = inverted(closed).patches('sides');
  const holes = patches.filter((patch) => !isAtBorder(patch, ink));
  const area = holes.reduce((sum, hole) => sum + hole.area, closed.count);
  const large = holes.filter((hole) => hole.area > SMALL_HOLE * area);
  const isFilled = new Uint8Array(patches.length + 1);
  for (const { label } of holes) isFilled[label] = 1;
  for (const { label } of large.length > 0 ? realHoles(large, labels, closed) : []) isFilled[label] = 0;
  // Closing also filled narrow notches in the outline. Only what it filled beside an enclosed area is kept.
  const enclosed = Mask.of(ink, (pixel) => isFilled[labels[pixel]] === 1);
  const near = isFilled.includes(1) ? grown(enclosed, 4 * REACH.gap) : enclosed;
  const figure = Mask.of(
    ink,
    (pixel) => (ink.bits[pixel] | enclosed.bits[pixel] | (closed.bits[pixel] & near.bits[pixel])) === 1,
  );
  return withoutPinholes(figure, area);
}

function realHoles(holes: readonly Patch[], holeLabels: Uint32Array, ink: Mask): Patch[] {
  // Only thick ink matters here, so every other pixel is enough.
  const size = { width: ink.width >> 1, height: ink.height >> 1 };
  const fullOf = (at: number): number => 2 * (Math.floor(at / size.width) * ink.width + (at % size.width));
  const coarse = Mask.of(size, (at) => ink.bits[fullOf(at)] === 1);
  const { labels, patches } = inverted(grown(shrunk(coarse, REACH.line / 2), REACH.line / 2)).patches('sides');
  return holes.filter(({ label, area }) => {
    // Once the thin lines are gone, a real hole is still enclosed and no larger.
    const around = patches[labels[labels.findIndex((_, at) => holeLabels[fullOf(at)] === label)] - 1];
    return around !== undefined && !isAtBorder(around, coarse) && 4 * around.area < 1.03 * area;
  });
}

/** Fills the holes that are small beside `area`, which is the size of the figure. */
export function withoutPinholes(figure: Mask, area = figure.count): Mask {
  const { labels, patches } = inverted(figure).patches('sides');
  const isFigure = [true, ...patches.map((patch) => patch.area <= SMALL_HOLE * area && !isAtBorder(patch, figure))];
  return Mask.of(figure, (pixel) => isFigure[labels[pixel]]);
}

function isAtBorder({ left, top, right, bottom }: Patch, { width, height }: Mask): boolean {
  return left === 0 || top === 0 || right === width || bottom === height;
}

function inverted(mask: Mask): Mask {
  const bits = new Uint8Array(mask.bits.length);
  for (let pixel = 0; pixel < bits.length; pixel++) bits[pixel] = mask.bits[pixel] ^ 1;
  return new Mask(mask.width, mask.height, bits);
}

function grown(mask: Mask, pixels: number): Mask {
  const distances = mask.distances();
  const bits = new Uint8Array(distances.length);
  for (let pixel = 0; pixel < bits.length; pixel++) if (distances[pixel] <= pixels * ONE_PIXEL) bits[pixel] = 1;
  return new Mask(mask.width, mask.height, bits);
}

function shrunk(mask: Mask, pixels: number): Mask {
  return inverted(grown(inverted(mask), pixels));
}
