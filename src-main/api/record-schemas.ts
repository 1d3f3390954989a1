import { z } from 'zod';
import { FOG_STATES } from '#shared/game/fog';
import type { Request } from '#shared/ipc/contract';
import type { ProgressContract } from '#shared/ipc/progress';
import { BIN_KINDS, LIBRARY_ORDERS, type RecordsContract } from '#shared/ipc/records';
import { FULL_HEALTH } from '#shared/maze/pieces';
import { MAZE_KINDS } from '#shared/maze/size';
import {
  bytes,
  control,
  count,
  expedition,
  level,
  mazeId as maze,
  name,
  puzzleId as puzzle,
  rules,
  seed,
  sessionId as session,
  time,
} from '../store/schemas';

const job = count;
const score = count;
const offset = count;
const player = count.optional();
const word = z.string().max(200);
const nothing = z.strictObject({});
const binItem = z.strictObject({ kind: z.enum(BIN_KINDS), id: z.union([session, maze, count]) });

const events = z
  .strictObject({
    codes: bytes,
    times: z.custom<Uint32Array>((value) => value instanceof Uint32Array, 'expected times'),
  })
  .refine(({ codes, times }) => codes.length === times.length, 'expected one time for each event');

const summary = z.strictObject({
  status: z.enum(['playing', 'won', 'dead']),
  health: count.max(FULL_HEALTH),
  steps: count,
  fog: z.enum(FOG_STATES),
  control,
});

const table = z.strictObject({
  scope: z.union([z.strictObject({ level }), z.strictObject({ maze })]),
  rules,
  monsters: z.boolean(),
  fog: z.boolean().optional(),
  control: z.union([control, z.literal('unaided')]),
});

export const RECORD_SCHEMAS: { readonly [C in keyof (RecordsContract & ProgressContract)]: z.ZodType<Request<C>> } = {
  'session.save': z.strictObject({
    ...{ session, maze, player, rules, summary, time, events },
    level: level.optional(),
    puzzle: z.strictObject({ id: puzzle, par: count }).optional(),
    expedition: expedition.optional(),
    firstAttempt: z.boolean(),
    eventsBefore: count,
    redo: bytes.optional(),
    cleared: count.optional(),
    replaces: z.strictObject({ session, events: count }).optional(),
  }),
  'session.list': z.strictObject({ player, offset }),
  'session.load': z.strictObject({ job, player, session: session.optional(), maze: maze.optional() }),
  'session.noteSeen': z.strictObject({ maze }),
  'session.rename': z.strictObject({ session, name }),
  'library.keep': z.strictObject({ maze, name }),
  'library.list': z.strictObject({
    search: name,
    generators: z.array(word).max(100).optional(),
    kinds: z.array(z.enum(MAZE_KINDS)).max(MAZE_KINDS.length).optional(),
    order: z.enum(LIBRARY_ORDERS),
    favouritesOnly: z.boolean(),
    offset,
  }),
  'library.load': z.strictObject({ job, maze }),
  'library.change': z.strictObject({
    maze,
    name: name.optional(),
    favourite: z.boolean().optional(),
  }),
  'score.submit': z.strictObject({ session }),
  'score.list': z.strictObject({ table, offset }),
  'score.nearestTable': z.strictObject({ table, anywhere: z.boolean() }),
  'score.replay': z.strictObject({ job, score, player }),
  'score.ghost': z.strictObject({ maze, rules, player }),
  'puzzle.open': z.strictObject({ job, puzzle }),
  'puzzle.prepare': z.strictObject({ puzzle }),
  'puzzle.submit': z.strictObject({ session }),
  'expedition.open': z.strictObject({ job, seed }),
  'expedition.submit': z.strictObject({ session }),
  'expedition.list': z.strictObject({ seed: seed.optional(), offset }),
  'expedition.log': z.strictObject({ session }),
  'progress.get': z.strictObject({ player, rules, monsters: z.boolean() }),
  'player.list': nothing,
  'player.add': z.strictObject({ name }),
  'player.choose': z.strictObject({ player: count }),
  'player.rename': z.strictObject({ player: count, name }),
  'player.hadHelp': z.strictObject({ maze, player }),
  'bin.put': binItem,
  'bin.takeBack': binItem,
  'bin.list': z.strictObject({ kind: z.enum(BIN_KINDS), player }),
  'store.check': nothing,
  'store.backups': nothing,
  'store.restoreBackup': z.strictObject({ backup: word.optional() }),
};
