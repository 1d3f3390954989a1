import type { Writable } from 'node:stream';
import { writeFailure } from './system-error';

/** Writes one chunk at a time, so that a slow reader does not fill the memory. Leaves the stream open. */
export async function writeToStream(stream: Writable, chunks: Iterable<Uint8Array>, name: string): Promise<void> {
  ignoreErrorEvents(stream);
  try {
    for (const chunk of chunks) {
      await new Promise<void>((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
    }
  } catch (error) {
    throw writeFailure(error, name);
  }
}

/** Without a listener, an `error` event would end the process. A write's callback still receives the error. */
export function ignoreErrorEvents(stream: Writable): void {
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
}

function ignore(): void {}
