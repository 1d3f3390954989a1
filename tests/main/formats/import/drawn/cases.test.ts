import { expect, test } from 'vitest';
import { HexReader } from '#main/formats/import/coded/hex-reader';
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
  ['a last column of spaces', 'S#  \n ## \n  E ', '4x3 0,0>2,2'],
  ['spaces all round a maze with no border', '       \n S #   \n   #   \n   # E \n       ', '7x5 1,1>5,3'],
  ['spaces all round a border', '       \n ##### \n #S E# \n # #   \n ##### \n       ', '5x4 1,1>3,1'],
  ['a corridor from side to side', '######\n######\n      \n######', '6x4 >'],
  ['one X among other walls', 'S,.,#\n#,.,#\n#,.,X', '3x3 0,0>2,2'],
  ['empty fields as floor', 'X,S,X,X\nX,,,X\nX,X," ",\nX,X,E,X', '4x4 1,0>2,3'],
  ['empty fields in a larger sheet', ';;;;;\n;1;S;1;1;\n;1;;;1;\n;1;1;E;1;\n;;;;;', '4x3 1,0>2,2'],
  ['empty fields between tabs', 'X\tS\tX\tX\nX\t\t\t\nX\tX\tE\tX', '4x3 1,0>2,2'],
  ['tabs as spaces', '#S#######\n#\t#\n#\t#\n#\t#\n#######E#', '9x5 1,0>7,4'],
  ['empty fields with no border', 'S,#,,\n,,,\n,#,E,\n,,,', '4x4 0,0>2,2'],
])('reads %s', (_, text, expected) => {
  expect(outline(text)).toBe(expected);
});

test.each([
  ['prose', 'We went to the maze.\nIt was hot, so we sat.\nWow.\n'],
  ['code', '########\n# Setup\n########\nimport os\nx = 1\nprint(x)\n########\n'],
  ['a table of figures', '12,7,33\n5,81,2\n9,14,60\n'],
  ['a table of flags', 'paid,sent,read\n1,0,1\n0,0,1\n1,1,0\n'],
  ['a table of ticks', 'mon,tue,wed\nx,,x\n,x,\nx,x,\n'],
  ['a table of ticks by name', 'Ann,x,,x\nBob,,x,\nEve,x,x,\n'],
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
  ['1,1,1,1\n1,0,,1\n1,0,0,1\n1,1,1,1', /field 3 at line 2 is empty/],
  ['5 5\n#####\n#S E#\n#####', /size as 5 × 5/],
  ['+--+--+\n|     |\n+--+  +\n|   ', /stops in the middle, at line 4/],
  ['┌─┐\n╵╶┤\n╶─┘', /--from-format box-compact/],
])('says what is wrong with %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('stars in a matrix are walls only where nothing else is', () => {
  const isWall = (text: string): boolean => {
    const { grid } = read(text);
    return grid.isSolid(grid.cellAt(1, 0));
  };
  expect(isWall('0***\n000*\n**00')).toBe(true);
  expect(isWall('0*11\n0001\n1100')).toBe(false);
});

test('remarks on a sign between thin walls', () => {
  expect(read('+---+---+\n| ░     |\n+---+---+').remarks).toContainEqual({
    key: 'drawn.floor',
    values: { found: '░' },
  });
});

test.each(['Entry: (1, 0)\nExit: (0, 1)\nShortest path: SW', "EXIT=['0', '1']\nENTRY=['1', '0']"])(
  'hex takes its ends from %j',
  (ends) => {
    const bytes = Buffer.from(`d3\nd6\n\n${ends}`);
    const { grid, starts, exits } = new HexReader().read({ bytes, utf8: bytes }, { name: 'hex', maxSide: 10 });
    expect([...starts, ...exits].map((cell) => grid.pointOf(cell).join())).toEqual(['1,0', '0,1']);
  },
);

test('a named reader settles what the content cannot', () => {
  const doubled = '########\n##    ##\n########';
  expect(outline(doubled)).toBe('4x3 >');
  expect(read(doubled).remarks?.map(({ key }) => key)).toContain('drawn.wide');
  expect(outline(doubled, 'tile-text-single')).toBe('8x3 >');
  expect(outline('┌─┐\n╵╶┤\n╶─┘', 'box-corridors')).toBe('3x3 >');
  expect(outline('┌─┐\n╵╶┤\n╶─┘', 'box-compact')).toBe('2x2 >');
});

test.each([
  '#######\n#S   E#\n#######',
  '1,1,1,1,1,1\n2,0,0,0,0,3\n1,1,1,1,1,1',
  '+-+-+-+\n|     |\n+-+-+-+',
  '┌─┬─┬─┐\n│ │ │ │\n└─┴─┴─┘',
])('refuses %j past the largest side', (text) => {
  expect(() => read(text, undefined, 2)).toThrow(/too large/);
});
