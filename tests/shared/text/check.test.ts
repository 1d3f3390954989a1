import { expect, test } from 'vitest';
import { TABLES } from '#shared/text/tables';
import * as uk from '#shared/text/uk/index';
import { textProblems } from '../../../scripts/texts/check';
import { clashes, compare, flatten } from '../../../scripts/texts/compare';

const english = flatten({ file: { saved: 'Saved {{name}}' }, steps_one: 'A step', steps_other: '{{count}} steps' });
const whole = {
  file: { saved: 'Збережено {{name}}' },
  steps_one: '{{count}} крок',
  steps_few: '{{count}} кроки',
  steps_many: '{{count, number}} кроків',
  steps_other: '{{count}} кроку',
};

test('the tables of the game are complete', () => {
  expect(textProblems()).toEqual([]);
});

test.each<[object, string[]]>([
  [{}, []],
  [{ file: {} }, ['uk: file.saved is missing']],
  [{ file: { saved: ' ' } }, ['uk: file.saved is missing']],
  [{ extra: 'Зайве' }, ['uk: extra is surplus']],
  [{ file: { saved: '{{nmae}}' } }, ['uk: file.saved lacks {{name}}', 'uk: file.saved has an unknown {{nmae}}']],
  [{ steps_one: 'Один крок' }, ['uk: steps_one lacks {{count}}']],
])('a table changed by %j has the faults %j', (change, problems) => {
  expect(compare(english, 'uk', { ...whole, ...change })).toEqual(problems);
});

test('each language needs its own plural forms', () => {
  const { steps_few: _, ...lacking } = whole;
  expect(compare(english, 'uk', lacking)).toEqual(['uk: steps_few is missing']);
  const lone = { steps_other: '{{count}} steps' };
  expect(compare(flatten(lone), 'en', lone)).toEqual(['en: steps_one is missing']);
});

test('an algorithm without a translated title is found', () => {
  const { prim: _, ...titles } = uk.titles;
  expect(textProblems({ ...TABLES, uk: { ...uk, titles } })).toEqual(['uk: titles.prim is missing']);
});

test('an id may repeat, but only with the same title', () => {
  const ring = flatten({ ring: 'Ring' });
  expect(clashes([...ring, ...ring])).toEqual([]);
  expect(clashes([...ring, ['ring', 'A ring']])).toEqual(['en: ring is both "Ring" and "A ring"']);
});
