import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { verdictOn } from '#main/engine/editing/verdict';
import { GENERATORS } from '#main/engine/generators/registry';
import { messageOf } from '#main/formats/maze-file/message';
import { Lettering } from '#shared/editor/lettering';
import { wordsOf } from '#shared/editor/line-letters';
import { lettersOf } from '#shared/grid/square/cardinals';
import { Maze } from '#shared/maze/maze';
import { mazeOfBoard, row } from '#tests/support/boards';
import { bruteForce, hasWon, play, randomBoard } from '#tests/support/brute-force';
import { Desk, SHEETS } from '#tests/support/drafts';
import { graphOf, parOfGraph } from '#tests/support/graph-play';
import { floorOf } from '#tests/support/grids';
import { openNeighbours } from '#tests/support/reference';
import { readMaze } from '#tests/support/samples';

const mazeOf = ({ draft }: Desk) => Maze.from(draft.data);

/** A tree has one passage fewer than cells, so its one walk from start to exit is the verdict's. */
function expectOnlyWay(desk: Desk): void {
  const maze = mazeOf(desk);
  const { nodes, edges } = graphOf(maze);
  const { walk, cutOff } = verdictOn(maze);
  expect([edges.length, cutOff]).toEqual([nodes.length - 1, undefined]);
  const cells = [maze.start];
  for (const move of walk) cells.push(maze.grid.neighbour(cells.at(-1), move));
  expect(cells).toEqual(desk.draft.contents.way);
}

describe('the verdict', () => {
  test('agrees with brute force on par, and on the health that is missing', () => {
    const random = seedrandom('verdicts');
    const seen = new Set();
    for (let round = 0; round < 150; round++) {
      const board = { ...randomBoard(random), health: 1 + Math.floor(random() * 30) };
      const { winnable, par, missing, unreachable } = verdictOn(mazeOfBoard(board));
      const best = bruteForce(board);
      seen.add(winnable);
      expect([winnable, par?.moves.length, par?.health]).toEqual([best ? 'yes' : 'no', best?.par, best?.health]);
      if (par) expect(hasWon(board, play(board, lettersOf(par.moves)))).toBe(true);
      const wins = (more: number) => bruteForce({ ...board, health: board.health + more }) !== undefined;
      if (!par && !unreachable) expect([wins(missing - 1), wins(missing)]).toEqual([false, true]);
    }
    expect(seen.size).toBe(2);
  });

  test.each(SHEETS)('agrees with it on scribbled %s cells and %d floors', (kind, floors) => {
    for (let seed = 0; seed < 6; seed++) {
      const desk = Desk.blank(5, kind === 'polar' ? 5 : 3, kind, floors);
      Array.from(desk.scribble(`verdict ${seed}`, 25));
      expect(verdictOn(mazeOf(desk)).par?.moves.length).toBe(parOfGraph(graphOf(mazeOf(desk)))?.par);
    }
  });

  test('shows the part that solid cells cut off', () => {
    const desk = Desk.blank(4, 2).drag('solid', [2, 0], [2, 1]);
    const { cutOff, ...verdict } = verdictOn(mazeOf(desk));
    expect(verdict).toEqual({ winnable: 'no', unreachable: 'exit' });
    const { grid } = desk.draft;
    expect(
      floorOf(grid)
        .filter((cell) => cutOff[cell])
        .map((cell) => grid.pointOf(cell).join()),
    ).toEqual(['3,0', '3,1']);
  });

  test('says of a puzzle that a straight dash makes par, and nothing of a plain maze', () => {
    expect(verdictOn(mazeOfBoard(row(5, { keys: [[2, 0]] }))).flaws).toEqual(['noDash', 'tight', 'needsWalls']);
    expect(verdictOn(mazeOfBoard(row(5))).flaws).toBeUndefined();
  });
});

