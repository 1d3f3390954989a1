import { effect } from '@preact/signals';
import { type Overlays, RunScene } from '#renderer/board/run-scene';
import type { Guides } from '#renderer/board/scene/scene';
import type { Activity, Gait, Interruption, Readout } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Mover, Signal } from '#shared/game/event-log';
import { type Arrow, Steering } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Direction } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { stairsAt } from '#shared/grid/stairs';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import type { PlayerId } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { shownRoutes } from '../race/runner';
import { AnalysisView } from './analysis-view';
import { Autosaver } from './autosaver';
import { Chords } from './chords';
import type { Game } from './game';
import { Ghost } from './ghost';
import { type HintKind, Hints } from './hints';
import { KeyWalker } from './key-walker';
import { Pilot } from './pilot';
import { RouteFinder } from './route-finder';
import { ScoreKeeper } from './score-keeper';
import { placeOfSetup, type Setup } from './setup';
import { SolverRoutes } from './solver-routes';
import { Switches } from './switches';
import { isSameTarget, Targeting } from './targeting';

const PRICE_SHOWN_MS = 1300;
const HINT_STEPS = 10;

/** What a mode may bring of its own. */
export interface PlayParts {
  readonly autosaver?: Autosaver;
  sceneOf?(overlays: Overlays): RunScene;
}

