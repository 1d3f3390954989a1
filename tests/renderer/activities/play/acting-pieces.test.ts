import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { ROUTE_TASKS } from '#main/jobs/route-tasks';
import { Game } from '#renderer/activities/play/game';
import { untilItReturns } from '#renderer/activities/play/hints';
import { KeyWalker } from '#renderer/activities/play/key-walker';
import { Prediction } from '#renderer/activities/play/prediction';
import { RouteWalker } from '#renderer/activities/play/route-walker';
import { nearPiecesInWords, predictionInWords, waysInWords } from '#renderer/activities/play/spoken-position';
import { Targeting } from '#renderer/activities/play/targeting';
import { RunScene } from '#renderer/board/run-scene';
import { adviceAfterDeath } from '#renderer/modes/maze/advice';
import { Mover, RunEvent } from '#shared/game/event-log';
import { LogPlayer } from '#shared/game/log-player';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { Route } from '#shared/grid/route';
import { lettersOf } from '#shared/grid/square/cardinals';
import { at, mazeOfBoard, movesOf, row } from '#tests/support/boards';
import { play, randomLivelyBoard } from '#tests/support/brute-force';

const [EAST] = movesOf('E');
const MOVES = 'NESW.';

function runOf(board, letters = '', ...signals): Run {
  const run = new Run(mazeOfBoard({ ...board, version: 3 }), 'adventure');
  for (const signal of signals) run.signal(signal, 0);
  for (const move of movesOf(letters)) run.step(move, Mover.Keys, 0);
  return run;
}

/** Random boards after a few random moves, with the letters of those moves. */
function* games(seed: string, count: number, changes = { trapsVisible: true }) {
  const random = seedrandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  for (let made = 0; made < count; made++) {
    const board = { ...randomLivelyBoard(random, 7), health: 100, ...changes };
    const run = runOf(board);
    for (let left = below(4); left > 0; left--) run.step(movesOf(MOVES)[below(5)], Mover.Keys, 0);
    if (run.status === 'playing' && run.maze.pieces.interact) yield { board, run, below };
  }
}

const lettersIn = (run: Run) =>
  lettersOf(Uint8Array.from({ length: run.steps }, (_, step) => run.directionOfStep(step)));

/** Calls back with every step that a game takes from now on. */
function watched(run: Run) {
  const game = new Game(run);
  const steps = [];
  game.listen({ stepped: (step) => steps.push(step) });
  return { game, steps };
}

const isAccident = ({ before, after, events }) =>
  String(before.pieceCells.boulder) !== String(after.pieceCells.boulder) ||
  events.some(({ kind, hurts }) => hurts && kind.name === 'hunter');

function walk(game: Game, route: Route, purpose = 'click') {
  const walker = new RouteWalker(game, route, purpose);
  while (walker.tick(100));
  return walker.stopReason;
}

describe('a prediction', () => {
  test('puts hunters and boulders where the rules of the brute force do', () => {
    let moved = 0;
    for (const { board, run } of games('predict', 200)) {
      for (const letter of MOVES) {
        const after = run.canStep(movesOf(letter)[0]) && play(board, lettersIn(run) + letter);
        if (!after) continue;
        const { ways } = new Prediction(run, movesOf(letter));
        const endsOf = (name: string) =>
          ways
            .filter(({ kind, end }) => kind.name === name && end === 'rests')
            .map(({ cells }) => run.maze.grid.pointOf(cells.at(-1)));
        expect(endsOf('hunter')).toEqual(after.hunters);
        expect(after.boulders).toEqual(expect.arrayContaining(endsOf('boulder')));
        moved += ways.filter(({ cells }) => cells.length === 3).length;
      }
    }
    expect(moved).toBeGreaterThan(100);
  });

  test.each([
    [{ hunters: at(3) }, 'Hunter catches you', 50],
    [{ hunters: at(5), monsters: at(3) }, 'The hunter is lured', 0],
    [{ boulders: at(1), monsters: at(2) }, 'The boulder crushes it', 0],
    [{ boulders: at(1), cells: ['6766668'] }, 'The boulder breaks the wall', 0],
    [{ plates: at(1), gates: [at(3, 4)] }, 'The gates open', 0],
    [{ gates: [at(0, 1)] }, 'Shut: a plate opens it', undefined],
    [{ boulders: at(1, 2) }, 'No room behind the boulder', undefined],
    [{ boulders: at(1), cells: ['6866668'] }, 'The boulder cannot break that', undefined],
    [{ boulders: at(1), cells: ['7666668'] }, 'No pushing through a wall', undefined],
  ])('of a step east with %j says: %s', (pieces, text, damage) => {
    const run = runOf(row(7, pieces));
    const { tip } = new Targeting(run).moveGuides(EAST);
    expect([tip.text, tip.damage]).toEqual([text, damage]);
    expect(predictionInWords(run, EAST)).toContain(text);
  });

  /** All that the player can be shown or told about the next moves. */
  function allTold(run: Run) {
    const { grid } = run.maze;
    const targeting = new Targeting(run);
    const cells = Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => grid.isFloor(cell));
    const guides = [
      ...movesOf(MOVES).map((move) => targeting.moveGuides(move)),
      ...cells.map((cell) => targeting.guidesFor({ cell })),
    ];
    const words = [waysInWords(run), nearPiecesInWords(run), movesOf(MOVES).map((one) => predictionInWords(run, one))];
    return JSON.stringify([guides, words]);
  }

  test('is the same without the hidden traps', () => {
    for (const { board } of games('traps', 60, { trapsVisible: false }))
      expect(allTold(runOf(board))).toBe(allTold(runOf({ ...board, traps: [] })));
  });

  test('is the same without what the fog hides', () => {
    let hidden = 0;
    for (const { board } of games('fog', 150)) {
      const whole = { ...board, patrols: [], plates: [] };
      const run = runOf(whole, '', RunEvent.FogFromStart);
      const isSeen = ([x, y]) => !run.sight.covers(run.maze.grid.cellAt(x, y));
      const seen = { ...whole };
      for (const kind of ['hunters', 'boulders', 'monsters', 'traps']) seen[kind] = whole[kind]?.filter(isSeen);
      // Whether the maze has a hunter at all is no secret: it allows waiting.
      if (seen.hunters.length === 0) continue;
      hidden += whole.hunters.length - seen.hunters.length;
      expect(allTold(run)).toBe(allTold(runOf(seen, '', RunEvent.FogFromStart)));
    }
    expect(hidden).toBeGreaterThan(5);
  });
});

