import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import * as browser from '#main/library/browser';
import * as node from '#main/library/node';
import { toReadError } from '#main/library/read-error';
import * as errors from '#shared/text/en/error/index';
import { UserError } from '#shared/text/user-error';
import { EITHER_WAY, FOUR_GAPS, pdfOf, pictureOf, pixelOfCell, TWO_GAPS } from '#tests/support/asking-files';
import { SMALL_MAZE, sampleText } from '#tests/support/samples';
import { ROOT } from '#tests/support/scratch';
import type * as Api from '../../../src-main/library/api';

const { analyse, generate, MazeError, play, read, solve, write } = node;
const TYPES = readFileSync(join(ROOT, 'src-main/library/api.d.ts'), 'utf8');
const size = { width: 9, height: 8, seed: 5 };
const plain = generate(size);

const GRIDS: [string, Api.GenerateOptions][] = [
  ['squares', { ...size, hazards: 'many' }],
  ['a heart', { width: 15, height: 14, seed: 5, mask: 'heart', loops: 30 }],
  ['hexagons', { ...size, grid: 'hex', hazards: 'many' }],
  ['a heart of triangles', { width: 24, height: 14, seed: 5, grid: 'triangle', mask: 'heart' }],
  ['rings', { radius: 5, seed: 5, floors: 2 }],
  ['a weave', { ...size, weave: 80 }],
  ['floors', { ...size, floors: 3 }],
];

function puzzle(id: string): Promise<Api.Maze> {
  return read(Buffer.concat([...WRITERS.get('maze').write(puzzleCalled(id).maze)]));
}

