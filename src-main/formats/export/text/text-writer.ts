import { countFloor } from '#main/engine/carving/floor';
import { MAX_DRAWN_BYTES } from '#main/formats/reader';
import type { WriteOptions } from '#main/formats/writer';
import { ENCODINGS, type Encoding } from '#main/formats/writer';
import type { SquareMaze } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';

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
