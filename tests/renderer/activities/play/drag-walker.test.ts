import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { DragWalker } from '#renderer/activities/play/drag-walker';
import { Game } from '#renderer/activities/play/game';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { along, between, gapBetween, type Spot } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { stairsAt } from '#shared/grid/stairs';
import { at, mazeOfBoard, row } from '#tests/support/boards';
import { expeditionOver, floorOf } from '#tests/support/expeditions';
import { KINDS, recipeOf } from '#tests/support/grids';
import { corridor, mazeFrom } from '#tests/support/picture';

/** A hand that has taken hold of the player, with a clock of its own. */
class Hand {
  readonly game: Game;
  readonly walker: DragWalker;
  now = 1000;
  bumps = 0;
  /** When each step was taken. */
  readonly times: number[] = [];

  constructor(readonly run: Run) {
    this.game = new Game(run);
    this.game.listen({ bumped: () => this.bumps++, stepped: () => this.times.push(this.now) });
    this.walker = new DragWalker(this.game);
    this.walker.press(run.maze.grid.geometry.centre(run.cell));
  }

  get moves(): number[] {
    return Array.from({ length: this.run.steps }, (_, step) => this.run.directionOfStep(step));
  }

  get letters(): string {
    return this.moves.map((move) => 'NESW'[move]).join('');
  }

  wait(ms: number): this {
    for (const end = this.now + ms; this.now < end; this.now += 20) this.walker.tick(this.now);
    return this;
  }

  /** Moves through columns and rows at once, and waits until the player has followed. */
  flick(...points: number[][]): this {
    for (const [x, y] of points) this.walker.moveTo({ x: x + 0.5, y: y + 0.5 });
    return this.settle();
  }

  /** The same, but waits at each point. */
  draw(...points: number[][]): this {
    for (const point of points) this.flick(point);
    return this;
  }

  settle(): this {
    while (this.walker.tick(this.now)) this.now += 20;
    return this;
  }
}

const handOn = (picture: string) => new Hand(new Run(mazeFrom(picture), 'adventure'));

const HAIRPIN = `
  +-+-+-+-+-+-+-+
  |S            |
  +-+-+-+.+-+-+ +
  |E            |
  +-+-+-+-+-+-+-+`;
const FORK = `
  +-+-+-+-+
  |S    | |
  + +-+ + +
  |   |  E|
  +-+-+-+-+`;

test('the player follows there and back, and that counts as mouse', () => {
  const hand = handOn(HAIRPIN).draw([3, 0], [1, 0]);
  expect([hand.letters, hand.run.control]).toEqual(['EEEWW', 'mouse']);
});

test('a flick is walked as it was drawn, at ten steps a second, even after the pointer has lifted', () => {
  const hand = handOn(HAIRPIN);
  for (const spot of [
    { x: 6.5, y: 0.5 },
    { x: 6.5, y: 1.5 },
    { x: 0.5, y: 1.5 },
  ])
    hand.walker.moveTo(spot);
  hand.walker.lift();
  hand.settle();
  expect([hand.letters, hand.run.status, hand.walker.isActive]).toEqual(['EEEEEESWWWWWW', 'won', false]);
  expect(hand.times[12] - hand.times[1]).toBe(1100);
});

test('drawing back rubs out what was not yet walked, except the way to a key', () => {
  expect(handOn(HAIRPIN).flick([5, 0], [2, 0]).letters).toBe('EE');
  const maze = mazeOfBoard({ ...row(8, { keys: at(4) }), version: 3 });
  expect(new Hand(new Run(maze, 'adventure')).flick([6, 0], [2, 0]).letters).toBe('EEEEWW');
});

test('it passes no wall, however weak, and finds no way round one', () => {
  const hand = handOn(HAIRPIN).draw([3, 0], [3, 1], [0, 1]).wait(2000);
  expect([hand.letters, hand.run.health]).toEqual(['EEE', 100]);
  expect(handOn(HAIRPIN).draw([5, 0], [5, 1]).wait(2000).letters).toBe('EEEEE');
});

test('jitter on a border, and straying over a wall and back, cost no step', () => {
  const jitter = Array.from({ length: 20 }, (_, turn) => [turn % 2 ? 1.3 : 1.7, 0]);
  expect(handOn(HAIRPIN).draw([1, 0], ...jitter).letters).toBe('E');
  expect(handOn(HAIRPIN).draw([1, 0], [1, 1], [3, 1], [1, 1], [1, 0]).letters).toBe('E');
  expect(handOn(HAIRPIN).draw([1, 0], [1, 1], [5, 1], [5, 0]).letters).toBe('EEEEE');
});

