import { z } from 'zod';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import { GRID_KINDS } from '#shared/grid/build';
import type { Request } from '#shared/ipc/contract';
import { type MazeChoices, SIZE_NAMES } from '#shared/ipc/maze-choices';
import { COLOUR_THEMES, DEFAULT_SETTINGS, type Settings } from '#shared/ipc/settings';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { EXIT_PLACES } from '#shared/maze/recipe';
import { ANIMAL_IDS } from '#shared/modes/little/mode';
import { LANGUAGES } from '#shared/text/languages';
import type { Sql } from './database';
import { jsonOrUndefined } from './rows';
import { rules } from './schemas';
import { refuseIfStale } from './stale-guard';

const word = z.string().min(1).max(40);
export const shortcut = z.strictObject({
  code: word,
  name: word,
  mod: z.boolean().optional(),
  shift: z.boolean().optional(),
});
const pixels = z.number().nonnegative();
const name = z.string().max(100);
const mazeChoices = z
  .object({
    grid: z.enum(GRID_KINDS),
    size: z.enum([...SIZE_NAMES, 'exact']),
    width: z.number(),
    height: z.number(),
    radius: z.number(),
    weave: z.number(),
    floors: z.number(),
    generator: name,
    options: z.record(name, z.union([name, z.number()])),
    mask: name,
    loops: z.number(),
    exit: z.enum(EXIT_PLACES),
    aim: z.enum([...DIFFICULTIES, 'any']),
    aimFreely: z.boolean(),
    density: z.enum(MONSTER_DENSITIES),
    rules: z.object({ chosen: rules, usual: rules }).nullable(),
  } satisfies Record<keyof MazeChoices, z.ZodType>)
  .partial();

/** A new setting needs one line here, and no migration. */
const SHAPES: { readonly [Name in keyof Settings]: z.ZodType<Settings[Name]> } = {
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', ...COLOUR_THEMES]),
  places: z.boolean(),
  sound: z.boolean(),
  fog: z.boolean(),
  keys: z.record(word, shortcut.nullable()).refine((keys) => Object.keys(keys).length <= 200),
  rules,
  monsters: z.boolean(),
  animate: z.boolean(),
  minimap: z.boolean(),
  trail: z.boolean(),
  ghost: z.boolean(),
  invite: z.boolean(),
  inLittleOnes: z.boolean(),
  animal: z.enum(ANIMAL_IDS),
  solvers: z.array(z.string().max(100)).max(100),
  newMaze: mazeChoices,
  windowWidth: pixels,
  windowHeight: pixels,
};

const someSettings = z.strictObject(
  Object.fromEntries(Object.entries(SHAPES).map(([setting, shape]) => [setting, shape.exactOptional()])),
);

export const settingChanges = someSettings.extend({ basis: someSettings.optional() }) as z.ZodType<
  Request<'settings.change'>
>;

const storedRow = z.object({ value: z.string().transform(jsonOrUndefined) });

export class SettingsStore {
  constructor(private readonly sql: Sql) {}

  /** An invalid stored value is replaced by the default. */
  get<Name extends keyof Settings>(setting: Name): Settings[Name] {
    const row = storedRow.safeParse(this.sql.get('SELECT value FROM settings WHERE name = ?', setting)).data;
    const stored = SHAPES[setting].safeParse(row?.value);
    return stored.success ? stored.data : DEFAULT_SETTINGS[setting];
  }

  load(): Settings {
    const names = Object.keys(SHAPES) as (keyof Settings)[];
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(names.map((setting) => [setting, this.get(setting)])) };
  }

  change(changes: Partial<Settings>, basis: Partial<Settings> = {}): void {
    for (const setting of Object.keys(basis) as (keyof Settings)[]) refuseIfStale(basis[setting], this.get(setting));
    for (const [setting, value] of Object.entries(changes)) {
      this.sql.run('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)', setting, JSON.stringify(value));
    }
  }
}
