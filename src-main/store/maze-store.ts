import { z } from 'zod';
import { dailyDateOf } from '../../src-shared/game/daily';
import type { MazeId, OpenMaze } from '../../src-shared/ipc/contract';
import type { MazeSummary } from '../../src-shared/ipc/records';
import type { Sql } from './database';
import type { PackedMaze } from './maze-codec';
import { tidyName } from './names';
import { checked, flag, orAbsent } from './rows';
import { bytes, count, mazeId } from './schemas';
import { packThumbnail, unpackThumbnail } from './thumbnails';

/** For a query that joins `mazes` and `library`. */
export const SUMMARY_COLUMNS = `mazes.id AS mazeId, coalesce(nullif(library.name, ''), mazes.name) AS mazeName,
  mazes.width, mazes.height, mazes.generator, mazes.day, mazes.thumbnail,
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
    fogged: flag,
  })
  .refine((row) => unpackThumbnail(row, row.thumbnail) !== undefined);

export function summaryOf(row: z.output<typeof summaryColumns>): MazeSummary {
  const { width, height, generator, day, fogged } = row;
  const shown = unpackThumbnail(row, row.thumbnail) as Pick<MazeSummary, 'thumbnail' | 'floors'>;
  return { id: row.mazeId, name: row.mazeName, width, height, generator, day, ...shown, fogged };
}

const contents = z.object({ id: mazeId, packed: bytes });

const UNUSED = `NOT EXISTS (SELECT 1 FROM sessions WHERE maze = mazes.id)
  AND NOT EXISTS (SELECT 1 FROM library WHERE maze = mazes.id)
  AND NOT EXISTS (SELECT 1 FROM scores WHERE maze = mazes.id)`;

/** Each maze once, for as long as a session, a score or the library points to it. */
export class MazeStore {
  constructor(private readonly sql: Sql) {}

  has(id: MazeId): boolean {
    return this.sql.get('SELECT 1 FROM mazes WHERE id = ?', id) !== undefined;
  }

  get isEmpty(): boolean {
    return this.sql.get('SELECT 1 FROM mazes LIMIT 1') === undefined;
  }

  add({ id, data }: OpenMaze, packed: Uint8Array): void {
    if (this.has(id)) return;
    const generator = data.recipe?.generator;
    this.sql.run(
      'INSERT INTO mazes (id, name, width, height, generator, day, thumbnail) VALUES (?, ?, ?, ?, ?, ?, ?)',
      [id, tidyName(data.name ?? ''), data.width, data.height],
      [generator === undefined ? null : tidyName(generator), dailyDateOf(data.recipe) ?? null, packThumbnail(data)],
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
