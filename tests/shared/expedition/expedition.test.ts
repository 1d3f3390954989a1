import { describe, expect, test } from 'vitest';
import { Camp } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import { expeditionInText } from '#shared/expedition/plan';
import { RELICS } from '#shared/expedition/relics/registry';
import { Mover, RunEvent, stepCode } from '#shared/game/event-log';
import { MONSTER } from '#shared/pieces/monster';
import { PATROL } from '#shared/pieces/patrol';
import { piecesIn } from '#shared/pieces/pieces';
import { TRAP } from '#shared/pieces/trap';
import { at, row } from '#tests/support/boards';
import { expeditionOver, floorOf, relicCalled, walk } from '#tests/support/expeditions';

/** Closed cells, so that only what is near is seen. */
const vault = (pieces: object) => ({ ...row(12, pieces), height: 5, cells: Array(5).fill('8'.repeat(12)) });
const seenInTopRow = ({ run }: Expedition) =>
  Array.from({ length: 12 }, (_, x) => (run.sight.covers(run.maze.grid.cellAt(x, 0)) ? '#' : '.')).join('');
const RICH = floorOf(row(10, { traps: at(1), gems: at(2, 3, 4, 5, 6, 7, 8) }));
const buy = (id: string) => expeditionOver([RICH]).purchaseOf(relicCalled(id));

test('the torch lights so many moves, and then every third costs a point, to the last', () => {
  const descent = expeditionOver([floorOf(row(40), { torch: 4 })]);
  const healths = Array.from({ length: 10 }, () => walk(descent, 'E').health);
  expect(healths).toEqual([100, 100, 100, 100, 100, 100, 99, 99, 99, 98]);
  expect(walk(descent, 'EW'.repeat(147)).status).toBe('dead');
});

test('sight shrinks in the dark, and what was seen stays', () => {
  expect(seenInTopRow(walk(expeditionOver([floorOf(vault({}))]), 'EE'))).toBe('.....#######');
  expect(seenInTopRow(walk(expeditionOver([floorOf(vault({}), { torch: 1 })]), 'EE'))).toBe('....########');
});

test('cracks show beside a hidden trap once they are seen, single it out, and go when it springs', () => {
  const descent = expeditionOver([floorOf(vault({ traps: [[3, 1]] }))]);
  const { run } = descent;
  const where = (holds: (cell: number) => boolean) =>
    [0, 1, 2].flatMap((y) => [1, 2, 3, 4, 5].flatMap((x) => (holds(run.maze.grid.cellAt(x, y)) ? `${x},${y}` : [])));
  expect(where((cell) => run.showsCracks(cell))).toEqual(['2,1']);
  walk(descent, 'SEE');
  expect(where((cell) => run.showsCracks(cell))).toEqual(['3,0', '2,1', '4,1', '3,2']);
  expect([0, 1, 2, 3].map((way) => run.suspects(way))).toEqual([false, true, false, false]);
  expect(run.foresee([1]).damage).toBe(10);
  walk(descent, 'E');
  expect([run.health, where((cell) => run.showsCracks(cell))]).toEqual([50, []]);
});

test('a patrol’s whole path is uncovered with its first cell, and counts as a sighting', () => {
  const board = { ...vault({ patrols: [at(7, 6, 5, 4)] }), cells: ['888866688888', ...Array(4).fill('8'.repeat(12))] };
  const descent = walk(expeditionOver([floorOf(board)]), 'E');
  expect([seenInTopRow(descent), descent.run.sightings]).toEqual(['....########', 0]);
  expect([seenInTopRow(walk(descent, 'E')), descent.run.sightings]).toEqual(['........####', 1]);
});

describe('a camp', () => {
  test('sells one relic and any health, and carries the rest down', () => {
    const descent = walk(expeditionOver([RICH, RICH, RICH]), 'E'.repeat(9));
    expect([descent.status, descent.offers.map(({ id }) => id)]).toEqual(['playing', ['chisel', 'hammer', 'lantern']]);
    const done = [buy('compass'), buy('hammer'), buy('hammer'), Camp.Heal, Camp.Descend].map((code) =>
      descent.apply(code),
    );
    expect(done).toEqual([false, true, false, true, true]);
    expect([descent.depth, descent.health, descent.purse, descent.apply(Camp.Heal)]).toEqual([2, 94, 1, false]);
    walk(descent, 'E'.repeat(9));
    expect(descent.offers.map(({ id }) => id)).toEqual(['chisel', 'lantern', 'compass']);
    expect(descent.score).toEqual({ cleared: 2, gems: 14, health: 84 });
  });

  test('gives no credit, and no health past the full', () => {
    const descent = walk(expeditionOver([floorOf(row(3, { gems: at(1) })), RICH]), 'EE');
    expect([buy('chisel'), Camp.Heal].map((code) => descent.apply(code))).toEqual([false, false]);
  });

  test('does not follow the last floor', () => {
    const descent = walk(expeditionOver([RICH]), 'E'.repeat(9));
    expect([descent.status, descent.apply(Camp.Descend)]).toEqual(['won', false]);
  });
});

