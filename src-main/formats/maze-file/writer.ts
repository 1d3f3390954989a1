import { type Cell, Hazard } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Maze } from '../../../src-shared/maze/maze';
import { encodeInChunks } from '../chunks';
import type { Encoding, MazeWriter } from '../writer';
import { CHARACTER_OF_BITS, FORMAT_NAME, FORMAT_VERSION } from './format';

const POINTS_PER_LINE = 8;

/** Writes Mazewright's own `.maze` file, with a row of cells per line. */
export class MazeFileWriter implements MazeWriter {
  readonly id = 'maze';
  readonly summary = 'The whole maze as JSON, for the game to open and for "solve" to read.';
  readonly extensions: readonly string[] = ['.maze'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'text';
  readonly keepsHazards = true;
  readonly showsSolution = false;
  readonly styled = false;

  write(maze: Maze): Iterable<Uint8Array> {
    return encodeInChunks(document(maze));
  }
}

function* document({ grid, start, exits, data }: Maze): Iterable<string> {
  yield `{\n  "format": "${FORMAT_NAME}"`;
  yield field('version', FORMAT_VERSION);
  if (data.name !== undefined) yield field('name', JSON.stringify(data.name));
  yield field('width', grid.width);
  yield field('height', grid.height);
  yield field('start', point(grid, start));
  yield* pointList('exits', grid, exits);
  yield* cellRows(grid);
  yield* pointList('monsters', grid, grid.cellsWith(Hazard.Monster));
  yield* pointList('traps', grid, grid.cellsWith(Hazard.Trap));
  // Inside a JSON string a line end is escaped, so only the layout's own are replaced.
  if (data.recipe) yield field('recipe', JSON.stringify(data.recipe, null, 1).replace(/\n */g, ' '));
  yield '\n}\n';
}

function field(name: string, json: string | number): string {
  return `,\n  "${name}": ${json}`;
}

function point(grid: SquareGrid, cell: Cell): string {
  return `[${grid.xOf(cell)}, ${grid.yOf(cell)}]`;
}

function* pointList(name: string, grid: SquareGrid, cells: readonly Cell[]): Iterable<string> {
  if (cells.length === 0) return;
  const wraps = cells.length > POINTS_PER_LINE;
  yield field(name, wraps ? '[\n    ' : '[');
  for (let at = 0; at < cells.length; at += POINTS_PER_LINE) {
    const line = cells.slice(at, at + POINTS_PER_LINE).map((cell) => point(grid, cell));
    yield (at > 0 ? ',\n    ' : '') + line.join(', ');
  }
  yield wraps ? '\n  ]' : ']';
}

function* cellRows(grid: SquareGrid): Iterable<string> {
  const characters = Buffer.alloc(grid.width);
  yield field('cells', '[');
  for (let y = 0; y < grid.height; y++) {
    spellRow(grid, y, characters);
    yield `${y > 0 ? ',' : ''}\n    "${characters.toString('latin1')}"`;
  }
  yield '\n  ]';
}

function spellRow(grid: SquareGrid, y: number, characters: Uint8Array): void {
  const { cells, width } = grid;
  const first = grid.cellAt(0, y);
  for (let x = 0; x < width; x++) characters[x] = CHARACTER_OF_BITS[cells[first + x]];
}
