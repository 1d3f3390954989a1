import { expect, test } from 'vitest';
import { LEVELS } from '#shared/game/levels';
import { drop, expectText, LOOP, useGames, winByAutopilot } from './setting';

const open = useGames();

test('the first start carves level 1, which becomes playable by itself', async () => {
  const game = await open();
  await expectText(game, 'size', '18 × 17');
  await expect.poll(() => game.text('time')).not.toBe('0:00.0');
  expect(await game.count('mark-rock')).toBeLessThan(2000);
  expect(await game.count('player', [0, 0])).toBeGreaterThan(100);
});

test('every level is played to its end, in exactly par steps', async () => {
  const game = await open(LOOP);
  for (const { number, width, height } of LEVELS) {
    await game.press(`F${number}`);
    await expectText(game, 'outcome', '');
    await expectText(game, 'size', `${width} × ${height}`);
    await winByAutopilot(game);
    const steps = (await game.number('steps')).toLocaleString('en-GB', { useGrouping: 'min2' });
    const par = new RegExp(`Par\\s+${steps}\\b`);
    await expect.poll(() => game.page.getByRole('region', { name: 'Result' }).innerText()).toMatch(par);
  }
});

test('of twenty new mazes in a row, only the last shows', async () => {
  const game = await open();
  for (let press = 0; press < 19; press++) await game.press(['F8', 'F3', 'F9'][press % 3]);
  await game.press('F2');
  await expectText(game, 'size', '30 × 30');
  await expect.poll(() => game.text('time')).not.toBe('0:00.0');
  await expectText(game, 'size', '30 × 30');
});

test('the New maze panel makes a Classic maze, and a huge one can be cancelled', async () => {
  const game = await open(LOOP);
  const make = async (side: string, button: string) => {
    await game.choose('New maze…');
    await game.page.getByLabel('Width').fill(side);
    await game.page.getByLabel('Height').fill(side);
    await game.unfold();
    await game.page.getByLabel('Generator').selectOption('aldous-broder');
    await game.page.getByLabel('Classic').check();
    await game.button(button).click();
  };
  // The slowest generator, so that no machine finishes before the click.
  await make('5000', 'Make it anyway');
  await game.button('Cancel').click();
  await game.walk('S');
  await expectText(game, 'steps', 1);
  await expectText(game, 'size', '6 × 2');
  await make('2', 'Play');
  await expectText(game, 'size', '2 × 2');
  await game.press('Home');
  expect(await game.outcome()).toBe('won');
  expect(await game.page.getByTestId('health').count()).toBe(0);
});

test('a maze whose start is its exit is won in no steps', async () => {
  const game = await open();
  const file = { format: 'mazewright', version: 1, width: 1, height: 1, start: [0, 0], exits: [[0, 0]], cells: ['8'] };
  await drop(game, 'A.MAZE', JSON.stringify(file));
  expect(await game.outcome()).toBe('won');
  expect([await game.text('steps'), await game.text('time')]).toEqual(['0', '0:00.0']);
});
