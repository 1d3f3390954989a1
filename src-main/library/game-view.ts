import { Mover, RunEvent } from '#shared/game/event-log';
import type { Run } from '#shared/game/run';
import { type Cell, type Direction, directionTo } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { BOULDER } from '#shared/pieces/boulder';
import { HUNTER } from '#shared/pieces/hunter';
import { cellOnPath } from '#shared/pieces/kind';
import { PATROL } from '#shared/pieces/patrol';
import { isAnyPlatePressed } from '#shared/pieces/plate';
import { openedWalls } from '#shared/pieces/position';
import type * as Api from './api';
import { cellIn, oneOf } from './arguments';

/** In the order of a square's directions. */
const LETTERS = ['N', 'E', 'S', 'W', '.'] as const;
/** The log needs a time for each event, but the library has no clock. */
const NO_TIME = 0;

/** A run as the library shows it. */
export class GameView implements Api.Game {
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  get status(): Api.Game['status'] {
    return this.#run.status;
  }

  get cell(): Cell {
    return this.#run.cell;
  }

  get health(): number {
    return this.#run.health;
  }

  get steps(): number {
    return this.#run.steps;
  }

  get spent(): Cell[] {
    return [...this.#run.position.spent];
  }

  get patrols(): Cell[] {
    return this.#run.piecesLeft(PATROL).map((path) => cellOnPath(path, this.#run.position.moves));
  }

  get hunters(): Cell[] {
    return [...this.#run.piecesLeft(HUNTER)];
  }

  get boulders(): Cell[] {
    return [...this.#run.piecesLeft(BOULDER)];
  }

  get gatesOpen(): boolean {
    return isAnyPlatePressed(this.#run, this.#run.position);
  }

  get brokenWalls(): Cell[][] {
    return openedWalls(this.#run.maze.grid, this.#run.position);
  }

  move(to: unknown): boolean {
    const direction = this.#directionOf(to);
    return direction !== undefined && this.#run.step(direction, Mover.Keys, NO_TIME) !== undefined;
  }

  undo(): boolean {
    return this.#run.signal(RunEvent.Undo, NO_TIME);
  }

  #directionOf(to: unknown): Direction | undefined {
    const { grid } = this.#run.maze;
    if (typeof to === 'string' && (grid.build?.kind ?? 'square') === 'square') {
      const letter = oneOf(LETTERS)(to, 'to');
      return letter === '.' ? WAIT : LETTERS.indexOf(letter);
    }
    const cell = cellIn(grid)(to, 'to');
    return cell === this.cell ? WAIT : directionTo(grid, this.cell, cell);
  }
}
