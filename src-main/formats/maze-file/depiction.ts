import * as z from 'zod/mini';
import type { Depiction } from '#shared/maze/depiction';

/** The form of a depiction, in a `.maze` file and in the database. */
export const DEPICTION: z.ZodMiniType<Depiction> = z.union([
  z.object({ kind: z.literal('shade'), tones: z.string() }),
  z.object({
    kind: z.literal('shape'),
    outline: z.string(),
    details: z.array(z.object({ contours: z.string(), fill: z.string(), opacity: z.optional(z.number()) })),
  }),
  z.object({ kind: z.literal('reveal'), links: z.optional(z.array(z.int().check(z.minimum(0)))) }),
]);
