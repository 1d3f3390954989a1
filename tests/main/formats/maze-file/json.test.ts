import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptOf, parseJson } from '#main/formats/maze-file/json';

test('a stray character is named at its place, however the parser words its complaint', async () => {
  const isPlaced = (value: unknown, place: number) => {
    const lines = JSON.stringify(value, null, 1).split('\n');
    const at = place % lines.length;
    lines[at] = ` ;${lines[at]}`;
    expect(() => parseJson(lines.join('\n'), 'a')).toThrow(`unexpected ';' at line ${at + 1}, column 2.`);
  };
  await fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(), isPlaced), { seed: 1, numRuns: 1000 });
});

test.each([
  ['["🐉", 🐉]', "'🐉' at line 1, column 7"],
  ['[1,]', "']' at line 1, column 4"],
  ['[nul]', "']' at line 1, column 5"],
  ['["\\x"]', "'x' at line 1, column 4"],
  ['[tr', 'is truncated'],
])('the fault in %s is found', (text, cause) => {
  expect(() => parseJson(text, 'a')).toThrow(cause);
});

test('more lists than the heap could hold are refused unparsed', () => {
  expect(() => parseJson('['.repeat(10_000_001), 'a')).toThrow('more lists and values');
});

test('an excerpt of a very deep value is short', () => {
  expect(excerptOf(JSON.parse('['.repeat(200_000) + ']'.repeat(200_000)))).toBe(`${'['.repeat(40)}…`);
});
