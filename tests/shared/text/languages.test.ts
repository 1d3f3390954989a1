import type { VNode } from 'preact';
import { afterEach, expect, test } from 'vitest';
import { consoleLanguage } from '#main/cli/console-language';
import { EXPORT_TASKS } from '#main/jobs/export-tasks';
import { Digits } from '#renderer/panels/hud/vitals.tsx';
import type { BookOrder } from '#shared/print/book';
import { formatAgo, formatCount, formatDate, formatTime, titleOf } from '#shared/text/format';
import type { Language } from '#shared/text/languages';
import { setLanguage, TABLES } from '#shared/text/tables';
import { currentLanguage, localiseNumbers, t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';

afterEach(() => {
  setLanguage('en');
  localiseNumbers(false);
});

test.each<[Language, string]>([
  ['en', '1 step, 2 steps, 5 steps, 11 steps, 21 steps, 22 steps'],
  ['uk', '1 крок, 2 кроки, 5 кроків, 11 кроків, 21 крок, 22 кроки'],
  ['ru', '1 шаг, 2 шага, 5 шагов, 11 шагов, 21 шаг, 22 шага'],
])('%s counts steps', (language, expected) => {
  setLanguage(language);
  expect([1, 2, 5, 11, 21, 22].map((count) => t('steps', { count })).join(', ')).toBe(expected);
});

test('errors and algorithms follow the language', () => {
  setLanguage('ru');
  expect(new UserError('file.rowCount', { name: 'a', height: 3, count: 22 }).message).toContain('22 ряда');
  expect(titleOf({ id: 'rings', title: 'Rings' })).toBe('Кольца');
});

test('dates, counts and times follow the language', () => {
  expect(formatTime(65_300)).toBe('1:05.3');
  setLanguage('uk');
  expect(formatTime(65_300)).toBe('1:05,3');
  expect(formatCount(1_234_567)).toMatch(/^1\s234\s567$/);
  expect(formatDate(new Date(2027, 0, 31, 14, 5).getTime())).toMatch(/^31 січ.*14:05$/);
});

test.each<[Language, string]>([
  ['en', '12,345'],
  ['uk', '12\u00a0345'],
  ['ru', '12\u00a0345'],
])('on the page, %s writes a number alike in a text and alone', (language, expected) => {
  setLanguage(language);
  localiseNumbers(true);
  expect(formatCount(12_345)).toBe(expected);
  expect(t('steps', { count: 12_345 })).toContain(expected);
  expect(t('scores.rankOnMaze', { rank: 12_345 })).toContain(expected);
  expect([formatCount(5000), t('size', { width: 5000, height: 17 })]).toEqual(['5000', '5000 × 17']);
  expect(new UserError('maze.startNotOnFloor', { x: 12_345, y: 6 }).message).toContain('12345,6');
});

test('a test handle shows the same marks, but its text is bare digits', () => {
  const [thousands, gap, rest] = Digits({ value: 12_345 }).props.children as [string, VNode, string];
  expect([thousands, gap.props, rest]).toEqual(['12', { class: 'digit-gap', 'data-mark': ',' }, '345']);
});

test('the console keeps bare digits, and no table formats a number by itself', () => {
  expect(t('steps', { count: 12_345 })).toBe('12345 steps');
  expect(JSON.stringify(TABLES).match(/\{\{\w+,[^}]*/g)).toBeNull();
});

test.each<[NodeJS.ProcessEnv, Language]>([
  [{}, 'en'],
  [{ LANG: 'uk_UA.UTF-8' }, 'uk'],
  [{ LC_MESSAGES: 'ru_RU.UTF-8', LANG: 'uk_UA.UTF-8' }, 'ru'],
  [{ LC_ALL: 'C', LC_MESSAGES: 'ru_RU.UTF-8' }, 'en'],
  [{ LC_ALL: '', LANG: 'ru_UA' }, 'ru'],
  [{ LC_ALL: 'de_DE.UTF-8', LANG: 'uk_UA.UTF-8' }, 'en'],
])('the console under %j speaks %s', (env, language) => {
  expect(consoleLanguage(env, 'linux')).toBe(language);
});

test('a book is worded in the language of its order, which does not outlast it', () => {
  const order: BookOrder = {
    title: '',
    count: 2,
    paper: 'a4',
    perPage: 1,
    firstWidth: 8,
    lastWidth: 8,
    seed: '1',
    shapes: false,
    answers: false,
    language: 'uk',
  };
  expect(JSON.stringify(EXPORT_TASKS.bookPage({ order, page: 0 }))).toContain('Сторінка 1 з 2');
  expect(currentLanguage()).toBe('en');
});

test.each<[Language, RegExp]>([
  ['uk', /мінімум/i],
  ['ru', /минимум/i],
])('%s has one word for par', (language, word) => {
  setLanguage(language);
  const keys = ['puzzle.par', 'puzzle.movesAndPar', 'puzzle.pastPar', 'editor.par', 'result.par', 'scores.stepsAndPar'];
  for (const key of keys) expect(t(key, { par: 1, moves: 1, health: 1, walls: 1 })).toMatch(word);
});

test.each([
  ['2027-03-10T09:00:20', 'now'],
  ['2027-03-11T09:00', 'now'],
  ['2027-03-10T08:55', '5 minutes ago'],
  ['2027-03-10T00:10', '8 hours ago'],
  ['2027-03-09T23:50', 'yesterday'],
  ['2027-03-09T00:10', 'yesterday'],
  ['2027-03-08T23:50', '2 days ago'],
  ['2026-12-01T12:00', '3 months ago'],
  ['2024-01-01T12:00', '3 years ago'],
])('at nine on 10 March 2027, %s is %s', (moment, words) => {
  expect(formatAgo(Date.parse(moment), Date.parse('2027-03-10T09:00:30'))).toBe(words);
});
