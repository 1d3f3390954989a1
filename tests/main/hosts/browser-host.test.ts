import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MAX_PAGES } from '#main/hosts/browser/loopback-server';
import { MAX_CALL_BYTES } from '#shared/ipc/call-size';
import { unpack } from '#shared/ipc/wire';
import { type RunningHost, startHost } from '#tests/support/browser-host';
import { SMALL_MAZE } from '#tests/support/samples';
import { POSIX, Scratch } from '#tests/support/scratch';
import { SocketClient, tokenOf } from '#tests/support/socket-client';

let host: RunningHost;
let token: string;

beforeAll(async () => {
  host = await startHost();
  token = tokenOf(host.url);
});
afterAll(() => host.stop());

/** Not fetch, which tidies paths and will not send a Host of our choosing. */
function statusOf(path: string, headers: Record<string, string> = {}, method = 'GET'): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request(host.url, { path, headers, method, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

describe('pages', () => {
  test('the address is on loopback and holds a long token', () => {
    expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
  });

  test('the page comes under a strict policy, without a cookie, and its assets need the token', async () => {
    const response = await fetch(host.url);
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe|data:|blob:|\*/);
    expect(response.headers.has('set-cookie')).toBe(false);
    const assets = [...(await response.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
    expect(assets).not.toHaveLength(0);
    for (const path of assets) {
      expect(await statusOf(path), path).toBe(200);
      expect(await statusOf(path.replace(`/${token}`, '')), path).toBe(403);
    }
  });

  test('a missing or wrong token is refused', async () => {
    const wrong = '0'.repeat(token.length);
    const paths = ['/', '/index.html', '/?token=', `/?token=${wrong}`, `/?token=${token}0`, `/${wrong}/index.html`];
    for (const path of paths) expect(await statusOf(path), path).toBe(403);
  });

  test.each<Record<string, string>>([
    { host: 'other.example' },
    { host: '127.0.0.1:1' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('%o is refused, even with the token', async (headers) => {
    expect(await statusOf(`/?token=${token}`, headers)).toBe(403);
    expect(await statusOf(`/${token}/index.html`, headers)).toBe(403);
  });

  test.each([
    '../worker.cjs',
    '%2e%2e/worker.cjs',
    '..%2fworker.cjs',
    '..%5cworker.cjs',
    'assets',
    '%',
    'index.html%00',
  ])('the path %s leads nowhere', async (path) => {
    expect(await statusOf(`/${token}/${path}`)).toBe(404);
  });

  test('nothing can be posted', async () => {
    expect(await statusOf(`/?token=${token}`, {}, 'POST')).toBe(405);
  });
});

describe('the socket', () => {
  test('is refused with a wrong token, a foreign Host, and a foreign or missing Origin', async () => {
    const { origin } = new URL(host.url);
    await expect(SocketClient.open(host.url, { origin }, 'wrong')).rejects.toThrow('403');
    await expect(SocketClient.open(host.url, { origin, host: 'other.example' })).rejects.toThrow('403');
    await expect(SocketClient.open(host.url, { origin: 'http://other.example' })).rejects.toThrow('403');
    await expect(SocketClient.open(host.url, {})).rejects.toThrow('403');
  });

  test('answers a call, and a bad call with a fault', async () => {
    const client = await SocketClient.open(host.url);
    expect(await client.call('no.such.channel')).toMatchObject({ ok: false, fault: { code: 'badRequest' } });
    expect(await client.call('app.welcome')).toMatchObject({ ok: true, value: { settings: { monsters: true } } });
  });

  test('opens no file by its path', async () => {
    const path = new Scratch().write('small.maze', SMALL_MAZE);
    const client = await SocketClient.open(host.url);
    expect(await client.call('file.open', { job: 1, path })).not.toHaveProperty('value.data');
  });

  test.each([
    ['garbage', 1007, () => 'not a call'],
    ['nested arrays', 1007, () => Buffer.from('dcea60'.repeat(20_000), 'hex')],
    ['an oversized message', 1009, () => new Uint8Array(MAX_CALL_BYTES + 1)],
  ])('hangs up on %s, and the host lives on', async (_name, code, message) => {
    const client = await SocketClient.open(host.url);
    client.socket.send(message());
    expect(await client.closed).toBe(code);
    expect(await (await SocketClient.open(host.url)).call('app.welcome')).toMatchObject({ ok: true });
  });
});

test('one page too many is turned away, until another has left', async () => {
  const own = await startHost();
  onTestFinished(own.stop);
  const pages = await Promise.all(Array.from({ length: MAX_PAGES }, () => SocketClient.open(own.url)));
  await expect(SocketClient.open(own.url)).rejects.toThrow('503');
  pages[0].socket.close();
  await expect.poll(() => SocketClient.open(own.url)).toBeInstanceOf(SocketClient);
});

describe('starting and ending', () => {
  test('each start has its own token, and quitting is answered before the host ends', async () => {
    const own = await startHost();
    onTestFinished(own.stop);
    expect(tokenOf(own.url)).not.toBe(token);
    expect(await (await SocketClient.open(own.url)).call('app.quit')).toEqual({ ok: true, value: null });
    expect(await own.exited).toBe(0);
    expect(own.stderr()).toBe('');
  });

  test.runIf(POSIX).each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s says goodbye to the page and ends it', async (signal) => {
    const own = await startHost();
    const client = await SocketClient.open(own.url);
    process.kill(own.pid, signal);
    expect([await client.closed, await own.exited]).toEqual([1001, 0]);
  });

  test.runIf(POSIX)('with an unwritable disk, Ctrl+C has the page ask, and a second one ends the host', async () => {
    const own = await startHost({ dataDir: new Scratch().write('data', 'a file where the folder should be') });
    onTestFinished(own.stop);
    const client = await SocketClient.open(own.url);
    expect(await client.call('settings.change', { trail: false })).toMatchObject({ ok: false });
    const told = once(client.socket, 'message');
    process.kill(own.pid, 'SIGINT');
    const first = await Promise.race([told.then(([data]) => unpack(data)), client.closed]);
    expect(first).toEqual({ notification: { name: 'menu.command', payload: { id: 'quit' } } });
    expect(await client.call('app.welcome')).toMatchObject({ ok: true });
    await expect.poll(own.stderr).toContain('press Ctrl+C again');
    const presses = setInterval(() => process.kill(own.pid, 'SIGINT'), 500);
    await client.closed.finally(() => clearInterval(presses));
    expect(await own.exited).toBe(0);
  });

  test('a busy port is named', async () => {
    const { port } = new URL(host.url);
    const flags = ['--browser', '--no-open', '--port', port];
    await expect(startHost({ flags })).rejects.toThrow(new RegExp(`status 2: .*Port ${port} is in use`));
  });

  test('a missing file and a folder are refused before anything starts', async () => {
    const scratch = new Scratch();
    for (const file of [scratch.path('absent.maze'), scratch.folder]) {
      await expect(startHost({ file })).rejects.toThrow(/status 2: .*There is no file/);
    }
  });
});
