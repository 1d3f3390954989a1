import { puzzleInArgument } from '#shared/game/puzzles';
import { AXES, MAX_PAGE, SYMBOL_ROLES, type SymbolNames } from '#shared/ipc/exchange';
import { DEPICTION_KINDS, THRESHOLDS } from '#shared/maze/depiction';
import { MAX_CONSOLE_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { freshSeed } from '#shared/maze/seed';
import { puzzleCalled } from '../engine/puzzles/puzzles';
import type { Imported } from '../formats/reader';
import type * as Api from './api';
import { boolean, fieldsOf, id, oneOf, optionsOf, pixel, point, refuse, string, whole, word } from './arguments';
import { generateWith } from './calls';
import { withArgumentErrors } from './maze-error';
import { mazeView, ROUTE_TO_PIXELS } from './maze-view';
import { toReadError } from './read-error';
import { writeWith } from './write';

/* The package's entry in Node. Readers and writers are loaded by the first call that needs them. */

export { analyse, play, solve } from './calls';
export { MazeError } from './maze-error';

export const generate = generateWith((name) => puzzleCalled(puzzleInArgument(name)).maze);

export const write = writeWith(async () => (await import('../convert/writers')).WRITERS);

const READ_OPTIONS = {
  format: id,
  invert: boolean,
  thin: boolean,
  start: point,
  exit: point,
  startPixel: pixel,
  exitPixel: pixel,
  page: whole(1, MAX_PAGE),
  symbols: symbolsOf,
  axes: oneOf(AXES),
} satisfies Record<keyof Api.ReadOptions, unknown>;

export async function read(content: unknown, options?: unknown): Promise<Api.Maze> {
  const bytes = bytesOf(content);
  const given = optionsOf(READ_OPTIONS, options);
  const { importFile, READERS } = await import('../convert/readers');
  if (given.format !== undefined) oneOf(READERS.ids)(given.format, 'format');
  try {
    return await viewOf(await importFile(bytes, { ...given, name: 'content', maxSide: MAX_CONSOLE_SIDE }));
  } catch (error) {
    throw toReadError(error);
  }
}

const PICTURE_OPTIONS = {
  kind: oneOf(DEPICTION_KINDS),
  width: whole(MIN_SIDE, MAX_CONSOLE_SIDE),
  height: whole(MIN_SIDE, MAX_CONSOLE_SIDE),
  seed: word,
  threshold: whole(THRESHOLDS.min, THRESHOLDS.max),
} satisfies Record<keyof Api.PictureOptions, unknown>;

export async function fromPicture(content: unknown, options?: unknown): Promise<Api.Maze> {
  const bytes = bytesOf(content);
  const { kind, seed = freshSeed(), ...rest } = optionsOf(PICTURE_OPTIONS, options);
  const request = { ...rest, seed, kind: PICTURE_OPTIONS.kind(kind, 'kind') };
  const { decodePicture } = await import('../pictures/codecs/decode-picture');
  const { depict } = await import('../pictures/figure/depict');
  const raster = await decodePicture(bytes, 'content').catch((error) => Promise.reject(toReadError(error)));
  return withArgumentErrors(() => mazeView(depict(raster, request)));
}

async function viewOf({ maze, picture }: Imported): Promise<Api.Maze> {
  const view = mazeView(maze);
  if (!picture) return view;
  const { pointsOf } = await import('../pictures/recognition/route-picture');
  // Keep only the coordinate mapping. A photograph's pixels would otherwise stay in memory as long as the maze.
  const placing = { map: picture.map, isFreeForm: picture.isFreeForm };
  ROUTE_TO_PIXELS.set(view, (route) => pointsOf(route, maze.grid, placing));
  return view;
}

function symbolsOf(value: unknown, name: string): SymbolNames {
  fieldsOf(value, name);
  const symbol = (given: unknown, role: string): string => string(given, `${name}.${role}`);
  return optionsOf(Object.fromEntries(SYMBOL_ROLES.map((role) => [role, symbol])), value);
}

/** Returns a copy, because the caller may reuse its buffer before the reading is done. */
function bytesOf(content: unknown): Uint8Array {
  // Unlike `instanceof`, these also recognise arrays from another realm, as under Jest.
  const { isUint8Array, isArrayBuffer } = process.getBuiltinModule('node:util').types;
  if (typeof content === 'string') return Buffer.from(content);
  if (isArrayBuffer(content)) return new Uint8Array(content).slice();
  return isUint8Array(content) ? new Uint8Array(content) : refuse(content, 'content', 'file');
}
