import { t } from '../../../src-shared/text/translate';
import { writeToStream } from '../../files/write-stream';
import { encodeInChunks } from '../../formats/chunks';
import { printable } from '../../formats/printable';

/** In place of a path: standard input or standard output. */
export const STANDARD_STREAM = '-';

/** Standard input may be a socket, which cannot be opened by its name. */
export function isStandardInput(path: string): boolean {
  return path === STANDARD_STREAM || path === '/dev/stdin';
}

// When the messages cannot be delivered, there is nowhere left to say so.
process.stderr.on('error', () => {});

/** One line for the user, apart from the output. Whatever it quotes cannot steer the terminal. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function printBytes(chunks: Iterable<Uint8Array>): Promise<void> {
  return writeToStream(process.stdout, chunks, t('terminal.stdout'));
}

export function printText(pieces: Iterable<string>): Promise<void> {
  return printBytes(encodeInChunks(pieces));
}
