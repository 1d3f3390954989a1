import type { Guides } from '#renderer/board/scene/scene';
import { Mover } from '#shared/game/event-log';
import { STEPS_PER_SECOND } from '#shared/game/rules';
import { between, gapBetween, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, directionTo } from '#shared/grid/grid';
import { stairsAt } from '#shared/grid/stairs';
import type { Position } from '#shared/pieces/position';
import type { Game } from './game';
import { LineReader } from './line-reader';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** In cells: the line is read at spots no further apart than this, however fast it was drawn. */
const SPACING = 0.15;
/** In cells. However small they are drawn, a line further off than this does not lead the player. */
const MOST_SLACK = 2.5;
/** How long the pointer must rest on stairs to take them. A corridor may lead on past them. */
const STAIRS_MS = 600;

/** Walks the line that is drawn from the player. It takes only the steps that a held key would take. */
export class DragWalker {
  /** Set from the press until the line has been walked. */
  private reader: LineReader | undefined;
  /** Set while the pointer is down. */
  private pointer: Spot | undefined;
  private unread: Spot[] = [];
  /** The cells that have been read, and not yet walked. */
  private ahead: Cell[] = [];
  private expected: Position;
  private nextStepAt = 0;
  private refused: Direction | undefined;
  /** Set if the last step ended on stairs without taking them. `since` is when the pointer came to rest there. */
  private stairs: { readonly way: Direction; since?: number } | undefined;
  /** After stairs, the pointer's next spot is on another floor, and no line leads there. */
  private hasChangedFloor = false;

  constructor(private readonly game: Game) {
    this.expected = game.run.position;
  }

  /** Whether the player is held, or still has some of the line to walk. */
  get isActive(): boolean {
    return this.reader !== undefined;
  }

  /** Whether the player is held by a line that can still lead somewhere. */
  get isLeading(): boolean {
    const { reader, pointer, ahead, unread } = this;
    return pointer !== undefined && (!reader?.isLost || ahead.length + unread.length > 0);
  }

  /** `slack` is the pointer's inaccuracy, in cells. */
  press(spot: Spot, slack = 0): void {
    const { run } = this.game;
    this.stop();
    this.reader = new LineReader(run, run.cell, Math.min(slack, MOST_SLACK));
    this.expected = run.position;
    this.pointer = this.centreOf(run.cell);
    this.moveTo(spot);
  }

  moveTo(spot: Spot): void {
    if (!this.pointer) return;
    const from = this.hasChangedFloor ? spot : this.pointer;
    const parts = Math.ceil(gapBetween(from, spot) / SPACING);
    for (let part = 1; part <= parts; part++) this.unread.push(between(from, spot, part / parts));
    this.pointer = spot;
    this.hasChangedFloor = false;
  }

  /** The player walks on to the end of the line. */
  lift(): void {
    this.pointer = undefined;
  }

  stop(): void {
    this.reader = this.pointer = this.stairs = this.refused = undefined;
    this.hasChangedFloor = false;
    this.unread = [];
    this.ahead = [];
  }

  /** Returns whether it has more to do. */
  tick(now: number): boolean {
    const { run } = this.game;
    // Something else has moved the player, so the line no longer begins there.
    if (run.position !== this.expected || run.status !== 'playing') this.stop();
    if (!this.reader) return false;
    this.readOn(this.reader);
    if (!this.pointer && this.ahead.length === 0) this.ahead = this.reader.finish();
    if (this.ahead.length === 0) {
      if (!this.pointer) this.stop();
      return this.restOnStairs(now);
    }
    if (this.stairs) this.stairs.since = undefined;
    if (now >= this.nextStepAt)
      this.step(directionTo(run.maze.grid, run.cell, this.ahead.shift() as Cell) as Direction, now);
    return true;
  }

  /** `player` is where the player is drawn. */
  guides(player: Spot, now: number): Guides {
    const { pointer, ahead, unread, reader } = this;
    const cells = [this.game.run.cell, ...ahead];
    const since = this.stairs?.since;
    const from = ahead.length > 0 ? this.centreOf(ahead[ahead.length - 1]) : player;
    const stairsShare = since === undefined ? 0 : Math.min(1, (now - since) / STAIRS_MS);
    const line = unread.length > 0 ? [from, ...unread] : pointer && !this.hasChangedFloor ? [from, pointer] : [];
    return { preview: cells, drag: { player, line, isLost: reader?.isLost ?? false, stairsShare } };
  }

  private readOn(reader: LineReader): void {
    const { run } = this.game;
    // In fog and among moving pieces each step changes what lies ahead, so the line is read no further than needed.
    const mayReadAhead = !run.sight && !run.maze.pieces.interact;
    let count = 0;
    while (count < this.unread.length && (mayReadAhead || this.ahead.length === 0))
      for (const cell of reader.read(this.unread[count++])) this.extend(cell);
    this.unread.splice(0, count);
  }

  /** Drawing back rubs out the steps that have not been walked, unless they fetch something. */
  private extend(cell: Cell): void {
    const { ahead, game } = this;
    const last = ahead.at(-1);
    if (last !== undefined && cell === (ahead.at(-2) ?? game.run.cell) && !game.run.pickupAt(last)) ahead.pop();
    else ahead.push(cell);
  }

  private step(direction: Direction, now: number): void {
    const { game } = this;
    const { run } = game;
    if (!game.isFree(direction)) {
      this.dropLine();
      if (direction !== this.refused) game.bump(direction);
      this.refused = direction;
      return;
    }
    const { sightings } = run;
    const tookStairs = direction === stairsAt(run.maze.grid, run.cell);
    const step = game.step(direction, Mover.Mouse);
    const way = tookStairs ? undefined : stairsAt(run.maze.grid, run.cell);
    this.stairs = way === undefined ? undefined : { way };
    this.expected = run.position;
    this.refused = undefined;
    this.hasChangedFloor ||= tookStairs;
    // From when the step was due, so that the pace does not depend on the frame rate.
    this.nextStepAt = Math.max(this.nextStepAt, now - STEP_MS / 2) + STEP_MS;
    // The rest of the line was drawn before the player knew of this danger.
    if (tookStairs || step?.events.some(({ hurts }) => hurts) || run.sightings > sightings) this.dropLine();
  }

  /** Returns whether the pointer is still waiting there. */
  private restOnStairs(now: number): boolean {
    const { stairs, pointer } = this;
    const { cell, maze } = this.game.run;
    if (!stairs) return false;
    const isResting = pointer && maze.grid.geometry.cellAt(pointer) === cell;
    stairs.since = isResting ? (stairs.since ?? now) : undefined;
    if (stairs.since === undefined) return false;
    if (now - stairs.since < STAIRS_MS) return true;
    this.stairs = undefined;
    this.step(stairs.way, now);
    return true;
  }

  private dropLine(): void {
    this.ahead = [];
    this.unread = [];
    this.reader?.restartAt(this.game.run.cell);
  }

  private centreOf(cell: Cell): Spot {
    return this.game.run.maze.grid.geometry.centre(cell);
  }
}
