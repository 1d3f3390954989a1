import { describe, expect, test } from 'vitest';
import { BreadthFirst } from '#main/engine/solvers/breadth-first';
import { importMaze } from '#tests/support/import-maze';
import { MAZES, make, written } from '../export/samples';
import { endsOf, stepsOf } from './imported';

const open = (text: string, options = {}) =>
  importMaze(Buffer.from(text), { name: 'sample', maxSide: 500, ...options });
const remarksOf = (text: string, options = {}) => open(text, options).provenance.remarks.map(({ key }) => key);
const swap = (text: string) => text.replace(/[01]/g, (digit) => String(1 - Number(digit)));

/** Rows of digits, with gaps by the first and the last cell in place of marks. */
function withGaps(maze): string {
  const rows = written('csv', maze).toString().replace(/[23]/g, '0').replaceAll(',', '').trim().split('\n');
  rows[0] = `10${rows[0].slice(2)}`;
  rows.push(`${rows.pop().slice(0, -2)}01`);
  return rows.join('\n');
}

describe('a matrix in which 0 is wall', () => {
  test.each([
    [2, 2],
    [3, 4],
    [8, 7],
    [20, 11],
  ])('is known by its gaps at %i x %i', (width, height) => {
    const maze = make({ width, height, loops: 10 });
    const text = swap(withGaps(maze));
    for (const invert of [undefined, true]) expect(stepsOf(open(text, { invert }).maze)).toBe(2 * stepsOf(maze) + 2);
    expect(remarksOf(text)).toEqual(['importing.zeroIsWall', 'importing.start.gap', 'importing.exit.gap']);
    expect(open(text, { invert: false, start: [0, 0], exit: [0, 1] }).provenance.inverted).toBe(false);
  });

  test('is known by its marks in a closed border', () => {
    const maze = MAZES['inner ends'];
    expect(stepsOf(open(swap(written('csv', maze).toString())).maze)).toBe(2 * stepsOf(maze));
  });

  test('is known by a way from corner to corner', () => {
    expect(stepsOf(open('1 0 0 0\n1 1 0 1\n0 1 0 0\n0 1 1 1').maze)).toBe(6);
  });

  const rows = withGaps(make()).split('\n');
  const blank = '0'.repeat(rows[0].length + 2);
  test.each([
    ['a field of obstacles', '0000000\n0110100\n0000110\n0101000\n0100010\n0001010\n0000000'],
    [
      'a maze with no border',
      rows
        .slice(1, -1)
        .map((row) => row.slice(1, -1))
        .join('\n'),
    ],
  ])('is not seen in %s', (_, text) => {
    expect(open(text).provenance.inverted).toBe(false);
  });

  test('is known by marks that only the 1s join, with no border', () => {
    const text = 'S,1,1,1,1\n0,0,0,0,1\n1,1,1,1,1\n1,0,0,0,0\n1,1,1,1,D';
    expect(stepsOf(open(text).maze)).toBe(16);
  });

  test.each([
    ['both join the marks', 'S,0,0,0,0\n1,1,1,0,0\n1,1,1,0,0\n1,1,0,0,0\n1,1,1,1,E'],
    ['neither forms a maze, and only the 1s give a route', '00100\n00100\n00100\n00100\n00100'],
  ])('is asked about where %s', (_, text) => {
    expect(() => open(text)).toThrow(/--no-invert.*--invert/);
    expect(open(text, { invert: true }).provenance.inverted).toBe(true);
  });

  test('is not seen in a closed maze with no route', () => {
    expect(stepsOf(open('1111111\n1S01001\n1001001\n10010E1\n1111111').maze)).toBeUndefined();
  });

  test('is not seen in a maze in a margin, whose ends are asked for', () => {
    expect(() => open([blank, ...rows.map((row) => `0${row}0`), blank].join('\n'))).toThrow('--start and --exit');
  });
});

test('a ragged edge whose gaps lead nowhere is crossed from corner to corner', () => {
  expect(stepsOf(open('001111\n100011\n011011\n111000\n111110\n100110').maze)).toBe(10);
});

describe('signs that stand out', () => {
  const tiles = written('tiles', MAZES['inner ends']).toString();

  test.each(['.o*', ' o*', '.**', '.S*', '.oE', ' 🐱🐟', 'O*.'])('are the ends, as in %j', (signs) => {
    const [floor, start, exit] = signs;
    const text = tiles.replaceAll(' ', floor).replace('S', start).replace('E', exit);
    expect(endsOf(open(text).maze)).toEqual({ start: '7,9', exits: '19,13' });
    expect(remarksOf(text)).not.toContain('drawn.floor');
  });

  test('are floor beside proper marks', () => {
    expect(endsOf(open(tiles.replace(' ', 'o').replace(' ', '*')).maze)).toEqual({ start: '7,9', exits: '19,13' });
  });
});

describe('ends', () => {
  test.each([
    ['one tile of floor', '###\n# #\n###'],
    ['corners that no route joins', '#####\n# # #\n# # #\n#####'],
    ['two letters that could each be the exit', '#####\n#D F#\n# # #\n#  S#\n#####'],
  ])('are asked for in a file with %s', (_, text) => {
    expect(() => open(text)).toThrow('--start and --exit');
  });

  test('lie in the corners that a gap takes in', () => {
    const text = '..######\n.......#\n######.#\n#......#\n#.######\n#.......\n#######.';
    expect(endsOf(open(text).maze)).toEqual({ start: '0,0', exits: '7,6' });
  });

  test('are an entrance that a line states and E marks, and the other gap', () => {
    const text = `9 7\n0 1\n1 E 1 1 1 1 1\n${'1 0 0 0 0 0 1\n'.repeat(7)}1 1 1 0 1 1 1`;
    expect(endsOf(open(text).maze)).toEqual({ start: '1,0', exits: '3,8' });
  });
});

test('a grid of many digits, such as a sudoku, is no maze', () => {
  const rows = Array.from({ length: 9 }, (_, y) =>
    Array.from({ length: 9 }, (_, x) => ((x * y + x) % 3 ? 1 + ((3 * y + Math.floor(y / 3) + x) % 9) : 0)),
  );
  expect(() => open(rows.join('\n'))).toThrow('not clear what is wall');
});

test.each(['csv', 'tiles', 'ascii', 'text'])('our own %s reads back, with its solution or without', (format) => {
  for (const [width, height] of [
    [2, 2],
    [2, 9],
    [3, 3],
    [4, 15],
    [5, 4],
    [9, 2],
    [12, 7],
    [30, 25],
  ]) {
    for (let seed = 0; seed < 24; seed++) {
      const maze = make({
        width,
        height,
        seed: `${seed}`,
        loops: seed % 3 ? 0 : 30,
        generator: seed % 2 ? 'kruskal' : 'backtracker',
      });
      const { grid, start, exits } = maze;
      const solution = new BreadthFirst().solve({
        grid,
        from: start,
        goals: exits,
        health: 100,
        wallsPassable: false,
      })?.route;
      for (const options of [{}, { solution }]) {
        const text = written(format, maze, options).toString();
        const read = open(text, { thin: true }).maze;
        expect([read.grid.cells, endsOf(read)], text).toEqual([grid.cells, endsOf(maze)]);
      }
    }
  }
});
