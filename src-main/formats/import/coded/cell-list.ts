import type { ReadOptions } from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { fromWallCodes, type Walls } from './wall-codes';

export type ListedCell = Readonly<Record<'x' | 'y' | 'code' | 'line', number>>;

const LISTED = 16;

/** For formats with one line per cell. The cells may come in any order, but must fill a rectangle exactly. */
export function wallsOf(cells: readonly ListedCell[], origin: 'top' | 'bottom', options: ReadOptions): Walls {
  const { name } = options;
  const width = cells.reduce((most, { x }) => Math.max(most, x + 1), 0);
  const height = cells.reduce((most, { y }) => Math.max(most, y + 1), 0);
  checkSize(width, height, options.maxSide);
  const found = cells.length;
  if (found < width * height) throw new UserError('import.cellCount', { name, width, height, found });
  const codes = new Uint8Array(width * height);
  for (const { x, y, code, line } of cells) {
    const at = (origin === 'top' ? y : height - 1 - y) * width + x;
    if (codes[at]) throw new UserError('import.cellTwice', { name, line });
    codes[at] = code | LISTED;
  }
  return fromWallCodes(width, height, (x, y) => codes[y * width + x]);
}
