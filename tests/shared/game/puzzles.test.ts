import { expect, test } from 'vitest';
import { dailyMazeInText, streakOf, weekdayOf } from '#shared/game/daily';
import { codeOfPuzzle, puzzleInText, sourceOf, starsFor } from '#shared/game/puzzles';
import { shareOfExpedition } from '#shared/modes/expedition/mode';
import { nameOfPuzzle, shareOfPuzzle } from '#shared/modes/puzzle/mode';
import { LANGUAGES } from '#shared/text/languages';
import { inLanguage } from '#shared/text/tables';
import { t } from '#shared/text/translate';

test('stars go by a fifth of par, and a hint takes the third', () => {
  expect([20, 21, 24, 25].map((moves) => starsFor(moves, 20, false))).toEqual([3, 2, 2, 1]);
  expect([9, 10, 11].map((moves) => starsFor(moves, 9, true))).toEqual([2, 2, 1]);
});

test.each(['1', '70', '118', 'hunters-k3f9', '2026-12-25', 'hard-k3f9'])(
  'the code of %s is found in a message, however it was retyped',
  (id) => {
    const code = codeOfPuzzle(id);
    for (const text of [code, `Try ${code}!`, code.toLowerCase(), code.replaceAll('-', '–')])
      expect(puzzleInText(text)).toBe(id);
    expect(sourceOf(id)).toBeDefined();
  },
);

test.each(LANGUAGES)('what the game writes of a puzzle or a daily opens it: %s', (language) => {
  inLanguage(language, () => {
    for (const id of ['17', '2026-12-25']) {
      const result = shareOfPuzzle({ puzzle: id, stars: 2, moves: 9, par: 8 });
      for (const text of [nameOfPuzzle(id), nameOfPuzzle(id).toUpperCase(), result])
        expect(puzzleInText(text)).toBe(id);
    }
    expect(puzzleInText(`${nameOfPuzzle('17')}\n#####\n#S E#\n#####`)).toBeUndefined();
    expect(dailyMazeInText(`Mazewright ${t('daily.name', { date: '2026-12-25' })} ●○○`)).toBe('2026-12-25');
  });
});

test('a copied result says if it is not ranked', () => {
  const says = (isFirst: boolean) => shareOfExpedition({ seed: '7', cleared: 2, gems: 1, health: 0, isFirst });
  expect([true, false].map((isFirst) => says(isFirst).includes('not ranked'))).toEqual([false, true]);
});

test.each(['0', '119', '07', '2026-02-30', 'hard-', 'tough-1', ''])('"%s" names no puzzle', (id) => {
  expect(sourceOf(id)).toBeUndefined();
});

test('the week begins on Monday', () => {
  expect(['2026-12-21', '2026-12-25', '2026-12-27'].map(weekdayOf)).toEqual([0, 4, 6]);
});

const mark = (text: string) => ({ day: `2026-03-${text.slice(0, 2)}`, zone: Number(text.slice(2) || 0) });

test.each([
  ['nothing solved', '', '10', 0],
  ['up to today', '08 09 10', '10', 3],
  ['today is still open', '08 09', '10', 2],
  ['yesterday was missed', '07 08', '10', 0],
  ['a gap ends it', '05 06 08 09 10', '10', 3],
  ['both dailies of a day count once', '09 09 10', '10', 2],
  ['the clocks change', '08-60 09-120 10-120', '10-120', 3],
  ['a day is missed as the clocks change', '07-60 08-60 10-120', '10-120', 1],
  ['yesterday was missed as they changed', '07-60 08-60', '10-120', 0],
  ['a flight across the date line skips a day', '07+600 08+600 10-720', '10-720', 3],
  ['the same, before the next is solved', '07+600 08+600', '10-720', 2],
  ['a flight back repeats one', '08-720 09-720 10-720', '09+600', 3],
  ['a day solved while the clock was far ahead', '08 09 10 25', '10', 3],
])('the streak: %s', (_, solved, now, days) => {
  expect(streakOf(solved.split(' ').filter(Boolean).map(mark), mark(now))).toBe(days);
});
