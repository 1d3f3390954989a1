import { WRITERS } from '#main/convert/writers';
import type { Maze } from '#shared/maze/maze';
import type { Board } from './brute-force';
import { importMaze } from './import-maze';

export function textOfBoard(board: object): string {
  return JSON.stringify({ format: 'mazewright', version: 3, ...board });
}

export function mazeOfBoard(board: object, options = {}): Maze {
  return importMaze(Buffer.from(textOfBoard(board)), { name: 'a.maze', maxSide: 100, ...options }).maze;
}

export function boardOf(maze: Maze): Board & { version: number } {
  return JSON.parse(Buffer.concat([...WRITERS.get('maze').write(maze)]).toString());
}

/** One open row, from its first cell to its last. */
export function row(width: number, pieces: object = {}): Board {
  return { width, height: 1, cells: ['6'.repeat(width)], start: [0, 0], exits: [[width - 1, 0]], ...pieces };
}

/** Those cells of the top row. */
export function at(...columns: number[]): [number, number][] {
  return columns.map((x) => [x, 0]);
}

export function movesOf(letters: string): number[] {
  return [...letters].map((letter) => (letter === '.' ? 8 : 'NESW'.indexOf(letter)));
}

const SIGNS = {
  H: 'hunters',
  B: 'boulders',
  O: 'plates',
  T: 'traps',
  M: 'monsters',
  K: 'keys',
  P: 'potions',
  G: 'gems',
};
const SIDES = { '|': 2, '-': 2, ':': 1 };

/**
 * A board from a drawing, in which cells and sides take turns. A cell is S, E, a piece's letter, `.` or `#`. A side is a
 * space, `|` or `-` for a strong wall, `:` for a weak one, or `=` for a gate. A slash ends a line.
 */
export function drawn(drawing: string, more: object = {}): Board {
  const lines = drawing.split('/');
  const [width, height] = [(lines[0].length + 1) / 2, (lines.length + 1) / 2];
  const board = { width, height, start: undefined, exits: [], cells: Array(height).fill(''), gates: [] };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [sign, east, south] = [lines[2 * y][2 * x], lines[2 * y][2 * x + 1], lines[2 * y + 1]?.[2 * x]];
      board.cells[y] += sign === '#' ? '#' : (SIDES[east] ?? 0) + 3 * (SIDES[south] ?? 0);
      if (east === '=')
        board.gates.push([
          [x, y],
          [x + 1, y],
        ]);
      if (south === '=')
        board.gates.push([
          [x, y],
          [x, y + 1],
        ]);
      if (sign === 'S') board.start = [x, y];
      if (sign === 'E') board.exits.push([x, y]);
      if (SIGNS[sign]) board[SIGNS[sign]] = [...(board[SIGNS[sign]] ?? []), [x, y]];
    }
  }
  return { ...board, ...more };
}

/** The three ways to play, each with the board that is left when it has removed its pieces. */
export function variantsOf(board: Board) {
  const peaceful = { ...board, monsters: [], patrols: [], hunters: [] };
  return [
    { rules: 'adventure', monsters: true, left: board },
    { rules: 'adventure', monsters: false, left: peaceful },
    { rules: 'classic', monsters: false, left: { ...peaceful, traps: [], potions: [] } },
  ] as const;
}
