import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { Exporter } from '#main/convert/exporter';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { solutionOf } from '#main/formats/solution';
import { answerOf, printAsOf } from '#main/print/answers';
import { startOf, statusOf, stepsAlong } from '#shared/game/step';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import { make } from '#tests/main/formats/export/samples';

const PLAIN = make({ generator: 'backtracker', width: 17, height: 15 });
const WAY = [...solutionOf(PLAIN).cellsOn(PLAIN.grid)];
const ASIDE = [...PLAIN.grid.cells.keys()].filter((cell) => PLAIN.grid.isFloor(cell) && !WAY.includes(cell));

function furnished({ monsters = [], traps = [], ...pieces }) {
  const grid = PLAIN.grid.clone();
  for (const cell of monsters) grid.setHazard(cell, Hazard.Monster);
  for (const cell of traps) grid.setHazard(cell, Hazard.Trap);
  return Maze.of(grid, { start: PLAIN.start, exits: PLAIN.exits, pieces });
}

function play(maze, route, rules = 'adventure') {
  const { after } = stepsAlong({ maze, rules, monsters: true }, startOf(maze), route.moves).at(-1);
  return { status: statusOf(maze, after), throughWalls: after.wallsPassed > 0 };
}

async function exported(format, maze, options = {}, withSolution = false) {
  const exporter = new Exporter(WRITERS, { format, options: { ...options, solution: withSolution } });
  await exporter.prepare(maze);
  return Buffer.concat([...exporter.write(maze)]);
}

const lost = (format, maze, options?) =>
  lossesOf(WRITERS.get(format), maze, options).map(({ key }) => key.split('.')[2]);

test.each([
  ['a gem', { gems: [ASIDE[5]] }],
  ['a monster', { monsters: [WAY[5]] }],
  ['a patrol', { patrols: [WAY.slice(5, 8)] }],
  ['keys and a hidden trap', { keys: [ASIDE[3], ASIDE[40], ASIDE[70]], traps: [WAY[4]] }],
  ['more keys than a search can order', { keys: ASIDE.slice(0, 60) }],
])(
  'with %s it is a maze for paper, whose answer wins and passes no wall',
  (_, pieces) => {
    const maze = furnished(pieces);
    expect(printAsOf(maze)).toBe('maze');
    expect(play(maze, answerOf(maze))).toEqual({ status: 'won', throughWalls: false });
  },
  60_000,
);

test('the user can choose the other way', () => {
  const gem = furnished({ gems: [ASIDE[5]] });
  expect(answerOf(gem).moves).toEqual(solutionOf(PLAIN).moves);
  expect(play(gem, answerOf(gem, 'puzzle'))).toEqual({ status: 'won', throughWalls: true });
  const deadly = furnished({ monsters: WAY.slice(3, 7), keys: [ASIDE[9]] });
  expect(play(deadly, answerOf(deadly))).toEqual({ status: 'won', throughWalls: true });
  expect(play(deadly, answerOf(deadly, 'maze'), 'classic')).toEqual({ status: 'won', throughWalls: false });
  expect(() => new Exporter(WRITERS, { format: 'maze', options: { printAs: 'maze' } })).toThrow(
    'printAs does not apply to the maze format',
  );
});

test('every puzzle of the campaign stays a health puzzle', () => {
  for (let id = 1; id <= 70; id++) expect(printAsOf(puzzleCalled(String(id)).maze)).toBe('puzzle');
});

test('the answer to a level goes round its monsters, which only a health puzzle draws', async () => {
  for (const seed of '123456') {
    const maze = make({ seed, loops: 100, hazards: { monsters: 30, traps: 10, weakWallPercent: 10 } });
    expect(play(maze, answerOf(maze))).toEqual({ status: 'won', throughWalls: false });
    expect(lost('svg', maze)).toEqual(['allButWalls']);
    expect(String(await exported('svg', maze))).not.toContain('id="pieces"');
    expect(String(await exported('svg', maze, { printAs: 'puzzle' }))).toMatch(/id="weak-walls".*id="pieces"/s);
  }
});

test('a puzzle with a hidden trap is whole on a page, and its answer wins', () => {
  const { data } = puzzleCalled('45').maze;
  const maze = Maze.from({ ...data, pieces: { ...data.pieces, trapsVisible: false } });
  const solution = answerOf(maze);
  const words = WRITERS.get('pdf')
    .page(maze, { solution })
    .items.flatMap(({ text }) => text ?? []);
  expect(words).toEqual(
    expect.arrayContaining(['Trap −10, once', 'Fetch every key first', 'Moves: 20. Health left: 5.']),
  );
  expect(play(maze, solution).status).toBe('won');
  expect(['pdf', 'svg', 'png'].map((format) => lost(format, maze))).toEqual([[], ['prices'], ['prices', 'reopening']]);
});

test('a text shows an answer that waits', async () => {
  const { maze } = puzzleCalled('45');
  const lines = String(await exported('ascii', maze, {}, true)).split('\n');
  const dotted = [...maze.grid.cells.keys()].filter((cell) => {
    const [x, y] = maze.grid.pointOf(cell);
    return maze.grid.isFloor(cell) && lines[2 * y + 1][4 * x + 2] !== ' ';
  });
  expect(new Set(dotted)).toEqual(new Set(answerOf(maze).cellsOn(maze.grid)));
});

test('SVG and PNG draw each piece in its cell, unless only the walls are asked for', async () => {
  const [monster, trap, key, potion, gem] = ASIDE.slice(10);
  const maze = furnished({
    monsters: [monster],
    traps: [trap],
    keys: [key],
    potions: [potion],
    gems: [gem],
    patrols: [WAY.slice(5, 7)],
  });
  const style = { cellSize: 60, wallWidth: 4, margin: 0 };
  const { data, width } = decode(await exported('png', maze, style));
  const svg = String(await exported('svg', maze));
  const colours = [
    [monster, 'f4806f'],
    [trap, 'dcd8d5'],
    [key, 'ffe07a'],
    [potion, '9fd68a'],
    [gem, 'b5e0f7'],
    [WAY[5], 'cdb8f0'],
  ];
  for (const [cell, colour] of colours) {
    const [x, y] = maze.grid.pointOf(cell);
    const inCell = Array.from(
      { length: 3600 },
      (_, at) => 4 * ((60 * y + Math.floor(at / 60)) * width + 60 * x + (at % 60)),
    );
    expect(inCell.map((at) => Buffer.from(data.subarray(at, at + 3)).toString('hex'))).toContain(colour);
    expect(svg).toContain(`fill="#${colour}"`);
  }
  expect((await exported('png', maze, { printAs: 'walls' })).equals(await exported('png', PLAIN))).toBe(true);
  expect(lost('png', maze, { cellSize: 200, margin: 1000 })).toEqual(['reopening']);
  const large = make({ width: 300, height: 300 });
  expect(lost('png', Maze.from({ ...large.data, pieces: { gems: [large.start + 1] } }))).toEqual(['piecesOfLarge']);
});
