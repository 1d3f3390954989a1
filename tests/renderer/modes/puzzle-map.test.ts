import { expect, test } from 'vitest';
import { Road } from '#renderer/modes/puzzle/map/road';
import { nextInCampaign } from '#renderer/modes/puzzle/progress';

test('at every width the road is unbroken, and its stops lie inside the map and apart', () => {
  for (let width = 330; width <= 1200; width += 29) {
    let before: Road | undefined;
    for (const count of [10, 10, 12, 7]) {
      const road = new Road(width, count, before);
      const { stops, legs, picture, height } = road;
      const [line, room] = [legs.flat(), picture + 28];
      expect(stops).toHaveLength(count);
      if (before) expect(line[0]).toEqual({ x: before.legs.flat().at(-1).x, y: 0 });
      expect(line.at(-1).y).toBe(height);
      for (const [at, { x, y }] of stops.entries()) {
        expect(legs[at].at(-1)).toEqual({ x, y });
        expect(Math.min(x, width - x, y, height - y)).toBeGreaterThan(room / 2);
        expect(stops.filter((other) => Math.abs(other.x - x) < room && Math.abs(other.y - y) < room)).toHaveLength(1);
      }
      before = road;
    }
  }
});

test.each([
  [[], undefined, '1'],
  [[1, 2, 70], undefined, '71'],
  [[1, 2, 71], '2', '3'],
  [[1, 71, 72], '83', '83'],
  [[1, 2, 118], '118', '3'],
  [[5], 'easy-1', '6'],
])('with %j solved and %s in play, the player stands at %s', (solved, id, expected) => {
  const progress = { puzzles: solved.map((puzzle) => ({ puzzle: String(puzzle), stars: 2 })) };
  expect(nextInCampaign(progress, id && { mode: 'puzzle', id, par: 1 })).toBe(expected);
});
