import { describe, expect, test } from 'vitest';
import { Camp } from '#shared/expedition/descent';
import { choiceOf, Hunt, useOf } from '#shared/hunt/hunt';
import { KITS } from '#shared/hunt/kits';
import { huntInText } from '#shared/hunt/plan';
import { DECOY, DUST, FLARE, PICK, SNARE, SPEAR, TOOLS } from '#shared/hunt/tools';
import { drawn, movesOf } from '#tests/support/boards';
import { floorOf, walk } from '#tests/support/expeditions';

const kit = (id: string) => choiceOf(KITS.find((each) => each.id === id));
const use = (hunt: Hunt, tool, letter = 'N') => hunt.apply(useOf(tool, movesOf(letter)[0]));
const hunters = ({ run }: Hunt) => run.hunters.map(({ cell, mood }) => `${run.maze.grid.pointOf(cell)} ${mood}`);

function huntOn(drawing: string, { start = 'scout', seed = 'test', ...rest } = {}): Hunt {
  const floor = floorOf(drawn(drawing), { wares: [...TOOLS.keys()], ...rest });
  const hunt = new Hunt({ seed, floors: [floor, floor] });
  hunt.apply(kit(start));
  return hunt;
}

const CORRIDOR = 'E K . S . . . . H';

describe('a hunter', () => {
  test('sleeps until it sees the player four cells away, takes a move to wake, and then runs', () => {
    const hunt = walk(huntOn(CORRIDOR), '..');
    expect([hunters(hunt), hunt.run.watched.length]).toEqual([['8,0 asleep'], 4]);
    expect(hunters(walk(hunt, 'E'))).toEqual(['8,0 woken']);
    expect(hunters(walk(hunt, 'W'))).toEqual(['6,0 hunting']);
    expect(walk(hunt, '..').health).toBe(50);
  });

  test.each(['E K S . .|H', 'E K S . B H'])('does not see through a wall or a boulder: %s', (drawing) => {
    expect(hunters(walk(huntOn(drawing), 'E'))).toEqual(['5,0 asleep']);
  });

  test('falls asleep after three moves behind a wall', () => {
    const hunt = walk(huntOn('E K .|S . H'), '.W');
    expect(hunters(walk(hunt, '..'))).toEqual(['3,0 hunting']);
    expect(hunters(walk(hunt, '.'))).toEqual(['3,0 asleep']);
  });

  test('pays a gem when it is lured, and none when it reaches the player', () => {
    const lured = walk(huntOn('E K S M . H'), '..');
    expect([lured.score.gems, lured.run.lured, lured.health]).toEqual([1, 1, 100]);
    expect(walk(huntOn('E K S . H'), '..').score).toMatchObject({ gems: 0, health: 50 });
  });

  test('is shown as soon as a cell that it watches is', () => {
    const hunt = huntOn('E K S . .|. . . H/- - - - - - - - -/. . . . . . . . .');
    expect([hunters(hunt), hunters(walk(hunt, 'E'))]).toEqual([[], ['8,0 asleep']]);
  });

  test('in the lair is woken by the key, and never sleeps again', () => {
    const hunt = huntOn('E S K|. . . . . H', { isLair: true });
    expect([hunters(hunt), hunters(walk(hunt, 'E'))]).toEqual([['8,0 asleep'], ['8,0 woken']]);
    expect(hunters(walk(hunt, '.........'))).toEqual(['3,0 hunting']);
  });
});

