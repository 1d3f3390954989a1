import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import type { Encoding } from '#main/formats/writer';
import { Side } from '#shared/grid/grid';
import { CARDINALS, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import type { Maze } from '#shared/maze/maze';
import { mazeFrom } from '#tests/support/picture';
import { anyMaze } from '#tests/support/samples';

function draw(maze: Maze, encoding: Encoding = 'utf8'): string[] {
  const bytes = Buffer.concat([...WRITERS.get('text').write(maze, { encoding })]);
  const lines = new TextDecoder(encoding === 'utf8' ? 'utf-8' : 'ibm866', { fatal: true }).decode(bytes).split('\n');
  expect(lines.pop()).toBe('');
  return lines;
}

/** The walls that may meet in each glyph. */
const ARMS: Record<string, string[]> = {
  ' ': [''],
  '▒': [''],
  '│': ['N', 'S', 'NS'],
  '─': ['E', 'W', 'EW'],
  '└': ['NE'],
  '┌': ['ES'],
  '┐': ['SW'],
  '┘': ['NW'],
  '├': ['NES'],
  '┬': ['ESW'],
  '┤': ['NSW'],
  '┴': ['NEW'],
  '┼': ['NESW'],
};

function wallsAround(lines: string[], column: number, row: number): boolean[] {
  return CARDINALS.map((way) => ['│', '─'].includes(lines[row + DELTA_Y[way]]?.[column + 2 * DELTA_X[way]]));
}

function checkJunctions(lines: string[]): void {
  for (let row = 0; row < lines.length; row += 2) {
    for (let column = 0; column < lines[row].length; column += 4) {
      const walls = wallsAround(lines, column, row);
      expect(ARMS[lines[row][column]]).toContain([...'NESW'].filter((_, way) => walls[way]).join(''));
    }
  }
}

/** Gaps alone tell the ends apart only if the start's is the one gap at the top, and the one exit has another. */
function gapsSuffice({ grid, start, exits }: Maze, lines: string[]): boolean {
  const [x, y] = grid.pointOf(exits[0]);
  const walls = wallsAround(lines, 4 * x + 2, 2 * y + 1);
  const hasOtherGap = CARDINALS.slice(1).some(
    (way) => !walls[way] && !grid.contains(x + DELTA_X[way], y + DELTA_Y[way]),
  );
  return exits.length === 1 && grid.yOf(start) === 0 && hasOtherGap;
}

function checkCell(maze: Maze, lines: string[], x: number, y: number): void {
  const { grid } = maze;
  const cell = grid.cellAt(x, y);
  const walls = wallsAround(lines, 4 * x + 2, 2 * y + 1);
  const outward = CARDINALS.filter((way) => !grid.contains(x + DELTA_X[way], y + DELTA_Y[way]));
  for (const way of CARDINALS.filter((candidate) => !outward.includes(candidate))) {
    const withinRock = grid.isSolid(cell) && grid.isSolid(grid.neighbour(cell, way));
    expect(walls[way]).toBe(grid.side(cell, way) !== Side.Passage && !withinRock);
  }
  const ends = `${cell === maze.start ? 'S' : ''}${maze.isExit(cell) ? 'E' : ''}`;
  const gaps = outward.filter((way) => !walls[way]).length;
  expect(gaps).toBe(Math.min(ends.length, outward.length));
  const shown = lines[2 * y + 1].slice(4 * x + 1, 4 * x + 4).replaceAll(' ', '');
  expect(shown).toBe(grid.isSolid(cell) ? '▒▒▒' : gapsSuffice(maze, lines) ? '' : ends);
}

function checkPicture(maze: Maze): void {
  const { width, height } = maze.grid;
  const lines = draw(maze);
  expect(lines.map((line) => line.length)).toEqual(Array(2 * height + 1).fill(4 * width + 1));
  expect(draw(maze, 'cp866')).toEqual(lines);
  checkJunctions(lines);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) checkCell(maze, lines, x, y);
}

test('a maze is entered at the top and left at the bottom', () => {
  const maze = mazeFrom(`
    +-+-+-+
    |S T: |
    +-+ + +
    | |M E|
    +-+-+-+`);
  expect(draw(maze)).toEqual([
    '│   ────┬───┐', //
    '│       │   │',
    '├───┐   │   │',
    '│   │       │',
    '└───┴────   │',
  ]);
});

test('inner ends are lettered, and solid cells merge into one shaded block', () => {
  const maze = mazeFrom(`
    +-+-+-+-+
    |#|#|   |
    +-+-+ + +
    |#|#|S  |
    +-+-+ + +
    |  E    |
    + + + + +
    |       |
    +-+-+-+-+`);
  expect(draw(maze)).toEqual([
    '┌───────┬───────┐',
    '│▒▒▒▒▒▒▒│       │',
    '│▒▒▒▒▒▒▒│       │',
    '│▒▒▒▒▒▒▒│ S     │',
    '├───────┘       │',
    '│     E         │',
    '│               │',
    '│               │',
    '└───────────────┘',
  ]);
});

test('any maze can be read back from its picture, in both encodings', async () => {
  await fc.assert(fc.property(anyMaze, checkPicture), { seed: 1, numRuns: 300 });
});

test.each([
  [100, 100],
  [10_000, 2],
])('so can one of %i x %i, which takes several chunks', (width, height) => {
  checkPicture(makeMaze({ generator: 'backtracker', seed: '1', width, height }));
});
