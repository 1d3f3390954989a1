import { profilesOf } from './profile';
import { Shade, type Shades } from './shades';

/** A maze is at least this many times as tall as a line of writing above it, or as wide as a word beside it. */
const LEAST_LEAD = 3;
/** The share of a border that is wall, gaps and smoothed edges allowed for. */
const LEAST_BORDER = 0.6;
/** The share of a frame's side that is ink. */
const LEAST_RULE = 0.97;
/** In pixels. Smoothing can leave a border's outermost line nearly empty. */
const EDGE_DEPTH = 3;

/** Lines of pixels from `from` up to, but not including, `to`. */
interface Band {
  readonly from: number;
  readonly to: number;
}

/** A picture as rows, or as columns. */
class Lines {
  constructor(
    private readonly shades: Uint8Array,
    /** For each line: how many of its pixels are wall. */
    private readonly walls: Uint32Array,
    private readonly apart: number,
    private readonly length: number,
    private readonly along: number,
  ) {}

  /** Returns whether there was anything beyond the maze. */
  wipeBeyondMaze(): boolean {
    const [maze, next] = this.bands().sort((a, b) => b.to - b.from - (a.to - a.from));
    if (!next || maze.to - maze.from < LEAST_LEAD * (next.to - next.from) || !this.hasBorders(maze)) return false;
    // A straight corridor from side to side parts a border from the rest.
    const [longest, other] = [maze, next].map((band) => this.fullestOf(band));
    if (Math.abs(longest - other) <= longest / 10) return false;
    this.walls.forEach((walls, line) => {
      if (walls > 0 && (line < maze.from || line >= maze.to)) this.wipe(line);
    });
    return true;
  }

  /** The runs of lines that have any wall. */
  private bands(): Band[] {
    const { walls } = this;
    const bands: Band[] = [];
    for (let to = 0; to < walls.length; to++) {
      const from = to;
      while (walls[to] > 0) to++;
      if (to > from) bands.push({ from, to });
    }
    return bands;
  }

  /** Only behind a border is it certain that the rest is no part of the maze. */
  private hasBorders({ from, to }: Band): boolean {
    const inward = Array.from({ length: Math.min(EDGE_DEPTH, to - from) }, (_, depth) => depth);
    const isBorder = (line: number): boolean => {
      const { count, span } = this.wallsOf(line);
      return count >= LEAST_BORDER * span && 2 * count >= this.fullestOf({ from, to });
    };
    return inward.some((depth) => isBorder(from + depth)) && inward.some((depth) => isBorder(to - 1 - depth));
  }

  private fullestOf({ from, to }: Band): number {
    return this.walls.subarray(from, to).reduce((a, b) => Math.max(a, b));
  }

  private wallsOf(line: number): { count: number; span: number } {
    const { shades, length, along } = this;
    let [count, first, last] = [0, 0, 0];
    for (let at = 0, pixel = line * this.apart; at < length; at++, pixel += along) {
      if (shades[pixel] !== Shade.Wall) continue;
      if (count++ === 0) first = at;
      last = at;
    }
    return { count, span: last - first + 1 };
  }

  private wipe(line: number): void {
    const { shades, length, along } = this;
    for (let at = 0, pixel = line * this.apart; at < length; at++, pixel += along) {
      if (shades[pixel] === Shade.Wall) shades[pixel] = Shade.Floor;
    }
  }
}

/** Wipes a title, a credit or a label that stands clear of the maze's border. Returns whether there was any. */
export function wipeCaptions(picture: Shades): boolean {
  const { width, height, shades } = picture;
  const [columns, rows] = profilesOf(picture);
  const aboveOrBelow = new Lines(shades, rows.walls, width, width, 1).wipeBeyondMaze();
  const { walls } = aboveOrBelow ? profilesOf(picture)[0] : columns;
  const beside = new Lines(shades, walls, 1, height, width).wipeBeyondMaze();
  return aboveOrBelow || beside;
}

/** Wipes an unbroken rectangle that stands clear of all that it holds. Returns whether there was one. */
export function wipeFrame(picture: Shades): boolean {
  const { width, shades } = picture;
  const profiles = profilesOf(picture);
  const [[left, right], [top, bottom]] = profiles.map(({ walls }, axis) => {
    const across = profiles[1 - axis].walls;
    const length = across.findLastIndex(Boolean) + 1 - across.findIndex(Boolean);
    const isRule = (count: number): boolean => count >= LEAST_RULE * length;
    let [from, to] = [walls.findIndex(isRule), walls.findLastIndex(isRule)];
    if (from < 0) return [0, 0];
    while (isRule(walls[from])) from++;
    while (isRule(walls[to])) to--;
    // One more pixel for a ragged edge.
    return [from + 1, to - 1];
  });
  if (left >= right || top >= bottom) return false;
  const isInk = (x: number, y: number): boolean => shades[y * width + x] === Shade.Wall;
  for (let x = left; x <= right; x++) if (isInk(x, top) || isInk(x, bottom)) return false;
  for (let y = top; y <= bottom; y++) if (isInk(left, y) || isInk(right, y)) return false;
  shades.fill(Shade.Floor, 0, top * width).fill(Shade.Floor, bottom * width);
  for (let y = top; y < bottom; y++)
    shades.fill(Shade.Floor, y * width, y * width + left).fill(Shade.Floor, y * width + right, (y + 1) * width);
  return shades.includes(Shade.Wall);
}
