import { z } from 'zod';
import { MONSTER_DENSITIES } from '../../src-shared/game/levels';
import type { ExchangeContract } from '../../src-shared/ipc/exchange';
import { BOOK_GRIDS, MAZES_PER_PAGE, PAPERS } from '../../src-shared/print/book';
import { STYLE_LIMITS } from '../../src-shared/print/style';
import { LANGUAGES } from '../../src-shared/text/languages';
import { count, mazeId } from '../store/schemas';

const word = z.string().max(100);
const text = z.string().max(1000);
const point = z.tuple([count, count]).optional();
const colour = z.string().regex(/^#[0-9a-f]{6}$/i);
const within = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);

const exportRequest = z.strictObject({
  job: count,
  maze: mazeId,
  format: word,
  solution: z.boolean(),
  language: z.enum(LANGUAGES).optional(),
  style: z.strictObject({
    cellSize: within(STYLE_LIMITS.cellSize),
    wallWidth: within(STYLE_LIMITS.wallWidth),
    margin: within(STYLE_LIMITS.margin),
    wallColour: colour,
    floorColour: colour,
    solutionColour: colour,
  }),
});

/** Only the shape. The book judges the values, with messages meant for people. */
const order = z.strictObject({
  title: text,
  count: z.number(),
  paper: z.enum(PAPERS),
  perPage: z.literal(MAZES_PER_PAGE),
  firstWidth: z.number(),
  lastWidth: z.number(),
  seed: text,
  grid: z.enum(BOOK_GRIDS).optional(),
  weave: z.number().optional(),
  floors: z.number().optional(),
  generator: word.optional(),
  shapes: z.boolean(),
  answers: z.boolean(),
  language: z.enum(LANGUAGES).optional(),
});

export const EXCHANGE_SCHEMAS: { readonly [C in keyof ExchangeContract]: z.ZodType<ExchangeContract[C]['request']> } = {
  'import.reread': z.strictObject({
    job: count,
    file: count,
    options: z.strictObject({
      format: word.optional(),
      invert: z.boolean().optional(),
      thin: z.union([z.boolean(), z.literal('ifRegular')]).optional(),
      start: point,
      exit: point,
      hazards: z.enum(MONSTER_DENSITIES).optional(),
    }),
  }),
  get 'export.route'() {
    return this['import.reread'];
  },
  'export.file': exportRequest,
  'export.preview': exportRequest,
  'export.book': z.strictObject({ job: count, order }),
  'export.bookPage': z.strictObject({ job: count, order, page: count }),
};
