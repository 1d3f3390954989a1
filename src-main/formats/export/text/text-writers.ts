import { countFloor } from '#main/engine/carving/floor';
import { CHUNK_BYTES } from '#main/formats/chunks';
import { MAX_DRAWN_BYTES } from '#main/formats/reader';
import { DataWriter, ENCODINGS, type Encoding, type MazeWriter, type WriteOptions } from '#main/formats/writer';
import type { Route } from '#shared/grid/route';
import type { SquareMaze } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { drawLines } from './draw-lines';
import { EdgeRows, tileRows } from './edge-rows';
import { ASCII_GLYPHS, BOX_GLYPHS, type Glyphs } from './glyphs';

function solidCellLosses(format: string, { grid }: SquareMaze): Remark[] {
  return countFloor(grid) < grid.area ? [{ key: 'printing.drops.solid', values: { format } }] : [];
}

/** A maze drawn in 2H+1 lines of text. */
export abstract class TextWriter {
  abstract readonly id: string;
  readonly extensions: readonly string[] = ['.txt'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution: boolean = true;
  readonly styled = false;

  losses({ grid }: SquareMaze, { encoding }: WriteOptions = {}): Remark[] {
    const bytes = (2 * grid.height + 1) * (grid.width + 1) * this.bytesPerCell(encoding);
    return bytes > MAX_DRAWN_BYTES ? [{ key: 'printing.drops.tooLarge', values: { format: this.id } }] : [];
  }

  /** The most that a cell takes in a line. */
  protected bytesPerCell(_encoding?: Encoding): number {
    return 4;
  }
}

const MICROMOUSE_GLYPHS: Glyphs = {
  ...ASCII_GLYPHS,
  fillings: ['   ', ' S ', ' G ', 'S G', '   '],
  junctions: ASCII_GLYPHS.junctions.map(() => 'o'),
};

export class BoxDrawingWriter extends TextWriter implements MazeWriter {
  readonly id = 'text';
  readonly summary = 'A picture of the walls in box-drawing characters, without hazards.';
  override readonly extensions: readonly string[] = ['.txt', '.text'];

  protected override bytesPerCell(encoding?: Encoding): number {
    // A stroke takes three bytes in UTF-8.
    return encoding === 'cp866' ? 4 : 12;
  }

  write(maze: SquareMaze, { encoding, solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { solution, lanes: true }), BOX_GLYPHS, encoding);
  }
}

export class AsciiWriter extends TextWriter implements MazeWriter {
  readonly id = 'ascii';
  readonly summary = 'The walls drawn with + - and |, for any editor or terminal.';

  write(maze: SquareMaze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { solution, lanes: true }), ASCII_GLYPHS);
  }
}

export class MicromouseWriter extends TextWriter implements MazeWriter {
  readonly id = 'micromouse';
  readonly summary = 'The text that micromouse simulators read: posts o, start S and goals G.';
  override readonly showsSolution = false;

  override losses(maze: SquareMaze): Remark[] {
    return [...solidCellLosses(this.id, maze), ...super.losses(maze)];
  }

  write(maze: SquareMaze): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { closed: true }), MICROMOUSE_GLYPHS);
  }
}

export class TilesWriter extends TextWriter implements MazeWriter {
  readonly id = 'tiles';
  readonly summary = 'A character for each tile: # wall, space floor, S start and E exit.';

  protected override bytesPerCell(): number {
    return 2;
  }

  write(maze: SquareMaze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: ' #SE.' }, solution);
  }
}

/** The file holds only digits, so a spreadsheet cannot mistake anything in it for a formula. */
export class CsvWriter extends TextWriter implements MazeWriter {
  readonly id = 'csv';
  readonly summary = 'A tile map for spreadsheets and game engines: 1 wall, 0 floor, 2 start and 3 exit.';
  override readonly extensions: readonly string[] = ['.csv'];

  write(maze: SquareMaze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: '01234', separator: ',' }, solution);
  }
}

interface TileSpelling {
  readonly format: string;
  /** One ASCII character for each `TileLook`. */
  readonly symbols: string;
  readonly separator?: string;
}

function tileText(maze: SquareMaze, spelling: TileSpelling, solution?: Route): Iterable<Uint8Array> {
  if (maze.isExit(maze.start)) throw new UserError('export.startIsExit', { format: spelling.format });
  return spell(new EdgeRows(maze, { solution, closed: true }), spelling);
}

function* spell(edges: EdgeRows, { symbols, separator }: TileSpelling): Iterable<Uint8Array> {
  const codes = Buffer.from(symbols);
  const pitch = separator ? 2 : 1;
  const lineBytes = 2 * edges.grid.width * pitch + 2;
  // Separators and line ends have the same positions in every chunk, so they are written only once.
  const chunk = Buffer.alloc(Math.ceil(CHUNK_BYTES / lineBytes) * lineBytes, separator);
  for (let end = lineBytes - 1; end < chunk.length; end += lineBytes) chunk.write('\n', end);
  let size = 0;
  for (const tiles of tileRows(edges)) {
    for (let x = 0; x < tiles.length; x++) chunk[size + x * pitch] = codes[tiles[x]];
    size += lineBytes;
    if (size < chunk.length) continue;
    yield new Uint8Array(chunk);
    size = 0;
  }
  if (size > 0) yield chunk.subarray(0, size);
}

const SIDE = 16;
const CENTRE: readonly number[] = [7, 8];

export class MazWriter extends DataWriter implements MazeWriter {
  readonly id = 'maz';
  readonly summary = 'The 256-byte micromouse file: the walls of a 16 x 16 maze, and nothing else.';
  readonly extensions: readonly string[] = ['.maz'];
  readonly kind = 'binary';
  override readonly keepsHazards = false;
  override readonly anyGrid = false;

  checkSize(width: number, height: number): void {
    if (width !== SIDE || height !== SIDE) throw new UserError('export.mazSize', { width, height, side: SIDE });
  }

  losses(maze: SquareMaze): Remark[] {
    const { grid, start, exits } = maze;
    const isCentral = (cell: number): boolean => grid.pointOf(cell).every((at) => CENTRE.includes(at));
    const hasUsualEnds = start === grid.cellAt(0, SIDE - 1) && exits.length === 4 && exits.every(isCentral);
    const ends: Remark[] = hasUsualEnds ? [] : [{ key: 'printing.drops.ends' }];
    return [...ends, ...solidCellLosses(this.id, maze)];
  }

  write({ grid }: SquareMaze): Iterable<Uint8Array> {
    this.checkSize(grid.width, grid.height);
    const bytes = new Uint8Array(SIDE * SIDE);
    // Column by column from the bottom. The wall bits happen to be in the order of `Direction`.
    for (let at = 0; at < bytes.length; at++) {
      bytes[at] = ~grid.passages(grid.cellAt(Math.floor(at / SIDE), SIDE - 1 - (at % SIDE))) & 15;
    }
    return [bytes];
  }
}
