import type { Run } from '#shared/game/run';
import { GrowingArea } from '#shared/grid/area';
import { type Cell, directionsOf } from '#shared/grid/grid';
import { cellAfter } from '#shared/grid/route';
import { cellNumbered, type Shade, TONE_DIGITS } from '#shared/maze/depiction';
import { isSquareMaze, Maze, type SquareMaze } from '#shared/maze/maze';
import { BoardMark } from './paint/palette';

/** The colours of the floor that show a maze's picture. */
export interface PictureMarks {
  readonly marks: Uint8Array;
  /** Whether the marks show where the player has been, and so replace the line of the trail. */
  readonly isTrail: boolean;
  /** Catches up with the first `steps` steps of the run. Returns where the marks changed. */
  follow(steps: number): GrowingArea;
}

/** Undefined for a maze without a picture on its floor. A run that is replaced or undone needs new marks. */
export function pictureMarksOf(run: Run): PictureMarks | undefined {
  const { maze } = run;
  if (!(maze instanceof Maze && isSquareMaze(maze))) return undefined;
  const { depiction } = maze.data;
  if (depiction?.kind === 'shade') return toneMarks(maze, depiction);
  return depiction?.kind === 'reveal' ? new PaintedRoute(run, maze, depiction.links) : undefined;
}

/** Thick walls would leave no room for the player, so on the board the floor is shaded instead. */
function toneMarks({ grid }: SquareMaze, { tones }: Shade): PictureMarks {
  const marks = new Uint8Array(grid.size);
  for (let at = 0; at < tones.length; at++)
    marks[cellNumbered(grid, at)] = BoardMark.Tone + TONE_DIGITS.indexOf(tones[at]);
  return { marks, isTrail: false, follow: () => new GrowingArea() };
}

/** Paints the way from the start to the player. A wrong turn is wiped as it is walked back, and a win paints it all. */
class PaintedRoute implements PictureMarks {
  readonly marks: Uint8Array;
  readonly isTrail = true;
  private readonly links: ReadonlySet<Cell>;
  /** The painted cells, from the start. */
  private readonly way: Cell[] = [];
  private followed = 0;

  constructor(
    private readonly run: Run,
    private readonly maze: SquareMaze,
    links: readonly number[] = [],
  ) {
    this.marks = new Uint8Array(maze.grid.size);
    this.links = new Set(links.map((at) => cellNumbered(maze.grid, at)));
    this.enter(maze.start, new GrowingArea());
  }

  follow(steps: number): GrowingArea {
    const { run, way } = this;
    const { grid } = this.maze;
    const changed = new GrowingArea();
    while (this.followed < steps) {
      this.enter(cellAfter(grid, way[way.length - 1], run.directionOfStep(this.followed++)), changed);
      if (this.followed === run.steps && run.status === 'won') this.paintSolution(changed);
    }
    return changed;
  }

  private enter(cell: Cell, changed: GrowingArea): void {
    const { marks, way } = this;
    const { grid } = this.maze;
    while (marks[cell]) {
      const wiped = way.pop() as Cell;
      marks[wiped] = 0;
      changed.include(...grid.pointOf(wiped));
    }
    way.push(cell);
    marks[cell] = this.links.has(cell) ? BoardMark.Link : BoardMark.Picture;
    changed.include(...grid.pointOf(cell));
  }

  /** The player may have cut through walls, so the solution is searched for. */
  private paintSolution(changed: GrowingArea): void {
    const { grid, start } = this.maze;
    const exit = this.way[this.way.length - 1];
    const nearer = new Map([[exit, exit]]);
    for (const [cell] of nearer) {
      for (const way of directionsOf(grid)) {
        const next = grid.neighbour(cell, way);
        if (grid.passages(cell) & (1 << way) && !nearer.has(next)) nearer.set(next, cell);
      }
    }
    // In the editor, the solution may have been walled off.
    if (!nearer.has(start)) return;
    for (let cell = start; cell !== exit; cell = nearer.get(cell) as Cell) this.enter(cell, changed);
    this.enter(exit, changed);
  }
}