test('a line that ends at the edge of the exit or of a key reaches it, but not through a wall', () => {
  const lettersAfter = (hand: Hand, ...points: number[][]) => {
    hand.draw(...points).walker.lift();
    return hand.settle().letters;
  };
  const withKey = () => new Hand(new Run(mazeOfBoard({ ...row(8, { keys: at(4) }), version: 3 }), 'adventure'));
  expect(lettersAfter(handOn(HAIRPIN), [6, 0], [6, 1], [0.45, 1])).toBe('EEEEEESWWWWWW');
  expect([lettersAfter(withKey(), [3.55, 0]), lettersAfter(withKey(), [2.55, 0])]).toEqual(['EEEE', 'EE']);
  expect(lettersAfter(handOn(HAIRPIN), [0, 1])).toBe('');
});

test('a cut corner is filled in, even by way of a dead end', () => {
  expect(handOn(FORK).draw([1, 0], [2, 1]).letters).toBe('EES');
  expect(
    handOn(FORK.replace('+ +-+ + +\n  |   |', '+ + + + +\n  | | |')).draw([1, 0], [1.3, 0.6], [2, 1]).letters,
  ).toBe('EES');
});

test('a line that has left the passages leads again only once it is back at the player', () => {
  const hand = handOn(HAIRPIN).draw([1, 0], [1, -4], [3, -4], [3, 0], [2, 0]);
  expect([hand.letters, hand.walker.guides({ x: 0, y: 0 }, 0).drag.isLost]).toEqual(['E', true]);
  expect(hand.draw([1, 0], [3, 0]).letters).toBe('EEE');
});

test('it stops before a monster with one bump, and can still go back', () => {
  const hand = handOn(corridor('S  M  E')).draw([3, 0], [3.1, 0], [4, 0], [3, 0]);
  expect([hand.letters, hand.run.health, hand.bumps]).toEqual(['EE', 100, 1]);
  expect(hand.draw([1, 0]).letters).toBe('EEW');
});

test('it stops before a push, and before the cracks over a trap', () => {
  const boulder = mazeOfBoard({ ...row(8, { boulders: at(3) }), version: 3 });
  expect(new Hand(new Run(boulder, 'adventure')).flick([6, 0]).letters).toBe('EE');
  expect(new Hand(expeditionOver([floorOf(row(12, { traps: at(5) }))]).run).flick([9, 0]).letters).toBe('EEEE');
});

test('a hidden trap changes nothing until it springs, and then ends the flick', () => {
  const [safe, trapped] = ['S     E', 'S  T  E'].map((cells) => handOn(corridor(cells)));
  const shown = [safe, trapped].map((hand) => {
    hand.walker.moveTo({ x: 5.5, y: 0.5 });
    return hand.wait(40).walker.guides({ x: 1, y: 0.5 }, 0);
  });
  expect(shown[1]).toEqual(shown[0]);
  expect([safe.settle().letters, trapped.settle().letters, trapped.run.health]).toEqual(['EEEEE', 'EEE', 90]);
});

test('a line into fog is followed as the fog lifts, and shows no covered cell', () => {
  const run = new Run(mazeFrom(corridor(`S${' '.repeat(30)}E`)), 'adventure');
  run.signal(RunEvent.FogFromStart, 0);
  const hand = new Hand(run);
  hand.walker.moveTo({ x: 28.5, y: 0.5 });
  for (let frame = 0; frame < 200; frame++)
    expect(
      hand
        .wait(20)
        .walker.guides({ x: 0, y: 0 }, 0)
        .preview.filter((cell) => run.sight.covers(cell)),
    ).toEqual([]);
  expect(run.steps).toBe(28);
});

test('a move by other means ends the drag', () => {
  const hand = handOn(HAIRPIN).draw([2, 0]);
  hand.game.step(3, Mover.Keys);
  expect(hand.draw([1, 0], [4, 0]).letters).toBe('EEW');
});

