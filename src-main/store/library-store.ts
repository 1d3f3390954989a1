import { z } from 'zod';
import type { ListPage, MazeId, OpenMaze } from '#shared/game/ids';
import type { Request } from '#shared/ipc/contract';
import type { LibraryQuery, LibraryRow } from '#shared/ipc/records';
import { cellsOf } from '#shared/maze/recipe';
import { sizeOfMaze } from '#shared/maze/size';
import { UserError } from '#shared/text/user-error';
import { fold } from '#shared/util/fold';
import type { Sql } from './database';
import { mazeSummaryOf, SUMMARY_COLUMNS, summaryColumns } from './maze-store';
import { sortKey, tidyName } from './names';
import { BY_PRESENT_PLAYER } from './player-store';
import { flag, json, PAGE_LIMIT, pageOf } from './rows';
import { control, count, rules } from './schemas';

/** Each has an index, so a page costs the same in a library of any size. */
const ORDERS: Readonly<Record<LibraryQuery['order'], string>> = {
  newest: 'number DESC',
  name: 'name_order, number',
  size: 'area, number',
};

const named = z.object({ name: z.string().min(1) });
const bestRun = z.object({ time: count, control, rules, monsters: flag, fog: flag });
const listed = summaryColumns
  .safeExtend({ favourite: flag, keptAt: count, best: json(bestRun) })
  .transform((row): LibraryRow => {
    const { favourite, keptAt, best } = row;
    return { ...mazeSummaryOf(row), favourite, keptAt, best };
  });

/** Writes a size as `keep` does, whatever sign and spaces it was typed with. The second x is the Cyrillic letter. */
function withPlainSize(search: string): string {
  return search.replace(/(?<=\d)\s*[xх×*]\s*(?=\d|$)/gu, 'x');
}

export class LibraryStore {
  constructor(private readonly sql: Sql) {}

  keep({ id, data }: OpenMaze, fallbackName: string): void {
    const { width, height, kind, floors } = sizeOfMaze(data);
    const name = tidyName(data.name ?? '') || fallbackName;
    const generator = tidyName(data.recipe?.generator ?? '');
    const facts = [`${width}x${height}`, `${width} × ${height}`, generator, generator.replaceAll('-', ' ')];
    if (kind) facts.push(`[${kind}]`);
    if (floors) facts.push(`${floors} floors`);
    const area = cellsOf({ width, height, grid: data.build?.kind, floors });
    this.sql.run(
      `INSERT INTO library (maze, name, name_order, name_key, facts, area, kept_at) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (maze) DO UPDATE SET removed = 0`,
      [id, name, sortKey(name), fold(name), fold(facts.join('\n')), area, Date.now()],
    );
  }

  change({ maze, name, favourite }: Request<'library.change'>): void {
    const { changes } = this.sql.run(
      `UPDATE library SET name = coalesce(?, name), name_order = coalesce(?, name_order),
         name_key = coalesce(?, name_key), favourite = coalesce(?, favourite)
       WHERE maze = ?`,
      name === undefined ? [null, null, null] : [name, sortKey(name), fold(name)],
      favourite === undefined ? null : Number(favourite),
      maze,
    );
    if (changes === 0) throw new UserError('store.gone');
  }

  nameOf(maze: MazeId): string | undefined {
    return named.safeParse(this.sql.get('SELECT name FROM library WHERE maze = ? AND NOT removed', maze)).data?.name;
  }

  list({ search, generators = [], kinds = [], order, favouritesOnly, offset }: LibraryQuery): ListPage<LibraryRow> {
    const wanted = fold(search.trim());
    // Unlike LIKE, instr gives no character a meaning.
    const rows = this.sql.all(
      `SELECT favourite, kept_at AS keptAt, ${SUMMARY_COLUMNS},
         (SELECT json_object('time', time, 'control', control, 'rules', rules, 'monsters', monsters, 'fog', fog)
           FROM scores WHERE maze = library.maze AND ${BY_PRESENT_PLAYER} ORDER BY assisted, time LIMIT 1) AS best
       FROM library CROSS JOIN mazes ON mazes.id = library.maze
       WHERE NOT removed ${favouritesOnly ? 'AND favourite = 1' : ''}
         AND (instr(name_key, ?) OR instr(facts, ?) OR generator IN (SELECT value FROM json_each(?))
           OR EXISTS (SELECT 1 FROM json_each(?) WHERE instr(facts, '[' || value || ']')))
       ORDER BY ${ORDERS[order]} ${PAGE_LIMIT}`,
      [wanted, withPlainSize(wanted), JSON.stringify(generators), JSON.stringify(kinds), offset],
    );
    return pageOf(listed, rows);
  }
}
