import { describe, expect, test } from 'vitest';
import type { ImportOptions } from '#shared/ipc/exchange';
import { MAZES, written } from '#tests/main/formats/export/samples';
import { importMaze } from '#tests/support/import-maze';
import { endsOf, stepsOf } from '../imported';

const open = (text: string, options: ImportOptions = {}) =>
  importMaze(Buffer.from(text), { name: 'sample', maxSide: 500, ...options });

const MAZE = MAZES['inner ends'];
const TILES = written('tiles', MAZE).toString().trimEnd().split('\n');
const [WIDTH, HEIGHT] = [TILES[0].length, TILES.length];
const ENDS = { start: '7,9', exits: '19,13' };

/** With these symbols for wall, floor, start and exit. */
const rowsOf = (symbols: Iterable<unknown>) =>
  TILES.map((row) => [...row].map((tile) => [...symbols]['# SE'.indexOf(tile)]));
const textOf = (symbols: Iterable<unknown>, separator = '') =>
  rowsOf(symbols)
    .map((row) => row.join(separator))
    .join('\n');

function expectTiles(text: string, options?: ImportOptions): void {
  const { maze } = open(text, options);
  expect(endsOf(maze)).toEqual(ENDS);
  expect(maze.grid.cells).toEqual(open(TILES.join('\n')).maze.grid.cells);
}

describe('text', () => {
  const numbered = (separator: string) =>
    [['', ...rowsOf('1023')[0].keys()], ...rowsOf('1023').map((row, y) => [y, ...row])]
      .map((row) => row.join(separator))
      .join('\n');

  test.each([
    ['unusual symbols', textOf('&-SE')],
    ['plus and minus', textOf('+-SE')],
    ['letters', textOf('MpSE')],
    ['O for wall beside one X', textOf('O SX')],
    ['0 for wall beside spaces', textOf('0 SE')],
    ['signs of no known meaning', textOf('#+MC')],
    ['letters that elsewhere mark an end', textOf('BFSG')],
    [
      'the long numbers of NumPy',
      textOf(
        [1, 0, 2, 3].map((tile) => tile.toExponential(18)),
        ' ',
      ),
    ],
    ['rows of text in a program', `maze = [\n${TILES.map((row) => `  "${row}",`).join('\n')}\n]`],
    ['a Markdown table', textOf('10SE', ' | ').replace(/^.*$/gm, '| $& |')],
    ['the count of mazes above the size', `1\n${HEIGHT} ${WIDTH}\n${textOf('#.SE')}`],
    ['-1 for wall', textOf([-1, 0, 2, 3], ' ')],
    ['255 for floor', textOf([0, 255, 100, 200], ',')],
    ['words', textOf(['wall', 'path', 'start', 'end'], ',')],
    ['a packed legend', `${HEIGHT}x${WIDTH}* o21\n${textOf('* 21')}`],
    ['a legend in words', `Z = wall, a = start, s = exit\n${textOf('Z.as')}`],
    ['size and ends as x and y', `${WIDTH} ${HEIGHT}\n7 9\n19 13\n${textOf('1000', ' ')}`],
    ['size and ends as row and column', `${HEIGHT} ${WIDTH}\n${textOf('#...')}\n9 7\n13 19`],
    ['a size without the border', `${HEIGHT - 2} ${WIDTH - 2}\n${textOf('1023', ' ')}`],
    ['labelled ends', `${WIDTH} ${HEIGHT}\nStart: (7, 9)\nGoal: (19, 13)\n${textOf('#   ')}`],
    ['the header and index of pandas', numbered(',')],
    ['a title and empty rows from a spreadsheet', `My maze,,,,\n,,,,\n${numbered(',').replace('\n3,', '\n\n3,')}`],
    ['an index in decimals and an empty last column', numbered(',').replace(/\d+/g, '$&.0').replace(/$/gm, ',')],
    ['a printed data frame', numbered('  ')],
    ['a header alone', numbered(';').replace(/^\d*;/gm, '')],
    [
      'a fence among prose and code',
      `# Notes\n\n\`\`\`sh\nmake run\n\`\`\`\n\n${'Some words here.\n'.repeat(30)}\`\`\`\n${textOf('# SE')}\n\`\`\`\n`,
    ],
  ])('is read with %s', (_, text) => {
    expectTiles(text);
    expectTiles(`${text.replaceAll('\n', '\r\n')}\r\n`);
  });

  test('keeps our own file whole in a fence, and counts lines from the top', () => {
    expect(open(`\`\`\`json\n${written('maze', MAZE)}\`\`\``).maze.data).toEqual(
      open(`${written('maze', MAZE)}`).maze.data,
    );
    expect(() => open('Look:\n```\n#####\n#S  #\n##?##\n#  E#\n#####\n```')).toThrow(/line 5, column 3/);
  });

  test('does not lose a damaged row as a title', () => {
    expect(() => open(`about ${textOf('1023', ',')}`)).toThrow(/"about 1" at line 1/);
  });

  test('sees no numbering in a small matrix', () => {
    expect(open('1,0,1\n0,0,1\n1,1,0', { start: [1, 0], exit: [0, 1] }).maze.grid.width).toBe(3);
  });

  test('takes costs between walls as floor', () => {
    expect(stepsOf(open('S 1 2 #\n# # 1 2\nE 3 1 3').maze)).toBe(6);
  });

  test.each([
    'We went to the maze.\nIt was hot, so we sat.\nWow.\n',
    '########\n# Setup\n########\nimport os\nx = 1\nprint(x)\n########\n',
    '12,7,33\n5,81,2\n9,14,60\n',
    'paid,sent,read\n1,0,1\n0,0,1\n1,1,0\n',
    'Ann,x,,x\nBob,,x,\nEve,x,x,\n',
    ',0,1,2\n0,1.5,2.25,7\n1,3.5,8,9\n2,4,6.5,11\n',
  ])('is no maze in %j', (text) => {
    expect(() => open(text)).toThrow();
  });
});

