import { GrowingArea } from '../grid/area';
import type { Cell } from '../grid/grid';
import { type Direction, firstDirection } from '../grid/grid';
import { CARDINALS } from '../grid/square/cardinals';
import type { Maze } from '../maze/maze';
import { ByteList } from '../util/lists';
import { decodeStep, type EventLog, Signal } from './event-log';
import { KnownGrid } from './known-grid';

/** In cells: all round, over walls too, so that the player knows what passing one leads to. */
export const SIGHT_RADIUS = 2;
/** In cells. Without a limit, a step would cost more in a larger maze. */
export const CORRIDOR_SIGHT = 12;

/** What has been seen in a run. It reads the log and not the trail, since an undo unsees nothing. */
export class Sight {
  private readonly known: KnownGrid;
  private readonly trail = new ByteList();
  private cell: Cell;
  private eventsRead = 0;
  private news = new GrowingArea();

  constructor(
    private readonly maze: Maze,
    private readonly log: EventLog,
  ) {
    this.known = new KnownGrid(maze.grid.width, maze.grid.height);
    this.cell = maze.start;
    this.lookAround();
  }

  get grid(): KnownGrid {
    this.catchUp();
    return this.known;
  }

  /** Where cells have been uncovered since this was last called. */
  takeNews(): GrowingArea {
    this.catchUp();
    const { news } = this;
    this.news = new GrowingArea();
    return news;
  }

  private catchUp(): void {
    if (this.eventsRead === this.log.length) return;
    const { offsets } = this.maze.grid;
    for (const code of this.log.since(this.eventsRead).codes) {
      if (code === Signal.Undo) this.cell -= offsets[this.trail.pop()];
      const step = decodeStep(code);
      if (!step) continue;
      this.trail.push(step.direction);
      this.cell += offsets[step.direction];
      this.lookAround();
    }
    this.eventsRead = this.log.length;
  }

  private lookAround(): void {
    const { grid } = this.maze;
    const [x, y] = grid.pointOf(this.cell);
    for (let dy = -SIGHT_RADIUS; dy <= SIGHT_RADIUS; dy++) {
      for (let dx = -SIGHT_RADIUS; dx <= SIGHT_RADIUS; dx++) {
        const near = dx * dx + dy * dy <= (SIGHT_RADIUS + 0.5) ** 2;
        if (near && grid.contains(x + dx, y + dy)) this.see(grid.cellAt(x + dx, y + dy));
      }
    }
    for (const direction of CARDINALS) this.lookAlong(direction);
  }

  /** Down a corridor, and one cell into each of its turnings. */
  private lookAlong(direction: Direction): void {
    const { grid } = this.maze;
    let cell = this.cell;
    for (let left = CORRIDOR_SIGHT; left > 0 && grid.passages(cell) & (1 << direction); left--) {
      cell = grid.neighbour(cell, direction);
      this.see(cell);
      for (let turnings = grid.passages(cell) & ~(1 << direction); turnings; turnings &= turnings - 1) {
        this.see(grid.neighbour(cell, firstDirection(turnings)));
      }
    }
  }

  private see(cell: Cell): void {
    const { grid } = this.maze;
    if (this.known.uncover(cell, grid)) this.news.include(grid.xOf(cell), grid.yOf(cell));
  }
}
