import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { wholeOf } from '#shared/grid/area';
import { GRID_KINDS } from '#shared/grid/build';
import { between, gapBetween, type Spot } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { Desk } from '#tests/support/drafts';

const nameOf = ({ x, y }: Spot) => `${Math.round(x * 1000 + 0.1)},${Math.round(y * 1000 + 0.1)}`;

/** How many separate pieces the sheet's walls are in, counting the border as a wall, and the corners that they reach. */
function wallsOf({ draft: { grid } }: Desk): { pieces: number; corners: Spot[] } {
  const leaders = new Map<string, string>();
  const leaderOf = (name: string): string => (leaders.has(name) ? leaderOf(leaders.get(name)) : name);
  const corners: Spot[] = [];
  for (const side of grid.geometry.sidesIn(wholeOf(grid.geometry))) {
    if (grid.side(...side) === Side.Passage) continue;
    const { from, to } = grid.geometry.edge(...side);
    corners.push(from, to);
    const [first, second] = [from, to].map((corner) => leaderOf(nameOf(corner)));
    if (first !== second) leaders.set(first, second);
  }
  return { pieces: new Set(corners.map((corner) => leaderOf(nameOf(corner)))).size, corners };
}

const HANDS = {
  hasty: { events: 1, wobble: 0 },
  steady: { events: 40, wobble: 0 },
  wobbly: { events: 25, wobble: 0.35 },
};

test.each(GRID_KINDS.flatMap((kind) => Object.entries(HANDS).map(([hand, habits]) => ({ kind, hand, ...habits }))))(
  'on $kind cells a $hand drag from the border to the middle, or past it, builds one wall',
  ({ kind, hand, events, wobble }) => {
    const random = seedrandom(kind + hand);
    const shake = () => wobble * (2 * random() - 1);
    for (let stroke = 0; stroke < 24; stroke++) {
      const desk = Desk.blank(kind === 'triangle' ? 33 : 19, 19, kind);
      const { width, height } = desk.draft.grid.geometry;
      const middle = { x: width / 2, y: height / 2 };
      const { corners: border } = wallsOf(desk);
      const first = border[Math.floor(random() * border.length)];
      const last = between(first, middle, stroke % 2 ? 1.6 : 1);
      desk.pen.press('wall', first);
      for (let event = 1; event <= events; event++) {
        const { x, y } = between(first, last, event / events);
        desk.pen.moveTo({ x: x + shake(), y: y + shake() });
      }
      desk.pen.lift();
      const { pieces, corners } = wallsOf(desk);
      expect(pieces).toBe(1);
      expect(Math.min(...corners.map((corner) => gapBetween(corner, last)))).toBeLessThan(1.5);
    }
  },
);
