import { decode } from 'fast-png';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { AmbiguityError } from '#main/formats/import/resolve/resolve-import';
import { solutionOf } from '#main/formats/solution';
import { LastPicture } from '#main/jobs/last-picture';
import { decodePng } from '#main/pictures/png/decode';
import { loadRasteriser } from '#main/pictures/png/rasteriser';
import { drawRoute, lineOf } from '#main/pictures/recognition/route-picture';
import { Projection } from '#shared/grid/projection';
import { PictureMap } from '#shared/maze/picture-map';
import { make, withEnds, written } from '#tests/main/formats/export/samples';
import { endsOf } from '#tests/main/formats/import/imported';
import { png } from '#tests/support/foreign-samples';
import { recipeOf } from '#tests/support/grids';
import { importMaze } from '#tests/support/import-maze';
import { rasterise } from '#tests/support/rasterise';
import { Sketch, wallsOf } from '../sketch';

beforeAll(loadRasteriser);

const MAZE = withEnds(make({ width: 10, height: 8 }), [1, 0], [8, 7]);
const open = (file: Uint8Array, options = {}) =>
  importMaze(file, { name: 'sample', maxSide: 500, thin: 'ifRegular', ...options });
const remarksOf = ({ provenance }) => provenance.remarks.map(({ key }) => key.replace('importing.', ''));
const page = (content: string) =>
  rasterise(`<svg xmlns="http://www.w3.org/2000/svg" width="360" height="300">${content}</svg>`);
const fill = (colour: string, x = 0, y = 0, width = 360, height = 300) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}"/>`;
const upright = ({ x, y }) => ({ x: 70 + 21.3 * x, y: 60 + 21.3 * y });
const shaky = ({ x, y }) => upright({ x: x + 0.2 * Math.sin(1.3 * y + x), y: y + 0.2 * Math.sin(1.1 * x + y) });

function walls(place = upright, stroke = 'black', width = 2.4): string {
  const at = (x: number, y: number) => Object.values(place({ x, y })).join(' ');
  const path = wallsOf(MAZE).map(({ x, y, dx, dy }) => `M${at(x, y)}L${at(x + dx, y + dy)}`);
  return `<path d="${path.join('')}" stroke="${stroke}" stroke-width="${width}" stroke-linecap="square"/>`;
}

const corners = [60, 62, 292, 44, 312, 252, 66, 238];
const askew = Projection.onto(
  [0, 2, 4, 6].map((at) => ({ x: corners[at], y: corners[at + 1] })),
  10,
  8,
);
const SHADOW = `<linearGradient id="s"><stop stop-opacity=".05"/><stop offset="1" stop-opacity=".6"/></linearGradient>${fill('url(#s)')}`;
const BUTTONS = [0, 1, 2].map((row) => fill('#222', 8, 50 + 40 * row, 40, 24) + fill('#ddd', 9, 51 + 40 * row, 38, 22));

describe.each([
  ['in a shadow', upright, () => fill('white') + walls() + SHADOW],
  ['white on nothing', upright, () => walls(upright, 'white')],
  ['in a window', upright, () => fill('#234') + BUTTONS.join('') + fill('white', 60, 50, 234, 192) + walls()],
  ['light in a window', upright, () => fill('#eee') + fill('black', 60, 50, 234, 192) + walls(upright, 'white')],
  [
    'in a chart of two colours',
    upright,
    () =>
      fill('white') +
      fill('black', 63.7, 53.7, 225.6, 183) +
      fill('#440154', 64.7, 54.7, 223.6, 181) +
      walls(upright, '#fde725', 10.6),
  ],
  [
    'askew on a table',
    (spot) => askew.apply(spot),
    () =>
      `${fill('#643')}<path d="M30 38L318 14L344 284L36 266z" fill="#fed"/>${walls((spot) => askew.apply(spot))}${SHADOW}`,
  ],
])('a maze %s', (_, place, draw) => {
  test('is read, and each cell is placed on the picture', () => {
    const { maze, picture } = open(page(draw()));
    expect([maze.grid.cells, endsOf(maze)]).toEqual([MAZE.grid.cells, endsOf(MAZE)]);
    const map = new PictureMap(picture.map);
    for (const [x, y] of [
      [0, 0],
      [9, 0],
      [4, 3],
      [9, 7],
    ]) {
      const [found, due] = [map.spotOf([x, y]), place({ x: x + 0.5, y: y + 0.5 })];
      expect(Math.hypot(found.x - due.x, found.y - due.y)).toBeLessThan(2);
      expect(map.floorNear(due, maze.grid)).toEqual([x, y]);
    }
    expect(map.floorNear({ x: 1, y: 1 }, maze.grid)).toBeUndefined();
  });
});

