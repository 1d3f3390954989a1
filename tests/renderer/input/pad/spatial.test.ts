import { expect, test } from 'vitest';
import { type Bounds, behindAll, nearestBox, nextBox } from '#renderer/input/pad/spatial';
import { FOUR_WAYS } from '#renderer/input/pad/stick';

/** Each run of one letter is a control, 40 pixels a line. */
function layout(...lines: string[]) {
  const runs = lines.flatMap((line, row) => [...line.matchAll(/(\w)\1*/g)].map((run) => ({ run, row })));
  const names = runs.map(({ run }) => run[1]);
  const boxes = runs.map(
    ({ run, row }): Bounds => ({
      left: run.index * 40,
      right: (run.index + run[0].length) * 40,
      top: row * 40,
      bottom: row * 40 + 34,
    }),
  );
  /** The controls that the moves pass, with a dash for a move that finds none. */
  const walk = (from: string, moves: string): string => {
    let at = names.indexOf(from);
    const passed = [...moves].map((move) => {
      const next = nextBox(boxes[at], boxes, FOUR_WAYS['NESW'.indexOf(move)]);
      if (next >= 0) at = next;
      return names[next] ?? '-';
    });
    return passed.join('');
  };
  return { boxes, walk };
}

test('a grid is walked by rows and columns, and ends at its edges', () => {
  expect(layout('abc', 'def', 'ghi').walk('a', 'NWEEESSSWN')).toBe('--bc-fi-he');
});

test('a wide control leads to the first of those below it, and each of them back', () => {
  const { walk } = layout('aaaaaa', 'bb ccc');
  expect(walk('a', 'SEN')).toBe('bca');
});

test('left and right keep to the row, however far, and leave it only at its end', () => {
  const { walk } = layout('a        b', ' c         d');
  expect(walk('a', 'EE')).toBe('bd');
});

test('down keeps to its column over a small gap, but does not skip a whole form', () => {
  expect(layout('a', '   b', 'c').walk('a', 'S')).toBe('c');
  expect(layout('a', '   b', '', '', '', '', 'c').walk('a', 'SS')).toBe('bc');
});

test('the focus of a control that has gone passes to the nearest', () => {
  const [gone, ...others] = layout('a    b', 'c    d').boxes;
  expect(nearestBox(gone, others)).toBe(1);
  expect(nearestBox(gone, [])).toBe(-1);
});

test('wrapping around enters at the far end of the same column', () => {
  const { boxes } = layout('ab', 'cd', 'ef');
  const [up, right] = FOUR_WAYS;
  expect(nextBox(behindAll(boxes[1], up), boxes, up)).toBe(5);
  expect(nextBox(behindAll(boxes[3], right), boxes, right)).toBe(2);
});
