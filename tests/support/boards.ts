import { WRITERS } from '#main/convert/writers';
import type { Maze } from '#shared/maze/maze';
import type { Board } from './brute-force';
import { importMaze } from './import-maze';

export function textOfBoard(board: object): string {
  return JSON.stringify({ format: 'mazewright', version: 2, ...board });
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
