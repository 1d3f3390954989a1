import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Build } from '../../../src-shared/grid/build';
import type { Maze } from '../../../src-shared/maze/maze';
import { PAPERS, type Paper } from '../../../src-shared/print/book';
import type { PictureStyle } from '../../../src-shared/print/style';
import { DEFAULT_STYLE, NO_COLOUR, STYLE_LIMITS } from '../../../src-shared/print/style';
import { formatNameOf } from '../../../src-shared/text/format';
import { textOf } from '../../../src-shared/text/remark';
import { t } from '../../../src-shared/text/translate';
import { type ErrorCode, UserError } from '../../../src-shared/text/user-error';
import { checkGrid, lossesOf, WRITERS } from '../../formats/export/writers';
import { solutionOf } from '../../formats/solution';
import { ENCODINGS, type Encoding, type MazeWriter, type WriteOptions } from '../../formats/writer';
import { oneOf, parseEncoding, path, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { counted } from './progress';
import { messages, printBytes, STANDARD_STREAM, tell } from './standard-streams';

const DEFAULT_FORMAT = 'text';
const DEFAULT_ENCODING: Encoding = 'utf8';
/** Pictures whose files are text. */
const PRINTABLE_PICTURES: readonly string[] = ['svg'];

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
  readonly output?: string;
}

/** Where a maze is to go, and in what form. */
export class MazeOutput {
  private constructor(
    readonly writer: MazeWriter,
    private readonly options: WriteOptions,
    private readonly withSolution: boolean,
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
    const style = styleOf(rest);
    if (solution) demand(writer, 'showsSolution', 'export.cannotShowSolution');
    if (style) demand(writer, 'styled', 'export.notStyled');
    if (paper && !writer.sheet) throw new UserError('export.noPaper', { format: writer.id });
    await checkTarget(output, PRINTABLE_PICTURES.includes(writer.id) || writer.kind === 'text' ? undefined : writer.id);
    return new MazeOutput(
      writer,
      { encoding, style, paper },
      solution,
      output,
      format === undefined && extname(output) === '',
    );
  }

  /** Refuses what the format cannot hold, before such a maze is made. One floor of plain squares has no `build`. */
  check({ width, height }: { width: number; height: number }, build?: Build): void {
    if (build && this.isByDefault) throw new UserError('usage.noFormatForGrid');
    checkGrid(this.writer, !build);
    this.writer.checkSize?.(width, height, this.options, build);
  }

  /** `input` is the file that the maze was made from, if any. */
  async write(maze: Maze, input?: string): Promise<void> {
    this.check(maze.grid, maze.grid.build);
    await this.writer.prepare?.(maze.grid.build);
    const solution = this.withSolution ? (this.writer.solve?.(maze) ?? solutionOf(maze)) : undefined;
    const chunks = this.writer.write(maze, { ...this.options, solution });
    for (const loss of lossesOf(this.writer, maze, this.options)) tell(textOf(loss));
    await deliver(this.target, chunks, input);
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

function demand(writer: MazeWriter, ability: 'showsSolution' | 'styled', code: ErrorCode): void {
  if (writer[ability]) return;
  const able = WRITERS.entries.filter((entry) => entry[ability]).map((entry) => entry.id);
  throw new UserError(code, { format: writer.id, known: able.join(', ') });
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