describe('named characters', () => {
  const POOL = '#######\n#S ~ E#\n# #~# #\n#     #\n#######';

  test('are suggested where a guess would change the route, and settle it', () => {
    expect(() => open(POOL)).toThrow(/"~" at line 2, column 4.*"~" ×2.*--wall-char "#" --floor-char " ~"/);
    expect(stepsOf(open(POOL, { symbols: { wall: '#', floor: ' ~' } }).maze)).toBe(4);
    expect(stepsOf(open(POOL, { symbols: { wall: '#~' } }).maze)).toBe(8);
  });

  test.each([
    ['walls lead from end to end of an open field', '.......\nS###...\n...#...\n...###E\n.......', '.', 8],
    ['a wall of no known kind leaves no route', 'S_____\n_&&&__\n___&__\n_&_&__\n_____E', '&', 9],
  ])('are asked for where %s', (_, text, wall, steps) => {
    expect(() => open(text)).toThrow('not clear what is wall');
    expect(stepsOf(open(text, { symbols: { wall } }).maze)).toBe(steps);
  });

  test('outrank the usual ones', () => {
    expectTiles(textOf('.#ES'), { symbols: { wall: '.', floor: '#', start: 'E', exit: 'S' } });
    expectTiles(textOf('# ES'), { symbols: { start: 'E', exit: 'S' } });
    expectTiles(textOf([10, 11, -5, 12], ','), { symbols: { wall: '10', start: '-5', exit: '12' } });
    expectTiles(JSON.stringify(rowsOf([0, 1, 3, 2])), { symbols: { wall: '0', start: '3', exit: '2' } });
  });

  test('mark the ends between thin walls', () => {
    const { maze } = open('+---+---+\n| q   S |\n+---+   +\n| k     |\n+---+---+', {
      symbols: { start: 'k', exit: 'q' },
    });
    expect(endsOf(maze)).toEqual({ start: '0,1', exits: '0,0' });
  });

  test.each([
    [POOL, { wall: '@' }, /no "@".*"#" ×22/],
    [POOL, { wall: '#', floor: '#' }, /two meanings/],
    [`${written('maze', MAZE)}`, { wall: '#' }, /no characters to name/],
  ])('are checked against the file', (text, symbols, message) => {
    expect(() => open(text, { symbols })).toThrow(message);
  });
});

