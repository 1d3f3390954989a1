import { z } from 'zod';
import { dailyDateOf } from '#shared/game/daily';
import type { MazeId, OpenMaze } from '#shared/game/ids';
import type { MazeSummary } from '#shared/ipc/records';
import type { Sql } from './database';
import type { PackedMaze } from './maze-codec';
import { tidyName } from './names';
import { checked, flag, orAbsent } from './rows';
import { bytes, count, mazeId } from './schemas';
import { packPieces, packThumbnail, storedPieces, unpackThumbnail } from './thumbnails';

/** What every list calls a maze: its name in the library, or else its own. For a query on `mazes`. */
export const MAZE_NAME = `coalesce(
  (SELECT nullif(kept.name, '') FROM library AS kept WHERE kept.maze = mazes.id AND NOT kept.removed), mazes.name)`;

/** For a query on `mazes`. */
export const SUMMARY_COLUMNS = `mazes.id AS mazeId, ${MAZE_NAME} AS mazeName,
  mazes.width, mazes.height, mazes.generator, mazes.day, mazes.thumbnail, mazes.pieces,
  EXISTS (SELECT 1 FROM sessions AS game INDEXED BY sessions_by_maze
    WHERE game.maze = mazes.id AND game.status = 'playing' AND game.fog != 'off' AND NOT game.removed) AS fogged`;

export const summaryColumns = z
  .object({
    mazeId,
    mazeName: z.string(),
    width: count.min(1),
    height: count.min(1),
    generator: orAbsent(z.string()),
    day: orAbsent(z.string()),
    thumbnail: bytes,
    pieces: storedPieces,
    fogged: flag,
  })
  .refine((row) => unpackThumbnail(row, row.thumbnail) !== undefined);

export function mazeSummaryOf(row: z.output<typeof summaryColumns>): MazeSummary {
  const { width, height, generator, day, pieces, fogged } = row;
  const shown = unpackThumbnail(row, row.thumbnail) as Pick<MazeSummary, 'thumbnail' | 'floors'>;
  return { id: row.mazeId, name: row.mazeName, width, height, generator, day, ...shown, pieces, fogged };
}

const dated = z.object({ day: z.string() });
const contents = z.object({ id: mazeId, packed: bytes });

const UNUSED = `NOT EXISTS (SELECT 1 FROM sessions WHERE maze = mazes.id)
  AND NOT EXISTS (SELECT 1 FROM library WHERE maze = mazes.id)
  AND NOT EXISTS (SELECT 1 FROM scores WHERE maze = mazes.id)`;

/** Stores each maze once, for as long as a session, a score or the library refers to it. */
export class MazeStore {
  constructor(private readonly sql: Sql) {}

  has(id: MazeId): boolean {
    return this.sql.get('SELECT 1 FROM mazes WHERE id = ?', id) !== undefined;
  }

  /** Updates the name of a stored maze, if it has a name now. Returns false if the maze is not stored. */
  update({ id, data }: OpenMaze): boolean {
    const query = "UPDATE mazes SET name = coalesce(nullif(?, ''), name) WHERE id = ?";
    return this.sql.run(query, tidyName(data.name ?? ''), id).changes > 0;
  }

  dayOf(id: MazeId): string | undefined {
    return dated.safeParse(this.sql.get('SELECT day FROM mazes WHERE id = ?', id)).data?.day;
  }

  add({ id, data }: OpenMaze, packed: Uint8Array): void {
    if (this.update({ id, data })) return;
    const generator = data.recipe?.generator;
    this.sql.run(
      'INSERT INTO mazes (id, name, width, height, generator, day, thumbnail, pieces) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      [id, tidyName(data.name ?? ''), data.width, data.height],
      [generator === undefined ? null : tidyName(generator), dailyDateOf(data.recipe) ?? null, packThumbnail(data)],
      packPieces(data),
    );
    this.sql.run('INSERT INTO maze_contents (maze, packed) VALUES (?, ?)', id, packed);
  }

  packed(id: MazeId): PackedMaze {
    return checked(contents, this.sql.get('SELECT maze AS id, packed FROM maze_contents WHERE maze = ?', id));
  }

  collectAll(): void {
    this.sql.run(`DELETE FROM mazes WHERE ${UNUSED}`);
  }
}
