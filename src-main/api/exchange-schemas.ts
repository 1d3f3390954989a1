import { z } from 'zod';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import { PLACES } from '#shared/game/places';
import {
  AXES,
  type ExchangeContract,
  MAX_PAGE,
  MAX_STROKES,
  MAX_SYMBOL_NAME,
  SYMBOL_ROLES,
} from '#shared/ipc/exchange';
import { AGES, BOOK_GRIDS, BOOK_LIMITS, MAZES_PER_PAGE, PRESETS, PUZZLE_GRADES, THEMES } from '#shared/print/book';
import { COVER_DESIGNS, STOCKS } from '#shared/print/cover';
import { PAPERS, PRINT_AS } from '#shared/print/export-options';
import { LANGUAGES } from '#shared/text/languages';
import type { SchemasFor } from '../modes/common/mode';
import { bytes, count, job, mazeId, word } from '../store/schemas';

const text = z.string().max(1000);
const point = z.tuple([count, count]).optional();
const within = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);

/** In a picture's pixels. No picture has a longer side. */
const distance = z.number().min(0).max(1e6);
const pixel = z.tuple([distance, distance]);
const stroke = z.strictObject({ kind: z.enum(['wall', 'wipe']), from: pixel, to: pixel, width: distance });

const fileRequest = z.strictObject({
  job,
  file: count,
  options: z.strictObject({
    format: word.optional(),
    invert: z.boolean().optional(),
    thin: z.union([z.boolean(), z.literal('ifRegular')]).optional(),
    start: point,
    exit: point,
    startPixel: pixel.optional(),
    exitPixel: pixel.optional(),
    crop: z.tuple([distance, distance, distance, distance]).optional(),
    strokes: z.array(stroke).max(MAX_STROKES).optional(),
    page: within({ min: 1, max: MAX_PAGE }).optional(),
    hazards: z.enum(MONSTER_DENSITIES).optional(),
    symbols: z.partialRecord(z.enum(SYMBOL_ROLES), z.string().max(MAX_SYMBOL_NAME)).optional(),
    axes: z.enum(AXES).optional(),
  }),
});

const challenge = z.strictObject({
  title: text,
  place: z.enum([...PLACES, 'garden']),
  puzzle: word.optional(),
  toBeat: z.strictObject({ name: text, steps: count, hadHelp: z.boolean() }).optional(),
});

const exportRequest = z.strictObject({
  job,
  maze: mazeId,
  format: word,
  // Only the shape is checked here. `Exporter` checks the names and values, as it does for the console and the library.
  options: z.record(word, z.union([word, z.number(), z.boolean()]).optional()),
  hideTraps: z.boolean().optional(),
  challenge: challenge.optional(),
  language: z.enum(LANGUAGES).optional(),
});

const pixels = within({ min: 1, max: BOOK_LIMITS.pictureSide });
const bitmap = z
  .strictObject({ width: pixels, height: pixels, channels: z.literal([1, 3]), samples: bytes })
  .refine(({ width, height, channels, samples }) => samples.length === width * height * channels);

const ownMaze = z.strictObject({ id: mazeId, packed: bytes });
const entryKey = z.string().regex(/^(word|[0-9a-f]{1,32})$/);
const changes = z.strictObject({
  sequence: z.array(entryKey).optional(),
  removed: z.array(entryKey).optional(),
  rerolls: z.record(entryKey, count).optional(),
  replacements: z.record(entryKey, ownMaze).optional(),
});

/**
 * Only the shape is checked here. `checkOrder` checks the values, with messages meant for people. Kept books are read
 * with it too, so a field may be added but never removed.
 */
export const bookRequest = z.strictObject({
  title: text,
  count: z.number(),
  paper: z.enum(PAPERS),
  perPage: z.literal(MAZES_PER_PAGE),
  author: text.optional(),
  bound: z.boolean().optional(),
  cover: z.strictObject({ design: z.enum(COVER_DESIGNS).optional(), stock: z.enum(STOCKS).optional() }).optional(),
  puzzles: z.enum(PUZZLE_GRADES).optional(),
  age: z.enum(AGES).optional(),
  firstWidth: z.number().optional(),
  lastWidth: z.number().optional(),
  seed: text,
  grid: z.enum(BOOK_GRIDS).optional(),
  weave: z.number().optional(),
  floors: z.number().optional(),
  generator: word.optional(),
  shapes: z.boolean(),
  answers: z.boolean(),
  codes: z.boolean().optional(),
  dots: z.boolean().optional(),
  headings: z.boolean().optional(),
  theme: z.enum(THEMES).optional(),
  preset: z.enum(PRESETS).optional(),
  art: z.array(bytes).max(BOOK_LIMITS.art.count).optional(),
  startPicture: bitmap.optional(),
  finishPicture: bitmap.optional(),
  text: text.optional(),
  printAs: z.enum(PRINT_AS).optional(),
  include: z.array(ownMaze).max(BOOK_LIMITS.included).optional(),
  changes: changes.optional(),
  language: z.enum(LANGUAGES).optional(),
});

export const EXCHANGE_SCHEMAS: SchemasFor<ExchangeContract> = {
  'import.reread': fileRequest.extend({ hasCopy: z.boolean().optional() }),
  'export.route': fileRequest,
  'export.file': exportRequest,
  'export.gif': z.strictObject({ title: text, bytes }),
  'export.preview': exportRequest,
  'export.book': z.strictObject({ job, order: bookRequest }),
  'export.cover': z.strictObject({ job, order: bookRequest }),
  'export.coverPage': z.strictObject({ job, order: bookRequest }),
  'export.bookOutline': z.strictObject({ job, order: bookRequest }),
  'export.bookPage': z.strictObject({ job, order: bookRequest, page: count }),
  'export.bookPicture': z.strictObject({ job, name: text, bytes }),
  'export.bookArt': z.strictObject({ job, name: text, bytes }),
};