describe.each(['square', ...Object.keys(KINDS)])('%s', (kind) => {
  const runs = (count: number): Run[] =>
    Array.from({ length: count }, (_, seed) => {
      const recipe = kind === 'square' ? { ...recipeOf('weave', 9, 7), weave: undefined } : recipeOf(kind, 9, 7);
      return new Run(makeMaze({ ...recipe, seed: String(seed) }), 'classic');
    });

  /** Draws the solution with each spot off by up to `wobble`, and rests on the stairs that it takes. */
  function follow(run: Run, wobble: number, spotsOf: (cell: number, way: number) => Spot[]) {
    const random = seedrandom(`${kind} ${run.maze.start}`);
    const { grid, start, exits } = run.maze;
    const { route } = WalkPlanner.for(run).plan(start, exits[0]);
    const cells = route.cellsOn(grid);
    const hand = new Hand(run);
    for (const [step, way] of route.moves.entries()) {
      const isStairs = way === stairsAt(grid, cells[step]);
      for (const { x, y } of isStairs ? [] : spotsOf(cells[step], way)) {
        const [angle, off] = [2 * Math.PI * random(), wobble * random()];
        hand.walker.moveTo({ x: x + off * Math.cos(angle), y: y + off * Math.sin(angle) });
        hand.wait(40);
      }
      if (!isStairs && step < route.steps - 1) continue;
      hand.walker.moveTo(grid.geometry.centre(cells[isStairs ? step : step + 1]));
      hand.settle().walker.moveTo(grid.geometry.centre(run.cell));
    }
    return { walked: hand.moves, solution: [...route.moves] };
  }

  test('a wobbly line along the solution arrives without a wasted step', () => {
    for (const run of runs(8)) {
      const { geometry } = run.maze.grid;
      const spotsOf = (cell: number, way: number) =>
        geometry.link(cell, way).flatMap((edge) => [0.25, 0.5, 0.75, 1].map((share) => along(edge, share)));
      const { walked, solution } = follow(run, 0.3, spotsOf);
      expect(walked).toEqual(solution);
    }
  });

  test('so does a line that cuts every corner', () => {
    for (const run of runs(8)) {
      const { geometry } = run.maze.grid;
      const { walked, solution } = follow(run, 0.05, (cell, way) => [along(geometry.edge(cell, way))]);
      expect(walked).toEqual(solution);
    }
  });

  test('a scribble leads only through passages, and only to cells that it came near', () => {
    let steps = 0;
    for (const [seed, { maze }] of runs(4).entries()) {
      const random = seedrandom(`${kind} ${seed}`);
      const { grid } = maze;
      const hand = new Hand(new Run(maze, 'adventure'));
      let line = [grid.geometry.centre(maze.start)];
      hand.game.listen({
        stepped: ({ before, after }) => {
          const way = hand.moves.at(-1);
          const centre = grid.geometry.centre(after.cell);
          const gap = Math.min(...line.map((spot) => gapBetween(spot, centre)));
          expect([grid.neighbour(before.cell, way), grid.side(before.cell, way)]).toEqual([after.cell, Side.Passage]);
          if (way !== stairsAt(grid, before.cell)) expect(gap).toBeLessThan(1.6);
          steps++;
        },
      });
      for (let stroke = 0; stroke < 60; stroke++) {
        const { x, y } = grid.geometry.centre(hand.run.cell);
        const [from, to] = [line.at(-1), { x: x + 5 * (random() - 0.5), y: y + 5 * (random() - 0.5) }];
        line = [...line.slice(-200), ...Array.from({ length: 50 }, (_, part) => between(from, to, (part + 1) / 50))];
        hand.walker.moveTo(to);
        hand.settle();
      }
    }
    expect(steps).toBeGreaterThan(30);
  });
});

test('stairs are taken by resting on them, once, and not by passing or lifting', () => {
  const maze = makeMaze(recipeOf('floors', 9, 7));
  const { grid, start } = maze;
  const { route: solution } = WalkPlanner.for(new Run(maze, 'classic')).plan(start, maze.exits[0]);
  const route = solution.first([...solution.cellsOn(grid)].findIndex((cell) => grid.geometry.floorOf(cell) > 0) - 1);
  const foot = route.cellsOn(grid).at(-1);
  const floorAfter = (finish: (hand: Hand) => void): number => {
    const hand = new Hand(new Run(maze, 'classic'));
    for (const cell of route.cellsOn(grid)) hand.walker.moveTo(grid.geometry.centre(cell));
    finish(hand.wait(100 * route.steps + 200));
    expect(hand.run.cell).toBe(foot);
    return grid.geometry.floorOf(hand.wait(3000).run.cell);
  };
  const leave = (hand: Hand) => hand.walker.moveTo(grid.geometry.centre(route.cellsOn(grid).at(-2)));
  expect([() => {}, leave, (hand: Hand) => hand.walker.lift()].map(floorAfter)).toEqual([1, 0, 0]);
});
