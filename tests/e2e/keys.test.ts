import { expect, test } from 'vitest';
import { drop, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

test('traps and monsters hurt once, and nothing moves after the win', async () => {
  const game = await open(LOOP);
  await game.walk('EEWE');
  await expectVitals(game, 4, 90);
  await game.walk('EEWEE');
  expect(await game.outcome()).toBe('won');
  await game.walk('SW');
  await expectVitals(game, 9, 65);
  await expect.poll(() => game.page.getByRole('region', { name: 'Result' }).innerText()).toMatch(/Par\s+5/);
});

test('a bump shows the price, Shift pays it, and a wall never takes the last point', async () => {
  const game = await open(LOOP);
  const tips = await game.watch('.tip');
  await game.walk('ES');
  await expect.poll(tips).toContain('Strong wall−10');
  await expectVitals(game, 1, 100);
  for (let pass = 0; pass < 10; pass++) await game.press(pass % 2 ? 'Shift+ArrowUp' : 'Shift+ArrowDown');
  await expectVitals(game, 10, 10);
  await expectText(game, 'notice', /costs 10 and you have 10/);
});

test('holding a key again after a bump passes the wall', async () => {
  const game = await open(LOOP);
  await game.walk('ES');
  await game.page.keyboard.down('ArrowDown');
  await expectVitals(game, 2, 90);
});

test('a held key stops before the monster, and Ctrl runs until the trap', async () => {
  const game = await open(LOOP);
  await game.press('Control+ArrowRight');
  await expectVitals(game, 2, 90);
  const tips = await game.watch('.tip');
  await game.page.keyboard.down('d');
  await expect.poll(tips).toContain('Monster−25');
  await expectVitals(game, 3, 90);
});

test('death, no survivable route, and another try', async () => {
  const game = await open('+-+-+-+-+-+-+\n|S M M M M E|\n+-+-+-+-+-+-+');
  await game.press('Home');
  await expectText(game, 'notice', /No route to the exit can be survived/);
  await expectVitals(game, 0, 100);
  await game.walk('EEEEE');
  expect(await game.outcome()).toBe('dead');
  await expectVitals(game, 4, 0);
  await game.button('Try again').click();
  await expectVitals(game, 0, 100);
  await game.press('F10', 'Home');
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 5, 100);
});

test('the autopilot starts from the player’s cell and health', async () => {
  const game = await open(LOOP);
  await game.walk('E');
  // Down to 30 health, which the trap and the monster on the straight way would take.
  for (let pass = 0; pass < 7; pass++) await game.press(pass % 2 ? 'Shift+ArrowUp' : 'Shift+ArrowDown');
  await game.press('Home');
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 13, 30);
});

test('losing the focus stops the clock, and an arrow carries on with its step', async () => {
  const game = await open(LOOP);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.page.getByTestId('paused').waitFor();
  const time = await game.text('time');
  await game.page.waitForTimeout(400);
  expect(await game.text('time')).toBe(time);
  await game.walk('S');
  await expectVitals(game, 1, 100);
  expect(await game.page.getByTestId('paused').count()).toBe(0);
});

test('letter keys work on Cyrillic and AZERTY layouts', async () => {
  const game = await open(LOOP);
  const devtools = await game.page.context().newCDPSession(game.page);
  const tap = async (key: string, code: string) => {
    for (const type of ['keyDown', 'keyUp'] as const)
      await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  };
  await tap('ы', 'KeyS');
  await tap('z', 'KeyW');
  await expectVitals(game, 2, 100);
  await tap('з', 'KeyP');
  await game.page.getByTestId('paused').waitFor();
});

test('Esc closes the open panel, and then quits', async () => {
  const game = await open(LOOP);
  await game.press('/');
  await game.page.getByRole('dialog', { name: 'Rules and keys' }).waitFor();
  await game.press('Escape');
  await game.page.getByRole('dialog').waitFor({ state: 'detached' });
  await game.walk('S');
  await expectVitals(game, 1, 100);
  await game.page.keyboard.down('Escape');
  expect(await game.host.exited).toBe(0);
});

test('a key that is still held does not push the autopilot off its route', async () => {
  const game = await open(`
    +-+-+-+-+-+-+-+-+-+-+-+-+
    |S                      |
    +-+-+-+-+-+-+-+-+-+-+-+ +
    |# # # # # # # # # # #|E|
    +-+-+-+-+-+-+-+-+-+-+-+-+`);
  await game.page.keyboard.down('ArrowRight');
  await game.press('Home');
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 12, 100);
});

test('Esc closes the panel, also when a message has turned up since', async () => {
  const game = await open(LOOP);
  const card = game.page.getByRole('region', { name: 'Analysis' });
  await game.press('i');
  await card.waitFor();
  await drop(game, 'bad.maze', '{');
  await expectText(game, 'notice', /bad\.maze/);
  await game.press('Escape');
  await card.waitFor({ state: 'detached' });
  await expectText(game, 'notice', /bad\.maze/);
});
