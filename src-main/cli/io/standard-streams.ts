import { writeSync } from 'node:fs';
import { systemCode, writeFailure } from '#main/files/system-error';
import { ignoreErrorEvents, writeToStream } from '#main/files/write-stream';
import { encodeInChunks } from '#main/formats/chunks';
import { printable } from '#main/formats/printable';
import { t } from '#shared/text/translate';

/** The file name that means standard input or standard output. */
export const STANDARD_STREAM = '-';

/** Standard input may be a socket, which cannot be opened by its name. */
export function isStandardInput(path: string): boolean {
  return path === STANDARD_STREAM || path === '/dev/stdin';
}

/** Returns stderr. Node creates that stream on first use, so a run that prints no message saves the time. */
export function standardError(): NodeJS.WriteStream {
  // A failed write to stderr is ignored, because there is nowhere to report it.
  ignoreErrorEvents(process.stderr);
  return process.stderr;
}

/** Prints one line to stderr. Control characters are escaped, so that quoted text cannot control the terminal. */
export function printMessage(message: string): void {
  standardError().write(`${printable(message)}\n`);
}

/** Bypasses `process.stdout` where possible, because loading it takes longer than making a small maze. */
export async function printBytes(chunks: Iterable<Uint8Array>): Promise<void> {
  const name = t('terminal.stdout');
  for (const chunk of chunks) {
    // A Windows console needs the stream to convert the text.
    const rest = process.platform === 'win32' ? chunk : writeAtOnce(chunk, name);
    if (rest.length > 0) await writeToStream(process.stdout, [rest], name);
  }
}

/** Returns the bytes that a non-blocking output could not take. The caller sends those through the stream. */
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
