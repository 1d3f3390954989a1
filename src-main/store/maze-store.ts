import { z } from 'zod';
import { dailyDateOf } from '../../src-shared/game/daily';
import { Hazard } from '../../src-shared/grid/grid';
import { EAST_BITS, SOUTH_BITS, SquareGrid } from '../../src-shared/grid/square/square-grid';
import type { MazeId, OpenMaze } from '../../src-shared/ipc/contract';
import type { MazeSummary } from '../../src-shared/ipc/records';
import { SHAPE_THUMBNAIL_SIDE, THUMBNAIL_SIDE, type Thumbnail } from '../../src-shared/ipc/records';
import type { MazeData } from '../../src-shared/maze/maze';
import type { Sql } from './database';
import type { PackedMaze } from './maze-codec';
import { tidyName } from './names';
import { checked, flag, orAbsent } from './rows';
import { bytes, count, mazeId } from './schemas';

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
  .refine((row) => thumbnailSize(row, row.thumbnail.length) !== undefined);

export function summaryOf(row: z.output<typeof summaryColumns>): MazeSummary {
  const { width, height, generator, day, fogged } = row;
  const cells = new Uint8Array(row.thumbnail);
  const thumbnail = { width, height, ...thumbnailSize(row, cells.length), cells };
  return { id: row.mazeId, name: row.mazeName, width, height, generator, day, thumbnail, fogged };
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
      [generator === undefined ? null : tidyName(generator), dailyDateOf(data.recipe) ?? null, thumbnailOf(data).cells],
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

type Size = Pick<MazeData, 'width' | 'height'>;

function cropOf({ width, height }: Size, side = THUMBNAIL_SIDE): Size {
  return { width: Math.min(width, side), height: Math.min(height, side) };
}

/** The size of a maze's stored thumbnail, by its length. Undefined if that fits neither the maze nor its crop. */
function thumbnailSize(maze: Size, length: number): Size | undefined {
  const sizes = [cropOf(maze), cropOf(maze, SHAPE_THUMBNAIL_SIDE)];
  return sizes.find(({ width, height }) => SquareGrid.byteLength(width, height) === length);
}

function thumbnailOf(maze: MazeData): Thumbnail {
  const whole = new SquareGrid(maze.width, maze.height, maze.cells);
  const isSmallShape = maze.recipe?.mask !== undefined && Math.max(maze.width, maze.height) <= SHAPE_THUMBNAIL_SIDE;
  const size = isSmallShape ? maze : cropOf(maze);
  const part = SquareGrid.walled(size.width, size.height);
  const { width, height, cells } = part;
  const edge = (centre: number, span: number, side: number): number =>
    Math.max(0, Math.min(centre - (span >> 1), side - span));
  const left = edge(whole.xOf(maze.start), width, whole.width);
  const top = edge(whole.yOf(maze.start), height, whole.height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // No passage may lead into the frame.
      const dropped = Hazard.Trap | (x === width - 1 ? EAST_BITS : 0) | (y === height - 1 ? SOUTH_BITS : 0);
      cells[part.cellAt(x, y)] = whole.cells[whole.cellAt(left + x, top + y)] & ~dropped;
    }
  }
  return { width, height, cells };
}
