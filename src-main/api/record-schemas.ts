import { z } from 'zod';
import { FOG_STATES } from '#shared/game/fog';
import { BIN_KINDS, LIBRARY_ORDERS, type RecordsContract } from '#shared/ipc/records';
import { MAZE_KINDS } from '#shared/maze/size';
import type { ModeChannels } from '#shared/modes/registry';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { SchemasFor } from '../modes/common/mode';
import { MAIN_MODES } from '../modes/registry';
import {
  bytes,
  control,
  count,
  job,
  mazeId as maze,
  name,
  nothing,
  player,
  rules,
  sessionId as session,
  time,
  uint32s,
} from '../store/schemas';
import { playedRound } from '../store/versus-store';

const offset = count;
const word = z.string().max(200);
const binItem = z.strictObject({ kind: z.enum(BIN_KINDS), id: z.union([session, maze, count]) });

const events = z
  .strictObject({ codes: bytes, times: uint32s })
  .refine(({ codes, times }) => codes.length === times.length, 'expected one time for each event');

const summary = z.strictObject({
  status: z.enum(['playing', 'won', 'dead']),
  health: count.max(FULL_HEALTH),
  steps: count,
  fog: z.enum(FOG_STATES),
  control,
});

const modes = Object.values(MAIN_MODES);
const ofModes: SchemasFor<ModeChannels> = Object.assign({}, ...modes.map(({ requests }) => requests));

export const RECORD_SCHEMAS: SchemasFor<RecordsContract & ModeChannels> = {
  ...ofModes,
  'session.save': z.strictObject({
    ...{ session, maze, player, rules, summary, time, events },
    terms: z.union(modes.map(({ terms }) => terms)),
    firstAttempt: z.boolean(),
    eventsBefore: count,
    redo: bytes.optional(),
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
  'library.change': z.strictObject({ maze, name: name.optional(), favourite: z.boolean().optional() }),
  'progress.get': z.strictObject({ player, rules, monsters: z.boolean() }),
  'player.list': nothing,
  'player.add': z.strictObject({ name, keepsCurrent: z.boolean().optional() }),
  'player.choose': z.strictObject({ player: count }),
  'player.rename': z.strictObject({ player: count, name }),
  'player.hadHelp': z.strictObject({ maze, player }),
  'bin.put': binItem,
  'bin.takeBack': binItem,
  'bin.list': z.strictObject({ kind: z.enum(BIN_KINDS), player }),
  'versus.addRound': playedRound,
  'versus.records': nothing,
  'store.check': nothing,
  'store.backups': nothing,
  'store.restoreBackup': z.strictObject({ backup: word.optional() }),
};
