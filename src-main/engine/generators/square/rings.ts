import { type CarvingContext, type SquareGenerator, setMark, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { addPatternCell, joinRegions } from './regions';

export class ConcentricRings implements SquareGenerator {
  readonly id = 'rings';
  readonly title = 'Rings';
  readonly summary = 'Lays concentric corridors, cuts them into arcs and joins the arcs with one door each.';
  readonly options: readonly OptionSpec[] = [
    { kind: 'number', id: 'arc', title: 'Typical arc, in cells', min: 2, max: 1000, initial: 20 },
  ];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'loose-ring', title: 'A ring, not joined yet', mark: Mark.Set },
  ];
  readonly slowAbove = 30_000_000;
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { grid, recorder, progress } = context;
    const rings = Math.ceil(Math.min(grid.width, grid.height) / 2);
    recorder?.begin(grid, Mark.Rock);
    for (let ring = 0; ring < rings; ring++) {
      layRing(context, ring);
      if ((ring & 63) === 63) progress?.((0.2 * ring) / rings);
    }
    joinRegions(context, (fraction) => progress?.(0.2 + 0.8 * fraction));
  }
}

function layRing(context: CarvingContext<SquareGrid>, ring: number): void {
  const { grid, random, options } = context;
  const arc = Number(options.arc);
  const across = grid.width - 1 - 2 * ring;
  const down = grid.height - 1 - 2 * ring;
  const mark = setMark(ring);
  // The innermost ring may be a single line, which has no way back.
  const isLine = across === 0 || down === 0;
  const sides = isLine ? [across, down] : [across, down, across, down];
  // One cut is certain, since a whole ring would be a loop.
  const certainCut = isLine ? -1 : random.below(2 * (across + down));
  let cell = grid.cellAt(ring, ring);
  let laid = 0;
  for (const [side, length] of sides.entries()) {
    const direction = (Cardinal.East + side) & 3;
    for (let at = 0; at < length; at++, laid++) {
      addPatternCell(context, cell, direction, laid !== certainCut && random.below(arc) > 0, mark);
      cell = grid.neighbour(cell, direction);
    }
  }
  if (isLine) addPatternCell(context, cell, Cardinal.East, false, mark);
}
