import { signal } from '@preact/signals';
import { PathLines } from '#renderer/board/scene/path-lines';
import type { ShownRoute } from '#renderer/board/scene/scene';
import { JobSlot } from '#renderer/host/jobs';
import { until } from '#renderer/host/until';
import type { Services } from '#renderer/shell/services';
import type { Draft } from '#shared/editor/draft';
import { Route } from '#shared/grid/route';
import { toSentMaze, type Verdict } from '#shared/ipc/editing';

/** A held undo key changes the draft faster than this, and cancelling a search ends its worker. */
const SETTLE_MS = 45;
const PATIENCE_MS = 2000;
/** A verdict's two routes, each with its style. */
export const VERDICT_STYLES = { walk: 1, par: 3 } as const;
export type Finding = keyof typeof VERDICT_STYLES | 'cutOff';

/** What a verdict puts on the board. */
export interface Findings {
  readonly routes: readonly ShownRoute[];
  readonly cutOff?: Uint8Array;
}

/** Whether par is just the route through no wall, so that one line shows both. */
export function parIsWalk({ par, walk }: Verdict): boolean {
  return par !== undefined && par.walls === 0 && par.moves.length === walk?.length;
}

/** Has main check the draft. The verdict is cleared as soon as a stroke begins, so it is never out of date. */
export class DraftChecker {
  private readonly outcome = signal<{ readonly verdict: Verdict; readonly routes: readonly ShownRoute[] }>();
  private readonly wanted = signal<Partial<Record<Finding, boolean>>>({});
  private readonly judging: JobSlot;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly services: Pick<Services, 'client' | 'jobs'>,
    private readonly draft: Draft,
  ) {
    this.judging = new JobSlot(services.jobs);
  }

  /** Undefined while it is being worked out. */
  get verdict(): Verdict | undefined {
    return this.outcome.value?.verdict;
  }

  get shown(): Findings {
    const { verdict, routes = [] } = this.outcome.value ?? {};
    const { way } = this.draft.contents;
    // A drawn solution that is not filled in yet is not connected to the ends, and a route would only hide it.
    if (way.length > 1 && !way.some((cell) => this.draft.isEnd(cell))) return { routes: [] };
    return {
      routes: routes.filter(({ style }) => this.shows(style === VERDICT_STYLES.par ? 'par' : 'walk')),
      cutOff: this.shows('cutOff') ? verdict?.cutOff : undefined,
    };
  }

  /** By default everything is shown, except the cut-off cells of a puzzle, where passing walls is the point. */
  shows(finding: Finding): boolean {
    const isPuzzle = this.verdict?.winnable === 'yes' && this.draft.contents.pieces.data !== undefined;
    return this.wanted.value[finding] ?? (finding !== 'cutOff' || !isPuzzle);
  }

  show(finding: Finding, isWanted: boolean): void {
    this.wanted.value = { ...this.wanted.value, [finding]: isWanted };
  }

  forget(): void {
    clearTimeout(this.timer);
    this.judging.cancel();
    this.outcome.value = undefined;
  }

  check(): void {
    this.forget();
    this.timer = setTimeout(() => void this.judge(), SETTLE_MS);
  }

  /** Resolves once there is a verdict, or after two seconds. */
  settled(): Promise<void> {
    return until(() => this.outcome.value !== undefined, new Promise((wake) => setTimeout(wake, PATIENCE_MS)));
  }

  private async judge(): Promise<void> {
    const { client, jobs } = this.services;
    const { grid, data } = this.draft;
    const outcome = await this.judging.run(undefined, async (job) => {
      const verdict = await client
        .call('editor.judge', { job, maze: toSentMaze(data) })
        .catch((error: unknown): Verdict => {
          jobs.reportFailure(error);
          return { winnable: 'unknown' };
        });
      const routes: ShownRoute[] = [];
      const [walk, par] = parIsWalk(verdict) ? [verdict.par?.moves] : [verdict.walk, verdict.par?.moves];
      for (const [moves, style] of [
        [walk, VERDICT_STYLES.walk],
        [par, VERDICT_STYLES.par],
      ] as const)
        if (moves) routes.push({ style, links: await PathLines.of(grid, new Route(data.start, moves)) });
      return { verdict, routes };
    });
    if (outcome) this.outcome.value = outcome;
  }
}
