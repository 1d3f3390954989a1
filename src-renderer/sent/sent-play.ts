import { signal } from '@preact/signals';
import { decodeStep, Mover } from '#shared/game/event-log';
import { placeOfMaze } from '#shared/game/places';
import { Run } from '#shared/game/run';
import type { SentGame } from '#shared/game/sent-page';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { type Direction, directionsOf } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { PLAIN_TERMS } from '#shared/modes/registry';
import { t } from '#shared/text/translate';
import { Clock, Game } from '../activities/play/game';
import { Play } from '../activities/play/play';
import { RunScene } from '../board/run-scene';
import type { Guides } from '../board/scene/scene';
import type { Actions, DragReceiver } from '../shell/activity';
import type { Services } from '../shell/services';

/** A maze of up to this many cells with pieces of its own is shown as a puzzle is: whole, with every price. */
const MOST_PUZZLE_CELLS = 400;
/** In cells: how far from a ring a tap still chooses it. */
const RING_REACH = 1;
/** In CSS pixels. In smaller cells a finger would miss a ring, so the view comes closer for the choice. */
const FINGER_CELL = 40;
const CLOSER = 2;

/** The one game of a sent page. It has no clock, and undo is free. */
export class SentPlay extends Play {
  /** While it is set, a ring lies behind each wall that the player can pass, and a tap on it passes that wall. */
  readonly choosesWall = signal(false);
  private cameCloser = false;

  constructor(
    services: Services,
    readonly sent: SentGame,
    maze: Maze,
    run = new Run(maze, sent.rules),
  ) {
    const { rules, place = placeOfMaze(maze.data) } = sent;
    const game = new Game(run, new Clock(), false, true);
    const isCloseUp = Boolean(sent.puzzle || (maze.data.pieces && maze.grid.area <= MOST_PUZZLE_CELLS));
    const setup = { id: '', maze, rules, place, terms: PLAIN_TERMS, firstAttempt: false };
    super(services, setup, game, (extras) => new RunScene(game.run, services, { ...extras, isCloseUp }));
    game.listen({ stepped: () => this.cancel(), signalled: () => this.cancel() });
  }

  override get actions(): Actions {
    const restart = (): void => this.services.stage.present(new SentPlay(this.services, this.sent, this.setup.maze));
    return { ...super.actions, restart: { run: restart }, zoomFit: { run: () => this.toggleZoom() } };
  }

  /** Whether a tap found a longer way than the game counts as the player's own. */
  get tappedFar(): boolean {
    return this.game.log.since(0).codes.some((code) => decodeStep(code)?.mover === Mover.Machine);
  }

  override get isPerfect(): boolean {
    const { status, steps } = this.game.run;
    return status === 'won' && steps === this.sent.par && !this.tappedFar;
  }

  /** A wall is too thin for a finger, and a phone has no Shift key. */
  toggleWallChoice(): void {
    const { notices, board } = this.services;
    if (this.cancel()) return;
    this.halt();
    if (this.passableWalls.length === 0) {
      notices.warn(t('sent.noWall'), this.game.whileUnchanged());
      return;
    }
    notices.clear();
    this.choosesWall.value = true;
    const { targetScale, view } = board.camera;
    this.cameCloser = targetScale < FINGER_CELL * view.ratio;
    if (this.cameCloser) board.zoomBy((FINGER_CELL * view.ratio) / targetScale);
    board.camera.follow();
    board.redraw();
  }

  cancel(): boolean {
    if (!this.choosesWall.peek()) return false;
    const { board } = this.services;
    this.choosesWall.value = false;
    if (this.cameCloser) board.camera.zoomToPlay(this.scene.focus);
    board.redraw();
    return true;
  }

  /** The view moves when the choice of a wall ends, which would throw a drag off its way. */
  override grab(spot: Spot, slack: number): DragReceiver | undefined {
    return this.choosesWall.peek() ? undefined : super.grab(spot, slack);
  }

  override click(spot: Spot, sawTip: boolean): void {
    if (!this.cancel()) {
      super.click(spot, sawTip);
      return;
    }
    const { geometry } = this.setup.maze.grid;
    const gapTo = (wall: Direction): number => gapBetween(spot, this.spotBehind(wall));
    const [nearest] = this.passableWalls.sort((a, b) => gapTo(a) - gapTo(b));
    // A tap on the player, or far from any ring, only ends the choice.
    const reach = Math.min(RING_REACH, gapBetween(spot, geometry.centre(this.game.run.cell)));
    if (nearest !== undefined && gapTo(nearest) < reach) this.game.step(nearest, Mover.Mouse);
  }

  protected override guides(): Guides {
    if (!this.choosesWall.peek()) return super.guides();
    return { tags: this.passableWalls.map((wall) => ({ kind: 'ring', ...this.spotBehind(wall) })) };
  }

  /** A maze that fits a phone can still be too fine for a finger, so this comes closer than the game would. */
  private toggleZoom(): void {
    const { board } = this.services;
    const scale = board.camera.targetScale;
    board.toggleOverview();
    if (board.camera.targetScale === scale) board.zoomBy(CLOSER);
  }

  private get passableWalls(): Direction[] {
    const { run } = this.game;
    return directionsOf(run.maze.grid).filter((side) => run.priceOf(side) > 0 && run.canStep(side));
  }

  private spotBehind(wall: Direction): Spot {
    const { grid } = this.setup.maze;
    return grid.geometry.centre(grid.neighbour(this.game.run.cell, wall));
  }
}
