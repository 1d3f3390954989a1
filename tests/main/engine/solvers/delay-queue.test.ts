import { expect, test } from 'vitest';
import { Timetable } from '../../../../src-main/engine/solvers/optimal/delay-queue';

test('a queue that is swept keeps every cell that matters, in order and at its time', () => {
  const matters = (cell: number) => cell % 3 === 0;
  const timetable = new Timetable(7, matters);
  const [count, perBatch] = [3_000_000, 1000];
  for (let cell = 0; cell < count; cell++) {
    timetable.push(cell);
    if ((cell + 1) % perBatch === 0) timetable.seal(Math.floor(cell / perBatch));
  }
  expect(timetable.tail - timetable.head, 'some were dropped').toBeLessThan(count);

  let [expected, faults] = [0, 0];
  while (timetable.head < timetable.tail) {
    const { due } = timetable;
    for (let left = timetable.takeBatch(); left > 0; left--) {
      const cell = timetable.cells[timetable.head++];
      if (due !== Math.floor(cell / perBatch) + 7 || (matters(cell) && cell !== expected)) faults++;
      if (matters(cell)) expected += 3;
    }
  }
  expect({ expected, faults }).toEqual({ expected: count, faults: 0 });
});
