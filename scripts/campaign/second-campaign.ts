import { Appraisal } from '#main/engine/puzzles/appraisal';
import { type Candidate, Climb } from '#main/engine/puzzles/sketching/climb';
import { GATE, innerSides, mazeOfSketch, type Sketch } from '#main/engine/puzzles/sketching/sketch';
import { Trick, type TrickName } from '#main/engine/puzzles/sketching/sketch-game';
import { SketchSearch } from '#main/engine/puzzles/sketching/sketch-search';
import { Random } from '#main/engine/random/random';
import { Side } from '#shared/grid/grid';
import { Cardinal, lettersOf } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze } from '#shared/maze/maze';
import { GATE as GATE_PIECE } from '#shared/pieces/gate';
import { piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { storedFormOf } from './stored-form';
import { WISHES } from './wishes';

const CLIMBS = 6;
/** The work of one climb, for each move of the wished par. */
const WORK_PER_MOVE = 80_000;
const SHOWN = 3;
const MAX_STATES = 50_000;

/** Prints the best boards for a puzzle's wish, one line of JSON each. A person plays them, and picks and names one. */
export function suggestBoards(request: string): void {
  const number = Number.parseInt(request, 10);
  const wish = WISHES[number];
  if (!wish) throw new Error(`There is no wish for puzzle ${number}.`);
  const ofNeighbours = [number - 1, number + 1].flatMap((other) => WISHES[other]?.tricks ?? []);
  const climb = new Climb({ avoids: ofNeighbours, ...wish }, new Random(`campaign ${request}`, 'puzzle'));
  const found: Candidate[] = Array.from({ length: CLIMBS }).flatMap(() => climb.run(WORK_PER_MOVE * wish.par) ?? []);
  for (const { sketch, score } of found.sort((a, b) => b.score - a.score).slice(0, SHOWN)) {
    const maze = mazeOfSketch(sketch);
    console.log(JSON.stringify({ number, score, ...describeBoard(maze), board: storedFormOf(maze) }));
  }
}

/** Par's route by the game's own search, the size of the search, and the tricks that par needs. */
export function describeBoard(maze: Maze): { route: string; states: number; tricks: TrickName[] } {
  const sketch = sketchOf(maze);
  const search = new SketchSearch(MAX_STATES);
  const solution = search.solve(sketch);
  const { route } = new Appraisal(maze).proof;
  if (!solution || route?.steps !== solution.moves.length) throw new Error('The two searches do not find one par.');
  const tricks = (Object.keys(Trick) as TrickName[]).filter((name) => search.needs(sketch, solution, Trick[name]));
  return { route: lettersOf(route.moves), states: solution.states, tricks };
}

/** The inverse of `mazeOfSketch`. */
export function sketchOf(maze: Maze): Sketch {
  const { grid, pieces } = maze;
  const { width, height } = grid;
  const cells = Array.from({ length: width * height }, (_, at) =>
    (grid as SquareGrid).cellAt(at % width, Math.floor(at / width)),
  );
  const sides = new Uint8Array(2 * cells.length);
  for (const index of innerSides(grid)) {
    const [cell, direction] = [cells[index >> 1], index & 1 ? Cardinal.South : Cardinal.East];
    const hasGate = pieces
      .of(GATE_PIECE)
      .some((gate) => gate.includes(cell) && gate.includes(grid.neighbour(cell, direction)));
    sides[index] = hasGate ? GATE : Math.min(grid.side(cell, direction), Side.Strong);
  }
  const marksOf = (letter: string, marked: readonly unknown[]): Sketch['marks'] =>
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
