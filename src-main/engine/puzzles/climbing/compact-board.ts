import { Hazard, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';

/** A side that is a passage with a gate. It takes the number of `Side.Sealed`, which no inner side has. */
export const GATE_SIDE = 3;

/** The start, the exit, a solid cell or a piece, by its letter in `campaign.json`. */
export interface LetterAt {
  readonly letter: string;
  readonly cell: number;
}

/** A small board in a form that is quick to change and to search. Its cells are numbered row by row from 0. */
export interface CompactBoard {
  readonly width: number;
  readonly height: number;
  readonly health: number;
  /** For each cell its east side and then its south side, as a `Side` or `GATE_SIDE`. Those on the border are not read. */
  readonly sides: Uint8Array;
  readonly marks: readonly LetterAt[];
}

export function cellsMarked({ marks }: CompactBoard, wanted: string): number[] {
  const cells: number[] = [];
  for (const { letter, cell } of marks) if (letter === wanted) cells.push(cell);
  return cells;
}

/** The indices in `sides` that lie between two cells. */
export function innerSides({ width, height }: Pick<CompactBoard, 'width' | 'height'>): number[] {
  const inner: number[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if (cell % width < width - 1) inner.push(2 * cell);
    if (cell < width * (height - 1)) inner.push(2 * cell + 1);
  }
  return inner;
}

export function withSide(board: CompactBoard, index: number, side: number): CompactBoard {
  return { ...board, sides: board.sides.with(index, side) };
}

/** The board without each of its pieces in turn, and without all its hunters, all its boulders and all its gates. */
export function* withFewerPieces(board: CompactBoard): Generator<CompactBoard> {
  const { marks, sides } = board;
  for (const mark of marks)
    if (!'SE#'.includes(mark.letter)) yield { ...board, marks: marks.filter((other) => other !== mark) };
  for (const kind of 'HB')
    if (cellsMarked(board, kind).length > 1) yield { ...board, marks: marks.filter(({ letter }) => letter !== kind) };
  let gates = 0;
  for (let index = sides.indexOf(GATE_SIDE); index >= 0; index = sides.indexOf(GATE_SIDE, index + 1), gates++)
    yield withSide(board, index, Side.Passage);
  if (gates > 1) yield { ...board, sides: sides.map((side) => (side === GATE_SIDE ? Side.Passage : side)) };
}

export function mazeOfCompact(board: CompactBoard): Maze {
  const { width, height, health, sides } = board;
  const grid = SquareGrid.walled(width, height);
  const inGrid = (cell: number): number => grid.cellAt(cell % width, Math.floor(cell / width));
  const marked = (letter: string): number[] => cellsMarked(board, letter).map(inGrid);
  const gates: number[][] = [];
  for (const index of innerSides(board)) {
    const [cell, direction] = [inGrid(index >> 1), index & 1 ? Cardinal.South : Cardinal.East];
    if (sides[index] === GATE_SIDE) gates.push([cell, grid.neighbour(cell, direction)]);
    grid.setSide(cell, direction, sides[index] === GATE_SIDE ? Side.Passage : (sides[index] as Side));
  }
  for (const cell of marked('#')) grid.makeSolid(cell);
  for (const cell of marked('M')) grid.setHazard(cell, Hazard.Monster);
  for (const cell of marked('T')) grid.setHazard(cell, Hazard.Trap);
  const [keys, potions, hunters, boulders, plates] = [...'KPHBO'].map(marked);
  const pieces = { health, keys, potions, hunters, boulders, plates, gates, trapsVisible: marked('T').length > 0 };
  return Maze.of(grid, { start: marked('S')[0], exits: marked('E'), pieces });
}
