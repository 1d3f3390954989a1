import { z } from 'zod';
import type { JudgedWin } from '#main/jobs/judge';
import { unpackLog } from '#main/store/log-codec';
import { orAbsent } from '#main/store/rows';
import { control, count, level, mazeId as maze, player, rules, sessionId as session } from '#main/store/schemas';
import type { StoredRun } from '#main/store/score-store';
import type { StoredSession } from '#main/store/session-store';
import type { Tables, Transactions } from '#main/store/store';
import type { MazeId, PlayerId } from '#shared/game/ids';
import { RULES_VERSION } from '#shared/game/rules';
import type { MazeChannels, MazeTerms } from '#shared/modes/maze/mode';
import type { Ranking, RecordedRun } from '#shared/modes/maze/scores';
import { UserError } from '#shared/text/user-error';
import type { HandlersFor, MainMode, PageAccess } from '../common/mode';
import { ParFinder } from './par-finder';
import { mazeProgressOf } from './progress';

/** The result screen waits this long for par, and then does without. */
const PAR_WAIT_MS = 1500;

const table = z.strictObject({
  scope: z.union([z.strictObject({ level }), z.strictObject({ maze })]),
  rules,
  monsters: z.boolean(),
  fog: z.boolean().optional(),
  control: z.union([control, z.literal('unaided')]),
});

export const MAIN_MAZE: MainMode<MazeTerms, MazeChannels> = {
  terms: z.strictObject({ mode: z.literal('maze'), level: level.optional() }),
  columns: {
    read: z.object({ level: orAbsent(level) }).transform((row): MazeTerms => ({ mode: 'maze', ...row })),
    write: (terms) => ({ level: terms.level ?? null }),
  },
  requests: {
    'score.submit': z.strictObject({ session }),
    'score.list': z.strictObject({ table, offset: count }),
    'score.nearestTable': z.strictObject({ table, anywhere: z.boolean(), player }),
    'score.replay': z.strictObject({ job: count, score: count, player }),
    'score.fewestSteps': z.strictObject({ maze, rules, player }),
    'score.ghost': z.strictObject({ maze, rules, player }),
  },
  start(store, workers) {
    const parFinder = new ParFinder(store, workers);
    return {
      handlers: (page) => scoreHandlers(page, store, parFinder),
      async judge(saved) {
        const claim = store.read(({ mazes, pars }) => ({
          maze: mazes.packed(saved.maze),
          rules: saved.rules,
          events: saved.events,
          level: saved.firstAttempt ? saved.terms.level : undefined,
          shortestWalk: pars.shortestWalk(saved.maze),
        }));
        const verdict = await workers.run('judge', claim);
        return (tables) => keepScore(tables, saved, verdict);
      },
      progress: ({ sql }, player, { rules, monsters }) => mazeProgressOf(sql, player, rules, monsters),
      hasResult: ({ scores }, session) => scores.ofSession(session) !== undefined,
      catchUp: () => parFinder.findAllWanted(),
    };
  },
};

function scoreHandlers(page: PageAccess, store: Transactions, parFinder: ParFinder): HandlersFor<MazeChannels> {
  return {
    'score.submit': async ({ session }) => {
      await page.submit(session);
      const score = store.read(({ scores }) => scores.ofSession(session));
      if (score === undefined) throw new UserError('store.gone');
      const ranking = (): Ranking => store.read(({ leaderboard }) => leaderboard.ranking(score));
      const { table, row } = ranking();
      await atMost(PAR_WAIT_MS, parFinder.find({ maze: row.maze, rules: table.rules, monsters: table.monsters }));
      return ranking();
    },
    'score.list': ({ table, offset }) => page.read(({ leaderboard }) => leaderboard.list(table, offset)),
    'score.nearestTable': ({ table, anywhere, player }) =>
      page.read(({ leaderboard, players }) => leaderboard.nearest(table, anywhere, players.find(player).id)),
    'score.replay': async ({ job, score, player }) => {
      const stored = store.read(({ scores }) => scores.run(score));
      const [maze, run] = await Promise.all([page.load(job, stored.maze), recorded(stored)]);
      if (stored.control === 'assisted') noteWatched(store, stored.maze, player);
      return { maze, run };
    },
    'score.fewestSteps': ({ maze, rules, player }) =>
      page.read(({ scores, players }) => scores.fewestSteps(maze, rules, players.find(player).id) ?? null),
    'score.ghost': async ({ maze, rules, player }) => {
      const stored = await page.read(({ scores, players }) => scores.bestRun(maze, rules, players.find(player).id));
      return stored ? recorded(stored) : null;
    },
  };
}

function keepScore(tables: Tables, saved: StoredSession<MazeTerms>, verdict: JudgedWin): void {
  const { scores, pars, attempts, players, bin, mazes, streak } = tables;
  const { maze, rules, player, terms } = saved;
  if (verdict.control === 'assisted') attempts.noteAssistance(maze, player);
  const control = attempts.hadAssistance(maze, player) ? 'assisted' : verdict.control;
  scores.add({ ...saved, level: terms.level }, { ...verdict, control });
  // Another window may have removed the winner meanwhile, and the win would show in no table. So they are
  // restored, unless another player has taken their name.
  if (players.called(players.find(player).name) === undefined) bin.takeBack({ kind: 'player', id: player });
  streak.noteSolved(player, mazes.dayOf(maze));
  pars.setShortestWalk(maze, verdict.shortestWalk);
  pars.want({ maze, rules, monsters: verdict.monsters });
}

async function recorded({ rules, level, player, rulesVersion, packed }: StoredRun): Promise<RecordedRun> {
  if (rulesVersion !== RULES_VERSION) throw new UserError('store.otherRules');
  return { rules, level, player, events: await unpackLog(packed) };
}

/** Watching an assisted run reveals a route just as a solver does, so it counts as help. */
function noteWatched(store: Transactions, maze: MazeId, player?: PlayerId): void {
  try {
    store.write(({ attempts, players }) => attempts.noteAssistance(maze, players.find(player).id));
  } catch {
    // If nothing can be written, no later run can be ranked either.
  }
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
