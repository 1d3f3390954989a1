import { expect, test } from 'vitest';
import { keptClearOfTip } from '#renderer/board/scene/kept-clear';
import { figureIn } from '#renderer/board/scene/scene';
import { Hazard } from '#shared/grid/grid';
import { corridor, mazeFrom } from '#tests/support/picture';

test('a tip keeps off the pieces that show, and gives away none that is hidden', () => {
  const { grid, start, exits } = mazeFrom(corridor('S MT M E'));
  const terrain = {
    grid,
    fog: { covers: (cell: number) => cell === start + 5 },
    visibleHazard: (cell: number) => (grid.hazardAt(cell) === Hazard.Monster ? Hazard.Monster : Hazard.None),
  };
  const figures = [
    figureIn(grid, 'start')(start),
    figureIn(grid, 'hunter')(start + 4),
    figureIn(grid, 'exit')(exits[0]),
  ];
  const tip = { at: grid.geometry.centre(start + 1), text: '1 step' };
  expect(keptClearOfTip(terrain, figures, { tip }).map(({ x }) => Math.floor(x))).toEqual([2, 4, 7]);
});
