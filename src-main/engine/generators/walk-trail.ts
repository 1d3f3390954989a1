import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { Mark } from '../../../src-shared/recording/recording';
import { WordList } from '../../../src-shared/util/lists';
import type { Recorder } from '../recording/observers';
import { entryDirection } from './carving';

const ON_WALK = 0x20;

/** Shows the loops of Wilson's walk being erased. The walk itself need not, as it overwrites its arrows. */
export class WalkTrail {
  /** The latest loop, which stays in view until the next. */
  private readonly erased = new WordList();

  constructor(
    private readonly grid: SquareGrid,
    private readonly recorder: Recorder,
  ) {}

  /** The walk has come to a cell outside the maze, and has not yet changed that cell's arrow. */
  enter(cell: Cell): void {
    const { grid, recorder } = this;
    if (grid.cells[cell] & ON_WALK) this.eraseLoop(cell);
    grid.cells[cell] |= ON_WALK;
    recorder.mark(cell, Mark.Stack);
    recorder.step(cell);
  }

  /** Lets the latest loop turn back into rock. */
  fade(): void {
    const { grid, recorder, erased } = this;
    while (erased.length > 0) {
      const cell = erased.pop();
      if (!(grid.cells[cell] & ON_WALK)) recorder.mark(cell, Mark.Rock);
    }
  }

  private eraseLoop(knot: Cell): void {
    const { cells, offsets } = this.grid;
    this.fade();
    let cell = knot + offsets[entryDirection(cells, knot)];
    for (; cell !== knot; cell += offsets[entryDirection(cells, cell)]) {
      cells[cell] &= ~ON_WALK;
      this.recorder.mark(cell, Mark.Erased);
      this.erased.push(cell);
    }
  }
}
