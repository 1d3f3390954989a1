import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { LongList, parseAroundLongLists } from '#main/formats/maze-file/json';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { mazeFrom } from '#tests/support/picture';
import { anyMaze, readMaze, SAMPLE, sampleText } from '#tests/support/samples';

const read = (file: string | Uint8Array) => readMaze(Buffer.from(file), { name: 'a.maze', maxSide: 5000 });
const write = (maze: Maze) => Buffer.concat([...WRITERS.get('maze').write(maze)]);

function refusal(file: string | Uint8Array): UserError {
  try {
    read(file);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
  throw new Error('The file was accepted.');
}

describe('reading', () => {
  test('gives the walls, ends and hazards that the file describes', () => {
    const drawn = mazeFrom(`
      +-+-+-+
      |S T: |
      + + + +
      | |M E|
      +-+-+-+`);
    expect(read(sampleText()).data).toEqual({ ...drawn.data, name: SAMPLE.name, recipe: SAMPLE.recipe });
  });

  const text = sampleText({ name: 'Лабиринт 🐉' });
  const utf16 = (content: string) => Buffer.from(content, 'utf16le');
  test.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['blank lines and tabs', `\n \n${text.replaceAll('  ', '\t')}\n\n`],
    ['its fields reversed', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()))],
    ['unknown fields', text.replace('{', '{"extra": {"cells": ["]"], "width": 9}, "__proto__": 1,')],
    ['deep nesting in an unknown field', text.replace('{', `{"x": ${'['.repeat(200_000)}${']'.repeat(200_000)},`)],
    ['escapes', text.replace('"012"', '"\\u003012"').replace('"cells"', '"\\u0063ells"')],
    ['numbers with a point', text.replace('"width": 3', '"width": 3.0')],
    ['other digits on the border', text.replace('"012"', '"010"').replace('"868"', '"234"')],
  ])('is the same with %s', (_, file) => {
    expect(read(file).data).toEqual(read(text).data);
  });

  test('seals the sides of a solid cell whatever its neighbours say', () => {
    const maze = read(sampleText({ cells: ['000', '0#0'], monsters: null }));
    expect(JSON.parse(write(maze).toString()).cells).toEqual(['062', '8#8']);
  });

  test('takes 1 x 1, with the start on the exit', () => {
    const maze = read(sampleText({ width: 1, height: 1, cells: ['0'], exits: [[0, 0]], monsters: [], traps: [] }));
    expect(maze.isExit(maze.start)).toBe(true);
  });

  test('counts a repeated exit once', () => {
    expect(read(sampleText({ exits: [...SAMPLE.exits, ...SAMPLE.exits] })).exits).toHaveLength(1);
  });

  test.each([
    ['"words"', undefined],
    ['[1, 2]', undefined],
    ['{"seed": 18446744073709551615}', { seed: '18446744073709551615' }],
    ['{"generator": "unheard-of", "width": -1, "hazards": {"traps": 1}}', { generator: 'unheard-of' }],
    ['{"generator": 7, "options": {"a": 1, "b": "x", "c": []}}', { options: { a: 1, b: 'x' } }],
  ])('keeps what makes sense of the recipe %s', (recipe, kept) => {
    expect(read(sampleText({ recipe: '?' }).replace('"?"', recipe)).data.recipe).toEqual(kept);
  });
});

