import { dirname, extname, join } from 'node:path';
import type { Command } from 'commander';
import type { Build } from '../../../src-shared/grid/build';
import type { Maze } from '../../../src-shared/maze/maze';
import { PAPERS, type Paper } from '../../../src-shared/print/book';
import type { PictureStyle } from '../../../src-shared/print/style';
import { DEFAULT_STYLE, NO_COLOUR, STYLE_LIMITS } from '../../../src-shared/print/style';
import { formatNameOf } from '../../../src-shared/text/format';
import { textOf } from '../../../src-shared/text/remark';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { lossesOf, WRITERS } from '../../formats/export/writers';
import { Writing, writesText } from '../../formats/export/writing';
import { MAX_CORRIDOR } from '../../formats/tile-map';
import { ENCODINGS, type Encoding, type MazeWriter } from '../../formats/writer';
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
    const writing = new Writing(WRITERS, writer, { encoding, style: styleOf(rest), paper, corridor }, solution);
    await checkTarget(output, writesText(writer) ? undefined : writer.id);
    return new MazeOutput(writing, output, format === undefined && extname(output) === '');
  }

  /** Refuses what the format cannot hold, before such a maze is made. One floor of plain squares has no `build`. */
  check(size: { width: number; height: number }, build?: Build): void {
    if (build && this.isByDefault) throw new UserError('usage.noFormatForGrid');
    this.writing.check(size, build);
  }

  /** `input` is the file that the maze was made from, if any. */
  async write(maze: Maze, input?: string): Promise<void> {
    const { writer, options } = this.writing;
    this.check(maze.grid, maze.grid.build);
    const chunks = await this.writing.chunksOf(maze);
    const companion = await this.companionFile();
    for (const loss of lossesOf(writer, maze, options))
      if (!companion || loss.key !== 'printing.drops.tileset') tell(textOf(loss));
    await deliver(this.target, chunks, input);
    // One that is there already may hold somebody's own art.
    if (!companion || companion.exists) return;
    await deliver(companion.path, companion.writer.write(maze));
    tell(t('printing.output.wroteTileset', { name: companion.path }));
  }

  /** Undefined unless the format has a companion, and the target a folder to put it in. */
  private async companionFile(): Promise<{ writer: MazeWriter; path: string; exists: boolean } | undefined> {
    const { companion } = this.writing.writer;
    if (!companion || this.target === STANDARD_STREAM) return undefined;
    const { findDestination, exists } = await import('./save');
    if ((await findDestination(this.target)).kind !== 'file') return undefined;
    const writer = WRITERS.get(companion);
    const path = join(dirname(this.target), writer.fileName ?? writer.id);
    return { writer, path, exists: exists(path) };
  }
}

/** Refuses a file that cannot be written, and a terminal if the format is a binary one. */
export async function checkTarget(target: string, binaryFormat?: string): Promise<void> {
  if (target !== STANDARD_STREAM) await (await import('./save')).findDestination(target);
  else if (binaryFormat && process.stdout.isTTY)
    throw new UserError('export.binaryToTerminal', { format: binaryFormat });
}

export async function deliver(target: string, chunks: Iterable<Uint8Array>, input?: string): Promise<void> {
  if (target !== STANDARD_STREAM) return (await import('./save')).save(target, counted(chunks), input);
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

/** The # may be left out, since a shell takes it for the start of a comment. */
function parseColour(value: string): string {
  if (value.toLowerCase() === NO_COLOUR) return NO_COLOUR;
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(value.toLowerCase())?.[1];
  if (!digits) throw new UserError('export.badColour', { value });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
