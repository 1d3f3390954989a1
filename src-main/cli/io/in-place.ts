import { importFile } from '#main/convert/readers';
import { WRITERS } from '#main/convert/writers';
import { toUtf8 } from '#main/formats/import/source';
import { isObject } from '#main/formats/maze-file/json';
import { MAX_CONSOLE_SIDE } from '#shared/maze/limits';
import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { MAX_FILE_BYTES } from './maze-input';

/** Drawings with only walls, floor and ends. One with both spaces and dots is excluded, since dots could mark a route. */
const BARE_DRAWINGS = [/^[-+|_# SE\u2500-\u257f\u2588\r\n]*$/, /^[#.SE\r\n]*$/, /^[01, \r\n]*$/];

/**
 * Returns the new file if it provably holds everything that `original` does. The writer's list of losses is not
 * enough, because the original may hold things that were never read, such as comments.
 */
export async function losslessReplacement(
  original: Uint8Array,
  chunks: Iterable<Uint8Array>,
): Promise<Uint8Array | undefined> {
  const replacement = joinedUpTo(MAX_FILE_BYTES, chunks);
  if (!replacement || replacement.equals(original)) return replacement;
  // Tiles may stand for cells, or for the cells and thin walls between them.
  for (const thin of [false, true]) {
    const maze = await mazeIn(replacement, thin);
    if (maze && ((await holdsAllOf(original, maze, thin)) || canReproduce(maze, original))) return replacement;
  }
  return undefined;
}

/** Whether `original` reads as the same maze, and is a `.maze` file or a drawing with nothing else in it. */
async function holdsAllOf(original: Uint8Array, maze: Maze, thin: boolean): Promise<boolean> {
  const before = await mazeIn(original, thin);
  if (!before) return false;
  const [old, fresh] = [before, maze].map((one) => Buffer.concat([...WRITERS.get('maze').write(one)]));
  if (!old.equals(fresh)) return false;
  const text = toUtf8(original).toString();
  const fields: unknown = attempt(() => JSON.parse(text));
  return isObject(fields) ? keepsFields(fields, JSON.parse(fresh.toString())) : isBareDrawing(text);
}

/** A maze has one start, so a second would be lost. */
function isBareDrawing(text: string): boolean {
  return BARE_DRAWINGS.some((characters) => characters.test(text)) && text.indexOf('S') === text.lastIndexOf('S');
}

/** Lists and numbers are not compared here, because one maze can be written in several ways. The caller compares mazes. */
function keepsFields(before: unknown, after: unknown): boolean {
  if (!isObject(before)) return typeof before === 'string' ? before === after : after !== undefined;
  const kept = new Map(isObject(after) ? Object.entries(after) : []);
  return Object.entries(before).every(
    ([name, value]) => isLeftOutByDefault(name, value) || keepsFields(value, kept.get(name)),
  );
}

function isLeftOutByDefault(name: string, value: unknown): boolean {
  if (name === 'health') return value === FULL_HEALTH;
  if (name === 'trapsVisible') return value === false;
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** Whether one of our writers reproduces `original` from this maze, ignoring line ends. Pictures are not tried. */
function canReproduce(maze: Maze, original: Uint8Array): boolean {
  const wanted = withPlainLineEnds(Buffer.from(original));
  const writers = WRITERS.entries.filter(({ kind, id }) => kind === 'text' || id === 'maz');
  return writers.some((writer) =>
    writer.encodings.some((encoding) => {
      try {
        if (maze.grid.build && !writer.anyGrid) return false;
        const file = joinedUpTo(original.length + 1, writer.write(maze, { encoding }));
        return writer.kind === 'text' ? file && withPlainLineEnds(file) === wanted : file?.equals(original);
      } catch (error) {
        if (error instanceof UserError) return false;
        throw error;
      }
    }),
  );
}

function withPlainLineEnds(file: Buffer): string {
  return file.toString('latin1').replaceAll('\r\n', '\n').replace(/\n$/, '');
}

async function mazeIn(file: Uint8Array, thin: boolean): Promise<Maze | undefined> {
  try {
    return (await importFile(file, { name: '', maxSide: MAX_CONSOLE_SIDE, thin })).maze;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** Undefined if there are more than `maxBytes`. */
function joinedUpTo(maxBytes: number, chunks: Iterable<Uint8Array>): Buffer | undefined {
  const kept: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}
