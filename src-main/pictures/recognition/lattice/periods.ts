import { clamp } from '#shared/util/numbers';
import { type ClassImage, PixelClass } from '../pixels/classify';

/** A projection profile: the picture summed along one axis. */
export interface AxisProfile {
  /** The number of wall pixels in each column or row. */
  readonly walls: Uint32Array;
  /** For each boundary between columns or rows, including the outer two: how many wall runs begin and end there. */
  readonly begins: Uint32Array;
  readonly ends: Uint32Array;
}

/** The profile by columns, then the profile by rows. */
export function profilesOf({ width, height, classes }: ClassImage): AxisProfile[] {
  const [across, down] = [width, height].map((size) => ({
    walls: new Uint32Array(size),
    begins: new Uint32Array(size + 1),
    ends: new Uint32Array(size + 1),
  }));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (classes[at] !== PixelClass.Wall) continue;
      across.walls[x]++;
      down.walls[y]++;
      if (x === 0 || classes[at - 1] !== PixelClass.Wall) across.begins[x]++;
      if (x === width - 1 || classes[at + 1] !== PixelClass.Wall) across.ends[x + 1]++;
      if (y === 0 || classes[at - width] !== PixelClass.Wall) down.begins[y]++;
      if (y === height - 1 || classes[at + width] !== PixelClass.Wall) down.ends[y + 1]++;
    }
  }
  return [across, down];
}

/** In pixels. A smaller period is lost in the rounding to whole pixels. */
const MIN_PITCH = 2.5;
/** At strength 1 every edge falls on the period. Arrows, letters and a drawn solution lower it. */
const MIN_STRENGTH = 0.5;
/** The strongest edges give the period as well as all of them would, and faster. */
const MAX_EDGES = 400;
/** How many frequencies are tried between n and n + 1 cells across the picture. */
const STEPS_PER_CELL = 12;
const MAX_PERIODS = 60;

/** Evenly spaced lines of wall along one axis. The pitch need not be a whole number of pixels. */
export class WallPeriod {
  constructor(
    private readonly profile: AxisProfile,
    readonly pitch: number,
    /** The position at which one of the walls begins. */
    private readonly phase: number,
    readonly wall: number,
    /** How well the edges match the period, from 0 to 1. */
    readonly strength: number,
  ) {}

  /** Whether this period was accepted only because half of it matches well. */
  get isWeak(): boolean {
    return this.strength < MIN_STRENGTH;
  }

  /** The start and end of each line of walls. Each line is nudged to where it covers the most ink. */
  edges(): number[] {
    const { pitch, phase } = this;
    const { walls } = this.profile;
    const wall = clamp(Math.round(this.wall), 1, Math.floor(pitch) - 1);
    const slack = Math.min(1 + Math.floor(pitch / 16), Math.floor((pitch - wall - 1) / 2));
    const inkAt = (from: number): number =>
      walls.subarray(Math.max(0, from), Math.max(0, from + wall)).reduce((sum, count) => sum + count, 0);
    const first = Math.ceil((walls.findIndex(Boolean) - phase - wall - slack - 1) / pitch);
    const last = Math.floor((walls.findLastIndex(Boolean) - phase + slack + 2) / pitch);
    const edges: number[] = [];
    for (let line = first; line <= last; line++) {
      const due = Math.round(phase + line * pitch + (this.wall - wall) / 2);
      let best = due;
      for (let off = 1; off <= slack; off++) {
        for (const from of [due - off, due + off]) if (inkAt(from) > 1.1 * inkAt(best)) best = from;
      }
      edges.push(best, best + wall);
    }
    return edges;
  }
}

/** Finds the periods of the wall edges as peaks of their Fourier transform, longest first. */
export function periodsOf(profile: AxisProfile): WallPeriod[] {
  const [begins, ends] = [new EdgeSpectrum(profile.begins), new EdgeSpectrum(profile.ends)];
  const length = profile.walls.findLastIndex(Boolean) + 1 - profile.walls.findIndex(Boolean);
  const step = 1 / (STEPS_PER_CELL * length);
  const strength = (frequency: number): number =>
    (begins.coefficient(frequency).strength + ends.coefficient(frequency).strength) / 2;
  const periods: WallPeriod[] = [];
  const [nextBegins, nextEnds] = [begins, ends].map((edges) => edges.sweep(0.9 / length, step));
  let [before, here] = [1, 1];
  for (let frequency = 0.9 / length; frequency < 1 / MIN_PITCH && periods.length < MAX_PERIODS; frequency += step) {
    const after = (nextBegins() + nextEnds()) / 2;
    const isPeak = here > before && here >= after;
    // A long solution runs halfway between the walls, which weakens their frequency but not its second harmonic.
    const isCandidate = isPeak && here >= MIN_STRENGTH / 3;
    if (isCandidate && (here >= MIN_STRENGTH || strength(2 * frequency) >= 1.5 * MIN_STRENGTH)) {
      // Refine the peak by fitting a parabola through the three samples.
      const peak = frequency + (step * (before - after)) / (2 * (before - 2 * here + after));
      const [pitch, from, to] = [1 / peak, begins.coefficient(peak).phase, ends.coefficient(peak).phase];
      const wall = (to - from + pitch) % pitch;
      // In a map of blocks, one wall ends where the next begins, or slightly before it because of rounding.
      const isSeam = pitch - wall < Math.max(0.7, pitch / 10);
      periods.push(new WallPeriod(profile, pitch, from, isSeam ? wall - pitch : wall, here));
    }
    [before, here] = [here, after];
  }
  return periods;
}

class EdgeSpectrum {
  private readonly places: readonly number[];
  private readonly total: number;

  constructor(private readonly counts: Uint32Array) {
    const used = [...counts.keys()].filter((at) => counts[at] > 0);
    this.places = used.sort((a, b) => counts[b] - counts[a]).slice(0, MAX_EDGES);
    this.total = this.places.reduce((sum, at) => sum + counts[at], 0);
  }

  /** Each call returns the strength at the next frequency. Rotating each term by a fixed angle avoids sin and cos. */
  sweep(from: number, step: number): () => number {
    const { places, counts, total } = this;
    const part = (of: (angle: number) => number, frequency: number, isWeighed: boolean): Float64Array =>
      Float64Array.from(places, (at) => (isWeighed ? counts[at] : 1) * of(2 * Math.PI * frequency * at));
    const [reals, imaginaries] = [part(Math.cos, from, true), part(Math.sin, from, true)];
    const [cosines, sines] = [part(Math.cos, step, false), part(Math.sin, step, false)];
    return () => {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < reals.length; at++) {
        const turned = reals[at] * cosines[at] - imaginaries[at] * sines[at];
        imaginaries[at] = reals[at] * sines[at] + imaginaries[at] * cosines[at];
        reals[at] = turned;
        real += turned;
        imaginary += imaginaries[at];
      }
      return Math.hypot(real, imaginary) / total;
    };
  }

  /** The Fourier coefficient at one frequency: its strength from 0 to 1, and its phase as a position in pixels. */
  coefficient(frequency: number): { strength: number; phase: number } {
    const turn = 2 * Math.PI * frequency;
    let [real, imaginary] = [0, 0];
    for (const at of this.places) {
      real += this.counts[at] * Math.cos(turn * at);
      imaginary += this.counts[at] * Math.sin(turn * at);
    }
    return { strength: Math.hypot(real, imaginary) / this.total, phase: Math.atan2(imaginary, real) / turn };
  }
}
