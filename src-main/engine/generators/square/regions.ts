import { openWall } from '#main/engine/carving/cell-carver';
import { randomWalkableCell } from '#main/engine/carving/floor';
import type { CarvingContext } from '#main/engine/carving/generator';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** A temporary bit in a cell's byte, set while regions are being joined. */
const JOINED = 0x80;

/** Whether a mask has made any cell solid. */
export function isMasked({ grid, isRectangle }: CarvingContext<SquareGrid>): boolean {
  if (isRectangle) return false;
  // Every row ends with a solid frame cell, so `indexOf` never searches beyond the row.
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    if (grid.cells.indexOf(SOLID, first) < first + grid.width) return true;
  }
  return false;
}

/**
 * Connects the separate regions of a maze with one door each, which adds no loop. Generators use it to finish a pattern
 * of corridors, or to repair what a mask has cut apart. `joined` receives the progress.
 */
export function joinRegions(context: CarvingContext<SquareGrid>, joined?: (fraction: number) => void): void {
  new RegionJoiner(context, joined).run();
  context.grid.clearBits(JOINED);
}

class RegionJoiner {
  /** Walls of the joined part, each as cell * 4 + direction. */
  private readonly doors = new WordList();
  private readonly flooding = new WordList();
  private count = 0;

  constructor(
    private readonly context: CarvingContext<SquareGrid>,
    private readonly joined?: (fraction: number) => void,
  ) {}

  run(): void {
    const { doors } = this;
    const { grid, random } = this.context;
    this.flood(randomWalkableCell(grid, random));
    while (doors.length > 0) {
      const at = random.below(doors.length);
      const cell = doors.items[at] >>> 2;
      const direction = doors.items[at] & 3;
      doors.items[at] = doors.pop();
      const next = cell + grid.offsets[direction];
      if (grid.cells[next] & JOINED) continue;
      openWall(this.context, cell, direction);
      this.flood(next);
    }
  }

  private flood(first: Cell): void {
    const { doors, flooding } = this;
    const { grid, recorder } = this.context;
    const { cells, offsets } = grid;
    cells[first] |= JOINED;
    flooding.push(first);
    while (flooding.length > 0) {
      const cell = flooding.pop();
      const passages = grid.passages(cell);
      for (let rest = grid.neighboursWithout(cells, cell, JOINED | SOLID); rest; rest &= rest - 1) {
        const direction = firstDirection(rest);
        if (passages & (1 << direction)) {
          cells[cell + offsets[direction]] |= JOINED;
          flooding.push(cell + offsets[direction]);
        } else {
          doors.push(cell * 4 + direction);
        }
      }
      recorder?.mark(cell, Mark.Plain);
      recorder?.step(cell);
      if ((++this.count & PROGRESS_MASK) === 0) this.joined?.(this.count / grid.area);
    }
  }
}

/** Adds one cell of a pattern. It opens the given side if asked to, and if both cells are walkable. */
export function addPatternCell(
  context: CarvingContext,
  cell: Cell,
  direction: Direction,
  isOpen: boolean,
  mark: Mark,
): void {
  const { grid, recorder } = context;
  if (grid.isSolid(cell)) return;
  if (isOpen && !grid.isSolid(grid.neighbour(cell, direction))) openWall(context, cell, direction);
  recorder?.mark(cell, mark);
  recorder?.step(cell);
}
