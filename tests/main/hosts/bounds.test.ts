import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { ExtData, encode } from '@msgpack/msgpack';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import type { Connection, Service } from '#main/api/service';
import { SocketLimits, SocketPage } from '#main/hosts/browser/socket-page';
import { CallGuard, MAX_CALLS_AT_ONCE } from '#main/hosts/page/call-guard';
import { PageFiles } from '#main/hosts/page/page-files';
import { MAX_CALL_BYTES, MAX_CALL_TEXT, MAX_CALL_VALUES } from '#shared/ipc/call-size';
import type { Result } from '#shared/ipc/contract';
import { fitsCall, pack } from '#shared/ipc/wire';
import { Scratch } from '#tests/support/scratch';
import { SocketClient } from '#tests/support/socket-client';

const DONE: Result<null> = { ok: true, value: null };
const hex = (text: string, times = 1): Buffer => Buffer.from(text.repeat(times), 'hex');
const answering = (handle: Connection['handle']): Connection => ({ handle, close: () => undefined });

describe('before a message is decoded', () => {
  test('whatever the library writes fits, and not with a byte more or less', async () => {
    const sized = [0, 1, 2, 4, 8, 16, 17, 300, 70_000].flatMap((length) => [
      new Uint8Array(length),
      new ExtData(1, new Uint8Array(length)),
      'x'.repeat(length),
    ]);
    const numbers = [2 ** 7, 2 ** 8, 2 ** 16, 2 ** 32].flatMap((number) => [number, -number / 2, -number]);
    const wide = [Array(20).fill(0), { ...Array(20).fill(0) }];
    const values = fc.array(fc.oneof(fc.jsonValue(), fc.constantFrom<unknown>(...sized, ...numbers, ...wide)));
    const property = fc.property(values, fc.boolean(), (value, forceFloat32) => {
      const bytes = encode(value, { forceFloat32 });
      expect([bytes, bytes.subarray(0, -1), Buffer.concat([bytes, hex('00')])].map(fitsCall)).toEqual([
        true,
        false,
        false,
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('the limits are exact', () => {
    const fits = (value: unknown): boolean => fitsCall(encode(value));
    expect([MAX_CALL_VALUES - 1, MAX_CALL_VALUES].map((length) => fits(Array(length).fill(0)))).toEqual([true, false]);
    expect(['', 'x'].map((more) => fits(['x'.repeat(MAX_CALL_TEXT), more]))).toEqual([true, false]);
  });

  test.each([
    ['long arrays within each other', hex('dcea60', 20_000)],
    ['short arrays within each other', hex(`${'91'.repeat(20_000)}00`)],
    ['maps within each other', hex(`${'81a0'.repeat(20_000)}00`)],
    ['a huge array', hex('ddffffffff')],
    ['a huge map', hex('dfffffffff')],
    ['many small containers', encode(Array(200).fill(Array(200).fill({})))],
    ['nothing', hex('')],
  ])('%s: refused', (_name, bytes) => {
    expect(fitsCall(bytes)).toBe(false);
  });
});

describe('the guard of both hosts', () => {
  const cycle: unknown[] = [];
  cycle.push(cycle);

  test.each([
    ['a sparse array', { spent: new Array(2 ** 32 - 1) }],
    ['a cycle', cycle],
    ['too many keys', { ...Array(MAX_CALL_VALUES).fill(0) }],
    ['a long text', { name: 'x'.repeat(MAX_CALL_TEXT) }],
    ['a small view of a huge buffer', { bytes: new Uint8Array(MAX_CALL_BYTES + 1).subarray(0, 1) }],
    ['a Map', { keys: new Map() }],
  ])('refuses %s', async (_name, request) => {
    const connection = answering(async () => DONE);
    expect(await new CallGuard().pass(connection, 'any', request)).toMatchObject({ fault: { code: 'host.tooLarge' } });
  });

  test.each([
    [MAX_CALLS_AT_ONCE, 0],
    [4, MAX_CALL_BYTES],
  ])('lets %d calls of %d bytes wait at once, and more when they are answered', async (most, size) => {
    const answer = Promise.withResolvers<Result<null>>();
    const [guard, connection, request] = [new CallGuard(), answering(() => answer.promise), new Uint8Array(size)];
    const call = (): Promise<Result<unknown>> => guard.pass(connection, 'any', request);
    const waiting = Array.from({ length: most }, call);
    expect(await call()).toMatchObject({ fault: { code: 'host.busy' } });
    answer.resolve(DONE);
    expect([...(await Promise.all(waiting)), await call()]).toEqual(Array(most + 1).fill(DONE));
  });
});

describe('sockets that share a room', () => {
  const LARGEST = 2 ** 20;

  /** A server that answers each call with as many bytes as it asks for. Resolves to a way to connect. */
  async function listen(): Promise<{ server: WebSocketServer; open(): Promise<SocketClient> }> {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    const room = new SocketLimits(LARGEST);
    const connection = answering(async (_channel, size) => ({ ok: true, value: new Uint8Array(Number(size)) }));
    const service = { connect: () => connection } as unknown as Service;
    server.on('connection', (socket, request) => new SocketPage(socket, room, service, () => {}).serve(request.socket));
    onTestFinished(() => {
      for (const socket of server.clients) socket.terminate();
      server.close();
    });
    await once(server, 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=any`;
    return { server, open: () => SocketClient.open(address) };
  }

  test('cannot fill it with messages that never end', async () => {
    const { server, open } = await listen();
    const pages = await Promise.all([open(), open(), open()]);
    for (const { socket } of pages) socket.send(new Uint8Array(900_000), { fin: false });
    await Promise.race(pages.map(({ closed }) => closed));
    for (const { socket } of pages) socket.terminate();
    await expect.poll(() => server.clients.size).toBe(0);
    const page = await open();
    for (let round = 0; round < 4; round++) expect(await page.call('x'.repeat(900_000), 1)).toMatchObject({ ok: true });
  });

  test('cannot fill it with answers that are never read, though one answer may be of any size', async () => {
    const { server, open } = await listen();
    const { socket } = await open();
    socket.pause();
    for (let id = 0; id < 60; id++) socket.send(pack({ id, channel: 'any', request: LARGEST }));
    await expect.poll(() => server.clients.size).toBe(0);
    socket.terminate();
    expect((await (await open()).call('any', 5 * LARGEST)).ok).toBe(true);
  });
});

test('requests for one file at the same time share its bytes', async () => {
  const scratch = new Scratch();
  scratch.write('page.js', 'text');
  const files = new PageFiles(scratch.folder);
  const [first, second] = await Promise.all([files.read('page.js'), files.read('./page.js')]);
  expect(first?.bytes).toHaveLength(4);
  expect(second?.bytes).toBe(first?.bytes);
});
