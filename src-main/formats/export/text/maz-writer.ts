import type { Encoding, MazeWriter } from '#main/formats/writer';
import type { SquareMaze } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { solidCellLosses } from './text-writer';

const SIDE = 16;
const CENTRE: readonly number[] = [7, 8];

export class MazWriter implements MazeWriter {
  readonly id = 'maz';
  readonly summary = 'The 256-byte micromouse file: the walls of a 16 x 16 maze, and nothing else.';
  readonly extensions: readonly string[] = ['.maz'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'binary';
  readonly keepsHazards = false;
  readonly showsSolution = false;
  readonly styled = false;

  checkSize(width: number, height: number): void {
    if (width !== SIDE || height !== SIDE) throw new UserError('export.mazSize', { width, height, side: SIDE });
  }

  losses(maze: SquareMaze): Remark[] {
    const { grid, start, exits } = maze;
    const isCentral = (cell: number): boolean => grid.pointOf(cell).every((at) => CENTRE.includes(at));
    const hasUsualEnds = start === grid.cellAt(0, SIDE - 1) && exits.length === 4 && exits.every(isCentral);
    const ends: Remark[] = hasUsualEnds ? [] : [{ key: 'printing.drops.ends' }];
    return [...ends, ...solidCellLosses(this.id, maze)];
  }

  write({ grid }: SquareMaze): Iterable<Uint8Array> {
    this.checkSize(grid.width, grid.height);
    const bytes = new Uint8Array(SIDE * SIDE);
    // Column by column from the bottom. The wall bits happen to be in the order of `Direction`.
    for (let at = 0; at < bytes.length; at++) {
      bytes[at] = ~grid.passages(grid.cellAt(Math.floor(at / SIDE), SIDE - 1 - (at % SIDE))) & 15;
    }
    return [bytes];
  }
}
