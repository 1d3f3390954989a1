import { effect } from '@preact/signals';
import { RunScene, type SceneExtras } from '#renderer/board/run-scene';
import type { Cue } from '#renderer/board/scene/piece-motion';
import type { Guides } from '#renderer/board/scene/scene';
import type { Actions, Activity, DragReceiver, Gait, Interruption, Readout } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Mover, RunEvent } from '#shared/game/event-log';
import type { PlayerId } from '#shared/game/ids';
import { type Arrow, Steering } from '#shared/game/steering';
import { refusalOf } from '#shared/game/step';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { type Direction, directionTo } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { stairsAt } from '#shared/grid/stairs';
import { t } from '#shared/text/translate';
import type { Autosaver } from './autosaver';
import { Chords } from './chords';
import { DragWalker } from './drag-walker';
import type { Game } from './game';
import { type Hints, untilItReturns } from './hints';
import { KeyWalker } from './key-walker';
import { Pilot } from './pilot';
import { Prediction } from './prediction';
import { RouteFinder } from './route-finder';
import type { Setup } from './setup';
import { isSameTarget, Targeting } from './targeting';

const PRICE_SHOWN_MS = 1300;
/** In cells: a drag may begin this far from the player, however exact the pointer is. */
const GRAB_RADIUS = 0.65;

/**
 * A game on the stage: the player moves by keys, clicks and drags, and the board shows it. That is all that games have in
 * common. A subclass adds what its mode has, such as saving, hints or a result.
 */
export abstract class Play<S extends Setup = Setup> implements Activity {
  readonly player: PlayerId;
  readonly finder: RouteFinder;
  readonly pilot: Pilot;
  readonly steering: Steering;
  readonly hints?: Hints;
  readonly autosaver?: Autosaver;
  /** What the scene draws besides the run. A subclass may add to it. */
  protected readonly extras: SceneExtras;
  private readonly walker: KeyWalker;
  private readonly keys: Chords;
  protected readonly drag: DragWalker;
  private readonly targeting: Targeting;
  protected readonly scene: RunScene;
  private cursor: Spot | undefined;
  /** One way that was tried, or several that an arrow could have meant. */
  private bump: { readonly ways: readonly Direction[]; readonly until: number } | undefined;
  /** The move that is shown while the key for looking ahead is held. */
  private lookingAt: Direction | undefined;
  private pausedForDialog = false;
  private stopWatching: (() => void) | undefined;
  protected readonly isPlaying = (): boolean => this.game.status.value === 'playing';

  constructor(
    protected readonly services: Services,
    readonly setup: S,
    readonly game: Game,
    sceneOf = (extras: SceneExtras): RunScene => new RunScene(game.run, services, extras),
  ) {
    this.player = services.players.id;
    this.finder = new RouteFinder(services.client, setup.id, game.run);
    this.pilot = new Pilot(services, game, this.finder, () => this.letGo());
    this.steering = new Steering(game.run.maze.grid);
    this.walker = new KeyWalker(game, this.steering);
    this.keys = new Chords(this.walker, {
      hasDiagonals: this.steering.hasDiagonals,
      isOnStairs: () => this.isOnStairs,
    });
    this.drag = new DragWalker(game);
    this.targeting = new Targeting(game.run);
    this.extras = { place: setup.place, guides: () => this.guides() };
    this.scene = sceneOf(this.extras);
    game.listen({
      stepped: (step) => {
        this.bump = undefined;
        this.scene.showStep(step);
        if (game.run.status === 'playing') return;
        this.letGo();
        this.hints?.clear();
      },
      bumped: (direction) => this.showBump(direction),
      hesitated: (ways) => this.showWays(ways),
      signalled: (signal) => {
        if (signal === RunEvent.Undo) this.bump = undefined;
        services.board.redraw();
      },
    });
  }

  get actions(): Actions {
    const { game, hints } = this;
    return {
      undo: { run: () => this.undo(), applies: () => game.canUndo.value },
      wait: { run: () => this.wait(), applies: () => this.isPlaying() && game.run.canStep(WAIT) },
      hint: hints && { run: () => hints.request(), applies: this.isPlaying },
      pause: game.isUntimed
        ? undefined
        : { run: () => this.togglePause(), applies: this.isPlaying, isOn: () => game.paused.value },
    };
  }

  get readout(): Readout {
    return this.game;
  }