test('a freehand maze is solved through its own rooms, not round the outside', () => {
  const read = open(page(fill('white') + walls(shaky)));
  expect(remarksOf(read)).toEqual(['freeForm', 'start.gap', 'exit.gap']);
  const line = lineOf(solutionOf(read.maze), read.maze.grid, read.picture);
  for (const cell of solutionOf(MAZE).cellsOn(MAZE.grid)) {
    const [x, y] = MAZE.grid.pointOf(cell);
    const room = shaky({ x: x + 0.5, y: y + 0.5 });
    expect(line.some((spot) => Math.max(Math.abs(spot.x - room.x), Math.abs(spot.y - room.y)) < 21.3 / 2)).toBe(true);
  }
});

test.each(['hex', 'triangle', 'polar'])('our own %s picture is solved from mark to mark, clear of all ink', (kind) => {
  const original = makeMaze(recipeOf(kind, 11, 8));
  const file = rasterise(written('svg', original).toString());
  const read = open(file);
  expect(remarksOf(read)).toEqual(['freeForm']);
  const { rgba, width } = decodePng(file);
  const colours = lineOf(solutionOf(read.maze), read.maze.grid, read.picture).map(({ x, y }) => {
    const at = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...rgba.subarray(at, at + 3)];
  });
  expect(colours.filter((colour) => Math.max(...colour) < 150)).toEqual([]);
  const brightest = (colour: number[]) => colour.indexOf(Math.max(...colour));
  expect([brightest(colours[0]), brightest(colours.at(-1))]).toEqual([1, 0]);
});

test('a round maze with one gap ends in its centre, and says so', () => {
  const rings = [30, 60, 90, 120].map(
    (radius, at) =>
      `<circle r="${radius}" stroke-dasharray="${2 * Math.PI * radius - 28} 28" transform="rotate(${170 * at})"/>`,
  );
  const read = open(
    page(
      `<g transform="translate(180 150)" fill="none" stroke="black" stroke-width="3">${rings.join('')}<path d="M0 30V120"/></g>`,
    ),
  );
  expect(remarksOf(read)).toEqual(['freeForm', 'start.gap', 'exit.room']);
  const end = lineOf(solutionOf(read.maze), read.maze.grid, read.picture).at(-1);
  expect(Math.hypot(end.x - 180, end.y - 150)).toBeLessThan(15);
});

test('a picture that is kept for further clicks gives what a fresh reading would', async () => {
  const [last, file] = [new LastPicture(), page(fill('white') + walls())];
  for (const options of [{}, { start: [3, 3] }, { hazards: 'many', thin: false }, { thin: false }, { exit: [1, 1] }]) {
    const kept = await last.import(file, { name: 'sample', maxSide: 500, thin: 'ifRegular', ...options });
    const fresh = open(file, options);
    expect([kept.maze.data, kept.provenance]).toEqual([fresh.maze.data, fresh.provenance]);
  }
});

test('a page of many colours has no marks, and neither has an ornament far from a gap', () => {
  const tints =
    '<linearGradient id="t" y2="1"><stop stop-color="#aaf"/><stop offset=".5" stop-color="#dfd"/><stop offset="1" stop-color="#faa"/></linearGradient>';
  for (const ground of [tints + fill('url(#t)'), fill('white') + fill('#0b0', 240, 290, 20, 10)]) {
    expect(endsOf(open(page(ground + walls())).maze)).toEqual(endsOf(MAZE));
  }
});

test('a smoothed maze with no route gets a question, and is not turned inside out to make one', () => {
  const frame = fill('black', 20, 20, 320, 260) + fill('white', 22, 22, 316, 256);
  const file = page(fill('white') + frame + walls() + fill('black', 70, 144, 213, 2.4));
  expect(() => open(file)).toThrow(AmbiguityError);
  expect(() => open(file, { startPixel: [102, 55], exitPixel: [251, 236] })).toThrow('No way between those two points');
});

test('several floors are refused by name', () => {
  const file = rasterise(written('svg', makeMaze(recipeOf('hex floors', 7, 6))).toString());
  expect(() => open(file)).toThrow('several floors');
});

test('the grain of a photograph is no field of obstacles', () => {
  const random = new Random('grain', 'aim');
  const sketch = new Sketch(90, 90);
  for (const at of sketch.pixels.keys()) sketch.pixels[at] = [0, 0, 0].fill(random.below(256));
  expect(() => open(png(sketch))).toThrow('--start-pixel and --exit-pixel');
});

