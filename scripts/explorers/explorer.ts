import { Mover } from '#shared/game/event-log';
import { COST, wallCost } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import { areaAround, clipArea } from '#shared/grid/area';
import type { Cell, Direction } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import type { SquareMaze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';

export interface ExplorerStyle {
  /** How many cells the window shows to either side of the player. */
  readonly reachX: number;
  readonly reachY: number;
  /** The detour that is worth one point of health, at full health. It grows as health falls. */
  readonly stepsPerHealth: number;
  readonly passesWalls: boolean;
}

/**
 * A simulated player. It remembers the walls and monsters that its window has shown, knows where
 * the exit lies, and never sees a trap. It makes for the unseen cell that promises the cheapest
 * way to the exit, and thinks again once that cell comes into view.
 */
export class Explorer {
  private readonly run: Run;
  private readonly seen: Uint8Array;
  private readonly effort: Int32Array;
  private readonly damage: Uint8Array;
  private readonly arrival: Uint8Array;

  constructor(
    private readonly maze: SquareMaze,
    private readonly style: ExplorerStyle,
  ) {
    const size = maze.grid.cells.length;
    this.run = new Run(maze, 'adventure');
    this.seen = new Uint8Array(size);
    this.effort = new Int32Array(size);
    this.damage = new Uint8Array(size);
    this.arrival = new Uint8Array(size);
  }

  /** If the returned run is still playing, the player gave up because no route could be survived. */
  play(): Run {
    const { run, seen } = this;
    this.look();
    while (run.status === 'playing') {
      const target = this.chooseTarget();
      if (target === undefined) break;
      const wasSeen = seen[target];
      for (const direction of this.wayTo(target)) {
        const step = run.step(direction, Mover.Keys, 0);
        this.look();
        if (!step || step.events.length > 0 || seen[target] !== wasSeen) break;
      }
    }
    return run;
  }

  private look(): void {
    const { grid } = this.maze;
    const { reachX, reachY } = this.style;
    const [x, y] = grid.pointOf(this.run.cell);
    const view = clipArea({ ...areaAround({ x, y }, reachX), top: y - reachY, bottom: y + reachY }, grid);
    for (let row = view.top; row <= view.bottom; row++) {
      this.seen.fill(1, grid.cellAt(view.left, row), grid.cellAt(view.right, row) + 1);
    }
  }

  /** A* over what has been seen, with one bucket of cells for each whole-number estimate. */
  private chooseTarget(): Cell | undefined {
    const { run, effort, damage, seen, style } = this;
    const { grid, exits } = this.maze;
    const price = Math.round((style.stepsPerHealth * FULL_HEALTH) / run.health);
    const estimateOf = (cell: Cell): number => effort[cell] + grid.distance(cell, exits[0]);
    effort.fill(2 ** 30)[run.cell] = 0;
    damage[run.cell] = 0;
    const buckets = new Map<number, Cell[]>([[estimateOf(run.cell), [run.cell]]]);
    for (let estimate = 0; buckets.size > 0; buckets.delete(estimate++)) {
      for (const cell of buckets.get(estimate) ?? []) {
        if (estimateOf(cell) !== estimate) continue;
        if (!seen[cell] || cell === exits[0]) return cell;
        for (const direction of CARDINALS) {
          const next = grid.neighbour(cell, direction);
          const wall = wallCost(grid.side(cell, direction));
          if (wall > 0 && !style.passesWalls) continue;
          const hurt = wall + (seen[next] && run.showsMonster(next) ? COST.monster : 0);
          const total = effort[cell] + 1 + price * hurt;
          if (damage[cell] + hurt >= run.health || total >= effort[next]) continue;
          effort[next] = total;
          damage[next] = damage[cell] + hurt;
          this.arrival[next] = direction;
          const bucket = buckets.get(estimateOf(next));
          if (bucket) bucket.push(next);
          else buckets.set(estimateOf(next), [next]);
        }
      }
    }
    return undefined;
  }

  private wayTo(target: Cell): Direction[] {
    const way: Direction[] = [];
    for (let cell = target; cell !== this.run.cell; cell -= this.maze.grid.offsets[this.arrival[cell]]) {
      way.push(this.arrival[cell]);
    }
    return way.reverse();
  }
}