describe('JSON tiles', () => {
  const plain = rowsOf([1, 0, 0, 0]);
  const xy = { start: { x: 7, y: 9 }, end: { x: 19, y: 13 } };
  const kinds = rowsOf(['wall', 'empty', 'start', 'goal']);

  test.each<[string, unknown]>([
    ['numbers', rowsOf([1, 0, 2, 3])],
    ['strings', { level: { layout: TILES } }],
    ['one string', { maze: TILES.join('\n') }],
    ['wrapped rows', TILES.map((row) => ({ row }))],
    ['booleans', { grid: rowsOf([true, false, false, false]), ...xy }],
    ['1 for floor', { grid: rowsOf([0, 1, 1, 1]), ...xy }],
    [
      'rows and columns',
      {
        rows: HEIGHT,
        cols: WIDTH,
        maze: plain,
        start: [9, 7],
        goal: [13, 19],
        path: [
          [9, 7],
          [9, 8],
        ],
      },
    ],
    ['ends as text', { maze: plain, start: { x: '7', y: '9' }, end: { x: '19', y: '13' } }],
    ['halves of ends', { map: plain, start_row: 9, start_col: 7, endRow: 13, endCol: 19 }],
    ['ends as flat indices', { maze: plain, start: 9 * WIDTH + 7, end: 13 * WIDTH + 19 }],
    ['from and to', { maze: plain, from: { x: 7, y: 9 }, to: { x: 19, y: 13 } }],
    ['the values that mark the ends', { maze: rowsOf([1, 0, 8, 9]), start: 8, end: 9 }],
    [
      'runs of wall',
      {
        width: WIDTH,
        height: HEIGHT,
        walls: [
          ...TILES.flatMap((row, y) =>
            [...row.matchAll(/##+/g)].map(({ 0: run, index }) => ({
              orientation: 'H',
              position: [y, index],
              length: run.length,
            })),
          ),
          ...[...TILES[0]].flatMap((_, x) =>
            [
              ...TILES.map((row) => row[x])
                .join('')
                .matchAll(/#+/g),
            ].map(({ 0: run, index }) => ({ orientation: 'V', position: [index, x], length: run.length })),
          ),
        ],
        start: [9, 7],
        goal: [13, 19],
      },
    ],
    ['a legend', { legend: { 5: 'wall', 1: 'path', 7: 'start', 0: 'exit' }, tiles: rowsOf([5, 1, 7, 0]) }],
    ['a flat list', { width: WIDTH, height: HEIGHT, data: plain.flat(), ...xy }],
    ['typed objects', kinds.map((row) => row.map((type) => ({ type })))],
    [
      'placed objects',
      kinds
        .flatMap((row, y) =>
          row.map((kind, x) => ({
            x,
            y,
            isWall: kind === 'wall',
            isStart: kind === 'start',
            isFinish: kind === 'goal',
          })),
        )
        .reverse(),
    ],
    [
      'listed walls',
      {
        width: WIDTH,
        height: HEIGHT,
        walls: plain.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [[y, x]] : []))),
        start: [9, 7],
        end: [13, 19],
      },
    ],
    ['wide tiles', rowsOf(['██', '  ', ' S ', ' E '])],
    ['numbered mazes', { maze1: TILES, maze2: ['###', 'S E', '###'] }],
    ['several mazes', { levels: [{ maze: TILES }, { maze: ['###', 'S E', '###'] }] }],
  ])('are read from %s', (_, value) => {
    expectTiles(JSON.stringify(value));
    expectTiles(JSON.stringify(value, undefined, 2));
  });

  test('need to be told the order of a pair where it changes the route', () => {
    const text = JSON.stringify({ maze: ['.#.', '...', '...'], start: [0, 0], end: [2, 0] });
    expect(() => open(text)).toThrow(/--axes xy or --axes yx/);
    expect(stepsOf(open(text, { axes: 'xy' }).maze)).toBe(4);
    expect(stepsOf(open(text, { axes: 'yx' }).maze)).toBe(2);
  });

  test.each<[unknown, RegExp]>([
    [{ maze: ['###', '#.#', '###'], start: [0, 0], end: [0, 2] }, /on a wall/],
    [
      {
        maze: [
          [1, 0, 1],
          [1, 0],
        ],
      },
      /row 2 has 2 items/,
    ],
    [
      {
        maze: [
          [1, 0, 1],
          [1, [], 1],
        ],
      },
      /item 2 of row 2/,
    ],
    [{ maze: plain, start: { x: null, y: 1 } }, /"start" is not the position/],
    [{ a: plain, b: plain }, /several tables/],
    [{ horizontalWalls: plain, verticalWalls: plain }, /not a Mazewright maze/],
    [
      {
        cells: [
          { x: 0, y: 0, wall: true },
          { x: 9999999, y: 1, wall: false },
        ],
      },
      /rectangle/,
    ],
    [{ name: 'a package', files: ['src', 'out'], keywords: ['maze', 'game'] }, /not a Mazewright maze/],
  ])('are refused with a cause', (value, message) => {
    expect(() => open(JSON.stringify(value))).toThrow(message);
  });
});

