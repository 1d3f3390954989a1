import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, deflate, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { dailyDateOf } from '#shared/game/daily';
import type { MazeId } from '#shared/game/ids';
import { GRID_KINDS } from '#shared/grid/build';
import type { SentMaze } from '#shared/ipc/editing';
import type { Depiction } from '#shared/maze/depiction';
import { Maze, type MazeData } from '#shared/maze/maze';
import { byField, LISTED_KINDS } from '#shared/pieces/pieces';
import { UserError } from '#shared/text/user-error';
import { DEPICTION } from '../formats/maze-file/depiction';
import { jsonOrUndefined } from './rows';
import { count, recipe } from './schemas';

export interface PackedMaze {
  readonly id: MazeId;
  readonly packed: Uint8Array;
}

const NEWLINE = 10;
const MAX_UNPACKED_BYTES = 2 ** 28;

const heading = z.object({
  width: count,
  height: count,
  build: z
    .object({
      kind: z.enum(GRID_KINDS),
      floors: count.optional(),
      stairs: z.array(count).optional(),
      bridges: z.tuple([z.array(count), z.array(count)]).optional(),
    })
    .optional(),
  start: count,
  exits: z.array(count),
  pieces: z
    .object({
      health: count,
      ...byField(LISTED_KINDS, ({ shape }) => z.array(shape === 'cell' ? count : z.array(count))),
      trapsVisible: z.boolean(),
    })
    .partial()
    .optional(),
  name: z.string().optional(),
  depiction: z.optional(DEPICTION),
  // A damaged recipe must not make the maze unreadable.
  recipe: recipe.partial().strip().optional().catch(undefined),
});

/**
 * Name and recipe are left out of the id: they do not change how a maze plays. A depiction counts, or a stored maze with
 * the same walls would replace it. It, pieces and a build count only where there are any.
 */
export function idOf({ width, height, build, start, exits, cells, pieces, depiction }: MazeData): MazeId {
  const built = build ? [build.kind, build.floors ?? 1, build.stairs ?? [], build.bridges ?? []] : [];
  const ends = JSON.stringify([
    width,
    height,
    start,
    exits.toSorted((a, b) => a - b),
    ...(pieces ? [pieces] : []),
    ...built,
    ...(depiction ? [idPartOf(depiction)] : []),
  ]);
  return createHash('sha256').update(ends).update(cells).digest('hex').slice(0, 32);
}

/** A line of JSON and then the cells. */
export function headedBytes({ cells, ...rest }: MazeData): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify(rest)}\n`), cells]);
}

/** Deflated on one of Node's own threads. */
export function packMaze(data: MazeData): Promise<Uint8Array> {
  // Cells are close to noise, so a search for long repeats would take time and find little.
  return promisify(deflate)(headedBytes(data), { strategy: constants.Z_RLE, chunkSize: 2 ** 18 });
}

export function inflateMaze(packed: Uint8Array): MazeData {
  return readHeadedBytes(inflateSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }));
}

export function readHeadedBytes(plain: Buffer): MazeData {
  const end = plain.indexOf(NEWLINE);
  return {
    ...heading.parse(JSON.parse(plain.toString('utf8', 0, end))),
    cells: new Uint8Array(plain.subarray(end + 1)),
  };
}

/** Null for a damaged maze, which must not stop a migration. */
export function dayOfPacked(packed: Uint8Array): string | null {
  try {
    return dailyDateOf(inflateMaze(packed).recipe) ?? null;
  } catch {
    return null;
  }
}

/** Blocks, so it belongs in a worker. */
export function unpackMaze({ id, packed }: PackedMaze): Maze {
  try {
    const maze = Maze.from(inflateMaze(packed));
    if (idOf(maze.data) === id) return maze;
  } catch {
    // Whichever check failed, the player is told the same.
  }
  throw new UserError('maze.damaged');
}

/** Throws if the head is malformed. The maze itself is not checked yet. */
export function fromSentMaze({ head, cells }: SentMaze): MazeData {
  const parsed = heading.safeParse(jsonOrUndefined(head));
  if (!parsed.success) throw new UserError('maze.damaged');
  return { ...parsed.data, cells };
}

function idPartOf(depiction: Depiction): string {
  if (depiction.kind === 'shade') return depiction.tones;
  return depiction.kind === 'shape'
    ? depiction.outline + depiction.details.map(({ fill }) => fill).join()
    : depiction.kind;
}
