import { signal } from '@preact/signals';
import { PathLines } from '#renderer/board/scene/path-lines';
import type { ShownRoute } from '#renderer/board/scene/scene';
import { JobSlot } from '#renderer/host/jobs';
import { until } from '#renderer/host/until';
import type { Services } from '#renderer/shell/services';
import type { Draft } from '#shared/editor/draft';
import { Route } from '#shared/grid/route';
import { parcelOf, type Verdict } from '#shared/ipc/editing';

/** A held undo key changes the draft faster than this, and cancelling a search costs a thread. */
const SETTLE_MS = 45;
const PATIENCE_MS = 2000;
/** A verdict's two routes, each with its style. */
export const ROUTE_STYLES = { walk: 1, par: 3 } as const;
export type Finding = keyof typeof ROUTE_STYLES | 'cutOff';

/** What a verdict puts on the board. */
export interface Findings {
  readonly routes: readonly ShownRoute[];
  readonly cutOff?: Uint8Array;
}

/** Where par is no shorter than the way through no wall, one line says all. */
export function parIsWalk({ par, walk }: Verdict): boolean {
  return par !== undefined && par.walls === 0 && par.moves.length === walk?.length;
}

/** Has main judge the draft as it is. The verdict is taken away with the first touch of a stroke, so it is never stale. */
export class Examiner {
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
    const { way } = this.draft.furniture;
    // Until it is filled in, a drawn solution has nothing to do with the ends, and a route would only cross it out.
    if (way.length > 1 && !way.some((cell) => this.draft.isEnd(cell))) return { routes: [] };
    return {
      routes: routes.filter(({ style }) => this.shows(style === ROUTE_STYLES.par ? 'par' : 'walk')),
      cutOff: this.shows('cutOff') ? verdict?.cutOff : undefined,
    };
  }

  /** Unless the player says otherwise all shows, but not what is cut off in a puzzle: passing walls is its point. */
  shows(finding: Finding): boolean {
    const isPuzzle = this.verdict?.winnable === 'yes' && this.draft.furniture.pieces.data !== undefined;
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

  examine(): void {
    this.forget();
    this.timer = setTimeout(() => void this.judge(), SETTLE_MS);
  }

  /** Resolves once there is a verdict, or after a wait that a player can bear. */
  settled(): Promise<void> {
    return until(() => this.outcome.value !== undefined, new Promise((wake) => setTimeout(wake, PATIENCE_MS)));
  }

  private async judge(): Promise<void> {
    const { client, jobs } = this.services;
    const { grid, data } = this.draft;
    const outcome = await this.judging.run(undefined, async (job) => {
      const verdict = await client
        .call('editor.judge', { job, maze: parcelOf(data) })
        .catch((error: unknown): Verdict => {
          jobs.reportFailure(error);
          return { winnable: 'unknown' };
        });
      const routes: ShownRoute[] = [];
      const [walk, par] = parIsWalk(verdict) ? [verdict.par?.moves] : [verdict.walk, verdict.par?.moves];
      for (const [moves, style] of [
        [walk, ROUTE_STYLES.walk],
        [par, ROUTE_STYLES.par],
      ] as const)
        if (moves) routes.push({ style, links: await PathLines.of(grid, new Route(data.start, moves)) });
      return { verdict, routes };
    });
    if (outcome) this.outcome.value = outcome;
  }
}
