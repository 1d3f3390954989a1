import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { floorOf, recipeOf, waysOf } from '../support/grids';
import { drop, expectText, useGames } from './setting';

const open = useGames();
const gap = (a, b): number => Math.hypot(a.x - b.x, a.y - b.y);
const towards = (a, b, share: number) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
/** In cells: half the width of the lane in which a flood runs, and how much of a cell its figure can cover. */
const LANE = 0.14;
const FIGURE = 0.46;

/** Whether a flood from one spot reaches another, in the lane between them and over pixels that are not wall. */
function floods(from, to, scale: number, isWall: (spot) => boolean): boolean {
  const length = gap(from, to);
  const seen = new Set<string>();
  const front = [[0, 0]];
  for (const [across, down] of front) {
    const spot = { x: from.x + across / scale, y: from.y + down / scale };
    const share = ((spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y)) / length ** 2;
    const isInLane = gap(spot, towards(from, to, Math.min(1, Math.max(0, share)))) <= LANE;
    if (seen.has(`${across} ${down}`) || !isInLane || isWall(spot)) continue;
    if (gap(spot, to) * scale < 1) return true;
    seen.add(`${across} ${down}`);
    front.push([across + 1, down], [across - 1, down], [across, down + 1], [across, down - 1]);
  }
  return false;
}

test('what is drawn is what is walked, on each of the five kinds', async () => {
  const game = await open(undefined, { context: { colorScheme: 'dark', reducedMotion: 'reduce' } });
  await game.dropScenery();
  // Notices would lie over the maze.
  await game.page.locator('#screen').evaluate((screen) => screen.style.setProperty('opacity', '0'));
  for (const [at, kind] of ['hex', 'triangle', 'polar', 'weave', 'floors'].entries()) {
    const maze = makeMaze(recipeOf(kind, 7 + at, kind === 'floors' ? 4 : 6, { loops: 20 }));
    const { grid } = maze;
    const centre = (cell: number) => grid.geometry.centre(cell);
    await drop(game, `${kind}.maze`, Buffer.concat([...WRITERS.get('maze').write(maze)]));
    const size = kind === 'polar' ? `${(grid.width - 1) / 2} rings` : `${grid.width} × ${grid.height}`;
    await expectText(game, 'size', new RegExp(`^${size}`));
    if (kind === 'floors') await game.press('0');
    const view = await game.view();
    const { data, width, channels } = decode(await game.page.screenshot());
    const stairs = floorOf(grid).filter((cell) => grid.fixtureAt(cell)?.startsWith('stairs'));
    const figures = [maze.start, ...maze.exits, ...stairs].map(centre);
    // Walls and rails are the only things that are light blue.
    const isWall = (spot): boolean => {
      const [x, y] = [Math.floor(view.x + spot.x * view.scale), Math.floor(view.y + spot.y * view.scale)];
      return data[(y * width + x) * channels + 2] > 150 && !figures.some((figure) => gap(figure, spot) < FIGURE);
    };
    const joins = (from, to): boolean => floods(from, to, view.scale, isWall);
    const found = { open: 0, shut: 0, tunnels: 0, wrong: [] as string[] };
    for (const cell of floorOf(grid)) {
      for (const way of waysOf(grid)) {
        const other = grid.neighbour(cell, way);
        if (other < cell || (stairs.includes(cell) && gap(centre(cell), centre(other)) > 2)) continue;
        const [from, to] = [centre(cell), centre(other)];
        const isOpen = (grid.passages(cell) & (1 << way)) !== 0;
        const isTunnel = grid.fixtureAt(other) === 'tunnel';
        // A tunnel has an open mouth, and then a rail keeps it from the bridge above.
        const isRight = isTunnel
          ? joins(from, towards(from, to, 0.58)) && !joins(from, to)
          : joins(from, to) === isOpen;
        if (!isRight) found.wrong.push(`${grid.pointOf(cell)} to ${grid.pointOf(other)}`);
        found[isTunnel ? 'tunnels' : isOpen ? 'open' : 'shut']++;
      }
    }
    expect(found.wrong, kind).toEqual([]);
    expect(Math.min(found.open, found.shut), kind).toBeGreaterThan(5);
    expect(found.tunnels > 0, kind).toBe(kind === 'weave');
  }
});
