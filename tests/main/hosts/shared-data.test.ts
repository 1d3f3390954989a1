import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from '#tests/support/browser-host';
import { Scratch } from '#tests/support/scratch';
import { SocketClient } from '#tests/support/socket-client';

async function startIn(dataDir: string): Promise<SocketClient> {
  const host = await startHost({ dataDir });
  onTestFinished(host.stop);
  return SocketClient.open(host.url);
}

test.each([
  ['a new folder', undefined, 0],
  ['a damaged database', 'garbage '.repeat(99), 1],
])('copies that start at once on %s end up sharing one database', async (_name, contents, setAside) => {
  const scratch = new Scratch();
  if (contents) scratch.write('data/mazewright.db', contents);
  const pages = await Promise.all([1, 2, 3].map(() => startIn(scratch.path('data'))));
  const changes = [{ trail: false }, { minimap: false }, { sound: false }];
  await Promise.all(pages.map((page, at) => page.call('settings.change', changes[at])));
  for (const page of pages) {
    expect(await page.call('app.welcome', {})).toMatchObject({ value: { settings: Object.assign({}, ...changes) } });
  }
  expect(readdirSync(scratch.path('data')).filter((name) => name.startsWith('damaged-'))).toHaveLength(setAside);
});

test('a data folder that cannot be made is named, and does not stop the game', async () => {
  const folder = new Scratch().write('data', 'a file where the folder should be');
  const welcome = await (await startIn(folder)).call('app.welcome', {});
  expect(welcome).toMatchObject({
    value: { store: { problem: { code: 'store.cannotSave.readOnly', values: { folder } } } },
  });
});
