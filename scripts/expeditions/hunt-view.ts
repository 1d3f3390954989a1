import type { Cell } from '#shared/grid/grid';
import type { HuntRun, SeenHunter } from '#shared/hunt/hunt-run';
import { KEY } from '#shared/pieces/key';
import { cellsOfPiece, GONE } from '#shared/pieces/kind';
import { type Conditions, layoutOf, type Position } from '#shared/pieces/position';
import { FloorView } from './floor-view';

/** What the screen shows of a floor of a hunt, in a form on which moves can be tried out. */
export class HuntView extends FloorView {
  constructor(private readonly hunted: HuntRun) {
    super(hunted);
  }

  get hunters(): SeenHunter[] {
    return this.hunted.hunters;
  }

  get watched(): Cell[] {
    return this.hunted.watched;
  }

  /** Fog is open floor with nothing on it. Moving pieces keep their places in the lists, and `known` takes them out. */
  get conditions(): Conditions {
    const { maze, asSeen } = this.hunted;
    const pieces = maze.pieces.filter(
      (piece, kind) =>
        kind === KEY || maze.pieces.movingKinds.includes(kind) || cellsOfPiece(piece).some((cell) => !this.isFog(cell)),
    );
    return { ...asSeen, maze: layoutOf({ grid: this.grid, start: maze.start, exits: maze.exits }, pieces) };
  }

  /** The position without the pieces that are in fog. */
  known(position = this.hunted.position): Position {
    const seen = Object.entries(position.pieceCells).map(([name, cells]) => [
      name,
      cells.map((cell) => (this.isFog(cell) ? GONE : cell)),
    ]);
    return { ...position, pieceCells: Object.fromEntries(seen) };
  }
}
