import type { Recipe } from '../maze/recipe';
import { UserError } from '../text/user-error';

const SEED_PREFIX = 'daily-';
const DAY_MS = 86_400_000;
/** In minutes. No place moves its clocks further for the summer. */
const LARGEST_SUMMER_SHIFT = 120;

/*
 * Never change these lists: past days would get different mazes. Their lengths have no common factor, so every
 * pairing comes up. Options are written out, since their defaults could change.
 */
const DAILY_GENERATORS: readonly Pick<Recipe, 'generator' | 'options'>[] = [
  { generator: 'backtracker' },
  { generator: 'kruskal' },
  { generator: 'wilson' },
  { generator: 'hunt-and-kill', options: { hunt: 'rows' } },
  { generator: 'prim' },
];
const DAILY_SHAPES: readonly Pick<Recipe, 'width' | 'height' | 'mask' | 'loops' | 'exit'>[] = [
  { width: 32, height: 24 },
  { width: 32, height: 32, mask: 'circle', exit: 'farthest' },
  { width: 36, height: 32, mask: 'heart', exit: 'farthest' },
  { width: 34, height: 26, loops: 10 },
  { width: 42, height: 40, mask: 'star', exit: 'farthest' },
  { width: 35, height: 35, mask: 'ring' },
  { width: 39, height: 39, mask: 'diamond', exit: 'farthest' },
  { width: 34, height: 34, mask: 'cross', exit: 'farthest' },
];

/** The maze of a day, which is given as YYYY-MM-DD. */
export function dailyRecipe(date: string): Recipe {
  const day = dayNumber(date);
  if (day === undefined) throw new UserError('recipe.badDate', { date });
  const shape = inTurn(DAILY_SHAPES, day);
  const area = shape.width * shape.height;
  const hazards = { monsters: Math.round(area / 100), traps: Math.round(area / 150), weakWallPercent: 15 };
  return { ...inTurn(DAILY_GENERATORS, day), seed: SEED_PREFIX + date, ...shape, hazards };
}

/** In local time, so that the maze changes at the player's own midnight. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The day whose maze this is. The whole recipe is compared, since anyone can type in a daily's seed. */
export function dailyDateOf(recipe: Partial<Recipe> | undefined): string | undefined {
  if (!recipe?.seed?.startsWith(SEED_PREFIX)) return undefined;
  const date = recipe.seed.slice(SEED_PREFIX.length);
  return dayNumber(date) !== undefined && comparable(recipe) === comparable(dailyRecipe(date)) ? date : undefined;
}

function comparable({
  generator,
  width,
  height,
  options = {},
  loops = 0,
  exit = 'corner',
  mask,
  hazards,
  grid = 'square',
  weave = 0,
  floors = 1,
}: Partial<Recipe>): string {
  const dangers = [hazards?.monsters, hazards?.traps, hazards?.weakWallPercent];
  return JSON.stringify([generator, width, height, options, loops, exit, mask, dangers, grid, weave, floors]);
}

/** The day in a text that names a daily maze as the game does in any of its languages, such as a copied result. */
export function dailyMazeInText(text: string): string | undefined {
  const day = /(?:daily|лаб[іи]ринт дня)\s+(\d{4}-\d\d-\d\d)/iu.exec(text.replace(/\p{Pd}/gu, '-'))?.[1];
  return day !== undefined && isDay(day) ? day : undefined;
}

export function isDay(text: string): boolean {
  return dayNumber(text) !== undefined;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** A day whose daily was solved, or today, with the machine's offset from UTC at the time, where that is known. */
export interface ZonedDay {
  readonly day: string;
  readonly zone?: number;
}

/**
 * How many dailies in a row are solved, up to today, or up to yesterday if today's is unsolved. It uses the dailies' own
 * dates and not the times of solving, so a wrong clock cannot break it. Travel can skip a date, so a gap of one day is
 * forgiven if the time zone changed by more than two hours.
 */
export function streakOf(solved: readonly ZonedDay[], now: ZonedDay): number {
  const marks = [...new Map(solved.map((mark) => [mark.day, mark])).values()].sort((a, b) =>
    b.day.localeCompare(a.day),
  );
  let later = now;
  let streak = 0;
  for (const mark of marks) {
    const travelled =
      mark.zone !== undefined && later.zone !== undefined && Math.abs(mark.zone - later.zone) > LARGEST_SUMMER_SHIFT;
    if (addDays(mark.day, travelled ? 2 : 1) < later.day) {
      // Future days were solved before the clock was put back. Start counting again from today.
      if (later.day <= now.day || addDays(mark.day, 1) < now.day) break;
      streak = 0;
    }
    streak++;
    later = mark;
  }
  return streak;
}

function dayNumber(date: string): number | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // The parser would take 30 February for a day in March.
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date) ? time / DAY_MS : undefined;
}

function inTurn<Item>(items: readonly Item[], day: number): Item {
  return items[((day % items.length) + items.length) % items.length];
}
