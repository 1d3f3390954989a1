import { MAX_UNAIDED_WALK } from '../../../src-shared/game/rules';
import type { Run } from '../../../src-shared/game/run';
import { WalkPlanner } from '../../../src-shared/game/walk-planner';
import type { Spot } from '../../../src-shared/grid/geometry';
import { type Edge, headingOf } from '../../../src-shared/grid/geometry';
import type { Cell, Direction } from '../../../src-shared/grid/grid';
import { directionsOf, Hazard, Side } from '../../../src-shared/grid/grid';
import { WAIT } from '../../../src-shared/grid/route';
import { t } from '../../../src-shared/text/translate';
import type { Guides } from '../../board/scene/scene';

/** How far either side of a wall, in cells, a click still means the wall. The middles of both cells stay free. */
const WALL_REACH = 0.3;

export type Target = { readonly wall: Direction } | { readonly cell: Cell };

export function isSameTarget(a: Target | undefined, b: Target | undefined): boolean {
  if (!a || !b) return a === b;
  return 'wall' in a ? 'wall' in b && a.wall === b.wall : 'cell' in b && a.cell === b.cell;
}

/** What a click at a spot would do, and the guides that say so. Like the player, it knows nothing of traps. */
export class Targeting {
  constructor(private readonly run: Run) {}

  /** Undefined outside the maze. */
  targetAt(spot: Spot, wallsCount: boolean): Target | undefined {
    const { grid } = this.run.maze;
    const wall = wallsCount ? this.wallAt(spot) : undefined;
    if (wall !== undefined) return { wall };
    const cell = grid.geometry.cellAt(spot);
    return cell === undefined ? undefined : { cell };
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
    const from = grid.geometry.centre(run.cell);
    const behind = grid.neighbour(run.cell, direction);
    const { damage, meets, isDeadly } = run.foresee([direction]);
    const isTrap = meets === Hazard.Trap;
    const warn = (what: string): string => (isDeadly ? t('tip.deadly', { what }) : what);
    if (price === 0 && run.suspects(direction))
      return { tip: { at: grid.geometry.centre(behind), text: t('tip.cracks') } };
    if (price === 0)
      return meets !== Hazard.None
        ? { tip: { at: grid.geometry.centre(behind), text: warn(t(isTrap ? 'help.trapName' : 'tip.monster')), damage } }
        : {};
    const affordable = run.canStep(direction);
    const kind = grid.side(run.cell, direction) === Side.Weak ? 'weakWall' : 'strongWall';
    const text = affordable
      ? warn(t(`tip.${meets === Hazard.None ? kind : isTrap ? 'wallAndTrap' : 'wallAndMonster'}`))
      : t('tip.tooWeak');
    const heading = headingOf(grid.geometry, run.cell, direction);
    const at = { x: from.x + heading.x * 0.3, y: from.y + heading.y };
    return {
      wall: { edge: grid.geometry.edge(run.cell, direction), affordable },
      tip: { at, text, damage: affordable ? damage : price },
    };
  }

  private walkGuides(cell: Cell): Guides {
    const { run } = this;
    const grid = run.shownGrid;
    if (cell === run.cell && run.canStep(WAIT))
      return { tip: { at: grid.geometry.centre(cell), text: t('command.wait'), damage: run.foresee([WAIT]).damage } };
    if (cell === run.cell || run.sight?.covers(cell) || grid.isSolid(cell)) return {};
    const target = grid.geometry.centre(cell);
    const walk = WalkPlanner.for(run).plan(run.cell, cell, MAX_UNAIDED_WALK);
    if (!walk)
      return { target, tip: run.control === 'assisted' || run.sight ? undefined : { at: target, text: t('tip.far') } };
    const preview = [...walk.route.cellsOn(grid)].map((at) => grid.geometry.centre(at));
    const steps = t('steps', { count: walk.route.steps });
    const { damage, isDeadly } = run.foresee(walk.route.moves);
    const text = isDeadly ? t('tip.deadly', { what: steps }) : steps;
    return { target, preview, tip: { at: target, text, damage } };
  }

  private wallAt(spot: Spot): Direction | undefined {
    const { run } = this;
    const { grid } = run.maze;
    const gapTo = (side: Direction): number => gapBeside(grid.geometry.edge(run.cell, side), spot);
    const isWall = (side: Direction): boolean => run.priceOf(side) > 0 && Number.isFinite(run.priceOf(side));
    const near = directionsOf(grid).filter((side) => isWall(side) && gapTo(side) <= WALL_REACH);
    return near.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }
}

/** How far a spot lies to either side of an edge; infinite beyond its ends. */
function gapBeside({ from, to }: Edge, { x, y }: Spot): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const along = ((x - from.x) * dx + (y - from.y) * dy) / length;
  return along < 0 || along > length
    ? Number.POSITIVE_INFINITY
    : Math.abs((x - from.x) * dy - (y - from.y) * dx) / length;
}
