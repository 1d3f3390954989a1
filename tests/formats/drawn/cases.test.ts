import { expect, test } from 'vitest';
import { read, readerOf } from './draw';

function outline(text: string, id?: string): string {
  const { grid, starts, exits } = read(text, id);
  const points = (cells: readonly number[]) => cells.map((cell) => grid.pointOf(cell)).join(';');
  return `${grid.width}x${grid.height} ${points(starts)}>${points(exits)}`;
}

test.each([
  ['Pac-Man', '%%%%%%\n%P G.%\n% %% %\n%.  o%\n%%%%%%', '6x5 1,1>4,1;1,3'],
  ['a solution in tiles', '#####\n#S..#\n###*#\n#E**#\n#####', '5x5 1,1>1,3'],
  ['a solution in CSV', '2,4,4\n1,1,4\n3,4,4', '3x3 0,0>0,2'],
  ['a solution and rock between posts', '+---+---+\n| S * * |\n+---+ * +\n|###| E |\n+---+---+', '2x2 0,0>1,1'],
  ['a solution in box drawing', '┌───────┐\n│ S · · │\n├───┐ · │\n│▒▒▒│ E │\n└───┴───┘', '2x2 0,0>1,1'],
  ['marks in the border', '+--+--+\n|     e\n+  +--+\ns     |\n+--+--+', '2x2 0,1>1,0'],
  ['arrows outside the border', '    v\n+--+  +\n|     |\n+  +--+\n v', '2x1 1,0>0,0'],
  ['a row that is too long', '#####\n#S  ##\n### #\n#E  #\n#####', '5x5 1,1>1,3'],
  ['an empty row', '#S###\n\n###E#', '5x3 1,0>3,2'],
  ['a size line like a row', '3 3\n2 0 1\n1 0 1\n1 0 3', '3x3 0,0>2,2'],
  ['nested lists on one line', 'maze = [[2,0,1],[1,0,1],[1,0,3]]', '3x3 0,0>2,2'],
  ['exponents', '2e0,0E+00\n1.0e+00,3e0', '2x2 0,0>1,1'],
  ['half blocks', '█▀▀▀█\n█▀▀ █\n▀▀▀▀▀', '5x5 >'],
])('reads %s', (_, text, expected) => {
  expect(outline(text)).toBe(expected);
});

test.each([
  ['prose', 'We went to the maze.\nIt was hot, so we sat.\nWow.\n'],
  ['code', '########\n# Setup\n########\nimport os\nx = 1\nprint(x)\n########\n'],
  ['a table of figures', '12,7,33\n5,81,2\n9,14,60\n'],
  ['a table of flags', 'paid,sent,read\n1,0,1\n0,0,1\n1,1,0\n'],
  ['a framed table', '+----+-----+\n| id | age |\n+----+-----+\n| 17 | 40  |\n+----+-----+\n'],
  ['a boxed table', '┌────┬─────┐\n│ id │ age │\n├────┼─────┤\n│ 17 │ 40  │\n└────┴─────┘\n'],
  ['a folder tree', 'app\n├── lib\n│   └── main.c\n└── docs\n'],
])('does not take %s for a maze', (_, text) => {
  expect(readerOf(text)).toBeUndefined();
});

test.each([
  ['#####\n#S  #\n##?##\n#  E#\n#####', /"\?" at line 3, column 3/],
  ['1,1,1,1\n1,0,7,1\n1,0,0,1\n1,1,1,1', /"7" at line 2, column 5/],
  ['1,1,1,1\n1,0,1\n1,0,0,1\n1,1,1,1', /line 2 is 3 wide/],
  ['1 1 1 1\n1 0 0 1\n1 0 0 1\n1 NaN 1 1', /"NaN" at line 4, column 3/],
  ['5 5\n#####\n#S E#\n#####', /size as 5 × 5/],
  ['+--+--+\n|     |\n+--+  +\n|   ', /stops in the middle, at line 4/],
  ['┌─┐\n╵╶┤\n╶─┘', /--from-format box-compact/],
])('says what is wrong with %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a named reader settles what the content cannot', () => {
  const doubled = '########\n##    ##\n########';
  expect(outline(doubled)).toBe('4x3 >');
  expect(read(doubled).remarks?.map(({ key }) => key)).toContain('drawn.wide');
  expect(outline(doubled, 'tile-text-single')).toBe('8x3 >');
  expect(outline('┌─┐\n╵╶┤\n╶─┘', 'box-corridors')).toBe('3x3 >');
  expect(outline('┌─┐\n╵╶┤\n╶─┘', 'box-compact')).toBe('2x2 >');
});

test.each(['#####\n#S E#\n#####', '1,1,1\n2,0,3\n1,1,1', '+-+-+-+\n|     |\n+-+-+-+', '┌─┬─┬─┐\n│ │ │ │\n└─┴─┴─┘'])(
  'refuses %j past the largest side',
  (text) => {
    expect(() => read(text, undefined, 2)).toThrow(/too large/);
  },
);
