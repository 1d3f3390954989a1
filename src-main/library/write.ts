import { PAPERS } from '#shared/print/book';
import { PRINT_AS } from '#shared/print/print-as';
import type { Registry } from '#shared/util/registry';
import { Writing, writesText } from '../convert/writing';
import { parseColour } from '../formats/colour';
import { MAX_CORRIDOR } from '../formats/tile-map';
import type { MazeWriter } from '../formats/writer';
import { PictureLayout } from '../print/writers/picture-layout';
import type * as Api from './api';
import { boolean, type Check, id, number, oneOf, optionsOf, string, whole } from './arguments';
import { checked, published } from './maze-error';
import { mazeBehind } from './maze-view';

const colour: Check<string> = (value, name) => checked(() => parseColour(string(value, name)));

const WRITE_OPTIONS = {
  solution: boolean,
  corridor: whole(1, MAX_CORRIDOR),
  paper: oneOf(PAPERS),
  printAs: oneOf(PRINT_AS),
  cellSize: number,
  wallWidth: number,
  margin: number,
  wallColour: colour,
  floorColour: colour,
  solutionColour: colour,
  size: string,
} satisfies Record<keyof Api.WriteOptions, unknown>;

/** The library's `write`, with the formats that the platform has. */
export function writeWith(loadWriters: () => Promise<Registry<MazeWriter>>): typeof Api.write {
  async function write(view: unknown, format: unknown, options?: unknown): Promise<string | Uint8Array> {
    const maze = mazeBehind(view);
    const { solution = false, corridor, paper, printAs, ...looks } = optionsOf(WRITE_OPTIONS, options);
    const writers = await loadWriters();
    const writer = writers.get(oneOf(writers.ids)(id(format, 'format'), 'format'));
    const style = Object.keys(looks).length > 0 ? looks : undefined;
    const writing = checked(() => new Writing(writers, writer, { style, paper, printAs, corridor }, solution));
    checked(() => PictureLayout.checkStyle(style));
    try {
      const bytes = joined([...(await writing.chunksOf(maze))]);
      return writesText(writer) ? new TextDecoder().decode(bytes) : bytes;
    } catch (error) {
      throw published(error, 'cannot-write');
    }
  }
  // The compiler cannot see that the format decides between text and bytes. A test does.
  return write as typeof Api.write;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
