import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { type Cell, directionsOf, Side } from '#shared/grid/grid';
import { Course, type CourseSize, courseRecipe } from '#shared/versus/course';
import { Match } from '#shared/versus/match';

/** Guesses at how people steer. Nobody was measured. */
interface Skill {
  readonly stepsPerSecond: number;
  /** Seconds lost at the start, and at each fork. */
  readonly thinks: number;
  /** How many forks in a hundred they take at random, and how far they go before they see the mistake. */
  readonly guesses: number;
  readonly strays: number;
}

export const SKILLS = {
  parent: { stepsPerSecond: 6, thinks: 0.3, guesses: 15, strays: 4 },
  schoolchild: { stepsPerSecond: 4, thinks: 0.7, guesses: 35, strays: 6 },
  smallChild: { stepsPerSecond: 1.8, thinks: 1.5, guesses: 60, strays: 8 },
} satisfies Record<string, Skill>;

/** For each step towards the exit, when the racer has made it. */
function timesOf(course: Course, start: Cell, skill: Skill, random: Random): number[] {
  const { grid } = course.maze;
  const form = 0.8 + random.below(41) / 100;
  const times: number[] = [];
  let time = skill.thinks;
  for (let cell = start, last = 0; course.stepsToExit(cell) > 0; ) {
    const ways = directionsOf(grid).filter((way) => grid.side(cell, way) === Side.Passage);
    const onward = ways.map((way) => grid.neighbour(cell, way)).filter((next) => next !== last);
    const best = onward.reduce((a, b) => (course.stepsToExit(b) < course.stepsToExit(a) ? b : a));
    const isFork = onward.length > 1;
    const errs = isFork && random.below(100) < skill.guesses && random.below(onward.length) > 0;
    const steps = 1 + (errs ? 2 * (1 + random.below(skill.strays)) : 0);
    time += (isFork ? skill.thinks : 0) + steps / (skill.stepsPerSecond * form);
    times.push(time);
    [last, cell] = [cell, best];
  }
  return times;
}

function playOut(start: Match, skills: readonly Skill[], random: Random): Match {
  let match = start;
  while (!match.winner) {
    const { size, rules } = match.data.choices;
    const course = new Course(makeMaze(courseRecipe(size, rules, String(random.below(1e9)))).data);
    const starts = match.entrants.map((entrant) => course.withHeadStart(match.headStartOf(entrant)).start);
    const all = starts.map((cell, at) => timesOf(course, cell, skills[at], random));
    const end = Math.min(...all.map((times) => times[times.length - 1]));
    match = match.afterRound(
      match.entrants.map(({ seat }, at) => {
        const stepsGained = all[at].filter((time) => time <= end).length;
        return { seat, stepsGained, hasWon: stepsGained === all[at].length };
      }),
    );
  }
  return match;
}

/** The shares of first matches and of rematches that a racer wins against a parent, under Classic. */
export function winRates(skill: Skill, size: CourseSize, headStart: boolean, matches: number): [number, number] {
  const random = new Random('head start', 'carving');
  const lobby = Match.empty({ rules: 'classic', size, headStart }).joinedBy('arrows').joinedBy('wasd');
  const wins = [0, 0];
  for (let played = 0; played < matches; played++) {
    const first = playOut(lobby, [SKILLS.parent, skill], random);
    const second = playOut(first.rematch(), [SKILLS.parent, skill], random);
    for (const [at, { winner }] of [first, second].entries()) if (winner?.seat === 1) wins[at]++;
  }
  return [wins[0] / matches, wins[1] / matches];
}

export function printHeadStarts(matches: number): void {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const rows = Object.entries(SKILLS).flatMap(([racer, skill]) =>
    (['small', 'medium', 'large'] as const).map((size) => {
      const [first, rematch] = winRates(skill, size, true, matches).map(percent);
      return { racer, size, without: percent(winRates(skill, size, false, matches)[0]), first, rematch };
    }),
  );
  console.table(rows);
}
