import { describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { Chords } from '#renderer/activities/play/chords';
import { Game } from '#renderer/activities/play/game';
import { KeyWalker } from '#renderer/activities/play/key-walker';
import { arrivalInWords, cellInWords, waysInWords } from '#renderer/activities/play/spoken-position';
import { Targeting } from '#renderer/activities/play/targeting';
import { Run } from '#shared/game/run';
import { Arrow, Steering } from '#shared/game/steering';
import { WalkPlanner } from '#shared/game/walk-planner';
import { along } from '#shared/grid/geometry';
import { Hazard, isCrossing, Side } from '#shared/grid/grid';
import { stairsAt } from '#shared/grid/stairs';
import { HexWay } from '#shared/grid/tilings/hexagons';
import { RingWay } from '#shared/grid/tilings/rings';
import { Maze } from '#shared/maze/maze';
import { floorOf, KINDS, keysFor, recipeOf, waysOf } from '#tests/support/grids';

const { Up, Right, Down, Left } = Arrow;

/** A keyboard with a clock of its own, ticking at 100 frames a second. */
function keyboard(maze: Maze) {
  const run = new Run(maze, 'adventure');
  const game = new Game(run);
  const chords = new Chords(new KeyWalker(game), {
    hasDiagonals: new Steering(maze.grid).hasDiagonals,
    isOnStairs: () => stairsAt(maze.grid, run.cell) !== undefined,
  });
  const asked: number[][] = [];
  game.listen({ hesitated: (ways) => asked.push(ways.toSorted()) });
  let now = 1000;
  const keys = {
    run,
    asked,
    moves: () => Array.from({ length: run.steps }, (_, step) => run.directionOfStep(step)),
    down: (key: number, gait = 'walk') => chords.press(key, gait as 'walk', now),
    up: (key: number) => chords.release(key),
    wait(ms: number, frame = 10) {
      for (const end = now + ms; now < end; ) {
        now += frame;
        chords.tick(now);
      }
    },
    /** Two fingers land 40 ms apart, and lift 60 ms apart. */
    hold(together: number[], ms = 60, gait = 'walk') {
      for (const [at, key] of together.entries()) {
        keys.wait(at * 40);
        keys.down(key, gait);
      }
      keys.wait(ms);
      for (const key of together) {
        keys.up(key);
        keys.wait(60);
      }
    },
  };
  return keys;
}

/** One room, begun at that point, with whatever is then built into it. */
function room(kind: string, point: [number, number], build = (_grid, _start: number): unknown => 0) {
  const maze = makeMaze(recipeOf(kind, 11, 9));
  const grid = maze.grid.emptied() as typeof maze.grid;
  const start = grid.cellOf(point) as number;
  build(grid, start);
  return keyboard(Maze.from({ ...maze.data, cells: grid.cells, start }));
}

describe.each(Object.keys(KINDS))('%s', (kind) => {
  const maze = makeMaze(recipeOf(kind, 9, 7));
  const { grid } = maze;

  test('arrows alone win it, with no step astray', () => {
    const keys = keyboard(maze);
    const moves = [...(WalkPlanner.for(keys.run).plan(maze.start, maze.exits[0])?.route.moves ?? [])];
    for (const way of moves) keys.hold(keysFor(grid, keys.run.cell, way));
    expect([keys.moves(), keys.run.status]).toEqual([moves, 'won']);
  });

  test('no flurry of short presses and dashes ever passes a wall', () => {
    const keys = keyboard(makeMaze(recipeOf(kind, 31, 31)));
    const random = new Random('flurry', 'carving');
    for (let press = 0; press < 800; press++) {
      const together = new Set([random.below(4), random.below(4)]);
      keys.hold([...together], random.below(30) * 10, random.below(5) ? 'walk' : 'dash');
    }
    expect(keys.run.steps).toBeGreaterThan(100);
    expect(keys.run.wallsPassed).toBe(0);
  });

  test('every wall is passed by Shift, by a push and by a click, and every middle stays free', () => {
    for (const start of floorOf(grid).filter(
      (cell) => cell % 3 === 0 && !maze.isExit(cell) && !isCrossing(grid, cell),
    )) {
      const here = Maze.from({ ...maze.data, start });
      const targeting = new Targeting(new Run(here, 'adventure'));
      for (const way of waysOf(grid).filter((side) => grid.side(start, side) === Side.Strong)) {
        const [shifted, pushed] = [keyboard(here), keyboard(here)];
        shifted.hold(keysFor(grid, start, way), 60, 'pass');
        for (const ms of [60, 450]) pushed.hold(keysFor(grid, start, way), ms);
        expect([shifted.moves(), pushed.moves()]).toEqual([[way], [way]]);
        for (const share of [0.3, 0.5, 0.7])
          expect(targeting.targetAt(along(grid.geometry.edge(start, way), share), true)).toEqual({ wall: way });
        for (const cell of [start, grid.neighbour(start, way)])
          expect(targeting.targetAt(grid.geometry.centre(cell), true)).toEqual({ cell });
      }
    }
  });
});

describe('among hexagons', () => {
  test('an arrow that fits two ways takes neither, however long it is held, until a second says which', () => {
    const keys = room('hex', [5, 4]);
    keys.down(Up);
    keys.wait(1000);
    expect([keys.moves(), keys.asked]).toEqual([[], [[HexWay.NorthEast, HexWay.NorthWest]]]);
    keys.hold([Left]);
    expect(keys.moves()).toEqual([HexWay.NorthWest]);
  });

  test('a stall of the page does not part two keys', () => {
    const keys = room('hex', [5, 4]);
    keys.down(Right);
    keys.wait(500, 500);
    keys.down(Up);
    expect(keys.moves()).toEqual([HexWay.NorthEast]);
  });

  test('a hand that rolls from one key to the next takes no diagonal', () => {
    const keys = room('hex', [5, 4]);
    keys.down(Right);
    keys.wait(120);
    keys.down(Up);
    keys.wait(30);
    keys.up(Right);
    keys.hold([Left]);
    keys.up(Up);
    expect(keys.moves()).toEqual([HexWay.East, HexWay.NorthWest]);
  });

  test('a monster in a way that the game chose is shown first, and entered by a second press', () => {
    const keys = room('hex', [5, 4], (grid, start) => {
      grid.setSide(start, HexWay.NorthWest, Side.Strong);
      grid.setHazard(grid.neighbour(start, HexWay.NorthEast), Hazard.Monster);
    });
    keys.hold([Up], 600);
    expect(keys.run.health).toBe(100);
    keys.hold([Up]);
    expect(keys.run.health).toBe(75);
  });
});

test('a turn tapped early along a row of triangles waits for its opening', () => {
  for (const ms of [300, 400]) {
    const keys = room('triangle', [0, 4]);
    keys.down(Right);
    keys.wait(ms);
    keys.hold([Down], 50);
    keys.wait(300);
    expect(keys.moves().join('')).toMatch(/^1+21+$/);
  }
});

test('a held arrow follows a ring all the way round, and stays at the wall that ends it', () => {
  let length = 0;
  const keys = room('polar', [0, 1], (grid, start) => {
    length = grid.tiling.lengthOf(1);
    grid.setSide(start, RingWay.Anticlockwise, Side.Strong);
    for (const way of [RingWay.In, RingWay.Out]) grid.setSide(start + length - 1, way, Side.Strong);
  });
  keys.hold([Right], 8000);
  expect(keys.moves()).toEqual(Array(length - 1).fill(RingWay.Clockwise));
});

describe('stairs', () => {
  const maze = makeMaze(recipeOf('floors', 9, 7));
  const foot = maze.grid.build?.stairs?.[0] as number;
  const head = maze.grid.neighbour(foot, 4);

  test('are taken once, however long the keys are held', () => {
    const keys = keyboard(Maze.from({ ...maze.data, start: foot }));
    keys.hold([Left, Right], 1000);
    keys.hold([Arrow.Stairs], 1000);
    expect(keys.moves()).toEqual([4, 5]);
  });

  test('show a monster at their other end before they lead into it', () => {
    const grid = maze.grid.clone();
    grid.setHazard(head, Hazard.Monster);
    const keys = keyboard(Maze.from({ ...maze.data, cells: grid.cells, start: foot }));
    keys.hold([Arrow.Upstairs]);
    expect([keys.run.health, new Targeting(keys.run).refusalGuides([4]).tip]).toMatchObject([
      100,
      { text: 'Up to floor 2 · Monster', damage: 25 },
    ]);
    keys.hold([Arrow.Upstairs]);
    expect([keys.run.cell, keys.run.health]).toEqual([head, 75]);
  });

  test('are told to a screen reader', () => {
    expect([arrivalInWords(maze.grid, foot, 1), arrivalInWords(maze.grid, head, 4)]).toEqual([
      'Stairs up.',
      'Floor 2.',
    ]);
    expect(cellInWords(maze.grid, maze.exits[0])).toBe('in column 9, row 7, on floor 3');
  });
});

test('diagonals and rings have their words', () => {
  expect(waysInWords(room('hex', [0, 0]).run)).toBe('Open: right, down-right.');
  const { grid, start, exits } = makeMaze(recipeOf('polar', 11, 11));
  expect([start, exits[0]].map((cell) => cellInWords(grid, cell))).toEqual([
    'in ring 5 from the centre, at 12 o’clock',
    'in the centre',
  ]);
});
