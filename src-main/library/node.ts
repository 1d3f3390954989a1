import { MAX_CONSOLE_SIDE } from '../../src-shared/maze/limits';
import type * as Api from './api';
import { boolean, id, oneOf, optionsOf, point, refuse } from './arguments';
import { published } from './maze-error';
import { MazeView } from './maze-view';
import { writeWith } from './write';

/* The package's entry in Node. Readers and writers are loaded by the first call that needs them. */

export { analyse, generate, play, solve } from './calls';
export { MazeError } from './maze-error';

export const write = writeWith(async () => (await import('../formats/export/writers')).WRITERS);

export async function read(content: unknown, options?: unknown): Promise<Api.Maze> {
  const bytes = bytesOf(content);
  const given = optionsOf({ format: id, invert: boolean, thin: boolean, start: point, exit: point }, options);
  const { importFile, READERS } = await import('../formats/import/readers');
  if (given.format !== undefined) oneOf(READERS.ids)(given.format, 'format');
  try {
    return new MazeView((await importFile(bytes, { ...given, name: 'content', maxSide: MAX_CONSOLE_SIDE })).maze);
  } catch (error) {
    throw published(error, 'cannot-read');
  }
}

/** A copy, since the caller may use its own again before the reading is done. */
function bytesOf(content: unknown): Uint8Array {
  // Unlike `instanceof`, these know the arrays of another realm, as under Jest.
  const { isUint8Array, isArrayBuffer } = process.getBuiltinModule('node:util').types;
  if (typeof content === 'string') return Buffer.from(content);
  if (isArrayBuffer(content)) return new Uint8Array(content).slice();
  return isUint8Array(content) ? new Uint8Array(content) : refuse(content, 'content', 'file');
}
