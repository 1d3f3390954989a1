import type { Guides } from '#renderer/board/scene/scene';
import { MAX_UNAIDED_WALK } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import { Steering } from '#shared/game/steering';
import { catcherIn, needsOwnPress, refusalOf } from '#shared/game/step';
import { WalkPlanner } from '#shared/game/walk-planner';
import { along, anglesOf, type Edge, gapBetween, headingOf, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, directionsOf, directionTo, Side } from '#shared/grid/grid';
import { cellAfter, WAIT } from '#shared/grid/route';
import { stairsAt } from '#shared/grid/stairs';
import type { PieceName } from '#shared/pieces/kind';
import { t } from '#shared/text/translate';
import { enemyAhead, Prediction } from './prediction';

/** How far either side of a wall, in cells, a click still means the wall. The middles of both cells stay free. */
const WALL_REACH = 0.3;

/** A grid of up to this many cells can be searched whole on a hover. */
const SMALL_GRID = 1000;
const WALL_AND: { readonly [Name in PieceName]?: `wallAnd${'Trap' | 'Monster' | 'Patrol'}` } = {
  trap: 'wallAndTrap',
  monster: 'wallAndMonster',
  patrol: 'wallAndPatrol',
};

/** Indexed by arrow. The variation selector keeps a font from drawing them as emoji. */
const SIGNS = [...'↑→↓←↗↘↙↖'].map((sign) => `${sign}\uFE0E`);

export type ClickTarget = { readonly wall: Direction } | { readonly cell: Cell };

export function isSameTarget(a: ClickTarget | undefined, b: ClickTarget | undefined): boolean {
  if (!a || !b) return a === b;
  return 'wall' in a ? 'wall' in b && a.wall === b.wall : 'cell' in b && a.cell === b.cell;
}

/** What a click at a spot would do, and the guides that say so. Like the player, it knows nothing of traps. */
export class Targeting {
  constructor(private readonly run: Run) {}

  /** Undefined outside the maze. */
  targetAt(spot: Spot, wallsCount: boolean): ClickTarget | undefined {
    const { grid } = this.run.maze;
    const wall = wallsCount ? this.wallAt(spot) : undefined;
    if (wall !== undefined) return { wall };
    const cell = grid.geometry.cellAt(spot);
    if (cell === undefined) return undefined;
    // A click on a crossing means its bridge, unless the player is in the tunnel under it.
    const isOverhead = grid.fixtureAt(this.run.cell) === 'tunnel' && cell === grid.cellOf(grid.pointOf(this.run.cell));
    return { cell: isOverhead ? this.run.cell : cell };
  }

  guidesFor(target: ClickTarget | undefined): Guides {
    if (!target) return this.stairsGuides();
    return 'wall' in target ? this.wallGuides(target.wall) : this.walkGuides(target.cell);
  }

  /**
   * Shows why a key press made no step: the obstacle in its direction, or the several directions that it could mean.
   */
  refusalGuides(ways: readonly Direction[]): Guides {
    if (ways.length === 1) return this.wallGuides(ways[0]);
    const { cell, maze } = this.run;
    const { geometry } = maze.grid;
    const steering = new Steering(maze.grid);
    const sorted = ways.toSorted((a, b) => headingOf(geometry, cell, a).x - headingOf(geometry, cell, b).x);
    const [one, other] = sorted.map((way) => SIGNS[steering.arrowOf(cell, way)]);
    return { tip: { at: geometry.centre(cell), text: t('tip.whichWay', { one, other }) } };
  }

  /** What one move would bring, and the cell in which it would end. */
  moveGuides(move: Direction): Guides {
    const { run } = this;
    const { grid } = run.maze;
    const cell = run.canStep(move) ? cellAfter(grid, run.cell, move) : run.cell;
    return { ...(move === WAIT ? this.waitGuides() : this.wallGuides(move)), target: grid.geometry.centre(cell) };
  }

  /** The direction of a neighbouring cell, if a walk would stop before it but a click on it should not. */
  ownStepTo(cell: Cell): Direction | undefined {
    const { run } = this;
    const way = run.maze.pieces.interact ? directionTo(run.maze.grid, run.cell, cell) : undefined;
    if (way === undefined) return undefined;
    if (run.priceOf(way) === 0) return run.stepsAhead([way]).every(needsOwnPress) ? way : undefined;
    // With no way round either, the click bumps and says why.
    const isCutOff = !WalkPlanner.for(run).plan(run.cell, cell, MAX_UNAIDED_WALK);
    return refusalOf(run, run.position, way) && isCutOff ? way : undefined;
  }

  /** Where the stairs under the player lead, and what is known to wait there. */
  private stairsGuides(): Guides {
    const { run } = this;
    const way = stairsAt(run.maze.grid, run.cell);
    if (way === undefined) return {};
    const { damage, isDeadly } = run.foresee([way]);
    const enemy = enemyAhead(run, way);
    const stairs = this.nameOfStairs(run.cell) as string;
    const what = enemy ? `${stairs} · ${t(`pieces.${enemy.name}.name`)}` : stairs;
    const text = isDeadly ? t('tip.deadly', { what }) : what;
    return { tip: { at: run.maze.grid.geometry.centre(run.cell), text, damage } };
  }

  private nameOfStairs(cell: Cell): string | undefined {
    const { grid } = this.run.maze;
    const way = stairsAt(grid, cell);
    if (way === undefined) return undefined;
    const floor = grid.geometry.floorOf(grid.neighbour(cell, way)) + 1;
    return t(grid.fixtureAt(cell) === 'stairsUp' ? 'tip.stairsUp' : 'tip.stairsDown', { floor });
  }

