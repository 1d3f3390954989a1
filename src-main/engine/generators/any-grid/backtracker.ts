import { Digger } from '#main/engine/carving/digger';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { backtrackQuickly } from '../square/quick-backtracker';
import { backtrackTilesQuickly } from './quick-tiled-backtracker';

export class Backtracker implements Generator {
  readonly id = 'backtracker';
  readonly title = 'Backtracker';
  readonly summary = 'Tunnels at random and backs up when trapped, which makes long winding corridors.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'stack', title: 'The way back', mark: Mark.Stack }];

  carve(site: Site): undefined {
    const { grid, random, recorder } = site;
    if (grid instanceof SquareGrid && !recorder) return void backtrackQuickly({ ...site, grid });
    if (grid instanceof TiledGrid && !recorder) return void backtrackTilesQuickly({ ...site, grid });
    const digger = new Digger(site);
    const root = digger.begin(Mark.Stack);
    for (let cell = root; ; recorder?.step(cell)) {
      const rock = digger.rockAround(cell);
      if (rock) {
        cell = digger.dig(cell, random.direction(rock), Mark.Stack);
        digger.count();
      } else {
        recorder?.mark(cell, Mark.Plain);
        if (cell === root) return;
        cell = digger.followArrow(cell);
      }
    }
  }
}
