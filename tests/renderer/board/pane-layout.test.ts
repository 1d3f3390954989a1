import { expect, test } from 'vitest';
import { PaneLayout } from '#renderer/board/pane-layout';

const AREA = { left: 304, top: 70, width: 484, height: 458 };
const SQUARE = { width: 20, height: 20 };

test.each([SQUARE, { width: 500, height: 2 }, { width: 3, height: 90 }])(
  'panes of %o stay in the area and do not overlap',
  (maze) => {
    for (let count = 2; count <= 10; count++) {
      const layout = new PaneLayout(AREA, count, maze, 1);
      const { panes } = layout;
      expect(panes).toHaveLength(count);
      for (const { left, top, width, height } of panes) {
        expect(Math.min(left - AREA.left, top - AREA.top)).toBeGreaterThanOrEqual(0);
        expect(left + width).toBeLessThanOrEqual(AREA.left + AREA.width);
        expect(top + height).toBeLessThanOrEqual(AREA.top + AREA.height);
        const touching = panes.filter(
          (other) => Math.abs(other.left - left) < width && Math.abs(other.top - top) < height,
        );
        expect(touching).toHaveLength(1);
        expect(layout.inFirstPane({ x: left + 5, y: top + 9 })).toEqual({ x: panes[0].left + 5, y: panes[0].top + 9 });
      }
    }
  },
);

test('the shape of the maze decides the columns', () => {
  const columns = (maze) => new PaneLayout(AREA, 4, maze, 1).panes.filter(({ top }) => top === AREA.top).length;
  expect([{ width: 90, height: 9 }, SQUARE, { width: 9, height: 90 }].map(columns)).toEqual([1, 2, 4]);
});
