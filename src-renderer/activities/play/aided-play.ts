import type { Actions } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { shownRoutes } from '../solver-race/runner';
import { AnalysisView } from './analysis-view';
import type { Game } from './game';
import { Hints } from './hints';
import { Play } from './play';
import type { Setup } from './setup';
import { SolverRoutes } from './solver-routes';

const HINT_STEPS = 10;

/** A game in which the player may use hints, solvers, the autopilot and the analysis. */
export abstract class AidedPlay<S extends Setup = Setup> extends Play<S> {
  override readonly hints: Hints;
  readonly solvers: SolverRoutes;
  readonly analysisView: AnalysisView;

  constructor(services: Services, setup: S, game: Game) {
    super(services, setup, game);
    const { finder, pilot } = this;
    this.hints = new Hints(services, game, {
      steps: HINT_STEPS,
      find: (job) => finder.hint(job),
      tell: (found) => found ?? services.notices.warn(finder.noRouteText(), game.whileUnchanged()),
    });
    this.solvers = new SolverRoutes(services, game, finder);
    this.analysisView = new AnalysisView(services, game, setup.id);
    this.extras.routes = () => (pilot.shownRoute ? [pilot.shownRoute] : shownRoutes(this.solvers.rows.peek()));
    this.extras.marks = () => this.analysisView.heat.peek()?.bands;
    game.listen({ stepped: () => this.isUnderWay || this.solvers.close() });
  }

  override get actions(): Actions {
    const { solvers, pilot, analysisView, isPlaying: applies } = this;
    return {
      ...super.actions,
      solvers: { run: () => solvers.toggle(), applies, isOn: () => solvers.isOpen },
      autopilot: { run: () => pilot.toggleAutopilot(), applies, isOn: () => applies() && pilot.autopilotIsOn },
      analysis: { run: () => analysisView.toggle(), isOn: () => analysisView.isOpen.value },
      heatMap: { run: () => analysisView.toggleHeat(), isOn: () => analysisView.heatIsOn },
    };
  }

  override stop(): void {
    this.solvers.cancel();
    super.stop();
  }

  async walkRouteOf(solver: AlgorithmInfo): Promise<void> {
    this.pilot.stop();
    this.game.setPaused(false);
    const route = await this.solvers.routeFromHere(solver);
    if (route) this.pilot.follow(route, 'solver');
  }
}