describe('JSON cells', () => {
  const { width, height } = MAZE.grid;
  type Make = (walls: boolean[], x: number, y: number) => unknown;
  /** Clockwise from the north. */
  const wallsOf = (x: number, y: number) =>
    [
      [1, 0],
      [2, 1],
      [1, 2],
      [0, 1],
    ].map(([dx, dy]) => TILES[2 * y + dy][2 * x + dx] === '#');
  const cellsOf = (make: Make) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => make(wallsOf(x, y), x, y)));
  const named = cellsOf(([top, right, bottom, left]) => ({ top, right, bottom, left }));

  test.each<[string, unknown]>([
    ['named sides', named],
    ['columns first', named[0].map((_, x) => named.map((row) => row[x]))],
    ['open sides', cellsOf(([n, e, s, w]) => ({ N: +!n, E: +!e, S: +!s, W: +!w }))],
    ['two sides', cellsOf(([, rightWall, bottomWall]) => ({ rightWall, bottomWall }))],
    ['a list in any order', cellsOf(([n, e, s, w]) => ({ visited: true, walls: [w, e, n, s] }))],
    ['a string of names', cellsOf((walls) => ({ move: [...'nesw'].filter((_, side) => !walls[side]).join() }))],
    [
      'two matrices',
      {
        horizontal: cellsOf(([north]) => north).slice(1),
        vertical: cellsOf(([, east]) => east).map((row) => row.slice(0, -1)),
      },
    ],
    ['bare lists', cellsOf((walls) => walls)],
    [
      'a list of names',
      cellsOf((walls) => ({ open: ['up', 'right', 'down', 'left'].filter((_, side) => !walls[side]) })),
    ],
    ['bits', cellsOf(([n, e, s, w]) => +!n + 2 * +!s + 4 * +!e + 8 * +!w)],
    [
      'a flat list',
      cellsOf(([north, east, south, west], col, row) => ({ row, col, walls: { north, east, south, west } }))
        .flat()
        .reverse(),
    ],
  ])('are read from %s', (_, cells) => {
    const { maze } = open(JSON.stringify({ cells, entrance: { x: 3, y: 4 }, exit: { col: 9, row: 6 } }));
    expect(endsOf(maze)).toEqual(endsOf(MAZE));
    expect(written('tiles', maze).toString().trimEnd().split('\n')).toEqual(TILES);
  });
});
