import { areaAround } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { kindNamed } from '#shared/pieces/pieces';
import type { Figure, FigureKind, Guides, Terrain } from './scene';

/** In cells. Where a tip reaches further than this, the pieces are too small to matter. */
const TIP_REACH = 6;
/** These matter as much as pieces do. */
const SIGNS: readonly FigureKind[] = ['exit', 'shutExit', 'watched', 'snare', 'decoy'];

/** What the tip should not hide: the pieces and exits that show near it, and the ways that it predicts. */
export function keptClearOfTip(terrain: Terrain, figures: readonly Figure[], guides: Guides): Spot[] {
  const { tip, predicted = [], preview = [] } = guides;
  if (!tip) return [];
  const { grid, fog } = terrain;
  const ways = predicted.length > 0 ? [...preview, ...predicted.flatMap(({ cells }) => cells)] : [];
  // Only what is drawn may count, or the tip's place would give a hidden piece away.
  const hazards = [...grid.geometry.cellsIn(areaAround(tip.at, TIP_REACH))].filter(
    (cell) => grid.hazardAt(cell) && !fog?.covers(cell) && terrain.visibleHazard?.(cell),
  );
  const pieces = figures.filter(({ kind }) => SIGNS.includes(kind) || kindNamed(kind));
  return [...[...ways, ...hazards].map((cell) => grid.geometry.centre(cell)), ...pieces];
}