describe('refusing', () => {
  test.each([
    ['', 'is empty'],
    ['\ufeff \r\n', 'is empty'],
    ['\x89PNG\r\n', 'is not a Mazewright maze'],
    ['{\\rtf1 words}', 'is not a Mazewright maze'],
    ['{"name": "some-package", "version": 3}', 'is not a Mazewright maze'],
    [`[${sampleText()}]`, 'is not a Mazewright maze'],
    ['{\n"format": "mazewright",\n"é": 1;}', "unexpected ';' at line 3, column 7"],
    [`${sampleText()}}`, "unexpected '}'"],
    ['{"format": "mazewr\n', 'is truncated'],
    ['{"format": "mazewr\0\0\0', 'is truncated'],
  ])('the file %j', (file, cause) => {
    expect(refusal(file).message).toContain(cause);
  });

  test.each([
    [{ version: 4, cells: 'in a new form' }, 'version 4, which is newer'],
    [{ version: '1' }, '"version" must be a whole number'],
    [{ version: 0 }, '"version" must be a whole number'],
    [{ version: undefined }, 'lacks the field "version"'],
    [{ cells: undefined }, 'lacks the field "cells"'],
    [{ width: 5001 }, 'the limit is 5000'],
    [{ width: 1e9, height: 1e9 }, 'the limit is 5000'],
    [{ width: 2.5 }, '"width" must be a whole number, at least 1, not 2.5'],
    [{ height: 0 }, '"height" must be a whole number'],
    [{ cells: '012868' }, '"cells" must be a list'],
    [{ cells: ['012'] }, '"height" is 2 but "cells" has 1 row.'],
    [{ cells: ['012', '868', '888'] }, 'has 3 rows'],
    [{ cells: ['012', 868] }, 'row 1 of "cells" (counting from 0) must be text'],
    [{ cells: ['012', '86'] }, 'row 1 of "cells" (counting from 0) has length 2'],
    [{ cells: ['0122', '868'] }, 'row 0 of "cells" (counting from 0) has length 4'],
    [{ cells: ['012', '869'] }, "'9' at row 1, column 2"],
    [{ cells: ['0ж2', '868'] }, "'ж' at row 0, column 1"],
    [{ cells: ['0\x1b2', '868'] }, "'<U+001B>' at row 0, column 1"],
    [{ start: '\x9b31m' }, '"<U+009B>31m" in place of a position'],
    [{ start: [0, 0, 0] }, 'in place of a position'],
    [{ start: [0.5, 0] }, 'in place of a position'],
    [{ exits: [2, 1] }, '"exits" has 2 in place of a position'],
    [{ exits: [] }, 'has no exit'],
    [{ start: [5, 0] }, 'The start at 5,0 is outside'],
    [{ exits: [[-1, 1]] }, 'The exit at -1,1 is outside'],
    [{ cells: ['012', '86#'] }, 'The exit at 2,1 is outside the maze or on a solid cell'],
    [{ monsters: [[0, 0]] }, 'on the start'],
    [{ traps: [[2, 1]] }, 'on the exit'],
    [{ traps: [[5, 0]] }, '"traps" lists 5,0, which is outside'],
    [{ cells: ['012', '8#8'] }, '"monsters" lists 1,1, which is a solid cell'],
    [{ traps: [[1, 1]] }, 'the cell 1,1 has two hazards'],
    [{ traps: [...SAMPLE.traps, ...SAMPLE.traps] }, 'the cell 1,0 has two hazards'],
  ])('a file with %j', (changes, cause) => {
    expect(refusal(sampleText(changes)).message).toContain(cause);
  });

  test('a file cut off anywhere, as truncated', async () => {
    const cutAnywhere = (maze: Maze, place: number) => {
      const file = write(maze);
      expect(refusal(file.subarray(0, 1 + (place % (file.length - 2)))).code).toBe('file.truncated');
    };
    await fc.assert(fc.property(anyMaze, fc.nat(), cutAnywhere), { seed: 1, numRuns: 1000 });
  });

  test('a mutated file with a printable message, unless it is still the maze that JSON.parse sees', async () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\-.e0189# ')));
    const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.array(byte, { maxLength: 2 })), { maxLength: 3 });
    const survives = (maze: Maze, edits: [number, number, number[]][]) => {
      const bytes = [...write(maze)];
      for (const [place, removed, added] of edits) bytes.splice(place % bytes.length, removed, ...added);
      const file = Buffer.from(bytes);
      let opened: Maze;
      try {
        opened = read(file);
      } catch {
        expect(refusal(file).message).not.toMatch(/\p{Cc}|\{\{\w+\}\}/u);
        return;
      }
      expect(opened.grid).toEqual(read(JSON.stringify(JSON.parse(file.toString()))).grid);
    };
    await fc.assert(fc.property(anyMaze, mutations, survives), { seed: 2, numRuns: 2000 });
  });
});

describe('a file whose lists are long enough to be parsed in slices', () => {
  const hazards = { monsters: 20_000, traps: 9000, weakWallPercent: 15 };
  const maze = makeMaze({ generator: 'division', seed: '1', width: 600, height: 600, hazards });
  const text = write(maze).toString();
  const { monsters, cells, ...rest } = JSON.parse(text);

  test.each([
    ['as written', text],
    ['on one line, in another order', JSON.stringify({ ...rest, cells, monsters })],
    ['under a title', `Title\n${text}`],
    ['after a list of the same name', JSON.stringify({ old: { cells: cells.toReversed() }, ...rest, cells, monsters })],
  ])('is read %s', (_, file) => {
    const { data } = read(file);
    expect(Buffer.compare(data.cells, maze.data.cells)).toBe(0);
    expect({ ...data, cells: 0 }).toEqual({ ...maze.data, cells: 0 });
  });

  test('is parsed in slices as it is written', () => {
    const list = expect.any(LongList);
    expect(parseAroundLongLists(Buffer.from(text))).toMatchObject({ cells: list, monsters: list, traps: list });
  });

  test.each([
    [text.replace('"\n  ]', '",\n  ]'), "unexpected ']' at line 609, column 3"],
    [text.replace(cells[500], '9'), "'9' at row 500, column 0"],
    [text.slice(0, 300_000), 'is truncated'],
  ])('is refused for its fault (%#)', (file, cause) => {
    expect(refusal(file).message).toContain(cause);
  });
});

describe('writing', () => {
  test('lays the file out with a row per line', () => {
    expect(write(read(sampleText())).toString()).toBe(`{
  "format": "mazewright",
  "version": 1,
  "name": "Three by two",
  "width": 3,
  "height": 2,
  "start": [0, 0],
  "exits": [[2, 1]],
  "cells": [
    "012",
    "868"
  ],
  "monsters": [[1, 1]],
  "traps": [[1, 0]],
  "recipe": { "generator": "backtracker", "seed": "42" }
}
`);
  });

  test('round-trips any maze', async () => {
    const roundTrips = (maze: Maze) => {
      expect(read(write(maze)).data).toEqual(maze.data);
    };
    await fc.assert(fc.property(anyMaze, roundTrips), { seed: 3, numRuns: 500 });
  });

  test.each(['0', '-1', '4294967296', '18446744073709551615', ' "a"\n  b '])(
    'keeps the recipe with seed %j',
    (seed) => {
      const maze = makeMaze(levelRecipe(LEVELS[3], seed));
      expect(read(write(maze)).data).toEqual(maze.data);
      expect(JSON.parse(write(maze).toString()).recipe.seed).toBe(seed);
    },
  );
});
