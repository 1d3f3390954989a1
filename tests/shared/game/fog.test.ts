import { describe, expect, test } from 'vitest';
import { Mover, RunEvent } from '#shared/game/event-log';
import { CORRIDOR_SIGHT } from '#shared/game/fog';
import { LogPlayer } from '#shared/game/log-player';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { directions, mazeFrom } from '#tests/support/picture';

const BENDS = `
  +-+-+-+-+-+-+-+-+
  |S          |  E|
  +-+-+-+-+ + + +-+
  |       | |     |
  + +-+-+ + +-+-+-+
  |   |           |
  + +-+-+-+-+-+-+-+
  |              M|
  +-+-+-+-+-+-+-+-+`;

function play(picture: string, ...events: (string | RunEvent)[]): Run {
  const run = new Run(mazeFrom(picture), 'adventure');
  for (const event of events) {
    if (typeof event !== 'string') run.signal(event, 0);
    else for (const direction of directions(event)) run.step(direction, Mover.Keys, 100);
  }
  return run;
}

/** A row of letters for each row of cells: # in fog, and . uncovered. */
function fogOf({ maze, sight }: Run): string[] {
  const grid = maze.grid as SquareGrid;
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (sight?.covers(grid.cellAt(x, y)) ? '#' : '.')).join(''),
  );
}

describe('sight', () => {
  test('takes in what is near, a corridor as far as its wall, and its turnings', () => {
    expect(fogOf(play(BENDS, RunEvent.FogFromStart))).toEqual(['......##', '...#..##', '..######', '########']);
  });

  test('has a limit in a long corridor', () => {
    const wall = `${'+-'.repeat(40)}+`;
    const [row] = fogOf(play(`${wall}\n|S${' '.repeat(77)}E|\n${wall}`, RunEvent.FogFromStart));
    expect(row.indexOf('#')).toBe(CORRIDOR_SIGHT + 1);
  });

  test('keeps what was seen through an undo, a replay and a late switch', () => {
    const events = ['EEEE', RunEvent.Undo, RunEvent.Undo, RunEvent.Undo, 'W'];
    const run = play(BENDS, RunEvent.FogFromStart, ...events);
    const others = [Run.replay(run.maze, 'adventure', run.log.since(0)), play(BENDS, ...events, RunEvent.FogOn)];
    for (const each of [run, ...others]) expect(fogOf(each)).toEqual(['.......#', '.......#', '......##', '########']);
  });

  test('shrinks again when a replay goes back', () => {
    const run = play(BENDS, RunEvent.FogFromStart, 'EEEE');
    const player = new LogPlayer(run.maze, 'adventure', run.log.since(0));
    player.seek(100);
    expect(fogOf(player.run)).toEqual(fogOf(run));
    player.seek(0);
    expect(fogOf(player.run)).toEqual(fogOf(play(BENDS, RunEvent.FogFromStart)));
  });

  test('reports only what a step uncovers', () => {
    const run = play(BENDS, RunEvent.FogFromStart);
    run.sight?.takeNewlySeen();
    run.step(1, Mover.Keys, 100);
    expect({ ...run.sight?.takeNewlySeen() }).toEqual({ left: 2, top: 1, right: 3, bottom: 2 });
    run.step(3, Mover.Keys, 200);
    expect(run.sight?.takeNewlySeen().isEmpty).toBe(true);
  });

  test('holds nothing of what lies in the fog', () => {
    const other = BENDS.replace('|              M|', '|M  :   |#|     |');
    const [one, two] = [BENDS, other].map((picture) => play(picture, RunEvent.FogFromStart).shownGrid.cells);
    expect(one).toEqual(two);
  });

  test('bounds a clicked walk', () => {
    const stepsTo = (run: Run, x: number, y: number): number | undefined =>
      WalkPlanner.for(run).plan(run.cell, run.maze.grid.cellAt(x, y))?.route.steps;
    const [clear, foggy] = [play(BENDS), play(BENDS, RunEvent.FogFromStart)];
    expect([stepsTo(clear, 2, 1), stepsTo(clear, 7, 0)]).toEqual([9, 9]);
    expect([stepsTo(foggy, 2, 1), stepsTo(foggy, 7, 0), stepsTo(foggy, 4, 1)]).toEqual([undefined, undefined, 5]);
  });
});

describe('a run in fog', () => {
  test.each<[string, (string | RunEvent)[], boolean]>([
    ['from the start', [RunEvent.FogFromStart, 'E', RunEvent.Pause, RunEvent.MonstersOff, RunEvent.Undo], true],
    ['switched on before the first step', [RunEvent.FogOn, 'E'], false],
    ['switched off and on', [RunEvent.FogFromStart, RunEvent.FogOff, RunEvent.FogOn], false],
    ['seen elsewhere', [RunEvent.FogFromStart, RunEvent.MazeSeen], false],
    ['shown to a solver', [RunEvent.FogFromStart, RunEvent.Solver], false],
  ])('%s', (_name, events, inFog) => {
    expect(play(BENDS, ...events)).toMatchObject({ fogOn: true, inFog });
  });

  test('cannot begin late', () => {
    expect(play(BENDS, 'E').signal(RunEvent.FogFromStart, 100)).toBe(false);
  });

  test('lies open once it is won', () => {
    const run = play(BENDS, RunEvent.FogFromStart, 'EEEEESENE');
    expect([run.status, run.inFog, fogOf(run).join().includes('#')]).toEqual(['won', true, false]);
  });

  test('lies open at a death; an undo brings back the fog, but not the claim to it', () => {
    const wall = `${'+-'.repeat(10)}+`;
    const run = play(`${wall}\n|S M M M M  |      E|\n${wall}`, RunEvent.FogFromStart, 'EEEE');
    expect([run.status, fogOf(run)]).toEqual(['dead', ['..........']]);
    run.signal(RunEvent.Undo, 100);
    expect([run.inFog, fogOf(run)]).toEqual([false, ['.......###']]);
  });
});