  get isUnderWay(): boolean {
    return this.game.run.status === 'playing';
  }

  /** What the pieces did in the latest move, timed as the board shows it. */
  get cues(): readonly Cue[] {
    return this.scene.motion.cues;
  }

  get isOnStairs(): boolean {
    return stairsAt(this.game.run.maze.grid, this.game.run.cell) !== undefined;
  }

  /** Sentences that a mode adds to what is said of where the player stands. */
  get remarks(): string[] {
    return [];
  }

  /** What is said once the run has ended. */
  get endingText(): string {
    return t(this.game.run.status === 'won' ? 'result.won' : 'result.dead');
  }

  /** Whether it ended as well as the mode allows. */
  get isPerfect(): boolean {
    return false;
  }

  start(): void {
    const { board, preferences } = this.services;
    board.show(this.scene);
    board.camera.zoomToPlay(this.scene.focus);
    this.onDialogClosed();
    this.autosaver?.start();
    this.stopWatching = effect(() => {
      preferences.get('trail');
      preferences.get('ghost');
      board.repaint();
    });
  }

  stop(): void {
    this.stopWatching?.();
    this.interrupt('dialog');
    this.hints?.clear();
    this.pilot.stop();
    this.autosaver?.stop();
  }

  tick(now: number, elapsed: number): boolean {
    if (this.game.paused.value) return false;
    const walking = this.keys.tick(now);
    const following = this.drag.tick(now);
    const driving = this.pilot.tick(elapsed);
    if (this.bump && now > this.bump.until) this.bump = undefined;

    return this.scene.tick(elapsed) || walking || following || driving || this.bump !== undefined;
  }

  pressArrow(arrow: Arrow, gait: Gait): void {
    if (this.game.run.status !== 'playing') return;
    this.game.setPaused(false);
    this.pilot.stop();
    this.drag.stop();
    this.cursor = undefined;
    if (this.lookingAt === undefined) this.keys.press(arrow, gait, performance.now());
    else this.lookAt(this.steering.choose(this.game.run.cell, arrow).way ?? WAIT);
    this.services.board.redraw();
  }

  releaseArrow(arrow: Arrow): void {
    this.keys.release(arrow);
    this.services.board.redraw();
  }

  lookAhead(isHeld: boolean): void {
    this.lookingAt = undefined;
    this.services.board.redraw();
    const { run, isUntimed, paused } = this.game;
    // In a plain race against the clock, a finger that slips from W or A must not stop the player.
    const isPlanned = run.maze.pieces.interact || run.canStep(WAIT) || (isUntimed && run.rules === 'adventure');
    if (!isHeld || !isPlanned || !this.isPlaying() || paused.value) return;
    this.halt();
    this.lookAt(WAIT);
  }

  hover(spot: Spot | undefined): void {
    const [before, now] = [this.cursor, spot].map((at) => at && this.targeting.targetAt(at, true));
    this.cursor = spot;
    if (!isSameTarget(before, now) && !this.game.paused.value) this.services.board.redraw();
  }

  click(spot: Spot, sawTip: boolean): void {
    const { game, pilot } = this;
    if (game.run.status !== 'playing' || game.paused.value) return;
    // While the player moves, a wall may slide under the cursor, so a click never means a wall then.
    const wasMoving = pilot.isMoving || this.drag.isActive;
    const target = this.targeting.targetAt(spot, !wasMoving);
    // The tooltip warns of a long walk, except during a walk, after a bump, and in fog.
    const warned = sawTip && this.cursor !== undefined && !wasMoving && !this.bump && !game.run.sight;
    this.halt();
    if (target && 'cell' in target && target.cell === game.run.cell) {
      if (wasMoving) return;
      const stairs = stairsAt(game.run.maze.grid, target.cell);
      if (stairs === undefined) this.wait(Mover.Mouse);
      else game.step(stairs, Mover.Mouse);
    } else if (target) {
      const way = 'wall' in target ? target.wall : wasMoving ? undefined : this.targeting.ownStepTo(target.cell);
      if (way === undefined && 'cell' in target) void pilot.walkTo(target.cell, warned);
      else if (way !== undefined && !game.step(way, Mover.Mouse)) game.bump(way);
    }
  }

