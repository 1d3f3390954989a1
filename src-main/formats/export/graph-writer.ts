import { type Cell, type Direction, firstDirection, type Grid, Side } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { byField, piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { encodeInChunks } from '../chunks';
import { checkCellCount, DataWriter, type MazeWriter } from '../writer';

/** NetworkX's node-link JSON. A node's id is its cell's number, as `solve --path` gives it. */
export class GraphWriter extends DataWriter implements MazeWriter {
  readonly id = 'graph';
  readonly summary = 'Cells and passages as node-link JSON, for NetworkX and other graph tools.';
  readonly extensions = ['.json'];
  readonly kind = 'text';

  checkSize(width: number, height: number): void {
    checkCellCount(this.id, width, height);
  }

  write(maze: Maze): Iterable<Uint8Array> {
    this.checkSize(maze.grid.width, maze.grid.height);
    return encodeInChunks(graphJson(maze));
  }
}

function* graphJson(maze: Maze): Iterable<string> {
  const { grid, start, exits } = maze;
  const { health, trapsVisible } = maze.pieces;
  const facts = { start, exits, ...byField(PIECE_KINDS, (kind) => piecesIn(maze, kind)), health, trapsVisible };
  yield '{\n"directed": false,\n"multigraph": false,\n"graph": {\n';
  for (const [name, value] of Object.entries(facts)) yield `"${name}": ${JSON.stringify(value)},\n`;
  yield* list(
    'walls',
    sides(grid, (a, b, side) =>
      side === Side.Passage ? '' : `[${a}, ${b}, "${side === Side.Weak ? 'weak' : 'strong'}"]`,
    ),
  );
  yield '\n},\n';
  yield* list('nodes', nodes(grid));
  yield ',\n';
  yield* list(
    'edges',
    sides(grid, (a, b, side) => (side === Side.Passage ? `{"source": ${a}, "target": ${b}}` : '')),
  );
  yield '\n}\n';
}

/** Each floor has its own origin, so stairs join two nodes with the same x and y. */
function* nodes(grid: Grid): Iterable<string> {
  const { geometry } = grid;
  const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.isSolid(cell)) continue;
    const [{ x, y }, floor] = [geometry.centre(cell), geometry.floorOf(cell)];
    const origin = geometry.floors[floor];
    const under = grid.fixtureAt(cell) === 'tunnel' ? ', "under": true' : '';
    yield `{"id": ${cell}, "x": ${rounded(x - origin.x)}, "y": ${rounded(y - origin.y)}, "floor": ${floor}${under}}`;
  }
}

/** Describes each side between two cells that are not solid. Empty descriptions are left out. */
function* sides(grid: Grid, describe: (a: Cell, b: Cell, side: Side) => string): Iterable<string> {
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.isSolid(cell)) continue;
    for (let ways = grid.laterNeighbours(cell); ways; ways &= ways - 1) {
      const way: Direction = firstDirection(ways);
      const side = grid.side(cell, way);
      const text = side === Side.Sealed ? '' : describe(cell, grid.neighbour(cell, way), side);
      if (text) yield text;
    }
  }
}

function* list(name: string, items: Iterable<string>): Iterable<string> {
  yield `"${name}": [`;
  let gap = '\n';
  for (const item of items) {
    yield gap + item;
    gap = ',\n';
  }
  yield '\n]';
}
