import { randomUUID } from 'node:crypto';
import type { Connection, Service } from '#main/api/service';
import { TASKS } from '#main/jobs/tasks';
import type { TaskRunner } from '#main/jobs/worker-pool';
import { Mover } from '#shared/game/event-log';
import type { OpenMaze, SessionId } from '#shared/game/ids';
import { LEVELS, type LevelNumber, levelRecipe } from '#shared/game/levels';
import type { PuzzleId } from '#shared/game/puzzles';
import { type RuleSet, STEPS_PER_SECOND } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import { firstDirection } from '#shared/grid/grid';
import { opposite } from '#shared/grid/square/cardinals';
import type { Channel, Reply, Request } from '#shared/ipc/contract';
import type { SessionUpdate } from '#shared/ipc/records';
import { Maze } from '#shared/maze/maze';
import type { Ranking } from '#shared/modes/maze/scores';
import { PLAIN_TERMS, type Terms } from '#shared/modes/registry';
import { UserError } from '#shared/text/user-error';

/** Does the workers' tasks on this thread, so that nothing has to be built first. */
export const INLINE_WORKERS: TaskRunner & { close(): void } = {
  run: async (task, input) =>
    (TASKS[task] as (input: unknown, progress: () => void) => unknown)(
      structuredClone(input),
      () => undefined,
    ) as never,
  close: () => undefined,
};

/** Talks to the service as the page does. For the storage scripts and tests. */
export class SimulatedPage {
  private readonly connection: Connection;

  constructor(service: Service) {
    this.connection = service.connect({ notify: () => undefined, quit: () => undefined });
  }

  async ask<C extends Channel>(channel: C, request: Request<C>): Promise<Reply<C>> {
    const result = await this.connection.handle(channel, request);
    if (!result.ok) throw UserError.fromFault(result.fault);
    return result.value as Reply<C>;
  }

  async startLevel(level: LevelNumber, seed: string, rules: RuleSet = 'adventure'): Promise<SimulatedGame> {
    const recipe = levelRecipe(LEVELS[level - 1], seed);
    const { maze } = await this.ask('maze.generate', { job: 1, recipe, record: false });
    return new SimulatedGame(this, maze, rules, { mode: 'maze', level });
  }

  async startLittle(isTall = false): Promise<SimulatedGame> {
    const { maze, terms } = await this.ask('little.open', { job: 1, isTall });
    return new SimulatedGame(this, maze, 'classic', terms);
  }

  async startPuzzle(id: PuzzleId): Promise<SimulatedGame> {
    const { maze, par } = await this.ask('puzzle.open', { job: 1, puzzle: id });
    return new SimulatedGame(this, maze, 'adventure', { mode: 'puzzle', id, par });
  }
}

export class SimulatedGame {
  readonly run: Run;
  session: SessionId = randomUUID();
  firstAttempt = true;
  time = 0;
  stepTime = 1000 / STEPS_PER_SECOND;
  private savedEvents = 0;

  constructor(
    private readonly page: SimulatedPage,
    readonly maze: OpenMaze,
    readonly rules: RuleSet = 'adventure',
    readonly terms: Terms = PLAIN_TERMS,
  ) {
    this.run = new Run(Maze.from(maze.data), rules);
  }

  walk(moves: Iterable<number>, mover: Mover = Mover.Keys): this {
    for (const direction of moves) {
      this.time += this.stepTime;
      if (!this.run.step(direction, mover, this.time)) throw new Error('That step is not allowed.');
    }
    return this;
  }

  /** To and fro through one passage. */
  pace(steps: number): this {
    const out = firstDirection(this.run.maze.grid.passages(this.run.cell));
    return this.walk(Array.from({ length: steps }, (_, step) => (step % 2 === 0 ? out : opposite(out))));
  }

  signal(signal: Parameters<Run['signal']>[0]): this {
    this.run.signal(signal, this.time);
    return this;
  }

  /** What has changed since this was last called. */
  takeUpdate(): SessionUpdate {
    const { run, rules, terms, session, firstAttempt, time, savedEvents } = this;
    const events = run.log.since(savedEvents);
    // Main keeps nothing of a game without a step.
    if (savedEvents > 0 || run.steps > 0) this.savedEvents = run.log.length;
    const history = { eventsBefore: savedEvents, events };
    return { ...history, rules, terms, session, firstAttempt, time, maze: this.maze.id, summary: run.summary };
  }

  async save(): Promise<this> {
    await this.page.ask('session.save', this.takeUpdate());
    return this;
  }

  async wayOut(): Promise<Uint8Array> {
    const request = { job: 2, maze: this.maze.id, standing: this.run.standing };
    const route = await this.page.ask('route.hint', request);
    if (!route) throw new Error('There is no way out.');
    return route.moves;
  }

  async win(mover: Mover = Mover.Keys): Promise<Ranking> {
    await this.walk(await this.wayOut(), mover).save();
    return this.page.ask('score.submit', { session: this.session });
  }
}
