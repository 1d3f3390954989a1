import { brightnessOf } from '#shared/drawing/colour';
import type { Pixels } from '#shared/drawing/pixels';

/** A pixel's place, from -1 to 1 each way, as the terms of a quadratic, and its red, green and blue. */
interface Sample {
  readonly terms: readonly number[];
  readonly colour: readonly number[];
}

const SAMPLES_PER_SIDE = 60;
const TERMS = 6;
/** Of 255. A sample that is further than this from the fitted colour is not background. */
const TOLERANCE = 18;
const FITS = 5;
/** Keeps the fit level where a figure hides a whole side of the picture. */
const STIFFNESS = 0.3;

/** The plain or gently shaded colour behind a figure: a quadratic surface, fitted to the picture's border. */
export class Background {
  /** The share of the border that shows the background. */
  readonly share: number;
  /** How far the background itself strays from the fit, of 255. */
  readonly noise: number;
  /** The factors of the terms, for red, green and blue. */
  private factors: number[][];

  constructor(private readonly pixels: Pixels) {
    const border = borderOf(pixels);
    const alike = border.map(({ colour }) => border.filter((other) => gapOf(colour, other.colour) <= TOLERANCE));
    let plain = alike.reduce((most, next) => (next.length > most.length ? next : most));
    this.factors = [];
    for (let fit = 0; fit < FITS; fit++) {
      this.factors = [0, 1, 2].map((channel) => leastSquares(plain, channel));
      plain = border.filter((sample) => this.missOf(sample) <= TOLERANCE);
    }
    this.share = plain.length / border.length;
    this.noise = plain.map((sample) => this.missOf(sample)).sort((a, b) => a - b)[Math.floor(0.8 * plain.length)] ?? 0;
  }

  get isDark(): boolean {
    return brightnessOf(this.factors.map(([level]) => level)) < 110;
  }

  /** For each pixel, its largest difference from the background in red, green or blue. */
  differences(): Uint8Array {
    const { width, height, rgba } = this.pixels;
    const differences = new Uint8Array(width * height);
    for (const [channel, [level, byX, byY, byXX, byXY, byYY]] of this.factors.entries()) {
      for (let row = 0, at = 0; row < height; row++) {
        const y = (2 * row + 1) / height - 1;
        for (let column = 0; column < width; column++, at++) {
          const x = (2 * column + 1) / width - 1;
          const expected = level + x * (byX + x * byXX + y * byXY) + y * (byY + y * byYY);
          const difference = Math.min(255, Math.abs(rgba[4 * at + channel] - expected) + 0.5) | 0;
          if (difference > differences[at]) differences[at] = difference;
        }
      }
    }
    return differences;
  }

  private missOf({ terms, colour }: Sample): number {
    const fitted = this.factors.map((factors) => factors.reduce((sum, factor, at) => sum + factor * terms[at], 0));
    return gapOf(colour, fitted);
  }
}

function gapOf(a: readonly number[], b: readonly number[]): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

function borderOf({ width, height, rgba }: Pixels): Sample[] {
  const sampleAt = (across: number, down: number): Sample => {
    const at = 4 * (Math.round(down * (height - 1)) * width + Math.round(across * (width - 1)));
    const [x, y] = [2 * across - 1, 2 * down - 1];
    return { terms: [1, x, y, x * x, x * y, y * y], colour: [...rgba.subarray(at, at + 3)] };
  };
  const shares = Array.from({ length: SAMPLES_PER_SIDE }, (_, at) => (at + 0.5) / SAMPLES_PER_SIDE);
  return shares.flatMap((share) => [sampleAt(share, 0), sampleAt(share, 1), sampleAt(0, share), sampleAt(1, share)]);
}

/** Solves the normal equations by elimination. They are positive definite, so no row needs swapping. */
function leastSquares(samples: readonly Sample[], channel: number): number[] {
  const rows = Array.from({ length: TERMS }, (_, row) =>
    Array.from({ length: TERMS + 1 }, (_, column) =>
      samples.reduce(
        (sum, { terms, colour }) => sum + terms[row] * (terms[column] ?? colour[channel]),
        row === column && row > 0 ? STIFFNESS : 0,
      ),
    ),
  );
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = 0; column <= TERMS; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[TERMS] / row[at]);
}
