import { dirname, extname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { Exporter } from '#main/convert/exporter';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { hasReadFiles } from '#main/files/files-read';
import { ENCODINGS, type Encoding, type MazeWriter } from '#main/formats/writer';
import type { Challenge } from '#shared/game/sent-page';
import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import { EXPORT_OPTION_LIST, type ExportOptionName } from '#shared/print/export-options';
import { formatNameOf } from '#shared/text/format';
import { textOf } from '#shared/text/remark';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { parseEncoding, path } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { withByteCount } from './progress';
import { printBytes, printMessage, STANDARD_STREAM, standardError } from './standard-streams';

const DEFAULT_FORMAT = 'text';
const DEFAULT_ENCODING: Encoding = 'utf8';

/** Commander leaves the values of the export options as text, and `Exporter` checks them. */
export interface OutputFlags extends Partial<Record<ExportOptionName, string | true>> {
  readonly encoding?: Encoding;
  readonly format?: string;
  readonly output?: string;
}

/** Writes a maze to the target, in the format that the flags choose. */
export class MazeOutput {
  private constructor(
    private readonly exporter: Exporter,
    private readonly target: string,
    private readonly isFormatByDefault: boolean,
  ) {}

  static declare(parser: Command): void {
    const encodings = { known: ENCODINGS.join(', '), initial: DEFAULT_ENCODING };
    parser
      .option('--encoding <NAME>', t('terminal.generate.encoding', encodings), parseEncoding)
      .option('--format <NAME>', t('terminal.generate.format', { initial: DEFAULT_FORMAT }))
      .option('-o, --output <FILE>', t('terminal.generate.output'), path('-o'));
    for (const [name, spec] of EXPORT_OPTION_LIST) {
      const values = { initial: spec.initial ?? '', known: spec.kind === 'choice' ? spec.choices.join(', ') : '' };
      parser.option(flagOf(name) + (spec.argument ? ` <${spec.argument}>` : ''), t(`exporting.help.${name}`, values));
    }
  }

  /** Call it before any long work, so that a bad format or target fails at once. */
  static async plan(flags: OutputFlags): Promise<MazeOutput> {
    const { encoding = DEFAULT_ENCODING, format, output = STANDARD_STREAM } = flags;
    const { id, encodings } = format === undefined ? writerFor(output) : WRITERS.get(format.toLowerCase());
    if (!encodings.includes(encoding))
      throw new UserError('usage.encodingConflict', { format: id, encoding, known: encodings.join(', ') });
    const exporter = new Exporter(WRITERS, { format: id, options: optionsIn(flags), nameOf: flagOf, encoding });
    await checkTarget(output, exporter.writesText ? undefined : id);
    return new MazeOutput(exporter, output, format === undefined && extname(output) === '');
  }

  /** Refuses what the format cannot hold, before such a maze is made. One floor of plain squares has no `build`. */
  check(size: { width: number; height: number }, build?: Build): void {
    if (build && this.isFormatByDefault) throw new UserError('usage.noFormatForGrid');
    this.exporter.check(size, build);
  }

  /** `original` is the content of the file that the maze was read from. That file is replaced only without loss. */
  async write(
    maze: Maze,
    { original, challenge }: { original?: Uint8Array; challenge?: Challenge } = {},
  ): Promise<void> {
    const { exporter } = this;
    this.check(maze.grid, maze.grid.build);
    await exporter.prepare(maze);
    const chunks = exporter.write(maze, challenge);
    const { companion } = exporter;
    const beside = companion?.fileName ? await this.placeBeside(companion.fileName) : undefined;
    const replacement = original && (await this.replacementFor(original, chunks));
    if (!replacement) await refuseInput(this.target);
    for (const loss of lossesOf(exporter.writer, maze, exporter.unsolved)) printMessage(textOf(loss));
    if (companion?.fileName && !beside) printMessage(t('printing.drops.tileset', { name: companion.fileName }));
    await writeUnchecked(this.target, replacement ? [replacement] : chunks);
    // A tile set that is there already may hold the user's own art, so it is kept.
    if (!companion || !beside || beside.exists) return;
    await writeOutput(beside.path, companion.write(maze));
    printMessage(t('exporting.wroteTileset', { name: beside.path }));
  }

  /** Returns the new content if the target is the input file and overwriting it would lose nothing. */
  private async replacementFor(original: Uint8Array, chunks: Iterable<Uint8Array>): Promise<Uint8Array | undefined> {
    const { inputAt } = await import('./input-guard');
    if (inputAt(this.target) === undefined || !(await fileAt(this.target))) return undefined;
    return (await import('./in-place')).losslessReplacement(original, chunks);
  }

  /** The place for a second file in the target's folder. Undefined if the target is a stream or a device. */
  private async placeBeside(name: string): Promise<{ path: string; exists: boolean } | undefined> {
    const file = await fileAt(this.target);
    if (!file) return undefined;
    const path = join(dirname(this.target), name);
    const exists = (await import('./save')).exists(path);
    // The paths are compared without letter case, since many disks ignore it.
    const place = exists ? resolve(path) : await fileAt(path);
    if (place?.toLowerCase() === file.toLowerCase()) throw new UserError('usage.outputIsTileset', { name: path });
    return { path, exists };
  }
}

/** The full path of the file that `target` names or would make. Undefined for a stream or a device. */
async function fileAt(target: string): Promise<string | undefined> {
  if (target === STANDARD_STREAM) return undefined;
  const destination = await (await import('./save')).findDestination(target);
  return destination.kind === 'file' ? resolve(destination.path) : undefined;
}

/** Refuses a file that cannot be written or is an input, and a terminal if the format is a binary one. */
export async function checkTarget(target: string, binaryFormat?: string): Promise<void> {
  await refuseInput(target);
  if (target !== STANDARD_STREAM) await (await import('./save')).findDestination(target);
  else if (binaryFormat && process.stdout.isTTY)
    throw new UserError('export.binaryToTerminal', { format: binaryFormat });
}

/** Writes a command's output, and refuses to overwrite one of its inputs. */
export async function writeOutput(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  await refuseInput(target);
  await writeUnchecked(target, chunks);
}

/** The guard is loaded only if a file has been read, which keeps the start quick. */
async function refuseInput(target: string): Promise<void> {
  if (hasReadFiles()) (await import('./input-guard')).protectInputs(target);
}

async function writeUnchecked(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  if (target !== STANDARD_STREAM) return (await import('./save')).save(target, withByteCount(chunks));
  // On a terminal the output itself shows the progress, and a line would get mixed into it.
  return printBytes(withByteCount(chunks, () => (process.stdout.isTTY ? undefined : standardError())));
}

function writerFor(target: string): MazeWriter {
  const extension = extname(target).toLowerCase();
  if (extension === '') return WRITERS.get(DEFAULT_FORMAT);
  const writer = WRITERS.entries.find((candidate) => candidate.extensions.includes(extension));
  if (writer) return writer;
  const known = [...new Set(WRITERS.entries.flatMap((candidate) => candidate.extensions))].join(', ');
  throw new UserError('usage.unknownExtension', { extension, known });
}

export function formatListing(): HelpSection {
  const rows = WRITERS.entries.map(({ id, summary, extensions }): HelpRow => {
    const values = { summary: formatNameOf('writers', { id, summary }), extensions: extensions.join(', ') };
    return [id, t('terminal.help.format', values)];
  });
  return { heading: t('terminal.help.heading.formats'), rows };
}

/** Turns `cellSize` into `--cell-size`. */
function flagOf(name: ExportOptionName): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function optionsIn(flags: OutputFlags): object {
  // `Number` alone would also take 1e3, 0x10 and the empty text.
  const isNumber = (name: ExportOptionName): boolean => /^\s*\+?(\d+|\d*\.\d+)\s*$/.test(String(flags[name]));
  return Object.fromEntries(
    EXPORT_OPTION_LIST.map(([name, { kind }]) => [
      name,
      kind === 'number' && isNumber(name) ? Number(flags[name]) : flags[name],
    ]),
  );
}