  /** What stands next to the player, what it costs, and what the pieces would do after that move. */
  private wallGuides(direction: Direction): Guides {
    const { run } = this;
    const { grid } = run.maze;
    if (direction === stairsAt(grid, run.cell)) return this.stairsGuides();
    const price = run.priceOf(direction);
    const refusal = refusalOf(run, run.position, direction);
    if (!Number.isFinite(price) && !refusal) return {};
    const behind = grid.geometry.centre(grid.neighbour(run.cell, direction));
    if (refusal) return { tip: { at: behind, text: t(refusal) } };
    if (price === 0 && run.suspects(direction)) return { tip: { at: behind, text: t('tip.cracks') } };
    const enemy = enemyAhead(run, direction);
    if (price === 0) return this.outcomeOf([direction], behind, enemy && t(`pieces.${enemy.name}.name`));
    const affordable = run.canStep(direction);
    const wall = { edge: grid.geometry.edge(run.cell, direction), affordable };
    const from = grid.geometry.centre(run.cell);
    const heading = headingOf(grid.geometry, run.cell, direction);
    const at = { x: from.x + heading.x * 0.3, y: from.y + heading.y };
    if (!affordable) return { wall, tip: { at, text: t('tip.tooWeak'), damage: price } };
    const kind = grid.side(run.cell, direction) === Side.Weak ? 'weakWall' : 'strongWall';
    return { wall, ...this.outcomeOf([direction], at, t(`tip.${(enemy && WALL_AND[enemy.name]) ?? kind}`)) };
  }

  /** The tip begins with `what`. There is none if there is nothing to say. */
  private outcomeOf(moves: Iterable<Direction>, at: Spot, what?: string): Guides {
    const { damage, isDeadly } = this.run.foresee(moves);
    const { news, ways } = new Prediction(this.run, moves);
    const words = [what, ...news].filter(Boolean).join(' · ');
    const text = isDeadly ? t('tip.deadly', { what: words }) : words;
    return { ...(ways.length > 0 && { predicted: ways }), ...(words && { tip: { at, text, damage } }) };
  }

  private walkGuides(cell: Cell): Guides {
    const { run } = this;
    const grid = run.shownGrid;
    if (cell === run.cell && stairsAt(grid, cell) !== undefined) return this.stairsGuides();
    if (cell === run.cell) return this.waitGuides();
    if (run.sight?.covers(cell) || grid.isSolid(cell)) return {};
    const way = this.ownStepTo(cell);
    if (way !== undefined) return this.moveGuides(way);
    const target = grid.geometry.centre(cell);
    const planner = WalkPlanner.for(run);
    const walk = planner.plan(run.cell, cell, MAX_UNAIDED_WALK);
    if (!walk && run.maze.pieces.interact && grid.size <= SMALL_GRID && !planner.plan(run.cell, cell))
      return { target, tip: { at: target, text: t('tip.noWay') } };
    if (!walk)
      return { target, tip: run.control === 'assisted' || run.sight ? undefined : { at: target, text: t('tip.far') } };
    const ahead = run.stepsAhead(walk.route.moves);
    const stop = ahead.findIndex(needsOwnPress);
    const route = stop < 0 ? walk.route : walk.route.first(stop);
    const words = [
      this.nameOfStairs(cell),
      t('steps', { count: route.steps }),
      stop >= 0 && catcherIn(ahead[stop]) && t('tip.stopsShort'),
    ];
    const outcome = this.outcomeOf(route.moves, target, words.filter(Boolean).join(' · '));
    return { target, preview: [...route.cellsOn(grid)], ...outcome };
  }

  private waitGuides(): Guides {
    const { run } = this;
    return run.canStep(WAIT) ? this.outcomeOf([WAIT], run.maze.grid.geometry.centre(run.cell), t('command.wait')) : {};
  }

  private wallAt(spot: Spot): Direction | undefined {
    const { run } = this;
    const { grid } = run.maze;
    const gapTo = (side: Direction): number => gapBeside(grid.geometry.edge(run.cell, side), spot);
    const isWall = (side: Direction): boolean =>
      run.priceOf(side) > 0 && (Number.isFinite(run.priceOf(side)) || refusalOf(run, run.position, side) !== undefined);
    const { geometry } = grid;
    // Even in a narrow cell the middle must not count as a wall, and a wall can be clicked only from its own two cells.
    const reachOf = (side: Direction): number =>
      Math.min(WALL_REACH, 0.61 * gapBetween(geometry.centre(run.cell), along(geometry.edge(run.cell, side))));
    const under = geometry.cellAt(spot);
    const isBeside = (side: Direction): boolean =>
      grid.isPlainSquare || under === run.cell || under === grid.neighbour(run.cell, side);
    const near = directionsOf(grid).filter((side) => isWall(side) && isBeside(side) && gapTo(side) <= reachOf(side));
    return near.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }
}

/** How far a spot lies to either side of an edge; infinite beyond its ends. */
function gapBeside(edge: Edge, spot: Spot): number {
  const { from, to, round } = edge;
  if (round) {
    const [[first, last], [, reached]] = [anglesOf(edge, round), anglesOf({ from, to: spot }, round)];
    const isWithin = reached >= Math.min(first, last) && reached <= Math.max(first, last);
    return isWithin ? Math.abs(gapBetween(spot, round) - gapBetween(from, round)) : Number.POSITIVE_INFINITY;
  }
  const { x, y } = spot;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const ahead = ((x - from.x) * dx + (y - from.y) * dy) / length;
  return ahead < 0 || ahead > length
    ? Number.POSITIVE_INFINITY
    : Math.abs((x - from.x) * dy - (y - from.y) * dx) / length;
}
