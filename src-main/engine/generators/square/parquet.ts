import { type CarvingContext, type SquareGenerator, setMark, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { addPatternCell, joinRegions } from './regions';

const ACROSS: Mark = setMark(0);
const DOWN: Mark = setMark(1);

export class Parquet implements SquareGenerator {
  readonly id = 'parquet';
  readonly title = 'Parquet';
  readonly summary = 'Lays straight corridors in a herringbone pattern and joins them with one door each.';
  readonly options: readonly OptionSpec[] = [
    { kind: 'number', id: 'plank', title: 'Plank length, in cells', min: 2, max: 100, initial: 6 },
  ];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'across', title: 'A plank across, not joined yet', mark: ACROSS },
    { id: 'down', title: 'A plank down, not joined yet', mark: DOWN },
  ];
  readonly slowAbove = 35_000_000;
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { grid, random, recorder, progress, options } = context;
    const plank = Number(options.plank);
    const period = 2 * plank;
    const shift = random.below(period);
    recorder?.begin(grid, Mark.Rock);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        // Diagonal bands alternate between horizontal and vertical planks, and each plank ends at the edge of its band.
        const phase = (x + y * (period - 1) + shift) % period;
        if (phase < plank) addPatternCell(context, grid.cellAt(x, y), Cardinal.East, phase !== plank - 1, ACROSS);
        else addPatternCell(context, grid.cellAt(x, y), Cardinal.South, phase !== plank, DOWN);
      }
      if ((y & 63) === 63) progress?.((0.2 * y) / grid.height);
    }
    joinRegions(context, (fraction) => progress?.(0.2 + 0.8 * fraction));
  }
}