  grab(spot: Spot, slack: number): DragReceiver | undefined {
    const { drag, game } = this;
    const isNear = gapBetween(spot, this.scene.focus) <= Math.max(GRAB_RADIUS, slack);
    if (!isNear || game.run.status !== 'playing' || game.paused.peek() || this.lookingAt !== undefined)
      return undefined;
    return {
      press: (at) => {
        this.halt();
        drag.press(at, slack);
      },
      moveTo: (at) => drag.moveTo(at),
      lift: () => drag.lift(),
      abandon: () => drag.stop(),
    };
  }

  changeSpeed(factor: number): boolean {
    return this.pilot.changeSpeed(factor);
  }

  /** Waits for one move, if the maze allows it. */
  wait(mover: Mover = Mover.Keys): void {
    if (!this.game.run.canStep(WAIT)) return;
    this.halt();
    this.game.setPaused(false);
    if (this.lookingAt === undefined) this.game.step(WAIT, mover);
    else this.lookAt(WAIT);
  }

  undo(): void {
    const { game } = this;
    this.halt();
    this.hints?.clear();
    game.setPaused(false);
    game.signal(RunEvent.Undo);
    this.services.board.camera.follow();
  }

  togglePause(): void {
    this.letGo();
    this.game.setPaused(!this.game.paused.value);
  }

  /** Resumes at once or, if a dialog is open, when it closes. */
  unpause(): void {
    this.pausedForDialog = true;
    if (!this.services.panels.dialog.peek()) this.onDialogClosed();
  }

  interrupt(cause: Interruption): void {
    this.pausedForDialog = cause === 'dialog' && (this.pausedForDialog || !this.game.paused.value);
    this.letGo();
    this.lookingAt = undefined;
    this.game.setPaused(true);
  }

  onDialogClosed(): void {
    if (this.pausedForDialog) this.game.setPaused(false);
    this.pausedForDialog = false;
  }

  /** The player has restarted that game, and this is the new try. */
  replace(last: { readonly autosaver?: Autosaver }): void {
    if (last.autosaver) this.autosaver?.replace(last.autosaver);
  }

  private lookAt(direction: Direction): void {
    this.lookingAt = direction;
    this.game.lookAhead(direction);
    this.services.board.redraw();
  }

  /** Lets go of held keys, and of a drag. */
  private letGo(): void {
    this.keys.stop();
    this.drag.stop();
  }

  /** Ends whatever moves the player: a clicked walk, held keys or a drag. */
  protected halt(): void {
    this.letGo();
    this.pilot.stop();
  }

  private showBump(direction: Direction): void {
    const { run } = this.game;
    const price = run.priceOf(direction);
    this.scene.avatar.nudge(direction);
    this.showWays([direction]);
    if (Number.isFinite(price) && price >= run.health && !refusalOf(run, run.position, direction)) {
      this.services.notices.warn(t('notice.wallTooDear', { price, health: run.health }), this.game.whileUnchanged());
    }
  }

  private showWays(ways: readonly Direction[]): void {
    this.bump = { ways, until: performance.now() + PRICE_SHOWN_MS };
    this.services.board.camera.follow();
    this.services.board.redraw();
  }

  protected guides(): Guides {
    const { game, targeting, pilot, cursor, bump } = this;
    const { grid } = game.run.maze;
    if (game.run.status !== 'playing') return {};
    const hinted = this.hints?.cells ?? [];
    const hint = game.run.maze.pieces.interact ? untilItReturns(hinted) : hinted;
    if (pilot.isMoving)
      return { hint, target: pilot.destination ? grid.geometry.centre(pilot.destination) : undefined };
    if (this.lookingAt !== undefined) return { ...targeting.moveGuides(this.lookingAt), hint };
    if (this.drag.isActive)
      return {
        ...(bump && targeting.refusalGuides(bump.ways)),
        ...this.drag.guides(this.scene.focus, performance.now()),
        hint,
      };
    const fraction = this.walker.pushFraction(performance.now());
    const ring = fraction === undefined ? undefined : { at: this.scene.focus, fraction };
    const pointed = bump
      ? targeting.refusalGuides(bump.ways)
      : targeting.guidesFor(cursor && targeting.targetAt(cursor, true));
    // With nothing else to predict, a hint shows how the pieces answer its next move.
    const next = hint.length > 1 && !pointed.tip ? [directionTo(grid, hint[0], hint[1]) ?? WAIT] : [];
    return { predicted: new Prediction(game.run, next).ways, ...pointed, hint, ring };
  }
}
