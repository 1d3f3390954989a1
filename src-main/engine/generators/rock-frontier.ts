import type { Cell } from '../../../src-shared/grid/grid';
import { firstDirection } from '../../../src-shared/grid/grid';
import { WordList } from '../../../src-shared/util/lists';
import { rockAround } from './carving';
import type { Site } from './generator';

/** The untouched cells beside the maze. Those carved in the meantime are dropped when they are drawn. */
export class RockFrontier {
  private readonly waiting = new WordList();
  /** Apart from the grid, where a scratch bit would stop a cell from being rock. */
  private readonly listed: Uint8Array;

  constructor(private readonly site: Site) {
    this.listed = new Uint8Array(site.grid.cells.length);
  }

  addAround(cell: Cell): void {
    const { grid } = this.site;
    for (let rock = rockAround(grid.cells, grid.stride, cell); rock; rock &= rock - 1) {
      const next = grid.neighbour(cell, firstDirection(rock));
      if (!this.listed[next]) this.waiting.push(next);
      this.listed[next] = 1;
    }
  }

  /** Each is equally likely. */
  take(): Cell | undefined {
    const { waiting } = this;
    const { grid, random } = this.site;
    while (waiting.length > 0) {
      const at = random.below(waiting.length);
      const cell = waiting.items[at];
      waiting.items[at] = waiting.pop();
      if (grid.cells[cell] === 0) return cell;
    }
    return undefined;
  }
}
