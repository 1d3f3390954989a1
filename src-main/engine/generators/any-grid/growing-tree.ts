import { CellCarver } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';

export class GrowingTree implements Generator {
  readonly id = 'growing-tree';
  readonly title = 'Growing tree';
  readonly summary =
    'Keeps a list of active cells and grows from one of them, so that the choice of cell sets the texture.';
  readonly options: readonly OptionSpec[] = [
    {
      kind: 'choice',
      id: 'pick',
      title: 'Grow from',
      initial: 'mixed',
      choices: [
        { id: 'mixed', title: 'The newest or a random cell' },
        { id: 'newest', title: 'The newest cell' },
        { id: 'random', title: 'A random cell' },
        { id: 'oldest', title: 'The oldest cell' },
      ],
    },
  ];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'active', title: 'Active cells', mark: Mark.Frontier },
  ];
  readonly slowAbove = 35_000_000;

  carve(context: CarvingContext): undefined {
    const { random, recorder, options } = context;
    const carver = new CellCarver(context);
    const isMixed = options.pick === 'mixed';
    const isRandom = options.pick === 'random';
    const isOldest = options.pick === 'oldest';
    // The active cells lie from `oldest` up to `end`.
    const active = new Int32Array(carver.cellCount);
    active[0] = carver.begin(Mark.Frontier);

    for (let oldest = 0, end = 1; oldest < end; ) {
      let at = isOldest ? oldest : end - 1;
      if (isRandom || (isMixed && random.bits() < 0)) at = oldest + random.below(end - oldest);
      const cell = active[at];
      const unvisited = carver.unvisitedAround(cell);
      if (unvisited) {
        active[end++] = carver.carveInto(cell, random.direction(unvisited), Mark.Frontier);
        carver.count();
      } else {
        // The oldest cell fills the gap, so that the newest stays at the end of the list.
        if (at === end - 1) end--;
        else active[at] = active[oldest++];
        recorder?.mark(cell, Mark.Plain);
      }
      recorder?.step(cell);
    }
  }
}
