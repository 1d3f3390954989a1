import { dirname, extname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { Writing, writesText } from '#main/convert/writing';
import { hasReadFiles } from '#main/files/files-read';
import { parseColour } from '#main/formats/colour';
import { MAX_CORRIDOR } from '#main/formats/tile-map';
import { ENCODINGS, type Encoding, type MazeWriter } from '#main/formats/writer';
import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import { PAPERS, type Paper } from '#shared/print/book';
import { PRINT_AS, type PrintAs } from '#shared/print/print-as';
import type { PictureStyle } from '#shared/print/style';
import { DEFAULT_STYLE, STYLE_LIMITS } from '#shared/print/style';
import { formatNameOf } from '#shared/text/format';
import { textOf } from '#shared/text/remark';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { oneOf, parseEncoding, path, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { counted } from './progress';
import { messages, printBytes, STANDARD_STREAM, tell } from './standard-streams';

const DEFAULT_FORMAT = 'text';
const DEFAULT_ENCODING: Encoding = 'utf8';

const SIZE_FLAGS = [
  ['cellSize', '--cell-size'],
  ['wallWidth', '--wall-width'],
  ['margin', '--margin'],
] as const;
const COLOUR_FLAGS = [
  ['wallColour', '--wall-colour'],
  ['floorColour', '--floor-colour'],
  ['solutionColour', '--solution-colour'],
] as const;

export interface OutputFlags extends Partial<PictureStyle> {
  readonly solution?: boolean;
  readonly encoding?: Encoding;
  readonly format?: string;
  readonly paper?: Paper;
  readonly printAs?: PrintAs;
  readonly corridor?: number;
  readonly output?: string;
}

/** Where a maze is to go, and in what form. */
export class MazeOutput {
  private constructor(
    private readonly writing: Writing,
    private readonly target: string,
    private readonly isByDefault: boolean,
  ) {}

  static declare(parser: Command): void {
    const encodings = { known: ENCODINGS.join(', '), initial: DEFAULT_ENCODING };
    parser
      .option('--encoding <NAME>', t('terminal.generate.encoding', encodings), parseEncoding)
      .option('--format <NAME>', t('terminal.generate.format', { initial: DEFAULT_FORMAT }))
      .option('-o, --output <FILE>', t('terminal.generate.output'), path('-o'))
      .option('--solution', t('printing.output.solution'))
      .option('--print-as <KIND>', t('printing.output.printAs'), oneOf('--print-as', PRINT_AS))
      .option('--corridor <TILES>', t('printing.output.corridor'), wholeNumber('--corridor', 1, MAX_CORRIDOR))
      .option('--paper <SIZE>', t('printing.output.paper', { known: PAPERS.join(', ') }), oneOf('--paper', PAPERS));
    declareStyle(parser);
  }

  /** Call it before any long work: it refuses what could not be written afterwards. */
  static async plan({
    encoding = DEFAULT_ENCODING,
    format,
    output = STANDARD_STREAM,
    solution = false,
    paper,
    printAs,
    corridor,
    ...rest
  }: OutputFlags): Promise<MazeOutput> {
    const writer = format === undefined ? writerFor(output) : WRITERS.get(format.toLowerCase());
    if (!writer.encodings.includes(encoding)) {
      throw new UserError('usage.encodingConflict', {
        format: writer.id,
        encoding,
        known: writer.encodings.join(', '),
      });
    }
    const writing = new Writing(
      WRITERS,
      writer,
      { encoding, style: styleOf(rest), paper, printAs, corridor },
      solution,
    );
    await checkTarget(output, writesText(writer) ? undefined : writer.id);
    return new MazeOutput(writing, output, format === undefined && extname(output) === '');
  }

  /** Refuses what the format cannot hold, before such a maze is made. One floor of plain squares has no `build`. */
  check(size: { width: number; height: number }, build?: Build): void {
    if (build && this.isByDefault) throw new UserError('usage.noFormatForGrid');
    this.writing.check(size, build);
  }

  /** `original` is the content of the file that the maze was read from. That file is replaced only without loss. */
  async write(maze: Maze, original?: Uint8Array): Promise<void> {
    const { writer, options } = this.writing;
    this.check(maze.grid, maze.grid.build);
    const chunks = await this.writing.chunksOf(maze);
    const companion = await this.companionFile();
    const replacement = original && (await this.replacementFor(original, chunks));
    if (!replacement) await refuseInput(this.target);
    for (const loss of lossesOf(writer, maze, options))
      if (!companion || loss.key !== 'printing.drops.tileset') tell(textOf(loss));
    await send(this.target, replacement ? [replacement] : chunks);
    // One that is there already may hold somebody's own art.
    if (!companion || companion.exists) return;
    await deliver(companion.path, companion.writer.write(maze));
    tell(t('printing.output.wroteTileset', { name: companion.path }));
  }

  /** Undefined unless the target is the input, and the output keeps all that it holds. */
  private async replacementFor(original: Uint8Array, chunks: Iterable<Uint8Array>): Promise<Uint8Array | undefined> {
    const { inputAt } = await import('./input-guard');
    if (inputAt(this.target) === undefined || !(await fileAt(this.target))) return undefined;
    return (await import('./in-place')).losslessReplacement(original, chunks);
  }

  /** Undefined unless the format has a companion, and the target a folder to put it in. */
  private async companionFile(): Promise<{ writer: MazeWriter; path: string; exists: boolean } | undefined> {
    const { companion } = this.writing.writer;
    const file = companion && (await fileAt(this.target));
    if (!companion || !file) return undefined;
    const writer = WRITERS.get(companion);
    const path = join(dirname(this.target), writer.fileName ?? writer.id);
    const exists = (await import('./save')).exists(path);
    // Letter case aside, since many disks ignore it.
    const place = exists ? resolve(path) : await fileAt(path);
    if (place?.toLowerCase() === file.toLowerCase()) throw new UserError('usage.outputIsTileset', { name: path });
    return { writer, path, exists };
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

/** How every command writes its output, which must not be one of its inputs. */
export async function deliver(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  await refuseInput(target);
  await send(target, chunks);
}

/** A run that has read no file is spared loading the guard. */
async function refuseInput(target: string): Promise<void> {
  if (hasReadFiles()) (await import('./input-guard')).protectInputs(target);
}

async function send(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  if (target !== STANDARD_STREAM) return (await import('./save')).save(target, counted(chunks));
  // On a terminal the output itself shows the progress, and a line would get mixed into it.
  return printBytes(counted(chunks, () => (process.stdout.isTTY ? undefined : messages())));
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

function declareStyle(parser: Command): void {
  const about = (key: keyof PictureStyle): string => t(`printing.output.${key}`, { initial: DEFAULT_STYLE[key] ?? '' });
  for (const [key, flag] of SIZE_FLAGS) {
    const whole = wholeNumber(flag, STYLE_LIMITS[key].min, STYLE_LIMITS[key].max);
    const parse = (value: string): number =>
      key === 'wallWidth' && /^\d*\.\d+$/.test(value) ? Number(value) : whole(value);
    parser.option(`${flag} <PX>`, about(key), parse);
  }
  parser.option('--size <WIDTH>', about('size'));
  for (const [key, flag] of COLOUR_FLAGS) parser.option(`${flag} <RGB>`, about(key), parseColour);
}

/** Undefined if no flag of a style was given. */
function styleOf(flags: Partial<PictureStyle>): Partial<PictureStyle> | undefined {
  const given = [...SIZE_FLAGS, ...COLOUR_FLAGS, ['size'] as const]
    .map(([key]) => key)
    .filter((key) => flags[key] !== undefined);
  return given.length > 0 ? Object.fromEntries(given.map((key) => [key, flags[key]])) : undefined;
}
