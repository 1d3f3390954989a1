import { type Cell, type Grid, Hazard } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { Maze } from '#shared/maze/maze';
import type { CellPath } from '#shared/pieces/kind';
import { FULL_HEALTH, Pieces } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { CHUNK_BYTES, encodeInChunks } from '../chunks';
import { DataWriter, type MazeWriter } from '../writer';
import { cellsToCharacters, FORMAT_NAME } from './format';
import { gridFields, tiledRows } from './tiled-cells';

const POINTS_PER_LINE = 8;
// No Buffer here, since the library's browser bundle has this writer.
const ROW_OPENING = new TextEncoder().encode(',\n    "');
const QUOTE = '"'.charCodeAt(0);

/** Writes Mazewright's own `.maze` file, with a row of cells per line. */
export class MazeFileWriter extends DataWriter implements MazeWriter {
  readonly id = 'maze';
  readonly summary = 'The whole maze as JSON, for the game to open and for "solve" to read.';
  readonly extensions: readonly string[] = ['.maze'];
  readonly kind = 'text';
  readonly keepsShading = true;

  *write(maze: Maze): Iterable<Uint8Array> {
    yield* encodeInChunks(head(maze));
    const { grid } = maze;
    const bitsSeen = yield* grid instanceof TiledGrid ? rowsOfTiles(grid) : cellRows(grid);
    yield* encodeInChunks(tail(maze, bitsSeen));
  }
}

function* head({ grid, start, exits, pieces, data }: Maze): Iterable<string> {
  yield `{\n  "format": "${FORMAT_NAME}"`;
  yield field('version', Math.max(data.pieces || data.build ? 2 : 1, ...pieces.kinds.map(({ version }) => version)));
  if (data.name !== undefined) yield field('name', JSON.stringify(data.name));
  yield field('width', grid.width);
  yield field('height', grid.height);
  if (grid instanceof TiledGrid) yield field('grid', describeGrid(grid));
  yield field('start', point(grid, start));
  yield* pointList('exits', grid, exits);
  yield field('cells', '[');
}

function* tail({ grid, data }: Maze, bitsSeen: number): Iterable<string> {
  yield '\n  ]';
  for (const { field: name, hazard } of PIECE_KINDS)
    if (hazard && bitsSeen & hazard) yield* pointList(name, grid, grid.cellsWith(hazard));
  if (data.pieces) yield* pieceFields(grid, new Pieces(data.pieces));
  if (data.depiction) yield field('depiction', JSON.stringify(data.depiction));
  // Inside a JSON string a line end is escaped, so only the layout's own are replaced.
  if (data.recipe) yield field('recipe', JSON.stringify(data.recipe, null, 1).replace(/\n */g, ' '));
  yield '\n}\n';
}

function* pieceFields(grid: Grid, pieces: Pieces): Iterable<string> {
  if (pieces.trapsVisible) yield field('trapsVisible', 'true');
  if (pieces.health !== FULL_HEALTH) yield field('health', pieces.health);
  const line = (path: CellPath): string => `\n    [${path.map((cell) => point(grid, cell)).join(', ')}]`;
  for (const kind of pieces.kinds) {
    if (kind.shape === 'cell') yield* pointList(kind.field, grid, pieces.of(kind));
    else yield field(kind.field, `[${pieces.of(kind).map(line).join()}\n  ]`);
  }
}

function field(name: string, json: string | number): string {
  return `,\n  "${name}": ${json}`;
}

function point(grid: Grid, cell: Cell): string {
  return `[${grid.pointOf(cell).join(', ')}]`;
}

function* pointList(name: string, grid: Grid, cells: readonly Cell[]): Iterable<string> {
  if (cells.length === 0) return;
  const wraps = cells.length > POINTS_PER_LINE;
  yield field(name, wraps ? '[\n    ' : '[');
  for (let at = 0; at < cells.length; at += POINTS_PER_LINE) {
    const line = cells.slice(at, at + POINTS_PER_LINE).map((cell) => point(grid, cell));
    yield (at > 0 ? ',\n    ' : '') + line.join(', ');
  }
  yield wraps ? '\n  ]' : ']';
}

function describeGrid(grid: TiledGrid): string {
  const members = gridFields(grid).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return `\n    "${name}": ${typeof value === 'object' ? `[${value.map((cell) => point(grid, cell)).join(', ')}]` : JSON.stringify(value)}`;
  });
  return `{${members.join()}\n  }`;
}

/** Always returns both hazard bits, so the caller searches for hazards. That is cheap on these small grids. */
function* rowsOfTiles(grid: TiledGrid): Generator<Uint8Array, number> {
  yield new TextEncoder().encode(Array.from(tiledRows(grid), (row) => `\n    "${row}"`).join());
  return Hazard.Monster | Hazard.Trap;
}

/** Returns the bits that any cell has, which saves searching a plain maze for hazards. */
function* cellRows(grid: SquareGrid): Generator<Uint8Array, number> {
  const { cells, width, height } = grid;
  const words = new Int32Array(Math.ceil(width / 4));
  const row = new Uint8Array(words.buffer, 0, width);
  const rowsPerChunk = Math.ceil(CHUNK_BYTES / width);
  let seen = 0;
  for (let top = 0; top < height; top += rowsPerChunk) {
    const bottom = Math.min(height, top + rowsPerChunk);
    const chunk = new Uint8Array((bottom - top) * (ROW_OPENING.length + width + 1));
    let size = 0;
    for (let y = top; y < bottom; y++) {
      words[words.length - 1] = 0;
      row.set(cells.subarray(grid.cellAt(0, y), grid.cellAt(width, y)));
      seen |= cellsToCharacters(words);
      const opening = y > 0 ? ROW_OPENING : ROW_OPENING.subarray(1);
      chunk.set(opening, size);
      chunk.set(row, size + opening.length);
      size += opening.length + width;
      chunk[size++] = QUOTE;
    }
    yield chunk.subarray(0, size);
  }
  return (seen | (seen >> 8) | (seen >> 16) | (seen >> 24)) & 0xff;
}
