import { Appraisal } from '#main/engine/puzzles/appraisal';
import { type Candidate, Climb } from '#main/engine/puzzles/climbing/climb';
import { type CompactBoard, GATE_SIDE, innerSides, mazeOfCompact } from '#main/engine/puzzles/climbing/compact-board';
import { Trick, type TrickName } from '#main/engine/puzzles/climbing/compact-game';
import { CompactSearch } from '#main/engine/puzzles/climbing/compact-search';
import { Random } from '#main/engine/random/random';
import { Side } from '#shared/grid/grid';
import { Cardinal, lettersOf } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze } from '#shared/maze/maze';
import { GATE } from '#shared/pieces/gate';
import { piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { SPECS } from './specs';
import { storedFormOf } from './stored-form';

const CLIMBS = 6;
/** The work of one climb, for each move of the par that is aimed for. */
const WORK_PER_MOVE = 80_000;
const SHOWN = 3;
const MAX_STATES = 50_000;

/** Prints the best boards for a puzzle's spec, one line of JSON each. A person plays them, and picks and names one. */
export function suggestBoards(request: string): void {
  const number = Number.parseInt(request, 10);
  const spec = SPECS[number];
  if (!spec) throw new Error(`There is no spec for puzzle ${number}.`);
  const ofNeighbours = [number - 1, number + 1].flatMap((other) => SPECS[other]?.tricks ?? []);
  const climb = new Climb({ avoids: ofNeighbours, ...spec }, new Random(`campaign ${request}`, 'puzzle'));
  const found: Candidate[] = Array.from({ length: CLIMBS }).flatMap(() => climb.run(WORK_PER_MOVE * spec.par) ?? []);
  for (const { board, score } of found.sort((a, b) => b.score - a.score).slice(0, SHOWN)) {
    const maze = mazeOfCompact(board);
    console.log(JSON.stringify({ number, score, ...describeBoard(maze), board: storedFormOf(maze) }));
  }
}

/** Par's route by the game's own search, the size of the search, and the tricks that par needs. */
export function describeBoard(maze: Maze): { route: string; states: number; tricks: TrickName[] } {
  const board = compactOf(maze);
  const search = new CompactSearch(MAX_STATES);
  const solution = search.solve(board);
  const { route } = new Appraisal(maze).proof;
  if (!solution || route?.steps !== solution.moves.length) throw new Error('The two searches do not find one par.');
  const tricks = (Object.keys(Trick) as TrickName[]).filter((name) => search.needs(board, solution, Trick[name]));
  return { route: lettersOf(route.moves), states: solution.states, tricks };
}

/** The inverse of `mazeOfCompact`. */
export function compactOf(maze: Maze): CompactBoard {
  const { grid, pieces } = maze;
  const { width, height } = grid;
  const cells = Array.from({ length: width * height }, (_, at) =>
    (grid as SquareGrid).cellAt(at % width, Math.floor(at / width)),
  );
  const sides = new Uint8Array(2 * cells.length);
  for (const index of innerSides(grid)) {
    const [cell, direction] = [cells[index >> 1], index & 1 ? Cardinal.South : Cardinal.East];
    const hasGate = pieces
      .of(GATE)
      .some((gate) => gate.includes(cell) && gate.includes(grid.neighbour(cell, direction)));
    sides[index] = hasGate ? GATE_SIDE : Math.min(grid.side(cell, direction), Side.Strong);
  }
  const marksOf = (letter: string, marked: readonly unknown[]): CompactBoard['marks'] =>
    marked.map((cell) => ({ letter, cell: cells.indexOf(cell as number) }));
  const marks = [
    ...marksOf('S', [maze.start]),
    ...marksOf('E', maze.exits),
    ...marksOf(
      '#',
      cells.filter((cell) => grid.isSolid(cell)),
    ),
    ...PIECE_KINDS.flatMap((kind) => (kind.letter ? marksOf(kind.letter, piecesIn(maze, kind)) : [])),
  ];
  return { width, height, health: pieces.health, sides, marks };
}
