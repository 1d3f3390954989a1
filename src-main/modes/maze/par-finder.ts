import type { TaskRunner } from '#main/jobs/worker-pool';
import type { ParKey } from '#main/store/par-store';
import type { Transactions } from '#main/store/store';

/** Works out each par once, in a worker. */
export class ParFinder {
  private readonly running = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Transactions,
    private readonly workers: TaskRunner,
  ) {}

  /** Never rejects. If the search fails it is tried again at the next start, and the score is shown without par. */
  find(terms: ParKey): Promise<void> {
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

  private async search(terms: ParKey): Promise<void> {
    const maze = this.store.read(({ pars, mazes }) => (pars.isWanted(terms) ? mazes.packed(terms.maze) : undefined));
    if (!maze) return;
    const steps = await this.workers.run('par', { ...terms, maze });
    this.store.write(({ pars }) => pars.set(terms, steps), 'buffered');
  }
}
