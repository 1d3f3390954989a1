import { expect, test } from 'vitest';
import { adviceAfterDeath, adviceAfterWin } from '#renderer/modes/maze/advice';
import { MONSTER } from '#shared/pieces/monster';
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

test('a death is put down to walls only if many were passed', () => {
  const killedBy = (kind, wallsPassed) => ({ wallsPassed, lastStep: { events: [{ kind, hurts: true }] } });
  expect([killedBy(MONSTER, 1), killedBy(TRAP, 9)].map(adviceAfterDeath)).toEqual(['monster', 'walls']);
});
