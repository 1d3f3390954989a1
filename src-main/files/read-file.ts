import { type FileHandle, open } from 'node:fs/promises';
import { UserError } from '#shared/text/user-error';
import { recordFileRead } from './files-read';
import { readFailure } from './system-error';

/** Reads a whole file. Throws without reading it if it is larger than `maxBytes`. */
export async function readLimited(path: string, maxBytes: number): Promise<Uint8Array> {
  let file: FileHandle | undefined;
  try {
    file = await open(path, 'r');
    const stats = await file.stat({ bigint: true });
    recordFileRead(stats, path);
    if (stats.isDirectory()) throw new UserError('file.read.folder', { name: path });
    if (stats.size > maxBytes) throw tooBig(path, maxBytes);
    if (stats.isFile() && stats.size > 0) return await file.readFile();
    // Pipes and devices do not tell their size beforehand.
    return await readStreamLimited(file.createReadStream({ autoClose: false }), path, maxBytes);
  } catch (error) {
    throw readFailure(error, path);
  } finally {
    await file?.close();
  }
}

/** Reads a whole stream. Throws as soon as it exceeds `maxBytes`. */
export async function readStreamLimited(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  maxBytes: number,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) throw tooBig(name, maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw readFailure(error, name);
  }
  // `Buffer.concat` may return pooled memory, which cannot be transferred to a worker.
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}

function tooBig(name: string, maxBytes: number): UserError {
  return new UserError('file.tooBig', { name, limit: Number((maxBytes / 2 ** 20).toPrecision(4)) });
}