describe('the surface, which is kept for good', () => {
  const membersOf = (object: object): string =>
    [object, Object.getPrototypeOf(object)].flatMap(Object.getOwnPropertyNames).sort().join(' ');

  test('has these values', () => {
    for (const entry of [node, browser])
      expect(Object.keys(entry).sort().join(' ')).toBe('MazeError analyse fromPicture generate play read solve write');
    expect(membersOf(plain)).toBe(
      'boulders cell cells constructor exits floors gates gems grid health height hunters keys monsters neighbours ' +
        'patrols plates potions seed start tiles traps walls width',
    );
    expect(membersOf(play(plain))).toBe(
      'boulders brokenWalls cell constructor gatesOpen health hunters move patrols spent status steps undo',
    );
  });

  test('has these types', async () => {
    const bare = TYPES.replace(/\/\*.*?\*\//gs, '').replace(/^\s*\n/gm, '');
    await expect(bare).toMatchFileSnapshot('surface.txt');
  });

  test('each format gives text or bytes, as its type says', async () => {
    const maze = generate({ width: 16, height: 16, seed: 1 });
    for (const [type, kind] of [
      ['TextFormat', 'String'],
      ['BinaryFormat', 'Uint8Array'],
    ]) {
      const formats = new RegExp(`type ${type} =([^;]+)`).exec(TYPES)?.[1].match(/\w+/g) ?? [];
      expect(formats.length).toBeGreaterThan(4);
      for (const format of formats) expect((await write(maze, format)).constructor.name, format).toBe(kind);
    }
  });
});

describe.each(GRIDS)('%s as data', (_, options) => {
  const maze = generate(options);
  const pair = (cells: readonly number[]): string => cells.toSorted((a, b) => a - b).join();

  test('cells, neighbours and walls are those of the graph', async () => {
    const { nodes, edges, graph } = JSON.parse(await write(maze, 'graph'));
    expect(
      maze.cells().map(({ id, centre, floor, under }) => ({ id, ...centre, floor, ...(under && { under }) })),
    ).toEqual(nodes.map((node: Api.Spot) => ({ ...node, x: expect.closeTo(node.x, 3), y: expect.closeTo(node.y, 3) })));
    const steps = maze
      .cells()
      .flatMap(({ id }) => maze.neighbours(id).flatMap((to) => (to > id ? pair([id, to]) : [])));
    expect(steps.sort()).toEqual(edges.map((edge: Record<string, number>) => pair([edge.source, edge.target])).sort());
    const inner = maze.walls().filter(({ cells }) => cells.length === 2);
    expect(inner.map(({ cells, weak }) => `${pair(cells)} ${weak ? 'weak' : 'strong'}`).sort()).toEqual(
      graph.walls.map(([a, b, kind]: [number, number, string]) => `${pair([a, b])} ${kind}`).sort(),
    );
    expect([maze.start, maze.monsters, maze.traps]).toEqual([graph.start, graph.monsters, graph.traps]);
    for (const { id, x, y, floor, under } of maze.cells()) if (!under) expect(maze.cell([x, y, floor]).id).toBe(id);
  });

  test('the border is closed, and each wall lies by its cells', () => {
    const ends = new Map<string, number>();
    for (const { cells, floor, from, to } of maze.walls()) {
      for (const { centre } of cells.map((id) => maze.cell(id)))
        expect(Math.hypot(centre.x - from.x, centre.y - from.y)).toBeLessThan(1.5);
      for (const { x, y } of cells.length === 1 ? [from, to] : []) {
        const key = [floor, Math.round(x * 1e3), Math.round(y * 1e3)].join();
        ends.set(key, (ends.get(key) ?? 0) + 1);
      }
    }
    expect(ends.size).toBeGreaterThan(10);
    expect([...ends].filter(([, count]) => count % 2)).toEqual([]);
  });

  test('its route wins a game, and neither changes the maze', async () => {
    const file = await write(maze, 'maze');
    const [route, game] = [solve(maze, { solver: 'optimal', path: true }), play(maze)];
    solve(maze, { monsters: false, from: maze.traps[0] });
    expect(route.found && route.path.slice(1).every((cell) => game.move(cell))).toBe(true);
    expect(route).toMatchObject({ steps: game.steps, health: game.health });
    expect(game.status).toBe('won');
    expect(await write(maze, 'maze')).toBe(file);
    expect(await read(file)).toEqual(maze);
  });
});

describe('tiles', () => {
  test('show passages, weak walls and solid cells at the chosen width', async () => {
    const maze = await read(sampleText({ cells: ['10#', '68#'], exits: [[1, 1]], monsters: [], traps: [] }));
    expect(maze.tiles({ corridor: 2 }).map((row) => row.map((tile) => '.#+'[tile]).join(''))).toEqual([
      '##########',
      '#..+..####',
      '#..+..####',
      '#..#..####',
      '#.....####',
      '#.....####',
      '##########',
    ]);
  });

  test('of each floor are open where a passage is', () => {
    const maze = generate({ ...size, floors: 3 });
    const floors = [0, 1, 2].map((floor) => maze.tiles({ floor }));
    for (const { id, x, y, floor } of maze.cells()) {
      const leadsTo = (dx: number, dy: number): boolean =>
        maze.neighbours(id).some((to) => maze.cell(to).x === x + dx && maze.cell(to).y === y + dy);
      const tiles = floors[floor];
      expect([!tiles[2 * y + 1][2 * x + 2], !tiles[2 * y + 2][2 * x + 1]]).toEqual([leadsTo(1, 0), leadsTo(0, 1)]);
    }
  });

  test.each([1, 2, 3])(
    'a Tiled map has them, and every piece in the middle of its cell: corridor %i',
    async (corridor) => {
      const pieces = { keys: [[1, 0]], potions: [[2, 0]], gems: [[0, 1]], monsters: [[1, 1]], traps: [[2, 1]] };
      const patrols = [[1, 2].map((x) => [x, 0])];
      const maze = await read(
        sampleText({ version: 2, width: 4, cells: ['0002', '6668'], exits: [[3, 1]], ...pieces, patrols }),
      );
      const { width, height, layers, tilesets, nextobjectid } = JSON.parse(await write(maze, 'tiled', { corridor }));
      const tiles = maze.tiles({ corridor });
      expect([width, height, layers[0].data]).toEqual([
        tiles[0].length,
        tiles.length,
        tiles.flat().map((tile) => tile + 1),
      ]);
      const pitch = 16 * (corridor + 1);
      const objects: (Api.Spot & { type: string; gid: number })[] = layers[1].objects;
      const marks = objects.filter(({ gid }) => gid);
      expect(marks.map(({ type, x, y }) => `${type} ${x / pitch - 0.5},${(y - 16) / pitch - 0.5}`).join('; ')).toBe(
        'start 0,0; exit 3,1; monster 1,1; trap 2,1; key 1,0; potion 2,0; gem 0,1',
      );
      for (const { type, gid } of marks) expect(tilesets[0].tiles[gid - 1].type).toBe(type);
      const polyline = [0, pitch].map((x) => ({ x, y: 0 }));
      expect(objects.at(-1)).toMatchObject({ id: nextobjectid - 1, x: 8 + 1.5 * pitch, y: 8 + pitch / 2, polyline });
    },
  );
});

describe('a game', () => {
  test('pays for a wall, refuses the border and a leap, and undoes', async () => {
    const maze = await read(sampleText({ cells: ['888', '888'], monsters: [], traps: [[1, 0]] }));
    const game = play(maze);
    expect([game.undo(), game.move('N'), game.move([2, 0]), game.move('.')]).toEqual([false, false, false, false]);
    expect([game.move('E'), game.health, game.spent]).toEqual([true, 80, maze.traps]);
    expect([game.undo(), game.health, game.cell, game.spent]).toEqual([true, 100, maze.start, []]);
    expect(play(maze, { rules: 'classic' }).move('E')).toBe(false);
    expect(solve(maze)).toEqual({ solver: 'bfs', found: false, visited: 1 });
  });

  test("is won by the solver's letters among patrols and keys", async () => {
    const maze = await puzzle('45');
    const [route, game] = [solve(maze, { solver: 'optimal' }), play(maze)];
    expect(game.patrols).toEqual(maze.patrols.map(([first]) => first));
    for (const letter of (route.found && route.moves) || '') game.move(letter);
    expect([game.status, game.health]).toEqual(['won', route.found && route.health]);
  });
});

describe('puzzles', () => {
  test.each([
    [71, '71'],
    ['063', '63'],
    ['2027-02-01', '2027-02-01'],
    ['PUZZLE-EASY-K3F9', 'easy-k3f9'],
    ['boulders-k3f9', 'boulders-k3f9'],
  ])('%s is the puzzle %s, and its best route is par', async (name, id) => {
    const [made, { maze, appraisal }] = [generate({ puzzle: name }), puzzleCalled(id)];
    expect(await write(made, 'maze')).toBe(Buffer.concat([...WRITERS.get('maze').write(maze)]).toString());
    expect(solve(made, { solver: 'optimal' })).toMatchObject({ steps: appraisal.par });
  });
});

describe('refusals', () => {
  const wrong = <Value>(value: unknown): Value => value as Value;
  const hex = generate({ ...size, grid: 'hex' });
  const refusal = async (call: () => unknown): Promise<[string, string]> => {
    const error = await Promise.resolve()
      .then(call)
      .catch((thrown) => thrown);
    if (!(error instanceof MazeError)) throw new Error(`No MazeError, but ${error}`);
    return [error.code, error.message];
  };

  test.each<[string, () => unknown]>([
    ['Give a width and a height', () => generate(undefined)],
    ['Give a width and a height', () => generate({ width: 5 })],
    ['Give a width and a height', () => generate({ ...size, radius: 3 })],
    ['options must be an object, not null', () => generate(null)],
    ['options must be an object, not [20, 10]', () => generate([20, 10])],
    ['There is no puzzle "119"', () => generate({ puzzle: 119 })],
    ['There is no puzzle ""', () => generate({ puzzle: '' })],
    ['"puzzle" cannot be combined with "seed"', () => generate({ puzzle: 1, seed: 1 })],
    ['Making a puzzle needs Node', () => browser.generate({ puzzle: 1 })],
    ['no option "widht"', () => generate({ widht: 5 })],
    ['no option "toString"', () => generate({ ...size, toString: 5 })],
    ['width must be a whole number from 2 to 10000, not NaN', () => generate({ ...size, width: Number.NaN })],
    ['not "9"', () => generate({ ...size, width: '9' })],
    ['seed must be', () => generate({ ...size, seed: 0.5 })],
    ['A seed must have', () => generate({ ...size, seed: '' })],
    ['no generator "x"', () => generate({ ...size, generator: 'x' })],
    ['no option "x"', () => generate({ ...size, generator: 'division', options: { x: 1 } })],
    ['level must be', () => generate({ level: 'F0' })],
    ['"level" cannot be combined with "options"', () => generate({ level: 1, options: {} })],
    ['"mask" cannot be combined with "text"', () => generate({ mask: 'heart', text: 'A' })],
    ['maze must be a maze', () => solve({ ...plain })],
    ['not [object Promise]', () => analyse(read(SMALL_MAZE))],
    ['no solver "x"', () => solve(plain, { solver: 'x' })],
    ['from must be a cell of this maze, not [9, 0]', () => solve(plain, { from: [9, 0] })],
    ['place must be a cell', () => plain.neighbours(0)],
    ['place must be a cell', () => hex.cell([0, 0, 1])],
    ['place must be a cell', () => hex.cell([-1, 2])],
    ['corridor must be', () => plain.tiles({ corridor: 0 })],
    ['floor must be', () => plain.tiles({ floor: 1 })],
    ['needs square cells', () => hex.tiles()],
    ['without crossings', () => generate({ ...size, weave: 100 }).tiles()],
    ['the limit is 25000000 tiles', () => generate({ level: 5 }).tiles({ corridor: 64 })],
    ['to must be one of N', () => play(plain).move('up')],
    ['to must be a cell', () => play(hex).move('N')],
    ['format must be one of', () => write(plain, 'bmp')],
    ['corridor does not apply to the svg format, only to tiled', () => write(plain, 'svg', { corridor: 2 })],
    ['is not a colour', () => write(plain, 'svg', { wallColour: 'red' })],
    ['margin must be a whole number', () => write(plain, 'svg', { margin: wrong(null) })],
    ['content must be a string or bytes', () => read({})],
    ['startPixel must be a pixel as [x, y], not [1, 2, 0]', () => read(SMALL_MAZE, { startPixel: [1, 2, 0] })],
    ['page must be a whole number from 1', () => read(SMALL_MAZE, { page: 0 })],
    ['symbols must be an object', () => read(SMALL_MAZE, { symbols: '#' })],
    ['symbols.wall must be a string', () => read(SMALL_MAZE, { symbols: { wall: 1 } })],
    ['no option "walls"', () => read(SMALL_MAZE, { symbols: { walls: '#' } })],
    ['axes must be one of xy, yx', () => read(SMALL_MAZE, { axes: 'rows' })],
    ['format must be one of', () => read(SMALL_MAZE, { format: 'x' })],
  ])('%#: %s', async (message, call) => {
    expect(await refusal(call)).toEqual(['bad-argument', expect.stringContaining(message)]);
  });

  test('a question has a code of its own, and names the options that answer it', async () => {
    expect(await refusal(() => read(FOUR_GAPS))).toEqual([
      'needs-answer',
      expect.stringContaining('with "start" and "exit", as [x, y]'),
    ]);
    expect(solve(await read(FOUR_GAPS, { start: [1, 1], exit: [4, 3] })).moves).toBe('WSEEEEESW');
    expect(await refusal(() => read(pictureOf(FOUR_GAPS)))).toEqual([
      'needs-answer',
      expect.stringContaining('with startPixel and exitPixel'),
    ]);
  });

  test('tiles that can be read either way round ask for invert', async () => {
    expect(await refusal(() => read(EITHER_WAY))).toEqual(['needs-answer', expect.stringContaining('invert: false')]);
    const maze = await read(EITHER_WAY, { invert: true });
    expect(maze.neighbours(maze.start)).toEqual([maze.cell([1, 0]).id]);
  });

  test('a PDF of several pages asks which', async () => {
    const book = await pdfOf(FOUR_GAPS, TWO_GAPS);
    expect(await refusal(() => read(book))).toEqual(['needs-answer', expect.stringContaining('"page", from 1 to 2')]);
    expect(solve(await read(book, { page: 2, thin: true })).steps).toBe(29);
  });

  test('no message of a reader names a flag of the console', () => {
    // These two are about drawing a route, which `read` does not do.
    const messages = JSON.stringify([{ ...errors.import, noPicture: '', drawsPng: '' }, errors.drawn]);
    const worded = toReadError(new UserError('unexpected', { detail: messages }));
    expect(messages).toContain('--start-pixel');
    expect(worded.message.match(/--[a-z-]+/g)).toBeNull();
  });

  test('a file and a format have codes of their own', async () => {
    for (const content of ['', '{"format": "mazewright"', sampleText({ version: 99 })])
      expect((await refusal(() => read(content)))[0]).toBe('cannot-read');
    expect((await refusal(() => write(hex, 'tiled')))[0]).toBe('cannot-write');
    expect((await refusal(() => write(plain, 'maz')))[0]).toBe('cannot-write');
  });
});

test('values are taken as the console takes them', async () => {
  const long = await write(plain, 'svg', { wallColour: '#ffffff', floorColour: '#112233' });
  for (const wallColour of ['fff', '#FFF', 'FFFFFF'])
    expect(await write(plain, 'svg', { wallColour, floorColour: '123' })).toBe(long);
  const choices = { grid: 'hex', exit: 'edge', hazards: 'few', difficulty: 'easy' } as const;
  const inCapitals = Object.fromEntries(Object.entries(choices).map(([name, value]) => [name, value.toUpperCase()]));
  const [lower, upper] = [choices, inCapitals].map((options) => write(generate({ ...size, ...options }), 'maze'));
  expect(await upper).toBe(await lower);
  const page = Buffer.from(await write(plain, 'pdf', { paper: 'A5' })).toString('latin1');
  expect(page).toMatch(/MediaBox \[0 0 419/);
});

test('a maze from a picture is solved with its line on that picture, and no other maze is', async () => {
  const maze = await read(pictureOf(FOUR_GAPS), { startPixel: pixelOfCell(1, 1), exitPixel: pixelOfCell(4, 3) });
  const turns = [pixelOfCell(1, 1), pixelOfCell(0, 1), pixelOfCell(0, 2), pixelOfCell(5, 2), pixelOfCell(5, 3)];
  const near = (pixel: number[]) => pixel.map((value) => expect.closeTo(value, -0.5));
  expect(solve(maze).line).toEqual([...turns, pixelOfCell(4, 3)].map(near));
  expect(solve(maze, { from: maze.exits[0], to: maze.start }).line).toEqual(solve(maze).line.toReversed());
  expect(solve(plain)).not.toHaveProperty('line');
});

test('symbols and axes say what a file does not', async () => {
  const pool = '#######\n#S ~ E#\n# #~# #\n#     #\n#######';
  await expect(read(pool)).rejects.toMatchObject({
    code: 'needs-answer',
    message: expect.stringContaining('symbols.wall'),
  });
  expect(solve(await read(pool, { symbols: { wall: '#' } })).steps).toBe(4);
  expect(solve(await read(pool, { symbols: { wall: '#~' } })).steps).toBe(8);
  const json = '{"grid": [[0,0,0],[0,1,0],[0,0,0]], "start": [0,0], "end": [0,2]}';
  await expect(read(json.replace('[0,0,0],[0,1,0]', '[0,1,0],[0,1,0]'), { invert: false })).rejects.toMatchObject({
    code: 'needs-answer',
    message: expect.stringContaining("axes: 'yx'"),
  });
  expect(solve(await read(json, { axes: 'xy', invert: false })).moves).toBe('SS');
  expect(solve(await read(json, { axes: 'yx', invert: false })).moves).toBe('EE');
});

test('fromPicture makes a maze that shows the picture, in Node only', async () => {
  const disc = '<svg viewBox="0 0 30 20" width="300"><circle cx="15" cy="10" r="8"/></svg>';
  const maze = await node.fromPicture(disc, { kind: 'shade', width: 12, seed: 1 });
  expect(JSON.parse(String(await write(maze, 'maze')))).toMatchObject({ height: 8, depiction: { kind: 'shade' } });
  await expect(node.fromPicture(disc)).rejects.toMatchObject({ code: 'bad-argument' });
  await expect(node.fromPicture('words', { kind: 'reveal' })).rejects.toMatchObject({ code: 'cannot-read' });
  await expect(browser.fromPicture()).rejects.toThrow('needs Node');
});
