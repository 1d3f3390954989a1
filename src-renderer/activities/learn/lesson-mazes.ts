import { type Cell, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { TraceRequest } from '#shared/ipc/algorithms';
import { TRACED_IDS, type TracedId } from '#shared/recording/trace';

/** The solvers share one maze, so that their results can be compared. */
const SOLVERS_MAZE = [
  '+-+-+-+-+-+-+-+-+',
  '|       |       |',
  '+ +-+-+ + + +-+ +',
  '| |       |   | |',
  '+ + +-+ +-+-+ +-+',
  '|    S  |      E|',
  '+ + + +-+ +-+ + +',
  '| | |     |   | |',
  '+ +-+ + +-+ +-+ +',
  '|     |       | |',
  '+ +-+-+ +-+-+ + +',
  '|           |   |',
  '+-+-+-+-+-+-+-+-+',
];
export const TAUGHT_SOLVERS: readonly TracedId[] = ['bfs', 'dfs', 'a-star'];

const GENERATORS_SIZE = [7, 5] as const;
/** With these seeds, each generator meets every case that its lesson asks about. */
const SEEDS: Readonly<Partial<Record<TracedId, string>>> = { backtracker: '1', prim: '2', kruskal: '3', division: '1' };

/** What a lesson's algorithm runs on. A generator has no start and no exit, and they are then 0. */
export interface LessonMaze {
  readonly grid: SquareGrid;
  readonly start: Cell;
  readonly exit: Cell;
}

export function lessonMazeOf(algorithm: TracedId): LessonMaze {
  if (!TAUGHT_SOLVERS.includes(algorithm)) return { grid: SquareGrid.walled(...GENERATORS_SIZE), start: 0, exit: 0 };
  const grid = SquareGrid.walled(SOLVERS_MAZE[0].length >> 1, SOLVERS_MAZE.length >> 1);
  const ends: Record<string, Cell> = {};
  for (const cell of floorCellsOf(grid)) {
    const [x, y] = grid.pointOf(cell).map((at) => 2 * at + 1);
    ends[SOLVERS_MAZE[y][x]] = cell;
    if (SOLVERS_MAZE[y][x + 1] === ' ') grid.setSide(cell, Cardinal.East, Side.Passage);
    if (SOLVERS_MAZE[y + 1][x] === ' ') grid.setSide(cell, Cardinal.South, Side.Passage);
  }
  return { grid, start: ends.S, exit: ends.E };
}

/** The algorithm of the next lesson. Undefined after the last. */
export function algorithmAfter(algorithm: TracedId): TracedId | undefined {
  return TRACED_IDS.at(TRACED_IDS.indexOf(algorithm) + 1);
}

export function requestFor(algorithm: TracedId, { grid, start, exit } = lessonMazeOf(algorithm)): TraceRequest {
  const { width, height, cells } = grid;
  return { algorithm, seed: SEEDS[algorithm] ?? '0', width, height, cells, start, exit };
}

export function floorCellsOf(grid: SquareGrid): Cell[] {
  return [...grid.cells.keys()].filter((cell) => !grid.isSolid(cell));
}

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

/** As on a spreadsheet: B3 is in the second column and the third row. */
export function cellName(grid: SquareGrid, cell: Cell): string {
  return `${columnName(grid.xOf(cell))}${grid.yOf(cell) + 1}`;
}
