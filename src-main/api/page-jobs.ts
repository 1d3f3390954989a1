import type { JobId } from '#shared/game/ids';
import type { TaskInput, TaskName, TaskOutput } from '../jobs/tasks';
import type { TaskRunner } from '../jobs/worker-pool';
import type { PageHost } from './page-host';

/** The running jobs of one page. The page is told of their progress, and can cancel them. */
export class PageJobs {
  private readonly running = new Map<JobId, AbortController>();

  constructor(
    private readonly workers: TaskRunner,
    private readonly host: PageHost,
  ) {}

  async run<Name extends TaskName>(job: JobId, task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    const controller = new AbortController();
    this.cancel(job);
    this.running.set(job, controller);
    const progress = (fraction: number): void => this.host.notify({ name: 'job.progress', payload: { job, fraction } });
    try {
      return await this.workers.run(task, input, { signal: controller.signal, progress });
    } finally {
      if (this.running.get(job) === controller) this.running.delete(job);
    }
  }

  cancel(job: JobId): void {
    this.running.get(job)?.abort();
  }

  cancelAll(): void {
    for (const controller of this.running.values()) controller.abort();
  }
}
