import { CHUNK_BYTES } from '#main/formats/chunks';
import type { MazeWriter, WriteOptions } from '#main/formats/writer';
import type { Route } from '#shared/grid/route';
import type { SquareMaze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { EdgeRows } from './edge-rows';
import { TextWriter } from './text-writer';
import { tileRows } from './tile-rows';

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
  /** One ASCII character for each `Tile`. */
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
