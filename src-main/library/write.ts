import { EXPORT_OPTION_LIST, EXPORT_OPTIONS } from '#shared/print/export-options';
import type { Registry } from '#shared/util/registry';
import { Exporter } from '../convert/exporter';
import { joinChunks } from '../formats/chunks';
import type { MazeWriter } from '../formats/writer';
import type * as Api from './api';
import { fieldsOf, id, oneOf } from './arguments';
import { toMazeError, withArgumentErrors } from './maze-error';
import { internalMazeOf } from './maze-view';

// These make the compiler check that `api.d.ts` and the table of options have the same names.
EXPORT_OPTIONS satisfies Record<keyof Api.WriteOptions, unknown>;
EXPORT_OPTION_LIST satisfies [keyof Api.WriteOptions, unknown][];

/** The library's `write`, with the formats that the platform has. */
export function writeWith(loadWriters: () => Promise<Registry<MazeWriter>>): typeof Api.write {
  async function write(view: unknown, format: unknown, given: unknown = {}): Promise<string | Uint8Array> {
    const maze = internalMazeOf(view);
    const options = Object.fromEntries(fieldsOf(given, 'options'));
    const writers = await loadWriters();
    const formatId = oneOf(writers.ids)(id(format, 'format'), 'format');
    const exporter = withArgumentErrors(() => new Exporter(writers, { format: formatId, options }));
    try {
      await exporter.prepare(maze);
      const bytes = joinChunks(exporter.write(maze));
      return exporter.writesText ? new TextDecoder().decode(bytes) : bytes;
    } catch (error) {
      throw toMazeError(error, 'cannot-write');
    }
  }
  // The compiler cannot see that the format decides between text and bytes. A test checks it.
  return write as typeof Api.write;
}