test('the route is drawn on the picture, and nothing else changes', () => {
  const file = page(fill('#fed') + walls());
  const { maze, picture } = open(file);
  const { data, width, height } = decode(drawRoute(picture, maze.grid, solutionOf(maze)));
  expect([width, height]).toEqual([360, 300]);
  const onRoute = new Set(solutionOf(MAZE).cellsOn(MAZE.grid));
  for (let at = 0; at < 80; at++) {
    const [x, y] = [at % 10, Math.floor(at / 10)];
    const room = upright({ x: x + 0.5, y: y + 0.5 });
    const blue = data[4 * (Math.floor(room.y) * width + Math.floor(room.x)) + 2];
    expect(blue !== 0xdd).toBe(onRoute.has(MAZE.grid.cellAt(x, y)));
  }
});

const pixelOf = (x: number, y: number, place = shaky) => Object.values(place({ x, y })).map(Math.round);
const lineIn = ({ maze, picture }) => lineOf(solutionOf(maze), maze.grid, picture);
const bar = (from: number[], to: number[], width = 2.4) =>
  `<path d="M${from}L${to}" stroke="black" stroke-width="${width}"/>`;
const CLOSED = bar(pixelOf(1, 0), pixelOf(2, 0)) + bar(pixelOf(8, 8), pixelOf(9, 8));

/** The rooms that a line passes, each named once, against those of the maze's own solution. */
function expectRooms(read, maze = MAZE): void {
  const rooms = Array.from({ length: 80 }, (_, at) => [at % 10, Math.floor(at / 10)]);
  const passed = lineIn(read).map((spot) => {
    const far = ([x, y]) =>
      Math.hypot(shaky({ x: x + 0.5, y: y + 0.5 }).x - spot.x, shaky({ x: x + 0.5, y: y + 0.5 }).y - spot.y);
    return rooms.reduce((a, b) => (far(a) <= far(b) ? a : b)).join();
  });
  const due = [...solutionOf(maze).cellsOn(maze.grid)].map((cell) => maze.grid.pointOf(cell).join());
  expect([...new Set(passed)]).toEqual(due);
}

describe('between two points', () => {
  const OUTSIDE = { startPixel: pixelOf(1.5, -0.8), exitPixel: pixelOf(8.5, 8.8) };
  const face = (x: number, y: number) => {
    const [cx, cy] = pixelOf(x + 0.5, y + 0.5);
    return `<g transform="translate(${cx} ${cy})" stroke="black"><circle r="9" fill="#c84"/><circle cx="-3" r="1.5"/><circle cx="3" r="1.5"/></g>`;
  };

  test('outside the gaps, the way goes through the maze and not round it, also within a frame that touches it', () => {
    const frame = `<rect x="25" y="15" width="305" height="262" fill="none" stroke="black" stroke-width="2"/>${bar([25, 150], pixelOf(0, 4))}`;
    for (const more of ['', frame]) expectRooms(open(page(fill('white') + walls(shaky) + more + SHADOW), OUTSIDE));
  });

  test('a cartoon under each is no wall', () => {
    const file = page(fill('white') + walls(shaky) + CLOSED + face(2, 5) + face(7, 1));
    expectRooms(
      open(file, { startPixel: pixelOf(2.5, 5.5), exitPixel: pixelOf(7.5, 1.5) }),
      withEnds(MAZE, [2, 5], [7, 1]),
    );
  });

  test('nor is the outline of one that stands outside', () => {
    const ring = ([x, y]) => `<circle cx="${x}" cy="${y}" r="19" fill="none" stroke="black" stroke-width="2"/>`;
    const [startPixel, exitPixel] = [pixelOf(1.5, -1.4), pixelOf(8.5, 9.4)];
    expectRooms(
      open(page(fill('white') + walls(shaky) + ring(startPixel) + ring(exitPixel)), { startPixel, exitPixel }),
    );
  });

  test('the ruling of squared paper is no wall', () => {
    const ruling = Array.from(
      { length: 40 },
      (_, at) => fill('#a9c8e6', 9 * at, 0, 1) + fill('#a9c8e6', 0, 9 * at, 360, 1),
    );
    expectRooms(open(page(fill('#fbfbf4') + ruling.join('') + walls(shaky, '#1a2a8a', 2)), OUTSIDE));
  });

  test('bright tiles on a dark floor are not taken for the corridors', () => {
    const isWall = new Set(
      wallsOf(MAZE).flatMap(({ x, y, dx, dy }) => [0, 1, 2].map((at) => `${2 * x + at * dx},${2 * y + at * dy}`)),
    );
    const tile = (x: number, y: number, colour: string) => fill(colour, 12 + 16 * x, 24 + 16 * y, 15, 15);
    const tiles = Array.from({ length: 21 * 17 }, (_, at) => [at % 21, Math.floor(at / 21)]).map(([x, y]) =>
      tile(x, y, isWall.has(`${x},${y}`) || y % 16 === 0 ? '#22d' : 'black'),
    );
    const marks = tile(1, 1, 'yellow') + tile(19, 15, '#f49');
    const file = page(fill('#eee') + fill('#333', 11, 23, 337, 273) + tiles.join('') + marks);
    const line = lineIn(open(file, { startPixel: [35, 47], exitPixel: [323, 271] }));
    const passed = new Set(line.map(({ x, y }) => `${Math.floor((x - 11.5) / 16)},${Math.floor((y - 23.5) / 16)}`));
    expect([...passed].filter((place) => isWall.has(place))).toEqual([]);
  });

  test('light walls on a dark ground need no option', () => {
    expectRooms(open(page(fill('#123') + walls(shaky, 'white')), OUTSIDE));
  });

  test('one point will do where the picture shows the other end', () => {
    expectRooms(open(page(fill('white') + walls(shaky)), { startPixel: OUTSIDE.startPixel }));
  });

  test('a stroke wipes a wall out or adds one, and a crop leaves the pixels as they are counted', () => {
    const [from, to] = [pixelOf(1.2, 0), pixelOf(1.8, 0)];
    const blocked = page(fill('white') + walls(shaky) + bar(pixelOf(1, 0), pixelOf(2, 0)));
    const far = { ...OUTSIDE, startPixel: pixelOf(1.5, -1.5) };
    expect(() => open(blocked, far)).toThrow('No way between those two points');
    expectRooms(open(blocked, { ...far, strokes: [{ kind: 'wipe', from, to, width: 8 }], crop: [40, 20, 320, 270] }));
    const wall = { kind: 'wall', from: pixelOf(1, 0), to: pixelOf(2, 0), width: 3 };
    expect(() => open(page(fill('white') + walls(shaky)), { ...far, strokes: [wall] })).toThrow('No way between');
  });

  test('a square maze keeps its own cells', () => {
    const points = { startPixel: pixelOf(1.5, -0.5, upright), exitPixel: pixelOf(4.5, 3.5, upright) };
    const { maze } = open(page(fill('white') + walls()), points);
    expect([maze.grid.cells, endsOf(maze)]).toEqual([MAZE.grid.cells, { start: '1,0', exits: '4,3' }]);
  });

  test('a point outside the picture is refused with its size', () => {
    expect(() => open(page(fill('white') + walls()), { ...OUTSIDE, exitPixel: [400, 9] })).toThrow('360 × 300');
  });
});

