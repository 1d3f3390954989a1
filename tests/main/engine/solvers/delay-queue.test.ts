import { expect, test } from 'vitest';
import { DelayQueue } from '#main/engine/solvers/optimal/delay-queue';

test('a queue that is swept keeps every cell that matters, in order and at its time', () => {
  const matters = (cell: number) => cell % 3 === 0;
  const queue = new DelayQueue(7, matters);
  const [count, perBatch] = [3_000_000, 1000];
  for (let cell = 0; cell < count; cell++) {
    queue.push(cell);
    if ((cell + 1) % perBatch === 0) queue.seal(Math.floor(cell / perBatch));
  }
  expect(queue.tail - queue.head, 'some were dropped').toBeLessThan(count);

  let [expected, faults] = [0, 0];
  while (queue.head < queue.tail) {
    const { due } = queue;
    for (let left = queue.takeBatch(); left > 0; left--) {
      const cell = queue.cells[queue.head++];
      if (due !== Math.floor(cell / perBatch) + 7 || (matters(cell) && cell !== expected)) faults++;
      if (matters(cell)) expected += 3;
    }
  }
  expect({ expected, faults }).toEqual({ expected: count, faults: 0 });
});
