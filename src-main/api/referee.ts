import { starsFor } from '#shared/game/puzzles';
import { RULES_VERSION } from '#shared/game/rules';
import type { ExpeditionResult } from '#shared/ipc/progress';
import type { Ranking, ScoreId, SessionId } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import type { Claim, Verdict } from '../jobs/judge';
import type { TaskRunner } from '../jobs/worker-pool';
import type { ParTerms } from '../store/par-store';
import type { StoredSession } from '../store/session-store';
import type { Tables, Transactions } from '../store/store';
import type { PuzzleShelf } from './puzzle-shelf';
import { SerialQueue } from './serial-queue';

/** The result screen waits this long for par, and then does without. */
const PAR_WAIT_MS = 1500;

/** Turns sessions that have ended into scores and stars. */
export class Referee {
  private readonly pars: ParFinder;
  private readonly queue = new SerialQueue();

  constructor(
    private readonly store: Transactions,
    private readonly workers: TaskRunner,
    private readonly puzzles: PuzzleShelf,
  ) {
    this.pars = new ParFinder(store, workers);
  }

  async submit(session: SessionId): Promise<Ranking> {
    const score = await this.queue.take(() => this.rank(session));
    const ranking = (): Ranking => this.store.read(({ leaderboard }) => leaderboard.ranking(score));
    const { table, row } = ranking();
    await atMost(PAR_WAIT_MS, this.pars.find({ maze: row.maze, rules: table.rules, monsters: table.monsters }));
    return ranking();
  }

  submitPuzzle(session: SessionId): Promise<void> {
    return this.queue.take(() => this.award(session));
  }

  submitExpedition(session: SessionId): Promise<ExpeditionResult> {
    return this.queue.take(() => this.score(session));
  }

  /** Finishes what an earlier run of the program left undone. What fails is tried again at the next start. */
  catchUp(): void {
    this.queue
      .take(async () => {
        for (const session of this.store.read(({ sessions }) => sessions.unjudged())) await this.rankOrDrop(session);
      })
      .then(() => this.pars.findAllWanted())
      .catch(() => undefined);
  }

  /** Resolves when the wins handed in so far are in their tables. */
  finished(): Promise<void> {
    return this.queue.finished();
  }

  private async rankOrDrop(session: SessionId): Promise<void> {
    try {
      const { puzzle, expedition } = this.store.read(({ sessions }) => sessions.load(session));
      await (puzzle ? this.award(session) : expedition ? this.score(session) : this.rank(session));
    } catch (error) {
      const { code } = UserError.wrap(error);
      if (code !== 'run.impossible' && code !== 'store.notWon') return;
      this.store.write(({ sessions }) => sessions.delete(session));
    }
  }

  /** Par, and the maze that the puzzle's name stands for, are main's own. */
  private async award(session: SessionId): Promise<void> {
    const found = this.store.read((tables) => (tables.sessions.has(session) ? claimOf(tables, session) : undefined));
    if (!found) return;
    const { puzzle: { id } = { id: '' }, player, rules } = found.saved;
    const { maze, par } = await this.puzzles.get(id);
    const { steps, hinted, monsters } = await this.workers.run('judge', { ...found.claim, shortestWalk: null });
    if (maze.id !== found.saved.maze || rules !== 'adventure' || !monsters) throw new UserError('run.impossible');
    this.store.write(({ progress, sessions, streak }) => {
      streak.noteSolved(player, id);
      progress.keep(player, { puzzle: id, par, moves: steps, stars: starsFor(steps, par, hinted) });
      sessions.delete(session);
    });
  }

  private async score(session: SessionId): Promise<ExpeditionResult> {
    const found = this.store.read(
      ({ expeditions, sessions }) => expeditions.resultOf(session) ?? sessions.load(session),
    );
    if ('cleared' in found) return found;
    const seed = this.store.read(({ expeditions }) => expeditions.seedOf(session));
    const { score, packedLog } = await this.workers.run('judgeExpedition', { seed, events: found.events });
    return this.store.write(({ expeditions, sessions, streak }) => {
      if (score.cleared > 0 && expeditions.isRanked(session)) streak.noteSolved(found.player, seed);
      sessions.delete(session);
      expeditions.end(session, score, packedLog);
      return expeditions.resultOf(session) as ExpeditionResult;
    });
  }

  private async rank(session: SessionId): Promise<ScoreId> {
    const found = this.store.read((tables) => tables.scores.ofSession(session) ?? claimOf(tables, session));
    if (typeof found === 'number') return found;
    const verdict = await this.workers.run('judge', found.claim);
    // Another copy may have ranked it during the replay.
    return this.store.write((tables) => tables.scores.ofSession(session) ?? enter(tables, found, verdict));
  }
}

interface Entry {
  readonly saved: StoredSession;
  readonly claim: Claim;
}

function claimOf({ sessions, mazes, pars }: Tables, session: SessionId): Entry {
  const saved = sessions.load(session);
  if (saved.rulesVersion !== RULES_VERSION) throw new UserError('store.otherRules');
  const claim = {
    maze: mazes.packed(saved.maze),
    rules: saved.rules,
    events: saved.events,
    level: saved.firstAttempt ? saved.level : undefined,
    shortestWalk: pars.shortestWalk(saved.maze),
  };
  return { saved, claim };
}

function enter(
  { scores, sessions, pars, attempts, players, bin, mazes, streak }: Tables,
  { saved }: Entry,
  verdict: Verdict,
): ScoreId {
  const { session, maze, rules, player } = saved;
  if (verdict.control === 'assisted') attempts.noteAssistance(maze, player);
  const control = attempts.hadAssistance(maze, player) ? 'assisted' : verdict.control;
  const score = scores.add(saved, { ...verdict, control });
  // Another window may have removed the winner meanwhile, and the win would show in no table.
  if (players.called(players.find(player).name) === undefined) bin.takeBack({ kind: 'player', id: player });
  streak.noteSolved(player, mazes.dayOf(maze));
  pars.setShortestWalk(maze, verdict.shortestWalk);
  pars.want({ maze, rules, monsters: verdict.monsters });
  sessions.delete(session);
  return score;
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** Works out each par once, in a worker. */
class ParFinder {
  private readonly running = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Transactions,
    private readonly workers: TaskRunner,
  ) {}

  /** Never rejects: a par that fails stays wanted, and its score stands without it. */
  find(terms: ParTerms): Promise<void> {
    const key = [terms.maze, terms.rules, terms.monsters].join();
    const search =
      this.running.get(key) ??
      this.search(terms)
        .catch(() => undefined)
        .finally(() => this.running.delete(key));
    this.running.set(key, search);
    return search;
  }

  async findAllWanted(): Promise<void> {
    for (const terms of this.store.read(({ pars }) => pars.wanted())) await this.find(terms);
  }

  private async search(terms: ParTerms): Promise<void> {
    const maze = this.store.read(({ pars, mazes }) => (pars.isWanted(terms) ? mazes.packed(terms.maze) : undefined));
    if (!maze) return;
    const steps = await this.workers.run('par', { ...terms, maze });
    this.store.write(({ pars }) => pars.set(terms, steps), 'buffered');
  }
}
