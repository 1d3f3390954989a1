import { describe, expect, it } from 'vitest';
import { Random } from '#main/engine/random/random';
import { drawingOf } from '#main/pictures/figure/figure-drawing';
import { findFigure } from '#main/pictures/figure/find-figure';
import type { Pixels } from '#shared/drawing/pixels';

type Colour = readonly [red: number, green: number, blue: number, alpha?: number];
/** x and y run from -1 to 1. */
type Painter = (x: number, y: number) => Colour;
type Region = (x: number, y: number) => boolean;

const [WHITE, BLACK]: Colour[] = [
  [255, 255, 255],
  [0, 0, 0],
];
const SIDE = 240;

function painted(colourAt: Painter): Pixels {
  const rgba = new Uint8Array(4 * SIDE * SIDE).fill(255);
  const place = (at: number): number => (2 * at + 1) / SIDE - 1;
  for (let at = 0; at < SIDE * SIDE; at++) rgba.set(colourAt(place(at % SIDE), place(Math.floor(at / SIDE))), 4 * at);
  return { width: SIDE, height: SIDE, rgba };
}

/** The area that the found figure and the true one share, divided by the area of either. */
function overlap(colourAt: Painter, truth: Region, threshold?: number): number {
  const { width, height, bits } = findFigure(painted(colourAt), threshold).mask;
  let [both, either] = [0, 0];
  for (let at = 0; at < bits.length; at++) {
    const isTrue = Number(truth((2 * (at % width) + 1) / width - 1, (2 * Math.floor(at / width) + 1) / height - 1));
    both += isTrue & bits[at];
    either += isTrue | bits[at];
  }
  return both / either;
}

const disc: Region = (x, y) => Math.hypot(x, y) < 0.7;
const ring: Region = (x, y) => disc(x, y) && Math.hypot(x, y) > 0.4;
const bust: Region = (x, y) => Math.hypot(x, y - 1) < 0.9 || Math.hypot(x, y + 0.2) < 0.45;
const eyes: Region = (x, y) => Math.hypot(Math.abs(x) - 0.25, y + 0.2) < 0.1;
const random = new Random('pictures', 'aim');
const noisy = (level: number, by: number): Colour => [level + random.below(by), level + random.below(by), level];

describe('findFigure', () => {
  it.each<[string, Painter, Region]>([
    ['light on dark', (x, y) => (disc(x, y) ? WHITE : [10, 20, 70]), disc],
    ['yellow on white', (x, y) => (disc(x, y) ? [255, 245, 120] : WHITE), disc],
    ['red on a green as bright', (x, y) => (disc(x, y) ? [200, 60, 60] : [40, 140, 60]), disc],
    ['white on nothing', (x, y) => (disc(x, y) ? WHITE : [255, 255, 255, 0]), disc],
    ['pale with dark eyes', (x, y) => (eyes(x, y) ? BLACK : disc(x, y) ? [228, 228, 228] : WHITE), disc],
    ['dark with white eyes', (x, y) => (disc(x, y) && !eyes(x, y) ? BLACK : WHITE), disc],
    ['on a shaded backdrop', (x, y) => (disc(x, y) ? [150, 150, 150] : noisy(205 + 30 * x - 15 * y * y, 1)), disc],
    ['in noise', (x, y) => noisy(disc(x, y) ? 150 : 220, 16), disc],
    ['cut off by the edge', (x, y) => (bust(x, y) ? [90, 40, 20] : [170, 200, 240]), bust],
    [
      'a line with a gap',
      (x, y) => (disc(x, y) && Math.hypot(x, y) > 0.67 && (x < 0 || y * y > 4e-5) ? BLACK : WHITE),
      disc,
    ],
    ['a ring, which keeps its hole', (x, y) => (ring(x, y) ? BLACK : WHITE), ring],
    ['beside a speck', (x, y) => (disc(x, y) || Math.hypot(x - 0.9, y - 0.9) < 0.05 ? BLACK : WHITE), disc],
  ])('finds a figure: %s', (_, colourAt, truth) => {
    expect(overlap(colourAt, truth)).toBeGreaterThan(0.95);
  });

  it.each<[string, Colour, Colour]>([
    ['pencil on grey paper', [30, 30, 30], [180, 170, 150]],
    ['chalk on a board', WHITE, [20, 50, 30]],
  ])('makes %s dark lines on white, with its eyes', (_, line, paper) => {
    const isLine: Region = (x, y) => eyes(x, y) || (disc(x, y) && Math.hypot(x, y) > 0.67);
    const { ground, spots } = drawingOf(findFigure(painted((x, y) => (isLine(x, y) ? line : paper))));
    expect(Math.min(...ground)).toBeGreaterThan(250);
    expect(spots).toHaveLength(2);
  });

  it('leaves out what differs by less than the threshold', () => {
    const core: Region = (x, y) => Math.hypot(x, y) < 0.4;
    const colourAt: Painter = (x, y) => (core(x, y) ? BLACK : disc(x, y) ? [200, 200, 200] : WHITE);
    expect(overlap(colourAt, disc, 10)).toBeGreaterThan(0.95);
    expect(overlap(colourAt, core, 60)).toBeGreaterThan(0.95);
    expect(() =>
      findFigure(
        painted((x, y) => noisy(disc(x, y) ? 200 : 250, 1)),
        60,
      ),
    ).toThrow(/Try a lower one/);
  });

  it('says what would work for a blank or busy picture', () => {
    const blanks: Painter[] = [() => WHITE, () => BLACK, () => [0, 0, 0, 0], () => noisy(200, 8)];
    for (const blank of blanks) expect(() => findFigure(painted(blank))).toThrow(/looks blank.*plain background/);
    const busy: Painter = (x, y) => [128 + 120 * Math.sin(9 * x + 4 * y), 128 + 120 * Math.sin(7 * y), 90];
    expect(() => findFigure(painted(busy))).toThrow(/Shade works/);
  });
});
