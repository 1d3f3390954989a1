import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { stairsAt } from '#shared/grid/stairs';
import { keysFor, recipeOf } from '../support/grids';
import { tapTogether } from '../support/keys';
import { expectCount, expectText, useGames } from './setting';

const open = useGames();

const KINDS = {
  hex: ['hexagonal', { Grid: 'hex' }],
  triangle: ['triangular', { Grid: 'triangle' }],
  polar: ['round', { Grid: 'polar', 'Radius, in rings': '2' }],
  weave: ['woven', { Grid: 'square', 'Weave, %': '70' }],
  floors: ['3 floors', { 'Weave, %': '0', Floors: '3' }],
} as const;

test('each kind of maze is made in the dialog, and won by arrows alone and by clicks alone', async () => {
  const game = await open(undefined, { context: { reducedMotion: 'reduce' } });
  const field = (label: string) => game.page.getByLabel(label, { exact: true });
  for (const [kind, [name, fields]] of Object.entries(KINDS)) {
    await game.press('n');
    await game.unfold();
    const first = kind === 'hex' ? { Width: '5', Height: '4', Seed: '1' } : {};
    for (const [label, value] of Object.entries<string>({ ...first, ...fields }))
      await (label === 'Grid' ? game.pick(value) : field(label).fill(value));
    await game.page.getByRole('radio', { name: 'Classic' }).check();
    await game.button('Play').click();
    await expectText(game, 'size', `${kind === 'polar' ? '2 rings' : '5 × 4'} · ${name}`);
    await expectCount(game, 'outcome', 0);

    const maze = makeMaze(recipeOf(kind, 5, 4));
    const { grid } = maze;
    const { route } = WalkPlanner.for(new Run(maze, 'classic')).plan(maze.start, maze.exits[0]);
    const cells = [...route.cellsOn(grid)];
    for (const [step, way] of route.moves.entries()) await tapTogether(game.page, keysFor(grid, cells[step], way));
    expect([await game.outcome(), await game.number('steps')], kind).toEqual(['won', route.steps]);

    await game.press('r');
    await expectText(game, 'steps', 0);
    const click = async (cell: number, steps: number) => {
      const { x, y } = grid.geometry.centre(cell);
      await game.click(x - 0.5, y - 0.5);
      await expectText(game, 'steps', steps);
    };
    for (const [step, way] of route.moves.entries()) {
      if (way !== stairsAt(grid, cells[step])) continue;
      await click(cells[step], step);
      await click(cells[step], step + 1);
    }
    await click(maze.exits[0], route.steps);
    expect(await game.outcome(), kind).toBe('won');
  }
}, 120_000);