describe('no push and no catch comes by accident', () => {
  test('in a clicked walk, which otherwise arrives, whatever the gates do on the way', () => {
    const reasons = new Set();
    for (const { run, below } of games('walks', 500)) {
      const { grid } = run.maze;
      const to = grid.cellAt(below(grid.width), below(grid.height));
      const planned = WalkPlanner.for(run).plan(run.cell, to);
      const inMain = ROUTE_TASKS.walk(structuredClone({ maze: run.maze.data, standing: run.standing, to }));
      expect(inMain?.moves.length).toBe(planned?.route.steps);
      if (!planned) continue;
      const { game, steps } = watched(run);
      const reason = walk(game, planned.route);
      reasons.add(reason);
      expect(steps.filter(isAccident)).toEqual([]);
      if (!reason && run.status === 'playing') expect(run.cell).toBe(to);
    }
    expect([...reasons]).toEqual(expect.arrayContaining([undefined, 'wouldPush', 'wouldBeCaught']));
    expect(reasons).not.toContain('wayShut');
  });

  test.each(['walk', 'dash', 'steer'])('with a key that is held to %s', (gait) => {
    let taken = 0;
    for (const { run, below } of games(gait, 300)) {
      const { game, steps } = watched(run);
      const walker = new KeyWalker(game);
      const arrow = below(4);
      const isOpen = run.priceOf(arrow) === 0 && run.canStep(arrow);
      walker.press(arrow, gait, 0);
      // The press itself always does what it says.
      if (gait === 'walk') expect(steps.splice(0).length).toBe(Number(isOpen));
      for (let now = 0; now < 1500; now += 50) walker.tick(now);
      expect(steps.filter(isAccident)).toEqual([]);
      taken += steps.length;
    }
    expect(taken).toBeGreaterThan(20);
  });

  test('but a click on the next cell is meant', () => {
    for (const pieces of [{ boulders: at(1) }, { hunters: at(3) }, { gates: [at(0, 1)] }]) {
      const run = runOf(row(7, pieces));
      expect(new Targeting(run).ownStepTo(run.cell + 1)).toBe(EAST);
    }
  });
});

test('a walk passes a gate from the plate beside it, and not from one further off', () => {
  const stepsWith = (plates) => {
    const run = runOf(row(5, { plates, gates: [at(2, 3)] }));
    return WalkPlanner.for(run).plan(run.cell, run.cell + 3)?.route.steps;
  };
  expect([stepsWith(at(2)), stepsWith(at(1))]).toEqual([3, undefined]);
});

test('the autopilot may count on a hidden trap to end a hunter', () => {
  const run = runOf(row(5, { hunters: at(3), traps: at(2), health: 20 }));
  expect([walk(new Game(run), new Route(run.cell, Uint8Array.from(movesOf('EEEE'))), 'autopilot'), run.status]).toEqual(
    [undefined, 'won'],
  );
});

test('sight and a run go through a broken wall', () => {
  const run = runOf(row(9, { boulders: at(1), cells: ['676666668'] }), '', RunEvent.FogFromStart);
  const far = run.cell + 7;
  expect(run.sight.covers(far)).toBe(true);
  run.step(EAST, Mover.Keys, 0);
  expect(run.sight.covers(far)).toBe(false);
  const walker = new KeyWalker(new Game(run));
  walker.press(EAST, 'dash', 0);
  for (let now = 0; now < 1500; now += 50) walker.tick(now);
  expect(run.status).toBe('won');
});

