import { signal } from '@preact/signals';
import { type Figure, figureIn, type Guides } from '#renderer/board/scene/scene';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Direction } from '#shared/grid/grid';
import type { HuntRun } from '#shared/hunt/hunt-run';
import { type Aim, PICK, type Tool } from '#shared/hunt/tools';

/** In cells: a click this near an aim uses the tool. */
const CLICK_REACH = 0.75;

/** A tool in hand, before it is used: the ways that it can go, and the one that is chosen. */
export class Aiming {
  readonly chosen;

  /** There must be at least one aim. It begins with the one that is nearest to a hunter. */
  constructor(
    private readonly run: HuntRun,
    readonly tool: Tool,
    private readonly aims: readonly Aim[],
  ) {
    const { grid } = run.maze;
    const gap = ({ target }: Aim): number =>
      Math.min(grid.size, ...run.hunters.map(({ cell }) => grid.distance(cell, target)));
    this.chosen = signal(aims.reduce((a, b) => (gap(b) < gap(a) ? b : a)));
  }

  /** Returns false if the tool would do nothing that way. */
  turnTo(way: Direction): boolean {
    const aim = this.aims.find((each) => each.way === way);
    if (aim) this.chosen.value = aim;
    return aim !== undefined;
  }

  /** Chooses the aim that is nearest to a spot, and returns whether the spot is on it. */
  pointAt(spot: Spot): boolean {
    const { geometry } = this.run.maze.grid;
    const gap = ({ target, cells }: Aim): number =>
      Math.min(...[target, ...cells].map((cell) => gapBetween(geometry.centre(cell), spot)));
    this.chosen.value = this.aims.reduce((a, b) => (gap(b) < gap(a) ? b : a), this.chosen.peek());
    return gap(this.chosen.peek()) < CLICK_REACH;
  }

  /** The cells that the chosen aim covers, the hunters that it affects, and a dot on every other aim. */
  figures(): Figure[] {
    const { run } = this;
    const { grid } = run.maze;
    const aim = this.chosen.peek();
    const affected = run.hunters.filter(({ index }) => aim.hunters.includes(index));
    return [
      ...this.aims.filter((other) => other !== aim).map(({ target }) => figureIn(grid, 'otherAim')(target)),
      ...aim.cells.map(figureIn(grid, 'covered')),
      ...[aim.target, ...affected.map(({ cell }) => cell)].map((cell, at) => figureIn(grid, at ? 'ring' : 'aim')(cell)),
    ];
  }

  guides(): Guides {
    const { geometry } = this.run.maze.grid;
    const { way } = this.chosen.peek();
    return this.tool === PICK ? { wall: { edge: geometry.edge(this.run.cell, way), affordable: true } } : {};
  }
}
