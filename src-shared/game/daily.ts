import type { Recipe } from '../maze/recipe';
import { UserError } from '../text/user-error';

const SEED_PREFIX = 'daily-';
const DAY_MS = 86_400_000;
/** In minutes. No place moves its clocks further for the summer. */
const LARGEST_SUMMER_SHIFT = 120;

/*
 * Frozen: a change here would give a past day another maze. The lengths have no common factor, so every
 * pairing comes up. Options are spelt out, since their defaults could move.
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

/** The day whose maze this is. The seed alone does not make it so: anyone can type that in. */
export function dailyDateOf(recipe: Partial<Recipe> | undefined): string | undefined {
  if (!recipe?.seed?.startsWith(SEED_PREFIX)) return undefined;
  const date = recipe.seed.slice(SEED_PREFIX.length);
  return dayNumber(date) !== undefined && essenceOf(recipe) === essenceOf(dailyRecipe(date)) ? date : undefined;
}

function essenceOf({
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
export interface DayMark {
  readonly day: string;
  readonly zone?: number;
}

/**
 * How many days in a row are solved, up to today or, while today's is still open, yesterday. It goes by the dailies' own
 * dates and never by when they were solved, so no clock can break it. A journey can skip a date, so one day's gap
 * between time zones that lie more than two hours apart is no break either.
 */
export function streakOf(solved: readonly DayMark[], now: DayMark): number {
  const marks = [...new Map(solved.map((mark) => [mark.day, mark])).values()].sort((a, b) =>
    b.day.localeCompare(a.day),
  );
  let later = now;
  let streak = 0;
  for (const mark of marks) {
    const travelled =
      mark.zone !== undefined && later.zone !== undefined && Math.abs(mark.zone - later.zone) > LARGEST_SUMMER_SHIFT;
    if (addDays(mark.day, travelled ? 2 : 1) < later.day) {
      // Days that lie ahead were solved before the clock was put back, and must not hide those up to today.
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
