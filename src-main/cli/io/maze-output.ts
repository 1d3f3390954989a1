import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Maze } from '../../../src-shared/maze/maze';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { discardUnfinishedWrites, writeAtomically } from '../../files/atomic-write';
import { findDestination } from '../../files/destination';
import { ENCODINGS, type Encoding, type MazeWriter } from '../../formats/format';
import { WRITERS } from '../../formats/registry';
import { parseEncoding, path } from '../flag-values';
import { printBytes, STANDARD_STREAM } from './standard-streams';

const DEFAULT_FORMAT = 'text';
const DEFAULT_ENCODING: Encoding = 'utf8';
const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export interface OutputFlags {
  readonly encoding?: Encoding;
  readonly format?: string;
  readonly output?: string;
}

/** Where a maze is to go, and in what form. */
export class MazeOutput {
  private constructor(
    readonly writer: MazeWriter,
    private readonly encoding: Encoding,
    private readonly target: string,
  ) {}

  static declare(parser: Command): void {
    const encodings = { known: ENCODINGS.join(', '), initial: DEFAULT_ENCODING };
    parser
      .option('--encoding <NAME>', t('terminal.generate.encoding', encodings), parseEncoding)
      .option('--format <NAME>', t('terminal.generate.format', { initial: DEFAULT_FORMAT }))
      .option('-o, --output <FILE>', t('terminal.generate.output'), path('-o'));
  }

  /** Call it before any long work: it refuses what could not be written afterwards. */
  static async plan({
    encoding = DEFAULT_ENCODING,
    format,
    output = STANDARD_STREAM,
  }: OutputFlags): Promise<MazeOutput> {
    const writer = format === undefined ? writerFor(output) : WRITERS.get(format.toLowerCase());
    if (!writer.encodings.includes(encoding)) {
      throw new UserError('usage.encodingConflict', {
        format: writer.id,
        encoding,
        known: writer.encodings.join(', '),
      });
    }
    if (output !== STANDARD_STREAM) await findDestination(output);
    return new MazeOutput(writer, encoding, output);
  }

  async write(maze: Maze): Promise<void> {
    const chunks = this.writer.write(maze, { encoding: this.encoding });
    await (this.target === STANDARD_STREAM ? printBytes(chunks) : saveTidily(this.target, chunks));
  }
}

function writerFor(target: string): MazeWriter {
  const extension = extname(target).toLowerCase();
  if (extension === '') return WRITERS.get(DEFAULT_FORMAT);
  const writer = WRITERS.entries.find((candidate) => candidate.extensions.includes(extension));
  if (writer) return writer;
  const known = WRITERS.entries.flatMap((candidate) => candidate.extensions).join(', ');
  throw new UserError('usage.unknownExtension', { extension, known });
}

/** Listens for signals only while it saves: a listener would keep Ctrl+C from ending a long computation. */
async function saveTidily(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  const end = (signal: NodeJS.Signals): void => {
    discardUnfinishedWrites();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, end);
  try {
    await writeAtomically(target, chunks);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, end);
  }
}
