import { z } from 'zod';
import type { MazeId } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import type { Sql } from './database';
import { flag, validRows } from './rows';
import { count, mazeId, rules } from './schemas';

export interface ParKey {
  readonly maze: MazeId;
  readonly rules: RuleSet;
  readonly monsters: boolean;
}

const terms = z.object({ maze: mazeId, rules, monsters: flag });
const walk = z.object({ steps: count.nullable() });
const MATCHES = 'maze = ? AND rules = ? AND monsters = ?';

function valuesOf({ maze, rules, monsters }: ParKey): unknown[] {
  return [maze, rules, Number(monsters)];
}

/** What runs are measured against. Null steps mean that there is no such route. */
export class ParStore {
  constructor(private readonly sql: Sql) {}

  /** Undefined until it has been worked out. */
  shortestWalk(maze: MazeId): number | null | undefined {
    return walk.safeParse(this.sql.get('SELECT steps FROM shortest_walks WHERE maze = ?', maze)).data?.steps;
  }

  setShortestWalk(maze: MazeId, steps: number | null): void {
    this.sql.run('INSERT OR REPLACE INTO shortest_walks (maze, steps) VALUES (?, ?)', maze, steps);
  }

  /** Stored with the score, so that an interrupted search for par is repeated at the next start. */
  want(par: ParKey): void {
    this.sql.run('INSERT OR IGNORE INTO pars (maze, rules, monsters) VALUES (?, ?, ?)', valuesOf(par));
  }

  isWanted(par: ParKey): boolean {
    return this.sql.get(`SELECT 1 FROM pars WHERE ${MATCHES} AND NOT known`, valuesOf(par)) !== undefined;
  }

  wanted(): ParKey[] {
    return validRows(terms, this.sql.all('SELECT maze, rules, monsters FROM pars WHERE NOT known'));
  }

  set(par: ParKey, steps: number | null): void {
    this.sql.run(`UPDATE pars SET known = 1, steps = ? WHERE ${MATCHES}`, steps, valuesOf(par));
  }
}
