import * as fc from 'fast-check';
import { READERS } from '#main/convert/readers';
import { DrawnReader } from '#main/formats/import/drawn/drawn-reader';
import { toUtf8 } from '#main/formats/import/source';
import type { ParsedMaze } from '#main/formats/reader';
import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';

const DRAWN_READERS = READERS.entries.filter((reader) => reader instanceof DrawnReader);

export function readerOf(file: string | Uint8Array): string | undefined {
  const bytes = Buffer.from(file);
  return DRAWN_READERS.find((reader) => reader.recognises({ bytes, utf8: toUtf8(bytes) }))?.id;
}

export function read(file: string | Uint8Array, id = readerOf(file), maxSide = 2000): ParsedMaze {
  const bytes = Buffer.from(file);
  const reader = DRAWN_READERS.find((candidate) => candidate.id === id);
  if (!reader) throw new Error('Not recognised');
  return reader.read({ bytes, utf8: toUtf8(bytes) }, { name: 'test', maxSide });
}

/** A perfect maze: walls fall in a random order wherever they still part two regions. */
export const perfectGrid: fc.Arbitrary<SquareGrid> = fc
  .tuple(fc.integer({ min: 5, max: 9 }), fc.integer({ min: 5, max: 9 }), fc.integer({ min: 1, max: 2 ** 30 }))
  .map(([width, height, seed]) => {
    const grid = SquareGrid.walled(width, height);
    let state = seed;
    const next = () => {
      state = (state * 48271) % 2147483647;
      return state;
    };
    const walls = [...grid.cells.keys()].flatMap((cell) =>
      [Cardinal.East, Cardinal.South].map((side) => ({ cell, side, order: next() })),
    );
    let regions = [...grid.cells.keys()];
    for (const { cell, side } of walls.sort((a, b) => a.order - b.order)) {
      const [here, there] = [regions[cell], regions[grid.neighbour(cell, side)]];
      if (grid.isSolid(cell) || grid.isSolid(grid.neighbour(cell, side)) || here === there) continue;
      grid.setSide(cell, side, Side.Passage);
      regions = regions.map((region) => (region === there ? here : region));
    }
    return grid;
  });

const table = <T>(width: number, height: number, at: (x: number, y: number) => T): T[][] =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));

/** 2H+1 rows of 2W+1 tiles, true for wall. */
export function tilesOf(grid: SquareGrid): boolean[][] {
  return table(2 * grid.width + 1, 2 * grid.height + 1, (x, y) => {
    if (x % 2 === y % 2) return x % 2 === 0;
    return grid.side(grid.cellAt(x >> 1, y >> 1), x % 2 ? Cardinal.North : Cardinal.West) !== Side.Passage;
  });
}

function armsOf(tiles: boolean[][], x: number, y: number, wall: boolean): number {
  const around = [tiles[y - 1]?.[x], tiles[y][x + 1], tiles[y + 1]?.[x], tiles[y][x - 1]];
  return around.reduce((arms, tile, side) => arms | (Number(tile === wall) << side), 0);
}

const LIGHT = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const HEAVY = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';
const DOUBLE = ' ║═╚║║╔╠═╝═╩╗╣╦╬';

const lattice = (glyphs: string, pitch: number) => (grid: SquareGrid) => {
  const tiles = tilesOf(grid);
  const glyph = (wall: boolean, x: number, y: number) => {
    if (x % 2) return (wall ? glyphs[10] : ' ').repeat(pitch - 1);
    if (y % 2) return wall ? glyphs[5] : ' ';
    return glyphs.length > 16 ? glyphs[16] : glyphs[armsOf(tiles, x, y, true)];
  };
  return tiles.map((row, y) => row.map((wall, x) => glyph(wall, x, y)).join(''));
};
const posts = (post: string, pitch: number) => lattice(`     |    -     ${post}`, pitch);
const compact = (glyphs: string, pitch: number) => (grid: SquareGrid) =>
  lattice(glyphs, pitch)(grid).filter((_, y) => y % 2 === 0);

export const WALL_STYLES: Record<string, (grid: SquareGrid) => string[]> = {
  'plus 2': posts('+', 2),
  'plus 3': posts('+', 3),
  'plus 4': posts('+', 4),
  'o 4': posts('o', 4),
  'O 3': posts('O', 3),
  'light full': lattice(LIGHT, 4),
  'heavy full': lattice(HEAVY, 3),
  'double full': lattice(DOUBLE, 2),
  'light compact': compact(LIGHT, 2),
  'heavy compact': compact(HEAVY, 1),
  corridors: (grid) => {
    const tiles = tilesOf(grid);
    const rows = table(grid.width, grid.height, (x, y) => LIGHT[armsOf(tiles, 2 * x + 1, 2 * y + 1, false)]);
    return rows.map((row) => row.join(''));
  },
  underscores: (grid) => {
    const tiles = tilesOf(grid);
    const glyph = (x: number, y: number) => (x % 2 ? (tiles[2 * y][x] ? '_' : ' ') : tiles[2 * y - 1]?.[x] ? '|' : ' ');
    return table(2 * grid.width + 1, grid.height + 1, glyph).map((row) => row.join(''));
  },
};

/** Wall, floor, start and exit, what parts them, and how a row is wrapped. */
export const TILE_STYLES: Record<string, [string[], string, string?]> = {
  hashes: [[...'# SE'], ''],
  letters: [[...'xosg'], ''],
  dots: [[...'@.AB'], ''],
  spaced: [[...'W·SG'], '  '],
  'spaced blanks': [[...'# ST'], ' '],
  doubled: [['██', '  ', 'S ', ' E'], ''],
  emoji: [['🧱', '⬜\ufe0f', '🚩', '🏁'], ''],
  commas: [[...'1023'], ','],
  'trailing commas': [[...'10SF'], ', ', '$,'],
  semicolons: [['"1"', '"0"', '"2"', '"3"'], ';'],
  tabs: [[...'1023'], '\t'],
  spaces: [[...'10se'], ' '],
  packed: [[...'1023'], ''],
  decimals: [['1.0', '0.0', '2.0', '3.0'], ' '],
  brackets: [[...'1023'], ', ', '[$],'],
};

/** The start is at 1,1 and the exit in the opposite room. */
export function drawTiles(tiles: boolean[][], style: string): string[] {
  const [[wall, floor, start, exit], separator, wrap = '$'] = TILE_STYLES[style];
  const rows = tiles.map((row) => row.map((tile) => (tile ? wall : floor)));
  rows[1][1] = start;
  rows[rows.length - 2][rows[0].length - 2] = exit;
  return rows.map((row) => wrap.replace('$', row.join(separator)));
}

export const SAVINGS: Record<string, (lines: string[]) => string | Uint8Array> = {
  clean: (lines) => `${lines.join('\n')}\n`,
  crlf: (lines) => lines.join('\r\n'),
  cr: (lines) => lines.join('\r'),
  trimmed: (lines) => lines.map((line) => line.trimEnd()).join('\n'),
  trailing: (lines) => lines.join('   \n'),
  blanks: (lines) => `\n \n${lines.join('\n')}\n\n\n`,
  titled: (lines) => `# Test maze 2\n========\n${lines.join('\n')}\nDrawn for Tom, in May.`,
  fenced: (lines) => `Лабиринт\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\`\n`,
  indented: (lines) => lines.map((line) => `    ${line}`).join('\n'),
  tabbed: (lines) => lines.map((line) => `\t${line}`).join('\n'),
  'double spaced': (lines) => lines.join('\n\n'),
  'no-break': (lines) => lines.join('\n').replaceAll(' ', '\u00a0'),
  utf16: (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'),
};