describe('the log', () => {
  const played = walk(expeditionOver([RICH, RICH]), 'E'.repeat(9));
  for (const code of [buy('lantern'), Camp.Heal, Camp.Descend]) played.apply(code);
  const { codes } = walk(played, 'EE').log.since(0);
  const replay = (list: Iterable<number>) => {
    const all = Uint8Array.from(list);
    return Expedition.replay(played.plan, { codes: all, times: new Uint32Array(all.length) });
  };

  test('gives the same expedition again', () => {
    const { score, purse, relics, run } = replay(codes);
    expect([score, purse, relics, run.torch]).toEqual([played.score, played.purse, played.relics, 118]);
  });

  test.each([
    RunEvent.Undo,
    RunEvent.MonstersOff,
    RunEvent.FogOff,
    RunEvent.Hint,
    Camp.Heal,
    stepCode(0, Mover.Keys),
    255,
  ])('is refused with event %d on a floor', (code) =>
    expect(() => replay([...codes, code])).toThrow(expect.objectContaining({ code: 'run.impossible' })),
  );

  test('keeps its offers when relics have been added since', () => {
    const floor = { ...RICH, wares: [...RICH.wares].reverse() };
    const older = walk(new Expedition({ seed: 'test', floors: [floor, floor] }, [], 4), 'E'.repeat(9));
    const offers = Expedition.replay(older.plan, older.log.since(0)).offers.map(({ id }) => id);
    expect(offers).toEqual(['compass', 'lantern', 'hammer']);
  });
});

describe('each relic does what it says', () => {
  const healthAfter =
    (board: object, moves: string, rest = {}) =>
    (relics: string[]) =>
      walk(expeditionOver([floorOf(board, rest)], ...relics), moves).health;
  const seenAfter =
    (board: object, moves = '', rest = {}) =>
    (relics: string[]) =>
      seenInTopRow(walk(expeditionOver([floorOf(board, rest)], ...relics), moves));
  const walls = { ...row(5), cells: ['87788'] };
  const fights = row(6, { monsters: at(1, 2), patrols: [at(3, 4)] });
  const CASES = {
    chisel: [healthAfter(walls, 'EEE'), 80, 84],
    hammer: [healthAfter(walls, 'EEE'), 80, 89],
    lantern: [healthAfter(row(30), 'E'.repeat(26), { torch: 20 }), 98, 100],
    compass: [seenAfter(vault({ keys: at(9) })), '...#########', '...######.##'],
    spyglass: [seenAfter(vault({})), '...#########', '....########'],
    shield: [healthAfter(fights, 'EEEE'), 25, 50],
    sword: [healthAfter(fights, 'EEEE'), 25, 91],
    boots: [healthAfter(row(3, { traps: at(1) }), 'E'), 90, 97],
    flask: [healthAfter(row(5, { monsters: at(1, 2), potions: at(3) }), 'EEE'), 70, 85],
    owl: [healthAfter(row(30), 'E'.repeat(13), { torch: 1 }), 96, 97],
    amulet: [healthAfter(row(4, { traps: at(1), gems: at(2) }), 'EE'), 90, 93],
    map: [seenAfter(vault({ gems: at(10) })), '...#########', '...####.....'],
  } as const;

  test.each(RELICS.map(({ id }) => id))('%s', (id) => {
    const [measure, without, held] = CASES[id];
    expect([measure([]), measure([id])]).toEqual([without, held]);
  });

  test('in either order', () => {
    const pairs = [
      ['chisel', 'hammer'],
      ['hammer', 'chisel'],
    ].map(healthAfter(walls, 'EEE'));
    expect([
      ...pairs,
      ...[
        ['sword', 'shield'],
        ['shield', 'sword'],
      ].map(healthAfter(fights, 'EEEE')),
    ]).toEqual([93, 93, 94, 94]);
  });
});

test('a code is found in a message, whatever its dashes and letter case', () => {
  expect(expeditionInText('Try this! Expedition–2027‑01-31 :)')).toBe('2027-01-31');
});

test('the torch is said to gutter once, to go out once, and then each toll is told', () => {
  const descent = expeditionOver([floorOf(row(30), { torch: 17 })]);
  const news = Array.from({ length: 23 }, (_, at) => [at + 1, walk(descent, 'E').run.torchNews]);
  expect(news.filter(([, what]) => what).join(' ')).toBe('3,guttering 17,torchOut 20,toll 23,toll');
  expect(descent.health).toBe(98);
});

test('only cracks that were seen are listed', () => {
  const descent = expeditionOver([floorOf(row(30, { traps: at(25) }))]);
  expect([descent.run.cracks.length, walk(descent, 'E'.repeat(22)).run.cracks.length]).toEqual([0, 2]);
});

test('a look at the floor below counts its dangers, takes the relics into account and changes nothing', () => {
  const below = floorOf(row(12, { traps: at(3, 8), monsters: at(6) }));
  const descent = walk(expeditionOver([floorOf(row(2)), below], 'lantern'), 'E');
  const events = descent.log.length;
  const [monster, trap, patrol] = [MONSTER, TRAP, PATROL].map((kind) => piecesIn(descent.below.maze, kind).length);
  expect([{ monster, trap, patrol }, descent.below.torch]).toEqual([{ monster: 1, trap: 2, patrol: 0 }, 120]);
  expect([descent.log.length, descent.depth]).toEqual([events, 1]);
});