describe('a drawn solution is the only way through', () => {
  test.each(GENERATORS.ids)('with %s', (generator) => {
    expectOnlyWay(Desk.blank(12, 9).drag('way', [0, 1], [9, 1], [9, 2], [2, 2], [6, 8], [11, 8]).carve(generator));
  });

  test.each(SHEETS)('on %s cells and %d floors', (kind, floors) => {
    const desk = Desk.blank(11, 11, kind, floors).drag('way', [2, 3], [6, 3], [6, 6], [3, 7]);
    expect(desk.draft.contents.way.length).toBeGreaterThan(7);
    expectOnlyWay(desk.carve('wilson'));
  });

  test.each([
    'ABCDEFGHIJKLM',
    'nopqrstuvwxyz',
    'абвгґдеєёжзиіїй',
    'КЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    '0123456789',
    'Zoë ♥ O’Neil',
    'Щ'.repeat(80),
    'Anna-Maria Wolfeschlegelsteinhausen of Łódź',
  ])('when it spells %s', (text) => {
    const desk = Desk.blank(5, 5);
    desk.sheet.spell(text);
    expectOnlyWay(desk.carve());
  });

  test.each(['ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', 'АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789'])(
    'no two of %s look alike, and the way covers every dot of each',
    (letters) => {
      const shapes = [...letters].map((letter) => {
        const { way } = Desk.blank(5, 5).spell(letter).draft.contents;
        const dots = wordsOf(letter)[0][0].join('');
        const [inLetter, feet] = [dots.replaceAll('.', '').length, dots.split('o').length - 1];
        expect(way).toHaveLength(new Lettering(letter).width + 2 * feet + 4 * inLetter);
        return dots.replaceAll('o', '#');
      });
      expect(new Set(shapes).size).toBe(letters.length);
    },
  );

  test('a long name goes on in more rows, so that the sheet stays in proportion', () => {
    const { width, height } = new Lettering('Щ'.repeat(80));
    expect(width).toBeLessThan(2 * height);
  });

  test('a name covers the dots of its letters, and a letter without a shape is named', () => {
    const desk = Desk.blank(5, 5);
    desk.sheet.spell('Lt');
    const { grid, contents } = desk.draft;
    const dots = [3, 5, 7, 9, 11, 13, 15].map((y) =>
      Array.from({ length: 11 }, (_, x) => (contents.way.includes(grid.cellOf([3 + 2 * x, y])) ? '#' : ' ')).join(''),
    );
    expect(dots).toEqual(['#     #####', ...Array(5).fill('#       #  '), '#####   #  ']);
    expect(() => desk.sheet.spell(' - ')).toThrow('Type a letter');
    expect(() => desk.sheet.spell('A迷')).toThrow('迷');
  });
});

test('an area is carved again, with nothing changed away from it, and the maze stays perfect', () => {
  const desk = Desk.blank(14, 14).carve();
  const before = desk.draft.grid;
  const isIn = (cell: number, rim = 0) => before.pointOf(cell).every((at) => at >= 4 - rim && at < 10 + rim);
  const area = floorOf(before).filter((cell) => isIn(cell));
  const { grid } = desk.carve('prim', area, '2').draft;
  const changed = floorOf(grid).filter((cell) => grid.passages(cell) !== before.passages(cell));
  expect(changed.length).toBeGreaterThan(15);
  expect(changed.filter((cell) => !isIn(cell, 1))).toEqual([]);
  expect(graphOf(mazeOf(desk)).edges).toHaveLength(14 * 14 - 1);
  const reached = new Set([area[0]]);
  for (const cell of reached) for (const next of openNeighbours(grid, cell)) reached.add(next);
  expect(reached.size).toBe(14 * 14);
});

describe('a maze in a message', () => {
  const maze = mazeOf(Desk.blank(8, 7).carve().drag('key', [3, 3]));
  const text = messageOf(maze);
  const read = (message: string) => readMaze(Buffer.from(message), {}).data;

  test('is found among words, quoted, and broken into lines', () => {
    expect(text.length).toBeLessThan(200);
    for (const message of [`Try this: ${text} Love, Mum`, `> ${text.replace(/.{40}/g, '$&\r\n> ')}`])
      expect(read(message)).toMatchObject(maze.data);
  });

  test('is refused when cut short or changed, and never misread', () => {
    expect(() => read(text.slice(0, -20))).toThrow('cut short');
    expect(() => read(text.replace(/(?<=^.{40})./, (letter) => (letter === 'A' ? 'B' : 'A')))).toThrow('damaged');
  });

  test('is not offered for a large maze', () => {
    expect(messageOf(mazeOf(Desk.blank(100, 100).carve()))).toBeUndefined();
  });
});