describe('a tool takes a charge and no move', () => {
  test('the pick opens a wall for good, for a hunter too', () => {
    const hunt = huntOn('E K S|. H');
    expect([use(hunt, PICK, 'W'), use(hunt, PICK, 'E'), hunt.countOf(PICK), hunt.run.steps]).toEqual([
      false,
      true,
      0,
      0,
    ]);
    expect(walk(hunt, '..').health).toBe(50);
  });

  test('a snare catches one hunter, and spares the player', () => {
    const hunt = huntOn('E K S . . H');
    use(hunt, SNARE, 'E');
    walk(hunt, 'EW.');
    expect([hunt.health, hunt.run.caught, hunt.run.lured, hunt.run.chase.snares]).toEqual([100, 1, 0, []]);
  });

  test('a decoy flies over walls and holds a hunter for eight moves', () => {
    const hunt = huntOn('E K S .|. H');
    expect(use(hunt, DECOY, 'W')).toBe(true);
    expect(hunters(walk(hunt, '.......'))).toEqual(['4,0 drawn']);
    expect([hunters(walk(hunt, '.')), hunt.run.chase.decoy]).toEqual([['4,0 asleep'], undefined]);
  });

  test('a spear takes the first monster or hunter in its line', () => {
    const hunt = huntOn('E K S M . . . H', { start: 'champion' });
    expect([use(hunt, SPEAR, 'W'), use(hunt, SPEAR, 'E'), hunters(hunt).length]).toEqual([false, true, 1]);
    expect([use(hunt, SPEAR, 'E'), hunters(hunt), walk(hunt, 'E').health]).toEqual([true, [], 100]);
  });

  test('dust keeps a hunter from seeing for ten moves', () => {
    const hunt = huntOn('E K S . H', { start: 'shadow' });
    use(hunt, DUST);
    expect(hunters(walk(hunt, '.'.repeat(10)))).toEqual(['4,0 asleep']);
    expect(hunters(walk(hunt, '.'))).toEqual(['4,0 woken']);
  });

  test('a flare shows six cells, and is refused where it would show nothing', () => {
    const hunt = huntOn('E S|. . . . . K .', { start: 'miner' });
    expect([hunt.run.rumour !== undefined, use(hunt, FLARE), hunt.run.rumour]).toEqual([true, true, undefined]);
    expect([use(hunt, FLARE), hunt.countOf(FLARE)]).toEqual([false, 1]);
  });
});

test('a log with a kit, tools and purchases plays again, and one with a charge too many is refused', () => {
  const hunt = huntOn('E K|S|. H', { start: 'miner' });
  use(hunt, PICK, 'W');
  walk(hunt, 'WW');
  expect([hunt.apply(hunt.purchaseOf(SNARE)), hunt.apply(hunt.purchaseOf(DECOY)), hunt.purse]).toEqual([
    false,
    true,
    0,
  ]);
  hunt.apply(Camp.Descend);
  expect(use(hunt, DECOY, 'E')).toBe(true);
  const again = Hunt.replay(hunt.plan, hunt.log.since(0));
  expect([again.run.position, TOOLS.map((tool) => again.countOf(tool))]).toEqual([
    hunt.run.position,
    [4, 0, 0, 0, 0, 2],
  ]);
  hunt.log.append(useOf(DECOY, 1), 0);
  expect(() => Hunt.replay(hunt.plan, hunt.log.since(0))).toThrow();
});

test('a kit is chosen before anything else is done, and not in a daily', () => {
  expect(walk(huntOn(CORRIDOR), 'W').apply(kit('miner'))).toBe(false);
  const used = huntOn(CORRIDOR);
  expect([use(used, SNARE, 'E'), used.apply(kit('miner')), used.summary.steps]).toEqual([true, false, 1]);
  expect(huntOn(CORRIDOR, { start: 'miner', seed: '2027-01-31' }).kit.id).toBe('scout');
});

test('deeds are counted over the floors of one hunt', () => {
  const hunt = walk(huntOn('E K=O S M . H'), '..WWW');
  expect(hunt.earned).toEqual([]);
  hunt.apply(Camp.Descend);
  expect(walk(hunt, '..WWW').earned).toEqual(['trapper', 'miner']);
});

test('a code is found in a text, and the name of a generator is none', () => {
  expect(['Try HUNT-2027-01-31!', 'made by hunt-and-kill'].map(huntInText)).toEqual(['2027-01-31', undefined]);
});
