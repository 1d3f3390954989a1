import type { LegendEntry, OptionSpec } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { CARVED, randomFloorCell, rockAround, tunnel } from '../../carving/digger';
import type { Generator, Site } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { pickDirection } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';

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
  readonly legend: readonly LegendEntry[] = [ROCK, { id: 'active', title: 'Active cells', mark: Mark.Frontier }];
  readonly slowAbove = 35_000_000;

  carve({ grid, random, recorder, progress, options }: Site): undefined {
    const { cells, stride, offsets, area } = grid;
    const isMixed = options.pick === 'mixed';
    const isRandom = options.pick === 'random';
    const isOldest = options.pick === 'oldest';
    // The active cells lie from `oldest` up to `end`.
    const active = new Int32Array(area);
    active[0] = randomFloorCell(grid, random);
    cells[active[0]] = CARVED;
    recorder?.begin(grid, Mark.Rock);
    recorder?.mark(active[0], Mark.Frontier);

    for (let oldest = 0, end = 1, carved = 1; oldest < end; ) {
      let at = isOldest ? oldest : end - 1;
      if (isRandom || (isMixed && random.bits() < 0)) at = oldest + random.below(end - oldest);
      const cell = active[at];
      const rock = rockAround(cells, stride, cell);
      if (rock) {
        const direction = pickDirection(rock, random);
        const next = cell + offsets[direction];
        tunnel(cells, cell, next, direction);
        active[end++] = next;
        recorder?.touch(cell);
        recorder?.mark(next, Mark.Frontier);
        if ((++carved & PROGRESS_MASK) === 0) progress?.(carved / area);
      } else {
        // A gap is filled from the old end, which leaves the newest cell in its place.
        if (at === end - 1) end--;
        else active[at] = active[oldest++];
        recorder?.mark(cell, Mark.Plain);
      }
      recorder?.step(cell);
    }
  }
}
