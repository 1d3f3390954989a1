import { Arrow } from '#shared/game/steering';
import { sideOfRadius } from '#shared/grid/build';
import type { Cell, Grid } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import type { LittlePlan } from '#shared/modes/little/mode';
import { TIERS, type Tier } from '#shared/modes/little/tiers';
import { countCorners, openWays, walkBetween, wayOfArrow } from '#shared/modes/little/ways';
import { walkableCells } from '../carving/floor';
import { makeMaze } from '../making/make-maze';

const PLAIN_ARROWS = [Arrow.Up, Arrow.Right, Arrow.Down, Arrow.Left];
/** The way to the goal passes at least this share of the cells, so that a larger maze is a longer walk. */
const LEAST_WAY = 0.3;
const LEAST_CORNERS = 3;
/** In steps from the start. A nearer key would be no errand. */
const NEAREST_KEY = 3;

/** The first maze from the plan's seed that suits a child. Stored games are judged against it, so it must not change. */
export function littleMaze({ tier, seed, isTall }: LittlePlan): Maze {
  const { keys = 0 } = TIERS[tier];
  for (let attempt = 0; ; attempt++) {
    const { grid, start, exits } = makeMaze({
      generator: 'wilson',
      seed: `${seed}.${attempt}`,
      ...shapeOf(TIERS[tier], isTall),
    });
    const cells = walkableCells(grid);
    const [exit] = exits;
    const way = walkBetween(grid, start, exit);
    if (way.steps < LEAST_WAY * cells.length || countCorners(grid, way) < LEAST_CORNERS) continue;
    const deadEnds = deadEndsOf(grid, cells, start, exit);
    if (deadEnds.length <= keys || !cells.every((cell) => needsOnlyFourArrows(grid, cell))) continue;
    const spread = Array.from({ length: keys }, (_, at) => deadEnds[Math.floor(((at + 0.5) * deadEnds.length) / keys)]);
    return Maze.of(grid, { start, exits, ...(keys > 0 && { pieces: { keys: spread } }) });
  }
}

function shapeOf(tier: Tier, isTall: boolean): Pick<Recipe, 'width' | 'height' | 'grid'> {
  if ('rings' in tier) return { grid: 'polar', width: sideOfRadius(tier.rings), height: sideOfRadius(tier.rings) };
  return isTall ? { width: tier.short, height: tier.long } : { width: tier.long, height: tier.short };
}

/** Those that can hold a key. One behind the goal cannot, since the animal would have to walk over the goal. */
function deadEndsOf(grid: Grid, cells: readonly Cell[], start: Cell, exit: Cell): Cell[] {
  return cells.filter((cell) => {
    if (openWays(grid, cell).length > 1) return false;
    const walk = walkBetween(grid, start, cell);
    return walk.steps >= NEAREST_KEY && !walk.cellsOn(grid).includes(exit);
  });
}

function needsOnlyFourArrows(grid: Grid, cell: Cell): boolean {
  const taken = PLAIN_ARROWS.map((arrow) => wayOfArrow(grid, cell, arrow));
  return openWays(grid, cell).every((way) => taken.includes(way));
}