test('a hint that doubles back is shown up to where it does', () => {
  expect([
    untilItReturns([1, 2, 3, 2, 1]),
    untilItReturns([1, 2, 1]),
    untilItReturns([1, 1, 2]),
    untilItReturns([1, 2]),
  ]).toEqual([
    [1, 2, 3],
    [1, 2],
    [1, 1],
    [1, 2],
  ]);
});

test('a patrol in the way is called a patrol, in a tip and in speech', () => {
  const board = row(5, { patrols: [at(2, 1)] });
  const tipOf = (run: Run) => new Targeting(run).moveGuides(EAST).tip;
  const run = runOf(board);
  expect(tipOf(run)).toMatchObject({ text: 'Patrol', damage: 25 });
  expect([waysInWords(run), predictionInWords(run, EAST)]).toEqual(['Open: right (a patrol).', 'A patrol!']);
  expect(tipOf(runOf({ ...board, cells: ['76666'] }))).toMatchObject({ text: 'Wall and patrol', damage: 30 });
});

test('a death by hunter has its advice', () => {
  expect(adviceAfterDeath(runOf(row(5, { hunters: at(3), health: 50 }), 'E'))).toBe('pieces.hunter.advice');
});

describe('the board', () => {
  function sceneOf(run: Run, reducesMotion = false) {
    const floated = [];
    const ignore = () => undefined;
    const board = {
      ...{ reducesMotion, camera: { follow: ignore }, redraw: ignore, repaint: ignore, burst: ignore },
      float: (text: string) => floated.push(text),
    };
    const scene = new RunScene(run, { board, preferences: { get: () => false } }, {});
    scene.tick(0);
    return {
      scene,
      floated,
      step: (move: number) => scene.showStep(run.step(move, Mover.Keys, run.log.length + 1)),
      columnOf: (name: string) => scene.figures().find(({ kind }) => kind === name)?.x,
      atRest() {
        while (scene.tick(50));
        const figures = scene.figures().filter(({ kind }) => kind !== 'player' && kind !== 'fallen');
        return { figures, cells: [...scene.grid.cells] };
      },
    };
  }

  test('shows the steps of a hunter one after the other, and the lure when it has arrived', () => {
    const run = runOf(row(9, { hunters: at(7), monsters: at(5) }));
    const { scene, step, columnOf, floated } = sceneOf(run);
    step(EAST);
    const frames = [];
    do frames.push(`${columnOf('hunter')} ${Boolean(scene.visibleHazard(run.cell + 4))} ${floated}`);
    while (scene.tick(10));
    const rests = [...new Set(frames.filter((frame, index) => frame === frames[index + 1]))];
    expect(rests).toEqual(['7.5 true ', '6.5 true ', '5.5 true ', '5.5 false Lured!']);
    expect(columnOf('hunter')).toBeUndefined();
  });

  test('is never more than a move behind a hasty player, and not at all with reduced motion', () => {
    const board = row(12, { hunters: at(10) });
    const [hasty, still] = [sceneOf(runOf(board)), sceneOf(runOf(board), true)];
    for (const { step } of [hasty, still]) for (const move of movesOf('..')) step(move);
    expect([hasty.columnOf('hunter'), still.columnOf('hunter')]).toEqual([8.5, 6.5]);
    hasty.scene.tick(101);
    expect(hasty.columnOf('hunter')).toBe(6.5);
  });

  test('shows the same after an undo in mid-motion, a redo, a resume and a seek', () => {
    for (const { board, below } of games('undo', 80)) {
      const run = runOf(board);
      const live = sceneOf(run);
      const pictures = [live.atRest()];
      for (let tries = 0; tries < 8; tries++) {
        const move = movesOf(MOVES)[below(5)];
        if (!run.canStep(move)) continue;
        live.step(move);
        live.scene.tick(below(300));
        if (run.signal(RunEvent.Undo, run.log.length + 1)) {
          expect(live.atRest()).toEqual(pictures.at(-1));
          live.step(move);
        }
        pictures.push(live.atRest());
      }
      const events = run.log.since(0);
      expect(sceneOf(Run.replay(run.maze, 'adventure', events)).atRest()).toEqual(pictures.at(-1));
      const player = new LogPlayer(run.maze, 'adventure', events);
      for (const time of [player.duration, below(player.duration + 1)]) {
        player.seek(time);
        live.scene.run = player.run;
        expect(live.atRest()).toEqual(pictures[player.run.steps]);
      }
    }
  });

  test('loses only the hunters without monsters and in Classic', () => {
    const board = row(7, { hunters: at(5), boulders: at(1), plates: at(2), gates: [at(3, 4)] });
    const off = runOf(board, '', RunEvent.MonstersOff);
    for (const run of [off, new Run(off.maze, 'classic')]) {
      const kinds = sceneOf(run)
        .scene.figures()
        .map(({ kind }) => kind);
      expect(kinds).toEqual(['start', 'exit', 'plate', 'gate', 'boulder', 'player']);
    }
  });
});
