import { writeSync } from 'node:fs';
import { systemCode, writeFailure } from '#main/files/system-error';
import { writeToStream } from '#main/files/write-stream';
import { encodeInChunks } from '#main/formats/chunks';
import { printable } from '#main/formats/printable';
import { t } from '#shared/text/translate';

/** In place of a path: standard input or standard output. */
export const STANDARD_STREAM = '-';

/** Standard input may be a socket, which cannot be opened by its name. */
export function isStandardInput(path: string): boolean {
  return path === STANDARD_STREAM || path === '/dev/stdin';
}

/** Node makes the stream on first use, which a run with nothing to tell is spared. */
export function messages(): NodeJS.WriteStream {
  // When the messages cannot be delivered, there is nowhere left to say so.
  if (!process.stderr.listeners('error').includes(ignore)) process.stderr.on('error', ignore);
  return process.stderr;
}

function ignore(): void {}

/** One line for the user, apart from the output. Whatever it quotes cannot steer the terminal. */
export function tell(message: string): void {
  messages().write(`${printable(message)}\n`);
}

/** Past Node's stream where that can be done, since loading it takes longer than making a small maze. */
export async function printBytes(chunks: Iterable<Uint8Array>): Promise<void> {
  const name = t('terminal.stdout');
  for (const chunk of chunks) {
    // A Windows console needs the stream to convert the text.
    const rest = process.platform === 'win32' ? chunk : writeAtOnce(chunk, name);
    if (rest.length > 0) await writeToStream(process.stdout, [rest], name);
  }
}

/** Returns what an output that never blocks had no room for. Only the stream can wait for that. */
function writeAtOnce(chunk: Uint8Array, name: string): Uint8Array {
  try {
    return chunk.subarray(writeSync(1, chunk));
  } catch (error) {
    if (systemCode(error) === 'EAGAIN') return chunk;
    throw writeFailure(error, name);
  }
}

export function printText(pieces: Iterable<string>): Promise<void> {
  return printBytes(encodeInChunks(pieces));
}
