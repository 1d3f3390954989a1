import type { FloorRun } from '#shared/expedition/floor-run';
import type { Rumour } from '#shared/expedition/plan';
import type { Sight } from '#shared/game/fog';
import { type Cell, type Grid, Hazard, Side } from '#shared/grid/grid';
import type { Pickup } from '#shared/maze/pieces';

/** What the screen shows of a floor. A simulated player is given this, and never the run. */
export class FloorView {
  /** Cells in fog appear as open floor. */
  readonly grid: Grid;
  readonly exit: Cell;
  private readonly sight: Sight;

  constructor(private readonly run: FloorRun) {
    this.sight = run.sight as Sight;
    this.grid = this.sight.grid;
    [this.exit] = run.maze.exits;
  }

  get cell(): Cell {
    return this.run.cell;
  }

  get health(): number {
    return this.run.health;
  }

  get moves(): number {
    return this.run.steps;
  }

  get torch(): number {
    return this.run.torch;
  }

  /** What a move in the dark costs on average. */
  get toll(): number {
    return 1 / this.run.laws.movesPerToll;
  }

  get rumour(): Rumour | undefined {
    return this.run.rumour;
  }

  get patrols(): readonly (readonly Cell[])[] {
    return this.run.patrols.filter(([first]) => !this.isFog(first));
  }

  /** Whether anything has come into sight since this was last asked. */
  hasNews(): boolean {
    return !this.sight.takeNews().isEmpty;
  }

  isFog(cell: Cell): boolean {
    return this.sight.covers(cell);
  }

  pickups(kind: Pickup): Cell[] {
    return this.run.maze.pieces[`${kind}s`].filter((cell) => !this.isFog(cell) && this.run.pickupAt(cell));
  }

  showsMonster(cell: Cell): boolean {
    return this.grid.hazardAt(cell) === Hazard.Monster && this.run.showsMonster(cell);
  }

  /** Worked out from the cracks in sight. */
  mayHoldTrap(cell: Cell): boolean {
    return this.run.mayHoldTrap(cell);
  }

  priceOf(thing: Side | Hazard): number {
    const { laws, position } = this.run;
    return thing === Side.Weak || thing === Side.Strong
      ? laws.wall(thing, position)
      : laws.hazard(thing as Hazard, position);
  }

  healing(pickup: Pickup): number {
    return this.run.laws.healing(pickup);
  }
}
