import { WalkPlanner } from '#shared/game/walk-planner';
import type { Bridge, Channel, Reply, Request, Result } from '#shared/ipc/contract';
import { DEFAULT_SETTINGS } from '#shared/ipc/settings';
import type { Language } from '#shared/text/languages';
import { Play } from '../activities/play/play';
import type { Board } from '../board/board';
import { Client } from '../host/client';
import { createServices, type Services } from '../shell/services';

/** Stands in for main, which a sent page does not have. It plans far walks, and has nowhere to keep a setting. */
class PageOnlyBridge implements Bridge {
  readonly host = 'browser';

  constructor(private readonly play: () => Play | undefined) {}

  async invoke<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Reply<C>>> {
    if (channel === 'route.walk') return { ok: true, value: this.walk(request as Request<'route.walk'>) as Reply<C> };
    if (channel === 'settings.change' || channel === 'job.cancel') return { ok: true, value: null as Reply<C> };
    return { ok: false, fault: { code: 'unexpected', values: { detail: channel } } };
  }

  listen(): void {}

  private walk({ to }: Request<'route.walk'>): Reply<'route.walk'> {
    const run = this.play()?.game.run;
    const walk = run && WalkPlanner.for(run).plan(run.cell, to);
    return walk ? { moves: walk.route.moves, damage: walk.knownDamage } : null;
  }
}

/** The game's own services, with the settings of a first start. */
export function servicesOfSentPage(board: Board, language: Language): Services {
  const client = new Client(new PageOnlyBridge(() => services.stage.activityOf(Play)));
  const services: Services = createServices(client, board, {
    settings: { ...DEFAULT_SETTINGS, language },
    players: [{ id: 0, name: '' }],
    catalogue: { generators: [], solvers: [], readers: [], writers: [], outlines: [] },
  });
  return services;
}
