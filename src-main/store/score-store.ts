import { z } from 'zod';
import type { MazeId, PlayerId, ScoreId, SessionId } from '#shared/game/ids';
import type { LevelNumber } from '#shared/game/levels';
import { RULES_VERSION, type RuleSet } from '#shared/game/rules';
import type { Control } from '#shared/game/run';
import type { BestWin } from '#shared/game/sent-page';
import type { RecordedRun } from '#shared/modes/maze/scores';
import type { Sql } from './database';
import { checked, orAbsent } from './rows';
import { bytes, control, count, level, mazeId, rules } from './schemas';

/** The facts of a win, as found by replaying its log. */
export interface ReplayedWin {
  readonly control: Control;
  readonly monsters: boolean;
  readonly fog?: boolean;
  readonly time: number;
  readonly steps: number;
  readonly health: number;
  readonly wallsPassed: number;
  readonly packedLog: Uint8Array;
  /** The level whose table it may enter. */
  readonly rankedLevel?: LevelNumber;
}

export interface ScoreOwner {
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
  readonly session: SessionId;
  readonly maze: MazeId;
  readonly player: PlayerId;
}

export interface StoredRun extends Omit<RecordedRun, 'events'> {
  readonly maze: MazeId;
  readonly control: Control;
  readonly rulesVersion: number;
  readonly packed: Uint8Array;
}

const identified = z.object({ id: count });
const storedRun = z.object({
  control,
  maze: mazeId,
  player: z.string(),
  rules,
  level: orAbsent(level),
  rulesVersion: count,
  packed: bytes,
});

const RUNS = `SELECT maze, players.name AS player, control, rules, score_logs.level, rules_version AS rulesVersion, packed
  FROM scores JOIN score_logs ON score = scores.id JOIN players ON players.id = scores.player`;

/** Scores and their logs. `Leaderboard` reads the tables. */
export class ScoreStore {
  constructor(private readonly sql: Sql) {}

  ofSession(session: SessionId): ScoreId | undefined {
    return identified.safeParse(this.sql.get('SELECT id FROM scores WHERE session = ?', session)).data?.id;
  }

  add({ session, maze, rules, level, player }: ScoreOwner, win: ReplayedWin): ScoreId {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO scores (session, maze, level, rules, monsters, control, player, time, steps, health,
         walls, fog, set_at, zone) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [session, maze, win.rankedLevel ?? null, rules, Number(win.monsters), win.control, player],
      [
        win.time,
        win.steps,
        win.health,
        win.wallsPassed,
        Number(win.fog ?? false),
        Date.now(),
        new Date().getTimezoneOffset(),
      ],
    );
    const score = Number(lastInsertRowid);
    const log = [score, RULES_VERSION, level ?? null, win.packedLog];
    this.sql.run('INSERT INTO score_logs (score, rules_version, level, packed) VALUES (?, ?, ?, ?)', log);
    return score;
  }

  run(score: ScoreId): StoredRun {
    return checked(storedRun, this.sql.get(`${RUNS} WHERE scores.id = ?`, score));
  }

  /** A win without the monsters was on an easier maze, and does not count. */
  fewestSteps(maze: MazeId, rules: RuleSet, player: PlayerId): BestWin | undefined {
    const row = this.sql.get(
      `SELECT steps, control FROM scores WHERE maze = ? AND rules = ? AND player = ? AND (monsters OR rules = 'classic')
       ORDER BY assisted, steps LIMIT 1`,
      [maze, rules, player],
    );
    const win = z.object({ steps: count, control }).safeParse(row).data;
    return win && { steps: win.steps, hadHelp: win.control === 'assisted' };
  }

  bestRun(maze: MazeId, rules: RuleSet, player: PlayerId): StoredRun | undefined {
    const row = this.sql.get(
      `${RUNS} WHERE maze = ? AND rules = ? AND scores.player = ? AND rules_version = ?
       ORDER BY assisted, time, scores.id LIMIT 1`,
      [maze, rules, player, RULES_VERSION],
    );
    return storedRun.safeParse(row).data;
  }
}
