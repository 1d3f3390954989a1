import type { FloorRun } from '#shared/expedition/floor-run';
import type { Rumour } from '#shared/expedition/plan';
import type { Sight } from '#shared/game/fog';
import { type Cell, type Grid, Hazard, type Side } from '#shared/grid/grid';
import type { CellKind } from '#shared/pieces/kind';
import { PATROL } from '#shared/pieces/patrol';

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
    return this.run.piecesLeft(PATROL).filter(([first]) => !this.isFog(first));
  }

  /** Whether anything has come into sight since this was last asked. */
  hasNews(): boolean {
    return !this.sight.takeNewlySeen().isEmpty;
  }

  isFog(cell: Cell): boolean {
    return this.sight.covers(cell);
  }

  pickups(kind: CellKind): Cell[] {
    return this.run.piecesLeft(kind).filter((cell) => !this.isFog(cell));
  }

  showsMonster(cell: Cell): boolean {
    return this.grid.hazardAt(cell) === Hazard.Monster && this.run.showsMonster(cell);
  }

  /** Worked out from the cracks in sight. */
  mayHoldTrap(cell: Cell): boolean {
    return this.run.mayHoldTrap(cell);
  }

  priceOf(thing: Side | CellKind): number {
    const { laws, position } = this.run;
    return typeof thing === 'number' ? laws.wall(thing, position) : laws.damage(thing, position);
  }

  healing(pickup: CellKind): number {
    return this.run.laws.healing(pickup);
  }
}
