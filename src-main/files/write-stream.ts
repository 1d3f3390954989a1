import type { Writable } from 'node:stream';
import { writeFailure } from './system-error';

/** Asks for a chunk only once the last one is taken, so that a slow reader costs no memory. Leaves the stream open. */
export async function writeToStream(stream: Writable, chunks: Iterable<Uint8Array>, name: string): Promise<void> {
  // A failure reaches the callback below. The event that repeats it would end the process if nobody listened.
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
  try {
    for (const chunk of chunks) {
      await new Promise<void>((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
    }
  } catch (error) {
    throw writeFailure(error, name);
  }
}

function ignore(): void {}
