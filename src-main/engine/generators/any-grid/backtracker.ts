import { CellCarver } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { StackTrace } from '#main/engine/recording/stack-trace';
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
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'stack', title: 'The way back', mark: Mark.Stack },
  ];

  carve(context: CarvingContext): undefined {
    const { grid, random, recorder } = context;
    if (grid instanceof SquareGrid && !recorder) return void backtrackQuickly({ ...context, grid });
    if (grid instanceof TiledGrid && !recorder) return void backtrackTilesQuickly({ ...context, grid });
    const carver = new CellCarver(context);
    const root = carver.begin(Mark.Stack);
    const stack =
      recorder?.tracer && new StackTrace(recorder.tracer, this.id, root, (cell) => carver.followArrow(cell));
    for (let cell = root; ; recorder?.step(cell)) {
      const unvisited = carver.unvisitedAround(cell);
      if (unvisited) {
        cell = carver.carveInto(cell, random.direction(unvisited), Mark.Stack);
        carver.count();
        stack?.pushed(cell);
      } else {
        recorder?.mark(cell, Mark.Plain);
        stack?.popped();
        if (cell === root) return;
        cell = carver.followArrow(cell);
      }
    }
  }
}