describe('a question is asked, and no route is given,', () => {
  const grid = Array.from(
    { length: 10 },
    (_, at) => bar([45 + 30 * at, 15], [45 + 30 * at, 285]) + bar([45, 15 + 30 * at], [315, 15 + 30 * at]),
  );
  test.each([
    ['for a closed maze that shows no ends', fill('white') + walls(shaky) + CLOSED],
    ['for one that has a single gap and no room', fill('white') + walls(shaky) + bar(pixelOf(1, 0), pixelOf(2, 0))],
    ['for the squares of a sudoku', fill('white') + grid.join('')],
    ['for an empty box', fill('white') + fill('black', 40, 40, 200, 200) + fill('white', 44, 44, 192, 192)],
  ])('%s', (_, content) => {
    expect(() => open(page(content))).toThrow(AmbiguityError);
  });

  test.each([10, 40, 100])('for our own picture of a maze that is %d per cent woven', (weave) => {
    const file = rasterise(written('svg', make({ width: 12, height: 8, weave })).toString());
    expect(() => open(file)).toThrow(AmbiguityError);
  });
});

test('an exact chart of yellow walls on purple is read, with its ends and between two points', () => {
  const place = ({ x, y }) => ({ x: 70 + 20 * x, y: 60 + 20 * y });
  const file = page(fill('white') + fill('#440154', 65, 55, 210, 170) + walls(place, '#fde725', 10));
  for (const points of [{}, { startPixel: [100, 60], exitPixel: [240, 220] }]) {
    const { maze } = open(file, points);
    expect([maze.grid.cells, endsOf(maze)]).toEqual([MAZE.grid.cells, endsOf(MAZE)]);
  }
});

test('a dark green spot and a red one are the ends, though the maze has gaps too', () => {
  const spot = (x: number, y: number, colour: string) =>
    `<circle transform="translate(${pixelOf(x + 0.5, y + 0.5)})" r="6" fill="${colour}"/>`;
  const file = page(fill('white') + walls(shaky) + spot(2, 5, '#24503a') + spot(7, 1, '#c22') + SHADOW);
  expectRooms(open(file), withEnds(MAZE, [2, 5], [7, 1]));
});

test.each([3, 5, 7])('our own hall with rooms of %d cells is read cell for cell', (side) => {
  const hall = make({ generator: 'division', options: { 'min-room': side } });
  const { maze } = open(written('png', hall));
  expect([maze.grid.cells, endsOf(maze)]).toEqual([hall.grid.cells, endsOf(hall)]);
});
