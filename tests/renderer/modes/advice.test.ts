import { expect, test } from 'vitest';
import { adviceAfter } from '#renderer/modes/expedition/advice';
import { adviceAfterDeath, adviceAfterWin } from '#renderer/modes/maze/advice';
import { MONSTER } from '#shared/pieces/monster';
import { PATROL } from '#shared/pieces/patrol';
import { PIECE_KINDS } from '#shared/pieces/table';
import { TRAP } from '#shared/pieces/trap';

const WALKED = { rules: 'adventure', control: 'manual', steps: 80, health: 90, wallsPassed: 0 } as const;
const DASHED = { steps: 35, health: 10, wallsPassed: 11 };
const TARGETS = { shortestWalk: 80, par: 33 };

test.each([
  ['shortcuts', {}, {}, []],
  ['lookAhead', { steps: 89 }, {}, []],
  ['keepHealth', { health: 45 }, {}, []],
  ['onFoot', DASHED, {}, []],
  ['spendMore', { steps: 50, health: 70, wallsPassed: 3 }, {}, []],
  ['straighter', { ...DASHED, steps: 50 }, {}, []],
  ['unaided', { control: 'assisted' }, {}, []],
  ['faster', {}, {}, ['nearPar']],
  ['faster', DASHED, {}, ['healthy', 'noWalls']],
  ['faster', { rules: 'classic' }, { par: 80 }, []],
  // Nothing is suggested that the maze does not allow, or that cannot be measured.
  ['faster', DASHED, { shortestWalk: undefined }, []],
  ['faster', {}, { par: undefined }, []],
] as const)('%s is the advice after a win with %j, %j and the medals %j', (advice, run, targets, held) => {
  expect(adviceAfterWin({ ...WALKED, ...run }, { ...TARGETS, ...targets }, held)).toBe(advice);
});

const killedBy = (kind, { wallsPassed = 0, trapsVisible = false } = {}) => ({
  wallsPassed,
  maze: { pieces: { trapsVisible } },
  lastStep: { events: kind ? [{ kind, hurts: true }] : [] },
});

test('a death is put down to walls only if many were passed', () => {
  const runs = [killedBy(MONSTER, { wallsPassed: 1 }), killedBy(TRAP, { wallsPassed: 9 })];
  expect(runs.map(adviceAfterDeath)).toEqual(['pieces.monster.advice', 'result.afterManyWalls']);
});

test('each piece that can kill has its own advice, and a hidden trap another', () => {
  for (const kind of PIECE_KINDS.filter(({ damage }) => damage))
    expect(adviceAfterDeath(killedBy(kind, { trapsVisible: true }))).toBe(`pieces.${kind.name}.advice`);
  expect(adviceAfterDeath(killedBy(TRAP))).toBe('pieces.trap.hiddenAdvice');
});

test.each([
  [undefined, /^Find the key first/],
  [MONSTER, /gems buy health in camp/],
  [TRAP, /^Cracks surround/],
  [PATROL, /^A patrol moves/],
])('an expedition has its own advice, or else that of the piece (%#)', (kind, advice) => {
  expect(adviceAfter({ status: 'dead', run: killedBy(kind) })).toMatch(advice);
});
