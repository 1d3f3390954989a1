import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CARVED, entryDirection, randomFloorCell, rockAround, tunnel } from '../../carving/digger';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { pickDirection } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';
import { backtrackQuickly } from '../square/quick-backtracker';

export class Backtracker implements Generator {
  readonly id = 'backtracker';
  readonly title = 'Backtracker';
  readonly summary = 'Tunnels at random and backs up when trapped, which makes long winding corridors.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'stack', title: 'The way back', mark: Mark.Stack }];

  carve(site: Site): undefined {
    const { grid, random, recorder, progress } = site;
    const { cells, stride, offsets } = grid;
    const root = randomFloorCell(grid, random);
    cells[root] = CARVED;
    if (!recorder) return void backtrackQuickly(site, root);
    recorder.begin(grid, Mark.Rock);
    recorder.mark(root, Mark.Stack);

    for (let cell = root, carved = 1; ; recorder.step(cell)) {
      const rock = rockAround(cells, stride, cell);
      if (rock) {
        const direction = pickDirection(rock, random);
        const next = cell + offsets[direction];
        tunnel(cells, cell, next, direction);
        recorder.touch(cell);
        recorder.mark(next, Mark.Stack);
        cell = next;
        if ((++carved & PROGRESS_MASK) === 0) progress?.(carved / grid.area);
      } else {
        recorder.mark(cell, Mark.Plain);
        if (cell === root) return;
        cell -= offsets[entryDirection(cells, cell)];
      }
    }
  }
}
