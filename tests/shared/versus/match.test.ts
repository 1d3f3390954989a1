import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Hazard } from '#shared/grid/grid';
import { COURSE_SIZES, Course, courseRecipe } from '#shared/versus/course';
import { Match } from '#shared/versus/match';
import { openNeighbours } from '#tests/support/reference';
import { SKILLS, winRates } from '../../../scripts/explorers/head-start';

const TWO = Match.empty().joinedBy('arrows').joinedBy('wasd');

/** Each round is the steps that the two gained, and the seats that won. */
function after(rounds: [number, number, string][], start = TWO): Match {
  return rounds.reduce(
    (match, [first, second, winners]) =>
      match.afterRound(
        [first, second].map((stepsGained, seat) => ({
          seat,
          stepsGained,
          hasWon: winners.includes(`${seat}`),
        })) as never,
      ),
    start,
  );
}
const headStarts = (match: Match) => match.entrants.map((entrant) => match.headStartOf(entrant));

test('the first to three wins, and two who get there together race on', () => {
  const level = after(Array(3).fill([30, 30, '01']));
  expect([after(Array(2).fill([30, 9, '0'])).winner, level.winner]).toEqual([undefined, undefined]);
  expect(after(Array(3).fill([30, 9, '0'])).winner.seat).toBe(0);
  expect(after([[9, 30, '1']], level).winner).toMatchObject({ seat: 1, wins: 4 });
});

test('a fifth finds no seat, and a seat that is left is taken again', () => {
  const four = TWO.joinedBy(0).joinedBy(1);
  expect(four.joinedBy('ijkl')).toBe(four);
  expect(four.without(1).joinedBy('ijkl').entrants[1]).toMatchObject({ seat: 1, controller: 'ijkl' });
});

test('the slower racer keeps a head start on drawing level, unless it is turned off', () => {
  const level = after([
    [40, 10, '0'],
    [30, 8, '1'],
  ]);
  expect(headStarts(TWO)).toEqual([0, 0]);
  expect(headStarts(level)[0]).toBe(0);
  expect(headStarts(level)[1]).toBeGreaterThan(0.7);
  expect(headStarts(level.withChoices({ headStart: false }))).toEqual([0, 0]);
  expect(headStarts(level.afresh())).toEqual([0, 0]);
});

test('a simulated child beats a parent only with the head start, and not every time', () => {
  for (const skill of [SKILLS.smallChild, SKILLS.schoolchild]) {
    expect(winRates(skill, 'medium', false, 10)).toEqual([0, 0]);
    const [first] = winRates(skill, 'medium', true, 60);
    expect(first).toBeGreaterThan(0.4);
    expect(first).toBeLessThan(0.85);
  }
});

test.each(COURSE_SIZES)('a head start in a %s maze lies on a shortest walk, clear of hazards and the exit', (size) => {
  for (const seed of ['1', '2', '3']) {
    const course = new Course(makeMaze(courseRecipe(size, 'adventure', seed)).data);
    const { grid, start, exits } = course.maze;
    const steps = new Map([[start, 0]]);
    for (const [cell, count] of steps)
      for (const next of openNeighbours(grid, cell)) if (!steps.has(next)) steps.set(next, count + 1);
    expect(course.length).toBe(steps.get(exits[0]));
    for (const share of [0, 0.3, 0.6, 1]) {
      const ahead = course.withHeadStart(share).start;
      expect(steps.get(ahead) + course.stepsToExit(ahead)).toBe(course.length);
      expect(Math.abs(steps.get(ahead) - share * course.length)).toBeLessThan(5);
      expect([grid.hazardAt(ahead), ahead === exits[0]]).toEqual([Hazard.None, false]);
    }
  }
});
