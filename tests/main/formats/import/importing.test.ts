import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { READERS } from '#main/convert/readers';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { bmp, MAZ, paint, png, REAL_PYTHON, resized, TEXTS, TILES } from '#tests/support/foreign-samples';
import { importMaze } from '#tests/support/import-maze';
import { mazeFrom } from '#tests/support/picture';
import { endsOf, stepsOf } from './imported';

const WALLS = mazeFrom('+-+-+-+\n|     |\n+-+-+ +\n|     |\n+-+-+-+').grid.cells;
const open = (file: string | Buffer, options = {}) =>
  importMaze(Buffer.from(file), { name: 'sample', maxSide: 500, ...options });
const remarksOf = (file: string | Buffer, options = {}) => open(file, options).provenance.remarks.map(({ key }) => key);
const picture = (tiles: string[], sizes = {}) => png(paint(tiles, sizes));

describe.each([
  ['hex', '0,0', '0,1'],
  ['num', '0,1', '1,0;1,1'],
  ['pyamaze', '2,1', '0,0'],
  ['movingai', '0,0', '0,1'],
  ['maze', '0,0', '0,1'],
])('%s', (format, start, exits) => {
  test.each<[string, (text: string) => string | Buffer]>([
    ['clean', (text) => text],
    ['with a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['with blank lines and trailing spaces', (text) => `\n\n${text.replaceAll('\n', '  \n')}\n\n`],
    ['under a title', (text) => `My maze, no. 2\n\n${text}`],
    ['in upper case', (text) => text.toUpperCase()],
    ['in lower case', (text) => text.toLowerCase()],
  ])('%s', (_, save) => {
    const { maze, provenance } = open(save(TEXTS[format]), { thin: true });
    expect(provenance.format).toBe(format);
    expect(maze.grid.cells).toEqual(WALLS);
    expect(endsOf(maze)).toEqual({ start, exits });
  });
});

test.each([';', '\t', ', '])('the separator %j', (separator) => {
  expect(open(TEXTS.num.replaceAll(' ', separator)).maze.grid.cells).toEqual(WALLS);
  expect(open(TEXTS.pyamaze.replace(/,(?! )/g, separator)).maze.grid.cells).toEqual(WALLS);
  expect(endsOf(open(TEXTS.hex.replaceAll(',', separator)).maze).exits).toBe('0,1');
});

test('pyamaze columns are found by their headings', () => {
  const moved = TEXTS.pyamaze.replace(/^(cell|".*"),(.*)$/gm, '$2,note,$1');
  expect(open(moved).maze.grid.cells).toEqual(WALLS);
  expect(() => open(TEXTS.pyamaze.replace(/,.$/gm, ''))).toThrow('lacks the column S');
});

test('the binary formats', () => {
  expect(open(REAL_PYTHON).maze.grid.cells).toEqual(WALLS);
  expect(stepsOf(open(REAL_PYTHON).maze)).toBe(5);
  expect(endsOf(open(MAZ).maze)).toEqual({ start: '0,15', exits: '7,7;8,7;7,8;8,8' });
  expect(remarksOf(MAZ)).toEqual(['importing.oneSided', 'importing.start.micromouse', 'importing.exit.micromouse']);
});

describe('pictures', () => {
  test.each([
    {},
    { margin: 3 },
    { wall: 4, corridor: 4 },
    { wall: 1, corridor: 9, margin: 7 },
    { wall: 5, corridor: 2 },
    { wall: 3, corridor: 12.5, margin: 2 },
  ])('at %j', (sizes) => {
    const pixels = paint(TILES, sizes);
    for (const file of [png(pixels), bmp(pixels, 24), bmp(pixels, 32)]) {
      const { maze } = open(file, { thin: true });
      expect(maze.grid.cells).toEqual(WALLS);
      expect(endsOf(maze)).toEqual({ start: '0,0', exits: '0,1' });
    }
  });

  test.each([0.61, 0.73, 0.9, 1.1, 1.33, 1.75, 2.1])('resized by %d with smoothing', (scale) => {
    const maze = makeMaze({ generator: 'kruskal', seed: 'resized', width: 12, height: 9 });
    const tiles = Buffer.concat([...WRITERS.get('tiles').write(maze)]).toString();
    const rows = tiles.replace(/[SE]/g, ' ').trimEnd().split('\n');
    const file = png(resized(paint(rows, { wall: 2, corridor: 14, margin: 9 }), scale));
    expect(open(file, { thin: true, start: [0, 0], exit: [11, 8] }).maze.grid.cells).toEqual(maze.grid.cells);
  });

  test('the lattice of a resized hall is fine enough for its few walls', () => {
    const rows = Array.from({ length: 41 }, (_, y) => (y % 40 ? `#${' '.repeat(39)}#` : '#'.repeat(41)));
    // Two walls on each axis, a cell long. Only 20 cells have lines both 1 and 9 cells from the border.
    rows[1] = `# #${' '.repeat(15)}#${rows[1].slice(19)}`;
    for (const y of [22, 38]) rows[y] = `${rows[y].slice(0, 39)}##`;
    const file = png(resized(paint(rows, { wall: 2, corridor: 14, margin: 9 }), 1.33));
    const { grid } = open(file, { start: [1, 1], exit: [39, 39] }).maze;
    expect([grid.width, grid.height]).toEqual([41, 41]);
  });

  test('a caption above or beside the maze is left out, and said to be', () => {
    const writing = ['  ##  # ##   ', ' '.repeat(13)];
    const rows = [...writing, ...[...TILES, ...TILES.slice(1)].map((row, y) => `${y === 3 ? '#' : ' '}   ${row}  `)];
    const file = picture(rows, { wall: 4, corridor: 4, margin: 3 });
    expect(open(file).maze.grid.cells).toEqual(open(picture([...TILES, ...TILES.slice(1)])).maze.grid.cells);
    expect(remarksOf(file)).toContain('importing.caption');
  });

  test('spots are ends, and a solution is floor even if it is green', () => {
    const marked = picture(['#######', '#  Eoo#', '#####o#', '#  Soo#', '#######'], { wall: 2, corridor: 8 });
    expect(endsOf(open(marked, { thin: true }).maze)).toEqual({ start: '1,1', exits: '1,0' });
    const solved = open(picture(TILES.map((row) => row.replaceAll(' ', 'g')))).maze;
    expect([endsOf(solved), stepsOf(solved)]).toEqual([{ start: '1,0', exits: '1,4' }, 12]);
  });

  test('light walls on a dark ground can be inverted', () => {
    const swapped = TILES.map((row) => row.replace(/./g, (tile) => (tile === '#' ? ' ' : '#')));
    expect(open(picture(swapped), { invert: true, thin: true }).maze.grid.cells).toEqual(WALLS);
  });
});

describe('ends and options', () => {
  const map = (rows: string[]) => `height ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}`;

  test('a wide gap is one gap, and a single gap ends a marked start', () => {
    expect(endsOf(open(picture(['#   ###', ...TILES.slice(1)])).maze)).toEqual({ start: '2,0', exits: '1,4' });
    const twoStarts = picture(['#######', '#S   S#', ...TILES.slice(2)]);
    expect(endsOf(open(twoStarts).maze)).toEqual({ start: '1,1', exits: '1,4' });
    expect(remarksOf(twoStarts)).toEqual(['importing.start.several', 'importing.exit.gap']);
  });

  test.each(['ascii', 'tiles', 'csv'])('%s that is cut off between two rows gets a question', (format) => {
    const maze = makeMaze({ generator: 'kruskal', seed: 'cut', width: 12, height: 9 });
    const text = Buffer.concat([...WRITERS.get(format).write(maze)]).toString();
    expect(stepsOf(open(text, { thin: true }).maze)).toBe(stepsOf(maze));
    expect(() => open(text.split('\n').slice(0, 11).join('\n'))).toThrow('seems to be cut off');
  });

  test('a map without ends gets a pair that is connected', () => {
    expect(stepsOf(open(map(['.@...@.'])).maze)).toBe(2);
    expect(remarksOf(TEXTS.movingai, { start: [1, 1] })).toEqual(['importing.exit.chosen']);
  });

  test('corridors wider than walls are thinned, and a cave is not', () => {
    const wide = map(['@@@@@@@@@@', '@........@', '@........@', '@@@@@@@..@', '@........@', '@........@']);
    expect(open(wide, { thin: true }).maze.grid.cells).toEqual(WALLS);
    const cave = map(['@@@@@@', '@..@.@', '@@...@', '@..@@@', '@.@..@']);
    expect(open(cave, { thin: 'ifRegular' }).provenance).toMatchObject({ canThin: false, thinned: false });
    expect(() => open(cave, { thin: true })).toThrow('no regular lattice');
  });

  test('inverting swaps tiles', () => {
    expect(stepsOf(open(map(['@@@', '..@']), { invert: true }).maze)).toBe(3);
  });

  test('hazards are the same each time, and can be survived', () => {
    const { grid, start, exits } = open(MAZ, { hazards: 'many' }).maze;
    expect(grid.cellsWith(Hazard.Monster).length).toBeGreaterThan(3);
    expect(open(MAZ, { hazards: 'many' }).maze.grid.cells).toEqual(grid.cells);
    const problem = { grid, from: start, goals: exits, health: 100, wallsPassable: false };
    expect(SOLVERS.get('optimal').solve(problem)).toBeDefined();
  });
});

describe('refusals', () => {
  const patched = (file: Buffer, at: number, hex: string) => {
    const copy = Buffer.from(file);
    copy.write(hex, at, 'hex');
    return copy;
  };

  test.each<[string, string | Buffer, object?]>([
    ['TIFF', 'II*\0'],
    ['million pixels', patched(picture(TILES), 16, '0001000000010000')],
    ['million pixels', patched(bmp(paint(TILES)), 18, '0000010000000100')],
    ['damaged', patched(picture(TILES, { corridor: 99 }), 16, '0000000100000001')],
    ['too large', patched(REAL_PYTHON, 5, 'ffffff7f')],
    ['too large', TEXTS.movingai.replace('height 4', 'height 4000000000')],
    ['too large', `${TEXTS.pyamaze}"(999999999, 1)",0,0,0,0`],
    ['16 MiB', TEXTS.pyamaze + ' '.repeat(2 ** 24)],
    ['line 6, column 3', TEXTS.movingai.replace('@.....', '@.?...')],
    ['line 3, column 10', TEXTS.pyamaze.replace('(2, 1)",1', '(2, 1)",x')],
    ['holds 5 cells', TEXTS.pyamaze.replace('"(1, 1)",1,0,0,0\n', '')],
    ['second time', `${TEXTS.pyamaze}"(1, 1)",0,0,0,0`],
    ['line 5 names 0,7', TEXTS.hex.replace('0,1', '0,7')],
    ['has 200 bytes', MAZ.subarray(0, 200)],
    ['runs from 0,0 to 2,1', TEXTS.hex, { start: [3, 0] }],
    ['that is a wall', TEXTS.movingai, { exit: [0, 0] }],
    ['only tiles can be inverted', TEXTS.maze, { invert: true }],
    ['no maze in the format picture', TEXTS.hex, { format: 'picture' }],
  ])('%s (%#)', (cause, file, options) => {
    expect(() => open(file, options)).toThrow(cause);
  });
});

test.each(Object.entries({ ...TEXTS, maz: MAZ, realpython: REAL_PYTHON, png: picture(TILES), bmp: bmp(paint(TILES)) }))(
  'a damaged %s file gives a maze or a message',
  async (_, sample) => {
    const whole = Buffer.from(sample);
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...whole));
    const damage = fc.record({
      length: fc.oneof(fc.constant(whole.length), fc.nat(whole.length)),
      changes: fc.array(fc.tuple(fc.nat(whole.length - 1), byte), { maxLength: 4 }),
      options: fc.record(
        {
          format: fc.constantFrom(...READERS.ids),
          thin: fc.constant('ifRegular'),
          invert: fc.boolean(),
          hazards: fc.constant('many'),
        },
        { requiredKeys: [] },
      ),
    });
    const survives = fc.property(damage, ({ length, changes, options }) => {
      const file = Buffer.from(whole);
      for (const [at, value] of changes) file[at] = value;
      for (const tried of [options, { ...options, format: undefined }]) {
        let outcome: unknown;
        try {
          outcome = open(file.subarray(0, length), tried).maze;
        } catch (error) {
          outcome = error;
        }
        expect(outcome instanceof Maze || outcome instanceof UserError, String(outcome)).toBe(true);
      }
    });
    await fc.assert(survives, { seed: 5, numRuns: 500 });
  },
);
