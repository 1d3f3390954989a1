import { isInFog } from '../../src-shared/game/known-grid';
import { COST, MAX_UNAIDED_WALK } from '../../src-shared/game/rules';
import type { Run } from '../../src-shared/game/run';
import { WalkPlanner } from '../../src-shared/game/walk-planner';
import type { Cell, Direction } from '../../src-shared/grid/grid';
import { CARDINALS, DELTA_X, DELTA_Y } from '../../src-shared/grid/square/cardinals';
import { t } from '../../src-shared/text/translate';
import { centreOf, type Guides, type Spot } from '../board/scene';

/** How far either side of a wall, in cells, a click still means the wall. The middles of both cells stay free. */
const WALL_REACH = 0.3;

export type Target = { readonly wall: Direction } | { readonly cell: Cell };

export function isSameTarget(a: Target | undefined, b: Target | undefined): boolean {
  if (!a || !b) return a === b;
  return 'wall' in a ? 'wall' in b && a.wall === b.wall : 'cell' in b && a.cell === b.cell;
}

/** What a click at a spot would do, and the guides that say so. Like the player, it knows nothing of traps. */
export class Aim {
  constructor(private readonly run: Run) {}

  /** Undefined outside the maze. */
  targetAt(spot: Spot, wallsCount: boolean): Target | undefined {
    const { grid } = this.run.maze;
    const wall = wallsCount ? this.wallAt(spot) : undefined;
    if (wall !== undefined) return { wall };
    const [x, y] = [Math.floor(spot.x), Math.floor(spot.y)];
    return grid.contains(x, y) ? { cell: grid.cellAt(x, y) } : undefined;
  }

  guidesFor(target: Target | undefined): Guides {
    if (!target) return {};
    return 'wall' in target ? this.wallGuides(target.wall) : this.walkGuides(target.cell);
  }

  /** The price of what stands next to the player: a wall, with a monster behind it or not, or just a monster. */
  wallGuides(direction: Direction): Guides {
    const { run } = this;
    const { grid } = run.maze;
    const price = run.priceOf(direction);
    if (!Number.isFinite(price)) return {};
    const from = centreOf(grid, run.cell);
    const behind = grid.neighbour(run.cell, direction);
    const damage = price + (run.showsMonster(behind) ? COST.monster : 0);
    const warn = (what: string): string => (damage >= run.health ? t('tip.deadly', { what }) : what);
    if (price === 0)
      return damage > 0 ? { tip: { at: centreOf(grid, behind), text: warn(t('tip.monster')), damage } } : {};
    const affordable = run.canStep(direction);
    const kind = price === COST.weakWall ? 'weakWall' : 'strongWall';
    const text = affordable ? warn(t(`tip.${damage > price ? 'wallAndMonster' : kind}`)) : t('tip.tooWeak');
    const at = { x: from.x + DELTA_X[direction] * 0.3, y: from.y + DELTA_Y[direction] };
    return { wall: { from, direction, affordable }, tip: { at, text, damage: affordable ? damage : price } };
  }

  private walkGuides(cell: Cell): Guides {
    const { run } = this;
    const grid = run.shownGrid;
    if (cell === run.cell || isInFog(grid, cell) || grid.isSolid(cell)) return {};
    const target = centreOf(grid, cell);
    const walk = new WalkPlanner(grid, (at) => run.showsMonster(at)).plan(run.cell, cell, MAX_UNAIDED_WALK);
    if (!walk)
      return { target, tip: run.control === 'assisted' || run.sight ? undefined : { at: target, text: t('tip.far') } };
    const preview = [...walk.route.cellsOn(grid)].map((at) => centreOf(grid, at));
    const steps = t('steps', { count: walk.route.steps });
    const text = walk.knownDamage >= run.health ? t('tip.deadly', { what: steps }) : steps;
    return { target, preview, tip: { at: target, text, damage: walk.knownDamage } };
  }

  private wallAt(spot: Spot): Direction | undefined {
    const { run } = this;
    const centre = centreOf(run.maze.grid, run.cell);
    const [dx, dy] = [spot.x - centre.x, spot.y - centre.y];
    const gapTo = (side: Direction): number => Math.abs(dx * DELTA_X[side] + dy * DELTA_Y[side] - 0.5);
    const alongside = (side: Direction): boolean => Math.abs(DELTA_X[side] ? dy : dx) <= 0.5;
    const isWall = (side: Direction): boolean => run.priceOf(side) > 0 && Number.isFinite(run.priceOf(side));
    const near = CARDINALS.filter((side) => isWall(side) && alongside(side) && gapTo(side) <= WALL_REACH);
    return near.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }
}
