import { openWall } from '#main/engine/carving/digger';
import { randomFloorCell } from '#main/engine/carving/floor';
import type { Site } from '#main/engine/carving/generator';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { SOLID, type SquareGrid } from '#shared/grid/square/square-grid';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** In a cell's byte, while pieces are being joined. */
const JOINED = 0x80;

/** Whether a mask has made any cell solid. */
export function isMasked(grid: SquareGrid): boolean {
  // Every row ends at the frame, so the native search stops there at the latest.
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    if (grid.cells.indexOf(SOLID, first) < first + grid.width) return true;
  }
  return false;
}

/**
 * Connects separate pieces of maze with one door each, which adds no loop. It finishes a pattern of
 * corridors, or mends what a mask has cut apart. `joined` hears the share of the grid that is done.
 */
export function joinPieces(site: Site<SquareGrid>, joined?: (fraction: number) => void): void {
  new PieceJoiner(site, joined).run();
  site.grid.clearBits(JOINED);
}

class PieceJoiner {
  /** Walls of the joined part, each as cell * 4 + direction. */
  private readonly doors = new WordList();
  private readonly flooding = new WordList();
  private count = 0;

  constructor(
    private readonly site: Site<SquareGrid>,
    private readonly joined?: (fraction: number) => void,
  ) {}

  run(): void {
    const { doors } = this;
    const { grid, random } = this.site;
    this.flood(randomFloorCell(grid, random));
    while (doors.length > 0) {
      const at = random.below(doors.length);
      const cell = doors.items[at] >>> 2;
      const direction = doors.items[at] & 3;
      doors.items[at] = doors.pop();
      const next = cell + grid.offsets[direction];
      if (grid.cells[next] & JOINED) continue;
      openWall(this.site, cell, direction);
      this.flood(next);
    }
  }

  private flood(first: Cell): void {
    const { doors, flooding } = this;
    const { grid, recorder } = this.site;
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

/** Lays one cell of a pattern, open in the direction given if there is floor on both sides. */
export function layCell(site: Site, cell: Cell, direction: Direction, isOpen: boolean, mark: Mark): void {
  const { grid, recorder } = site;
  if (grid.isSolid(cell)) return;
  if (isOpen && !grid.isSolid(grid.neighbour(cell, direction))) openWall(site, cell, direction);
  recorder?.mark(cell, mark);
  recorder?.step(cell);
}
