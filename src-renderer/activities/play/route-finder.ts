import type { Client } from '#renderer/host/client';
import type { JobId, MazeId } from '#shared/game/ids';
import { type Run, type Standing, standingAtStart } from '#shared/game/run';
import type { Cell } from '#shared/grid/grid';
import type { Exploration, FoundRoute } from '#shared/ipc/algorithms';
import { t } from '#shared/text/translate';

/** Asks main about routes, from where the run stands at the moment of asking. */
export class RouteFinder {
  constructor(
    private readonly client: Client,
    readonly maze: MazeId,
    private readonly run: Run,
  ) {}

  autopilot(job: JobId, standing = this.run.standing): Promise<FoundRoute | null> {
    return this.client.call('route.solve', { job, solver: 'optimal', maze: this.maze, standing });
  }

  explore(job: JobId, wanted: { solver: string; standing: Standing; record: boolean }): Promise<Exploration> {
    return this.client.call('route.explore', { job, maze: this.maze, ...wanted });
  }

  hint(job: JobId): Promise<FoundRoute | null> {
    return this.client.call('route.hint', { job, maze: this.maze, standing: this.run.standing });
  }

  walk(job: JobId, to: Cell): Promise<FoundRoute | null> {
    return this.client.call('route.walk', { job, to, maze: this.maze, standing: this.run.standing });
  }

  /** The autopilot's route from the start. A run that went without monsters at any time is measured without them. */
  par(job: JobId): Promise<FoundRoute | null> {
    const { maze, rules, withMonsters: monsters } = this.run;
    return this.autopilot(job, standingAtStart(maze, rules, monsters));
  }

  shortestWalk(job: JobId): Promise<number | null> {
    return this.client.call('route.shortestWalk', { job, maze: this.maze });
  }

  noRouteText(): string {
    const { rules, health, maze } = this.run;
    // A gate or a boulder can shut the way at any health.
    return rules === 'classic' || maze.pieces.interact
      ? t('notice.noRoute')
      : t('notice.noSurvivableRoute', { health });
  }
}
