import { describe, expect, test } from 'vitest';
import { importMaze } from '../../../../src-main/formats/import/readers';
import { MAZES, make, written } from '../export/samples';
import { endsOf, stepsOf } from './imported';

const open = (text: string, options = {}) =>
  importMaze(Buffer.from(text), { name: 'sample', maxSide: 500, ...options });
const remarksOf = (text: string, options = {}) => open(text, options).provenance.remarks.map(({ key }) => key);
const swap = (text: string) => text.replace(/[01]/g, (digit) => String(1 - Number(digit)));

/** Rows of digits, with gaps by the first and the last cell in place of marks. */
function withGaps(maze): string {
  const rows = written('csv', maze).toString().replace(/[23]/g, '0').replaceAll(',', '').trim().split('\n');
  rows[0] = `10${rows[0].slice(2)}`;
  rows.push(`${rows.pop().slice(0, -2)}01`);
  return rows.join('\n');
}

describe('a matrix in which 0 is wall', () => {
  test.each([
    [2, 2],
    [3, 4],
    [8, 7],
    [20, 11],
  ])('is known by its gaps at %i x %i', (width, height) => {
    const maze = make({ width, height, loops: 10 });
    const text = swap(withGaps(maze));
    for (const invert of [undefined, true]) expect(stepsOf(open(text, { invert }).maze)).toBe(2 * stepsOf(maze) + 2);
    expect(remarksOf(text)).toEqual(['importing.zeroIsWall', 'importing.start.gap', 'importing.exit.gap']);
    expect(open(text, { invert: false }).provenance.inverted).toBe(false);
  });

  test('is known by its marks in a closed border', () => {
    const maze = MAZES['inner ends'];
    expect(stepsOf(open(swap(written('csv', maze).toString())).maze)).toBe(2 * stepsOf(maze));
  });

  test('is known by a way from corner to corner', () => {
    expect(stepsOf(open('1 0 0 0\n1 1 0 1\n0 1 0 0\n0 1 1 1').maze)).toBe(6);
  });

  const rows = withGaps(make()).split('\n');
  const blank = '0'.repeat(rows[0].length + 2);
  test.each([
    ['a field of obstacles', '0000000\n0110100\n0000110\n0101000\n0100010\n0001010\n0000000'],
    ['a field with no way through', '00100\n00100\n00100\n00100\n00100'],
    [
      'a maze with no border',
      rows
        .slice(1, -1)
        .map((row) => row.slice(1, -1))
        .join('\n'),
    ],
    ['a maze in a margin', [blank, ...rows.map((row) => `0${row}0`), blank].join('\n')],
  ])('is not seen in %s', (_, text) => {
    expect(open(text).provenance.inverted).toBe(false);
  });
});

test('a ragged edge whose gaps lead nowhere is crossed from corner to corner', () => {
  expect(stepsOf(open('001111\n100011\n011011\n111000\n111110\n100110').maze)).toBe(10);
});

describe('signs that stand out', () => {
  const tiles = written('tiles', MAZES['inner ends']).toString();

  test.each(['.o*', ' o*', '.**', '.S*', '.oE', ' 🐱🐟', 'O*.'])('are the ends, as in %j', (signs) => {
    const [floor, start, exit] = signs;
    const text = tiles.replaceAll(' ', floor).replace('S', start).replace('E', exit);
    expect(endsOf(open(text).maze)).toEqual({ start: '7,9', exits: '19,13' });
    expect(remarksOf(text)).not.toContain('drawn.floor');
  });

  test('are floor beside proper marks', () => {
    expect(endsOf(open(tiles.replace(' ', 'o').replace(' ', '*')).maze)).toEqual({ start: '7,9', exits: '19,13' });
  });
});
