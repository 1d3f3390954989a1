import { z } from 'zod';
import type { Request } from '../../src-shared/ipc/contract';
import { LIBRARY_ORDERS, type RecordsContract } from '../../src-shared/ipc/records';
import {
  bytes,
  control,
  count,
  level,
  mazeId as maze,
  name,
  rules,
  runState,
  sessionId as session,
  time,
} from '../store/shapes';

const job = count;
const score = count;
const offset = count;

const events = z
  .strictObject({
    codes: bytes,
    times: z.custom<Uint32Array>((value) => value instanceof Uint32Array, 'expected times'),
  })
  .refine(({ codes, times }) => codes.length === times.length, 'expected one time for each event');

const table = z.strictObject({
  scope: z.union([z.strictObject({ level }), z.strictObject({ maze })]),
  rules,
  monsters: z.boolean(),
  fog: z.boolean().optional(),
  control: z.union([control, z.literal('unaided')]),
});

export const RECORD_SCHEMAS: { readonly [C in keyof RecordsContract]: z.ZodType<Request<C>> } = {
  'session.save': z
    .strictObject({
      session,
      maze,
      rules,
      level: level.optional(),
      firstAttempt: z.boolean(),
      state: runState,
      time,
      eventsBefore: count,
      events,
      trailBefore: count,
      trail: bytes,
    })
    .refine((update) => update.trail.length <= update.events.codes.length, 'expected an event for each step'),
  'session.list': z.strictObject({ offset }),
  'session.load': z.strictObject({ job, session: session.optional() }),
  'session.noteSeen': z.strictObject({ maze }),
  'session.rename': z.strictObject({ session, name }),
  'session.delete': z.strictObject({ session }),
  'library.keep': z.strictObject({ maze, name }),
  'library.list': z.strictObject({ search: name, order: z.enum(LIBRARY_ORDERS), favouritesOnly: z.boolean(), offset }),
  'library.load': z.strictObject({ job, maze }),
  'library.change': z.strictObject({
    maze,
    name: name.optional(),
    favourite: z.boolean().optional(),
    removed: z.boolean().optional(),
  }),
  'score.submit': z.strictObject({ session }),
  'score.rename': z.strictObject({ score, player: name }),
  'score.list': z.strictObject({ table, offset }),
  'score.replay': z.strictObject({ job, score }),
  'score.ghost': z.strictObject({ maze, rules }),
  'store.restoreBackup': z.strictObject({}),
};
