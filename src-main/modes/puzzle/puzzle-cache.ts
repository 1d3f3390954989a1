import type { TaskRunner } from '#main/jobs/worker-pool';
import type { PuzzleId } from '#shared/game/puzzles';
import type { OpenPuzzle } from '#shared/modes/puzzle/mode';

/** The puzzle in play, today's, and the next of each kind, with room to spare. */
const CAPACITY = 16;

/** The most recently used puzzles. Finding one can take seconds, so it is found once, and in advance if possible. */
export class PuzzleCache {
  private readonly byRecency = new Map<PuzzleId, Promise<OpenPuzzle>>();
  private preparing: Promise<unknown> = Promise.resolve();

  constructor(private readonly workers: TaskRunner) {}

  /** Finds one at a time, so that workers stay free for what the player is waiting for. */
  async prepare(id: PuzzleId): Promise<undefined> {
    const found = this.preparing.then(() => this.get(id));
    this.preparing = found.catch(() => undefined);
    await found;
  }

  get(id: PuzzleId): Promise<OpenPuzzle> {
    const puzzle = this.byRecency.get(id) ?? this.workers.run('puzzle', id);
    this.byRecency.delete(id);
    this.byRecency.set(id, puzzle);
    for (const old of [...this.byRecency.keys()].slice(0, -CAPACITY)) this.byRecency.delete(old);
    puzzle.catch(() => this.byRecency.delete(id));
    return puzzle;
  }
}
