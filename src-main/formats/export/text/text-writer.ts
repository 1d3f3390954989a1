import type { SquareMaze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { countFloor } from '../../../engine/carving/floor';
import { MAX_DRAWN_BYTES } from '../../reader';
import type { WriteOptions } from '../../writer';
import { ENCODINGS, type Encoding } from '../../writer';

export function solidCellLosses(format: string, { grid }: SquareMaze): Remark[] {
  return countFloor(grid) < grid.area ? [{ key: 'printing.drops.solid', values: { format } }] : [];
}

/** A maze drawn in 2H+1 lines of text. */
export abstract class TextWriter {
  abstract readonly id: string;
  readonly extensions: readonly string[] = ['.txt'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution: boolean = true;
  readonly styled = false;

  losses({ grid }: SquareMaze, { encoding }: WriteOptions = {}): Remark[] {
    const bytes = (2 * grid.height + 1) * (grid.width + 1) * this.bytesPerCell(encoding);
    return bytes > MAX_DRAWN_BYTES ? [{ key: 'printing.drops.tooLarge', values: { format: this.id } }] : [];
  }

  /** The most that a cell takes in a line. */
  protected bytesPerCell(_encoding?: Encoding): number {
    return 4;
  }
}