/** A game on the stage. It hands each input to the part that deals with it. */
export class Play implements Activity {
  readonly isAside: boolean = false;
  readonly player: PlayerId;
  readonly finder: RouteFinder;
  readonly pilot: Pilot;
  readonly hints: Hints;
  readonly solvers: SolverRoutes;
  readonly analysisView: AnalysisView;
  readonly autosaver: Autosaver;
  readonly scores: ScoreKeeper;
  readonly switches: Switches;
  readonly steering: Steering;
  private ghost: Ghost | undefined;
  private readonly walker: KeyWalker;
  private readonly keys: Chords;
  private readonly targeting: Targeting;
  private readonly scene: RunScene;
  private cursor: Spot | undefined;
  /** One way that was tried, or several that an arrow could have meant. */
  private bump: { readonly ways: readonly Direction[]; readonly until: number } | undefined;
  private pausedForDialog = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    protected readonly services: Services,
    readonly setup: Setup,
    readonly game: Game,
    { autosaver, sceneOf = (overlays) => new RunScene(game.run, services, overlays) }: PlayParts = {},
  ) {
    this.player = services.players.id;
    this.finder = new RouteFinder(services.client, setup.id, game.run);
    this.pilot = new Pilot(services, game, this.finder, () => this.keys.stop());
    this.hints = new Hints(services, game, this.hintKind());
    this.solvers = new SolverRoutes(services, game, this.finder);
    this.analysisView = new AnalysisView(services, game, setup.id);
    this.autosaver = autosaver ?? new Autosaver(services, { ...setup, player: this.player }, game);
    this.scores = new ScoreKeeper(services, this.autosaver);
    this.steering = new Steering(game.run.maze.grid);
    this.walker = new KeyWalker(game, this.steering);
    this.keys = new Chords(this.walker, {
      hasDiagonals: this.steering.hasDiagonals,
      isOnStairs: () => this.isOnStairs,
    });
    this.targeting = new Targeting(game.run);
    this.switches = new Switches(services, game, () => {
      for (const part of [this.pilot, this.hints, this.solvers]) void part.reconsider();
    });
    this.scene = sceneOf({
      routes: () => (this.pilot.shownRoute ? [this.pilot.shownRoute] : shownRoutes(this.solvers.rows.peek())),
      marks: () => this.analysisView.heat.peek()?.bands,
      isCloseUp: setup.puzzle !== undefined,
      place: placeOfSetup(setup),
      guides: () => this.guides(),
      figures: () => (this.shownGhost ? [this.shownGhost.figure] : []),
    });
    game.listen({
      stepped: (step) => {
        this.bump = undefined;
        this.scene.showStep(step);
        if (game.run.status !== 'playing') this.standDown();
        if (game.run.status === 'won') void this.handIn();
      },
      bumped: (direction) => this.showBump(direction),
      hesitated: (ways) => this.showWays(ways),
      signalled: () => services.board.redraw(),
    });
  }

  get readout(): Readout {
    return this.game;
  }

  get isUnderWay(): boolean {
    return this.game.run.status === 'playing';
  }

  get isOnStairs(): boolean {
    return stairsAt(this.game.run.maze.grid, this.game.run.cell) !== undefined;
  }

  /** Sentences that a mode adds to what is said of where the player stands. */
  get remarks(): string[] {
    return [];
  }

  /** What is said once the run has ended. */
  get verdict(): string {
    return t(this.game.run.status === 'won' ? 'result.won' : 'result.dead');
  }

  /** Whether it ended as well as the mode allows. */
  get isTriumph(): boolean {
    return false;
  }

  start(): void {
    const { board, preferences } = this.services;
    board.show(this.scene);
    board.camera.zoomToPlay(this.scene.focus);
    if (!this.isAside) this.services.client.tell('maze.hold', { maze: this.setup.id });
    this.carryOn();
    this.autosaver.start();
    if (!this.game.isUntimed) void this.callGhost();
    this.stopWatching = effect(() => {
      preferences.get('trail');
      preferences.get('ghost');
      board.repaint();
    });
  }

  stop(): void {
    this.stopWatching?.();
    this.interrupt('dialog');
    this.hints.clear();
    this.solvers.cancel();
    this.pilot.stop();
    this.autosaver.stop();
  }

  tick(now: number, elapsed: number): boolean {
    if (this.game.paused.value) return false;
    const walking = this.keys.tick(now);
    const driving = this.pilot.tick(elapsed);
    if (this.bump && now > this.bump.until) this.bump = undefined;
    const haunting = this.shownGhost?.tick(this.game.time, elapsed, this.services.board.keepsStill) ?? false;
    return this.scene.tick(elapsed) || haunting || walking || driving || this.bump !== undefined;
  }

  pressArrow(arrow: Arrow, gait: Gait): void {
    if (this.game.run.status !== 'playing') return;
    this.game.setPaused(false);
    this.pilot.stop();
    this.cursor = undefined;
    this.keys.press(arrow, gait, performance.now());
    this.services.board.redraw();
  }

  releaseArrow(arrow: Arrow): void {
    this.keys.release(arrow);
    this.services.board.redraw();
  }

  hover(spot: Spot | undefined): void {
    const [before, now] = [this.cursor, spot].map((at) => at && this.targeting.targetAt(at, true));
    this.cursor = spot;
    if (!isSameTarget(before, now) && !this.game.paused.value) this.services.board.redraw();
  }

  click(spot: Spot, sawTip: boolean): void {
    const { game, pilot } = this;
    if (game.run.status !== 'playing' || game.paused.value) return;
    // A wall that has only just slid under the cursor was not what the click meant.
    const wasMoving = pilot.isMoving;
    const target = this.targeting.targetAt(spot, !wasMoving);
    // The tip says that a cell is far, except during a walk, after a bump, and in fog, where it cannot know.
    const warned = sawTip && this.cursor !== undefined && !wasMoving && !this.bump && !game.run.sight;
    this.keys.stop();
    pilot.stop();
    if (target && 'cell' in target && target.cell === game.run.cell) {
      if (wasMoving) return;
      const stairs = stairsAt(game.run.maze.grid, target.cell);
      if (stairs === undefined) this.wait(Mover.Mouse);
      else game.step(stairs, Mover.Mouse);
    } else if (target && 'cell' in target) void pilot.walkTo(target.cell, warned);
    else if (target && !game.step(target.wall, Mover.Mouse)) game.bump(target.wall);
  }

  changeSpeed(factor: number): boolean {
    return this.pilot.changeSpeed(factor);
  }

  async walkRouteOf(solver: AlgorithmInfo): Promise<void> {
    this.pilot.stop();
    this.game.setPaused(false);
    const route = await this.solvers.routeFromHere(solver);
    if (route) this.pilot.follow(route, 'solver');
  }

  /** For one move, wherever there is a patrol. */
  wait(mover: Mover = Mover.Keys): void {
    if (!this.game.run.canStep(WAIT)) return;
    this.keys.stop();
    this.pilot.stop();
    this.game.setPaused(false);
    this.game.step(WAIT, mover);
  }

  undo(): void {
    const { game } = this;
    this.keys.stop();
    this.hints.clear();
    this.pilot.stop();
    game.setPaused(false);
    game.signal(Signal.Undo);
    // A switch may have been flipped while the player lay dead.
    this.switches.apply();
    this.services.board.camera.follow();
  }

  togglePause(): void {
    this.keys.stop();
    this.game.setPaused(!this.game.paused.value);
  }

  /** Goes on at once or, behind a dialog, when that closes. */
  unpause(): void {
    this.pausedForDialog = true;
    if (!this.services.panels.dialog.peek()) this.carryOn();
  }

  interrupt(cause: Interruption): void {
    this.pausedForDialog = cause === 'dialog' && (this.pausedForDialog || !this.game.paused.value);
    this.keys.stop();
    this.game.setPaused(true);
  }

  carryOn(): void {
    if (this.pausedForDialog) this.game.setPaused(false);
    this.pausedForDialog = false;
  }

  protected handIn(): Promise<void> {
    return this.scores.submit();
  }

  protected hintKind(): HintKind {
    const { finder, game, services } = this;
    return {
      steps: HINT_STEPS,
      find: (job) => finder.hint(job),
      tell: (found) => found ?? services.notices.warn(finder.noRouteText(), game.whileUnchanged()),
    };
  }

  private get shownGhost(): Ghost | undefined {
    return this.game.run.status === 'playing' && this.services.preferences.get('ghost') ? this.ghost : undefined;
  }

  private async callGhost(): Promise<void> {
    const { id, maze, rules } = this.setup;
    // Without its ghost the game is still a game.
    const best = await this.services.client
      .call('score.ghost', { maze: id, rules, player: this.player })
      .catch(() => null);
    if (best) this.ghost ??= new Ghost(maze, best);
    this.services.board.redraw();
  }

  private showBump(direction: Direction): void {
    const { run } = this.game;
    const price = run.priceOf(direction);
    this.scene.avatar.nudge(direction);
    this.showWays([direction]);
    if (Number.isFinite(price) && price >= run.health) {
      this.services.notices.warn(t('notice.wallTooDear', { price, health: run.health }), this.game.whileUnchanged());
    }
  }

  private showWays(ways: readonly Direction[]): void {
    this.bump = { ways, until: performance.now() + PRICE_SHOWN_MS };
    this.services.board.camera.follow();
    this.services.board.redraw();
  }

  private standDown(): void {
    this.keys.stop();
    this.hints.clear();
    this.solvers.close();
  }

  private guides(): Guides {
    const { game, targeting, pilot, cursor, bump } = this;
    const { grid } = game.run.maze;
    if (game.run.status !== 'playing') return {};
    const hint = this.hints.cells;
    if (pilot.isMoving)
      return { hint, target: pilot.destination ? grid.geometry.centre(pilot.destination) : undefined };
    const fraction = this.walker.pushFraction(performance.now());
    const ring = fraction === undefined ? undefined : { at: this.scene.focus, fraction };
    const pointed = bump
      ? targeting.refusalGuides(bump.ways)
      : targeting.guidesFor(cursor && targeting.targetAt(cursor, true));
    return { ...pointed, hint, ring };
  }
}
